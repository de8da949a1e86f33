//! The records on the progress screen, the tables that they lead to, and those tables as CSV.

use parlor_app::screens::history::{HistoryAction, HistoryModel};
use parlor_app::screens::imports::ImportsAction;
use parlor_app::screens::progress::{LevelRecords, ProgressAction};
use parlor_app::{Action, Reply, Request, Screen};

use super::replays::{key_of, replay};
use super::*;

/// Imports wins by Ada, who is the user, in 9 and 4 seconds, a loss of hers, and a win by Bo in 2.
fn import_games(parlor: &mut Parlor) {
    let (won, lost) = (Ending::Won, Ending::Lost);
    for (player, seconds, ending) in
        [("Ada", 9, won), ("Ada", 4, won), ("Ada", 1, lost), ("=Bo, B", 2, won)]
    {
        parlor.time += DAY;
        parlor.import_replays(&[&replay(player, seconds, ending)]);
    }
    parlor.visit("/progress/imports");
    parlor.act(Action::Imports(ImportsAction::Claim(key_of("Ada"))));
}

/// Plays a game at the level of the replays, and wins or loses it after 6 seconds at most.
fn play_here(parlor: &mut Parlor) {
    parlor.time += DAY;
    parlor.start(Source::Random(Level::new("5x1".parse().unwrap(), 1).unwrap()));
    for col in 0..5 {
        if parlor.totals().mines.is_empty() {
            parlor.press(Command::Tap(Pos::new(0, col)));
            parlor.time += 1500;
        }
    }
}

fn only_level(parlor: &mut Parlor) -> LevelRecords {
    let [level] = parlor.progress().levels.try_into().expect("there is one level");
    level
}

fn table_of(level: &LevelRecords, parlor: &mut Parlor) -> HistoryModel {
    let Screen::History(table) = parlor.open(level.link.route.clone()) else { unreachable!() };
    table
}

fn csv(parlor: &mut Parlor, address: &str) -> String {
    parlor.visit(address);
    let action = Action::History(HistoryAction::MakeCsv);
    match parlor.send(Request::Act { screen: parlor.screen.unwrap(), action }) {
        Reply::Text(text) => text,
        _ => panic!("a table is saved as text"),
    }
}

#[test]
fn a_levels_best_time_is_the_top_row_of_its_table_and_never_somebody_elses() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    import_games(&mut parlor);
    let level = only_level(&mut parlor);
    let bests: Vec<_> = level.bests.iter().map(|best| best.figure.message().to_string()).collect();
    assert_eq!(bests, ["Best time: 4.000 s", "3BV/s: 0.50", "Efficiency: 100%"]);
    assert_eq!(level.form_words.to_string(), "No games played here yet.");
    let table = table_of(&level, &mut parlor);
    assert_eq!((table.games_found, &table.rows[0].review), (2, &level.bests[0].review));
}

#[test]
fn the_users_replays_share_their_level_with_the_games_played_here() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    import_games(&mut parlor);
    play_here(&mut parlor);
    let level = only_level(&mut parlor);
    assert_eq!((level.variant.imported, level.form.len()), (false, 1));
    let table = table_of(&level, &mut parlor);
    assert_eq!(table.rows[0].review, level.bests[0].review);
    assert!(table.rows.iter().any(|row| row.player.to_string() == "Ada"));
    assert!(table.rows.iter().all(|row| row.game.is_own));
}

#[test]
fn the_charted_level_is_kept_in_the_address() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    import_games(&mut parlor);
    parlor.time += DAY;
    let mut parlor = parlor.begun();
    let expert = parlor.latest_unfinished().unwrap();
    parlor.give_up(expert);
    let charts = parlor.progress().over_time.unwrap();
    assert_eq!(charts.boards[charts.chosen].variant.level, Level::EXPERT);

    parlor.act(Action::Progress(ProgressAction::Chart(charts.boards[1].variant)));
    let address = parlor.shown().status.address;
    let Screen::Progress(progress) = parlor.visit(&address) else { unreachable!() };
    assert_eq!(progress.over_time.unwrap().chosen, 1);
}

#[test]
fn the_csv_has_the_games_that_pass_the_filter_in_their_order() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    import_games(&mut parlor);
    let board = "mines,5x1 with 1 mine,classic,imported";
    let expected = [
        "\u{feff}ended_utc,game,level,rules,board,result,assisted,seconds,moves,bbbv_per_second,\
         efficiency,player,opponent,own"
            .to_owned(),
        format!("1970-01-05 00:00:00,{board},won,false,2.000,,1.000,1.000,\"'=Bo, B\",,false"),
        format!("1970-01-03 00:00:00,{board},won,false,4.000,,0.500,1.000,Ada,,true"),
        format!("1970-01-02 00:00:00,{board},won,false,9.000,,0.222,1.000,Ada,,true"),
    ];
    let text = csv(&mut parlor, "/progress/games/result=won/sort=time-up");
    assert_eq!(text, expected.join("\r\n") + "\r\n");
}

#[test]
fn the_csv_has_the_games_of_every_page() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    for seconds in 1..=35 {
        parlor.import_replays(&[&replay("Ada", seconds, Ending::Won)]);
    }
    assert_eq!(csv(&mut parlor, "/progress/games/page=2").lines().count(), 1 + 35);
}
