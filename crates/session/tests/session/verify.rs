//! The check of a log from outside.

use parlor_core::Pos;
use parlor_mines::Rules;
use parlor_session::mines::{Clicks, Imported, Source};
use parlor_session::{
    Assist, Chance, Event, InvalidChance, InvalidLog, InvalidOptions, Kind, LAST_DATE, LogEntry,
    Millis, Move, Options, Session, line, streamline,
};
use parlor_streamline::Direction;

use crate::common::*;

fn entry(at: Millis, played: Move) -> LogEntry {
    LogEntry { at, event: Event::Play(played) }
}

fn verify(options: Options, log: Vec<LogEntry>) -> Result<Session, InvalidLog> {
    Session::verify(setup(options), log)
}

fn is_marked(options: Options, log: Vec<LogEntry>) -> bool {
    verify(options, log).unwrap().is_marked_impossible()
}

#[test]
fn a_log_without_play_is_refused() {
    assert_eq!(verify(random_board(), Vec::new()).unwrap_err(), InvalidLog::NothingPlayed);
}

#[test]
fn options_that_start_no_game_are_refused() {
    let error = InvalidLog::Options(InvalidOptions::NoLevels);
    assert_eq!(verify(level_files(&[]), Vec::new()).unwrap_err(), error);
}

#[test]
fn a_bad_event_is_named_by_its_index() {
    let late = vec![entry(LAST_DATE, flag(0, 0)), entry(LAST_DATE + 1, flag(0, 0))];
    assert_eq!(verify(random_board(), late).unwrap_err(), InvalidLog::UnrealDate { event: 1 });

    let reply = LogEntry { at: 0, event: Event::Chance(Chance::Reply(Pos::new(0, 0))) };
    let log = vec![entry(0, flag(0, 0)), reply];
    let error = InvalidLog::Chance { event: 1, reason: InvalidChance::NotALayout };
    assert_eq!(verify(random_board(), log.clone()).unwrap_err(), error);
    assert_eq!(Session::restore(setup(random_board()), log).unwrap_err(), error);
}

#[test]
fn a_log_has_a_most_events() {
    let error = verify(random_board(), vec![entry(0, flag(0, 0)); 300_001]).unwrap_err();
    assert_eq!(error, InvalidLog::TooManyEvents { most: 300_000 });
}

#[test]
fn a_huge_opening_cannot_be_redone_for_ever() {
    // The first click opens 39,999 cells, so 500 openings are just within the limit.
    let board = format!("{}{}+", ("O".repeat(200) + "\n").repeat(199), "O".repeat(199));
    let log_with_redos = |count| {
        let mut log = vec![entry(0, open(0, 0))];
        for _ in 0..count {
            log.extend([Event::Undo, Event::Redo].map(|event| LogEntry { at: 0, event }));
        }
        log
    };
    assert!(verify(given_board(&board), log_with_redos(499)).is_ok());
    let error = verify(given_board(&board), log_with_redos(500)).err();
    assert_eq!(error, Some(InvalidLog::TooManyCellsChanged { most: 20_000_000 }));
}

#[test]
fn a_round_needs_short_names_and_a_tally_that_adds_up() {
    let error = |round| verify(Options::Tictactoe(round), vec![entry(0, place(0, 0))]).unwrap_err();
    let usual = round(Kind::Tictactoe, None);
    let long_name = line::Options { names: ["a".repeat(41), String::new()], ..usual.clone() };
    assert_eq!(error(long_name), InvalidLog::NameTooLong { most: 40 });
    let extra_win = line::Options { wins: [2, 1], games: 2, ..usual.clone() };
    assert_eq!(error(extra_win), InvalidLog::ImpossibleTally);
    assert_eq!(error(line::Options { games: u32::MAX, ..usual }), InvalidLog::ImpossibleTally);
}

#[test]
fn an_imported_replay_needs_a_real_time_and_real_clicks() {
    let error = |game| {
        let options = Options::mines(Rules::Classic, Source::Imported(Box::new(game)));
        verify(options, vec![entry(0, open(0, 0))]).unwrap_err()
    };
    let endless = Imported { millis: LAST_DATE + 1, ..imported(BOARD) };
    assert_eq!(error(endless), InvalidLog::TimeTooLong);
    let clicks = Clicks { left: 0, right: 1 << 28, double: 0 };
    assert_eq!(error(Imported { clicks, ..imported(BOARD) }), InvalidLog::TooManyClicks);
}

#[test]
fn clicks_that_run_backwards_are_marked() {
    let log =
        |last_at| vec![entry(100, open(0, 0)), entry(300, open(0, 2)), entry(last_at, open(0, 3))];
    assert!(!is_marked(imported_board(BOARD), log(300)));
    assert!(is_marked(imported_board(BOARD), log(299)));
}

#[test]
fn a_click_off_the_board_is_marked_unless_it_could_be_a_typing_slip() {
    let log = |at, row| vec![entry(1000, open(0, 0)), entry(at, open(row, 0))];
    assert!(!is_marked(imported_board(BOARD), log(1200, 999)));
    assert!(is_marked(imported_board(BOARD), log(1199, 999)));
    assert!(is_marked(imported_board(BOARD), log(1200, 1000)));

    let wide_board = "O+".repeat(60);
    assert!(!is_marked(imported_board(&wide_board), log(1200, 9999)));
    assert!(is_marked(imported_board(&wide_board), log(1200, 10_000)));
}

#[test]
fn a_win_in_no_time_is_marked_once_and_sets_no_record() {
    let board = "O+O+O+O+O+O";
    let log = |gap: Millis| {
        (0..6).map(|click| entry(click as Millis * gap, open(0, 2 * click))).collect()
    };
    assert!(!is_marked(imported_board(board), log(1)));

    let marked = verify(imported_board(board), log(0)).unwrap();
    assert_eq!(marked.result().unwrap().assist, Some(Assist::Impossible));
    let again = verify(imported_board(board), marked.log().to_vec()).unwrap();
    assert_eq!(again.log(), marked.log());
}

#[test]
fn another_board_under_a_campaign_number_is_marked() {
    let level = streamline::LevelFile { name: String::new(), text: LEVEL.into() };
    for number in [0, 1, usize::MAX] {
        let options = streamline::Options::Campaign { number, level: level.clone(), par: 2 };
        let log = vec![entry(0, Move::Slide(Direction::Right))];
        assert!(is_marked(Options::Streamline(options), log));
    }
}
