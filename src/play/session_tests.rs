//! Sessions over an archive in a scratch folder, at moments that the tests choose.

use parlor_core::{Budget, Pos};
use parlor_mines::{Level, Rules};
use tempfile::TempDir;

use super::mines::{self, Source};
use super::{Archive, Command, GameKey, Kind, Millis, Move, Options, Seed, Session, Setup, record};

fn archive_in(folder: &TempDir) -> Archive {
    Archive::at(folder.path().join("parlor.db"))
}

fn start(archive: &Archive, source: Source) -> Session {
    let options = Options::Mines(mines::Options { rules: Rules::Modern, source });
    let seed = Seed { value: 1, round: 0, chosen: false };
    let mut session = Session::start(archive, Setup { options, seed }).unwrap();
    session.settle(Budget::new).unwrap();
    session
}

/// An expert game whose first click was at the moment 0.
fn begun(archive: &Archive) -> Session {
    let mut session = start(archive, Source::Random(Level::EXPERT));
    session.apply(Command::Tap(Pos::new(8, 8)), 0).unwrap();
    let laid = session.table().task().unwrap().run(&mut Budget::new());
    session.deliver(laid, 0).unwrap();
    session
}

fn flag(session: &mut Session, at: Millis) {
    session.apply(Command::Play(Move::Flag(Pos::default())), at).unwrap();
}

/// The unassisted and the assisted losses.
fn losses(archive: &Archive) -> (u32, u32) {
    let figures = archive.figures();
    figures
        .games
        .first()
        .map_or((0, 0), |row| (row.results.unassisted.lost, row.results.assisted.lost))
}

#[test]
fn a_game_comes_back_paused_and_time_away_does_not_count() {
    let folder = TempDir::new().unwrap();
    let mut session = begun(&archive_in(&folder));
    flag(&mut session, 1500);
    let before = session.table().view(1500);
    drop(session);
    let archive = archive_in(&folder);
    let mut session = Session::resume(&archive, archive.unfinished(None).unwrap().id).unwrap();
    let view = session.table().view(50_000);
    assert_eq!((view.paused, view.clock), (true, Some(1500)));
    session.apply(Command::Resume, 90_000).unwrap();
    assert_eq!(session.table().view(90_000), before);
    assert_eq!(archive.last_options(Kind::Mines).as_ref(), Some(&session.table().setup().options));
}

#[test]
fn a_game_given_up_is_lost_but_not_while_somebody_plays_it() {
    let folder = TempDir::new().unwrap();
    let archive = archive_in(&folder);
    let (first, mut second) = (begun(&archive), begun(&archive_in(&folder)));
    assert_eq!(losses(&archive), (0, 0));
    second.apply(Command::New, 10).unwrap();
    assert_eq!((losses(&archive), second.key()), ((1, 0), None));
    drop(first);
    flag(&mut second, 20);
    assert_eq!(losses(&archive), (2, 0));
    // A flag does not begin a game.
    second.apply(Command::New, 30).unwrap();
    assert_eq!((losses(&archive), archive.unfinished(None)), ((2, 0), None));
}

#[test]
fn the_second_writer_of_a_game_reloads_it() {
    let folder = TempDir::new().unwrap();
    let mut first = begun(&archive_in(&folder));
    let mut second = Session::resume(&archive_in(&folder), first.key().unwrap()).unwrap();
    flag(&mut first, 100);
    second.apply(Command::Resume, 200).unwrap();
    assert!(second.table().message().contains("another Parlor"));
    assert_eq!(second.table().log(), first.table().log());
}

#[test]
fn a_save_or_a_second_try_at_the_daily_is_assisted() {
    let folder = TempDir::new().unwrap();
    let archive = archive_in(&folder);
    let mut session = begun(&archive);
    session.note_saved();
    session.apply(Command::New, 10).unwrap();
    assert_eq!(losses(&archive), (0, 1));
    let assisted = [7, 7, 8].map(|day| {
        let mut daily = start(&archive, Source::Daily { level: Level::BEGINNER, grade: None, day });
        flag(&mut daily, 20);
        let assisted = daily.table().view(20).assist.is_some();
        daily.apply(Command::New, 30).unwrap();
        assisted
    });
    assert_eq!(assisted, [false, true, false]);
}

#[test]
fn an_unfinished_daily_board_is_taken_up_again() {
    let folder = TempDir::new().unwrap();
    let archive = archive_in(&folder);
    let daily = || start(&archive, Source::Daily { level: Level::BEGINNER, grade: None, day: 7 });
    flag(&mut daily(), 20);
    let view = daily().table().view(30);
    assert_eq!((view.status[0].value.as_str(), view.assist), ("9", None));
}

#[test]
fn a_new_game_says_what_it_would_give_up_and_practice_gives_up_nothing() {
    let folder = TempDir::new().unwrap();
    let archive = archive_in(&folder);
    let real = begun(&archive).key().unwrap();
    let warning = "Playing here gives up your unfinished game (Mines: expert, modern rules).";
    assert_eq!(start(&archive, Source::Random(Level::BEGINNER)).table().message(), warning);

    let mut practice = start(&archive, Source::Board("+O".to_owned()));
    assert_eq!(practice.table().message(), "");
    practice.apply(Command::Tap(Pos::new(0, 1)), 10).unwrap();
    assert_eq!((losses(&archive), archive.unfinished(None).unwrap().id), ((0, 0), real));
}

#[test]
fn a_full_database_warns_once_and_catches_up_when_there_is_room() {
    let folder = TempDir::new().unwrap();
    let archive = archive_in(&folder);
    let mut session = begun(&archive);
    archive.write(|store| store.set_pragma("max_page_count", 1)).unwrap();
    (0..300).for_each(|at| flag(&mut session, at));
    let warnings = archive.take_warnings();
    assert!(matches!(&warnings[..], [only] if only.contains("full")), "{warnings:?}");
    archive.write(|store| store.set_pragma("max_page_count", 10_000)).unwrap();
    flag(&mut session, 300);
    assert_eq!(archive.load(session.key().unwrap()).unwrap().log(), session.table().log());
}

#[test]
fn a_read_only_database_warns_and_the_game_goes_on() {
    let folder = TempDir::new().unwrap();
    let archive = archive_in(&folder);
    let mut session = begun(&archive);
    archive.write(|store| store.set_pragma("query_only", 1)).unwrap();
    flag(&mut session, 10);
    assert_eq!(session.table().view(10).status[0].value, "98");
    assert!(archive.take_warnings()[0].contains("readonly"));
}

#[test]
fn every_game_of_version_1_replays_to_the_same_rows() {
    let folder = TempDir::new().unwrap();
    let fixture = include_bytes!("../../tests/parlor/fixtures/v1.db");
    std::fs::write(folder.path().join("parlor.db"), fixture).unwrap();
    let (archive, mut all) = (archive_in(&folder), String::new());
    for id in 1.. {
        let Some((setup, events)) = archive.read(|store| store.load(id)).unwrap() else { break };
        let table = archive.load(GameKey(id)).unwrap();
        assert_eq!(record::append(&table, 0).events, events);
        all += &setup;
        all.extend(events.into_iter().map(|(_, event)| event));
    }
    let words = "random no_guess daily board id campaign files tictactoe mashup open flag chord \
        slide place chance decks reply undo redo hint pause resume odds save second_attempt give_up";
    for word in words.split(' ') {
        assert!(all.contains(&format!("\"{word}\"")), "{word}");
    }
}
