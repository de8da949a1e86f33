//! The clock, the result, the trace, and merging two logs of one game.

use parlor_session::{Assist, Ending, Event, LogEntry};

use crate::common::*;

#[test]
fn the_clock_starts_at_the_first_uncovered_cell_and_skips_pauses() {
    let mut session = start(imported_board(BOARD));
    play_at(&mut session, flag(1, 2), 100).unwrap();
    assert!(!session.is_begun());
    play_at(&mut session, open(0, 0), 1000).unwrap();
    session.pause(1300);
    assert!(session.is_paused() && session.is_hidden());
    assert_eq!(session.elapsed(5000), 300);
    session.resume(5000);
    assert_eq!(session.elapsed(5200), 500);
}

#[test]
fn a_daily_board_is_hidden_until_its_clock_starts() {
    let mut session = start(daily_board());
    settle(&mut session, None, 0);
    assert!(session.is_hidden() && !session.is_paused());
    session.resume(1000);
    assert!(!session.is_hidden());
    assert_eq!(session.elapsed(1500), 500);
    assert_eq!(mines(&session).pace(500).earned(), 0);
}

#[test]
fn the_first_ending_is_the_result_whatever_is_undone() {
    let mut session = after(imported_board(BOARD), &[open(0, 0), open(1, 2)]);
    let result = session.result().unwrap();
    assert_eq!(result.ending, Ending::Lost);
    session.apply(Event::Undo, 10).unwrap();
    for played in [open(0, 2), open(0, 3), open(1, 3)] {
        play_at(&mut session, played, 20).unwrap();
    }
    assert_eq!(session.game().ending(), Some(Ending::Won));
    assert_eq!(session.result(), Some(result));
    assert_eq!(session.assist(), None);
}

#[test]
fn giving_up_loses_only_a_game_that_was_begun() {
    let mut flagged = after(imported_board(BOARD), &[flag(0, 0)]);
    flagged.give_up(10);
    assert_eq!(flagged.result(), None);

    let mut begun = after(imported_board(BOARD), &[open(0, 0)]);
    begun.give_up(10);
    assert_eq!(begun.result().unwrap().ending, Ending::Lost);
    assert!(begun.is_given_up() && !begun.can_undo());
}

#[test]
fn only_the_first_help_is_kept() {
    let mut session = start(random_board());
    session.add_assist(Assist::SecondAttempt, 0);
    assert!(!session.is_worth_keeping());
    session.add_assist(Assist::Odds, 0);
    session.add_assist(Assist::Link, 0);
    assert!(session.is_worth_keeping());
    assert_eq!(session.assist(), Some(Assist::SecondAttempt));
    assert_eq!(session.log().len(), 2);
}

#[test]
fn a_trace_keeps_wasted_clicks_and_leaves_undone_moves_out() {
    let mut session = start(imported_board(BOARD));
    play_at(&mut session, open(0, 0), 1000).unwrap();
    play_at(&mut session, chord(0, 1), 1100).unwrap_err();
    play_at(&mut session, flag(0, 2), 1200).unwrap();
    play_at(&mut session, flag(0, 3), 1300).unwrap();
    for event in [Event::Undo, Event::Undo, Event::Redo] {
        session.apply(event, 1400).unwrap();
    }
    let trace = session.trace().unwrap();
    assert_eq!(trace.line, [(0, open(0, 0)), (100, chord(0, 1)), (400, flag(0, 2))]);
    assert_eq!(trace.tried.len(), 5);
    assert_eq!(trace.undone, 1);
    assert_eq!(trace.assist, Some(Assist::Undo));
}

#[test]
fn merged_moves_follow_the_stored_moves_and_cancel_a_pause() {
    let mut session = after(imported_board(BOARD), &[open(0, 0)]);
    session.pause(100);
    session.merge(vec![
        LogEntry { at: 400, event: Event::Play(flag(1, 2)) },
        LogEntry { at: 500, event: Event::GiveUp },
    ]);
    assert!(session.is_unfinished() && session.is_timing());
    assert_eq!(session.elapsed(400), 400);
    assert_eq!(mines(&session).game().mines_left(), 0);
}

#[test]
fn a_first_click_is_not_merged_onto_other_mines() {
    let mut stored = after(random_board(), &[open(0, 0)]);
    let other = after(random_board(), &[open(8, 8)]);
    let log_before = stored.log().to_vec();
    stored.merge(other.log().to_vec());
    assert_eq!(stored.log(), log_before);
}
