//! Records, ranks and daily streaks.

use parlor_history::{Score, Standing, Variant};
use parlor_mines::Level;
use parlor_session::{Assist, DAY, Ending, streamline};

use super::*;

/// The standing of a new win of Mines, which is not stored.
fn standing_of_win(archive: &mut Archive, time: Millis) -> Standing {
    let mut game = begin_mines(archive, 1_000_000);
    click(&mut game, 4, 1_000_000 + time);
    archive.results().standing(&game.session).unwrap()
}

fn played_variant(archive: &mut Archive) -> Variant {
    archive.results().totals().mines[0].variant
}

/// Stores a win of Mines that wastes two clicks on a flag.
fn win_wastefully(archive: &mut Archive, ended: Millis, time: Millis) -> GameKey {
    let mut game = begin_mines(archive, ended - time);
    flag(&mut game, 2, ended);
    flag(&mut game, 2, ended);
    click(&mut game, 4, ended);
    save(&game, archive, ended);
    game.key(archive).unwrap()
}

#[test]
fn a_win_is_compared_with_the_wins_before_it() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    let first = standing_of_win(&mut archive, 3000);
    assert_eq!((first.best_score, first.best_speed, first.rank, first.wins), (None, None, 1, 1));

    win_wastefully(&mut archive, 10_000, 4000);
    win_mines(&mut archive, 20_000, 6000);
    lose_mines(&mut archive, 30_000, 1000);
    win_mines(&mut archive, 40_000, 8000);
    let standing = Standing {
        best_score: Some(Score::Time(4000)),
        best_speed: Some(0.5),
        best_efficiency: Some(1.0),
        streak: 1,
        best_streak: 2,
        rank: 2,
        wins: 4,
    };
    assert_eq!(standing_of_win(&mut archive, 6000), standing);
    assert_eq!(standing_of_win(&mut archive, 3000), Standing { rank: 1, ..standing });
    assert_eq!(archive.results().recent_wins(2).unwrap().times, [6000, 8000]);
}

#[test]
fn each_record_names_its_game_and_passes_on_when_that_game_is_deleted() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    let fast = win_wastefully(&mut archive, 10_000, 4000);
    let efficient = win_mines(&mut archive, 20_000, 6000);
    win_mines(&mut archive, 30_000, 6000);
    let holders = |archive: &mut Archive| {
        let variant = played_variant(archive);
        let records = archive.results().records(variant);
        [records.time, records.speed, records.efficiency].map(|game| game.unwrap().key)
    };
    assert_eq!(holders(&mut archive), [fast, fast, efficient]);
    archive.games().delete(&parlor_history::Selection::Game(fast)).unwrap();
    assert_eq!(holders(&mut archive), [efficient; 3]);
}

#[test]
fn the_users_own_replays_hold_records_but_add_to_no_streak() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    win_mines(&mut archive, 10_000, 4000);
    import_replay(&mut archive, "Ada", 2, 20_000);
    let standing = standing_of_win(&mut archive, 3000);
    assert_eq!((standing.best_score, standing.rank), (Some(Score::Time(4000)), 1));

    let ada = archive.imports().players().remove(0).key;
    archive.imports().set_own(&[ada], true).unwrap();
    let standing = standing_of_win(&mut archive, 3000);
    assert_eq!((standing.best_score, standing.best_speed), (Some(Score::Time(2000)), Some(1.0)));
    assert_eq!((standing.rank, standing.wins, standing.streak), (2, 3, 1));
}

#[test]
fn an_assisted_win_sets_no_record_and_has_no_rank() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    let mut game = begin_mines(&mut archive, 0);
    game.session.add_assist(Assist::Odds, 0);
    click(&mut game, 4, 1000);
    assert_eq!(archive.results().standing(&game.session), None);
    save(&game, &mut archive, 1000);
    assert_eq!(standing_of_win(&mut archive, 2000).best_score, None);
}

#[test]
fn a_win_that_waits_to_be_stored_counts_as_it_will_once_stored() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    let mut stored = begin_mines(&mut archive, 6000);
    click(&mut stored, 4, 10_000);
    save(&stored, &mut archive, 10_000);

    let lock = folder.lock();
    stored.session.apply(Event::Undo, 11_000).unwrap();
    save(&stored, &mut archive, 11_000);
    let mut waiting = begin_mines(&mut archive, 20_000);
    click(&mut waiting, 4, 22_000);
    save(&waiting, &mut archive, 22_000);
    let standing = standing_of_win(&mut archive, 3000);
    assert_eq!((standing.best_score, standing.wins), (Some(Score::Time(2000)), 3));

    drop(lock);
    archive.flush(Now::at(30_000));
    assert_eq!(standing_of_win(&mut archive, 3000), standing);
}

/// Plays a level of Streamline by its shortest way. Nothing is saved yet.
fn pass_first_level(archive: &mut Archive, options: Options, at: Millis) -> SavedSession {
    let mut game = start(archive, options);
    let level = streamline::Options::campaign(1).unwrap().level().unwrap().text.clone();
    if game.session.game().awaits_chance(None) {
        let chance = serde_json::from_value(json!({"chance": {"level": &*level}})).unwrap();
        game.session.apply(chance, at).unwrap();
    }
    for direction in ["down", "left"] {
        let slide = serde_json::from_value(json!({"play": {"slide": direction}})).unwrap();
        game.session.apply(slide, at).unwrap();
    }
    game
}

#[test]
fn a_level_of_the_campaign_has_a_record_in_moves() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    let options = Options::Streamline(streamline::Options::campaign(1).unwrap());
    let first = pass_first_level(&mut archive, options.clone(), 1000);
    assert_eq!(archive.results().standing(&first.session).unwrap().best_score, None);
    save(&first, &mut archive, 1000);
    assert_eq!(archive.results().first_level_not_passed(), Some(2));

    let second = pass_first_level(&mut archive, options, 2000);
    let standing = archive.results().standing(&second.session).unwrap();
    assert_eq!((standing.best_score, standing.rank, standing.wins), (Some(Score::Moves(2)), 1, 2));
}

#[test]
fn a_daily_streak_lasts_until_a_whole_day_passes_without_a_win() {
    let folder = Folder::new();
    let mut archive = folder.archive();
    for day in [7, 9, 10, 10] {
        let options = Options::Streamline(streamline::Options::Daily { day, par: 2 });
        let game = pass_first_level(&mut archive, options, day * DAY);
        save(&game, &mut archive, day * DAY);
    }
    let streamline = Options::Streamline(streamline::Options::daily(0));
    let board = Source::Daily { level: Level::BEGINNER, grade: None, day: 0 };
    let mines = Options::mines(Rules::Modern, board);
    let mut daily = |options, day| {
        let daily = archive.results().daily(options, day);
        (daily.today.map(|game| game.ending), daily.streak)
    };
    assert_eq!(daily(&streamline, 10), (Some(Ending::Won), 2));
    assert_eq!(daily(&streamline, 11), (None, 2));
    assert_eq!(daily(&streamline, 12), (None, 0));
    assert_eq!(daily(&mines, 10), (None, 0));
}
