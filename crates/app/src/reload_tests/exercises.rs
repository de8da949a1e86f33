use parlor_core::Pos;
use parlor_review::{Drill, MomentKind};
use parlor_session::DAY;
use parlor_training::{Lesson, themes};

use super::*;
use crate::screens::first_game::FirstGameAction;
use crate::screens::puzzle_board::tests::{answer_to, right_actions, unproved_cell};
use crate::screens::puzzle_board::{PuzzleAction, PuzzleState};
use crate::screens::win_in::{WinInAction, WinInCommand};
use crate::{Action, Request, Route, Turn};

fn rated_tries(visitor: &mut Visitor) -> usize {
    visitor.app.archive().training().skill().history().len()
}

fn miss(visitor: &mut Visitor) {
    let answer = answer_to(visitor.puzzle());
    let cell = unproved_cell(answer.position(), answer.safe());
    assert_eq!(visitor.act_on_puzzle(PuzzleAction::Uncover(cell)).state, PuzzleState::Missed);
}

#[test]
fn the_first_game_keeps_its_moves() {
    let mut visitor = Visitor::at("/train/learn/first-game");
    visitor.act(Action::FirstGame(FirstGameAction::Uncover(Pos::new(3, 0))));
    visitor.act(Action::FirstGame(FirstGameAction::Flag(Pos::new(0, 3))));
    reload(&mut visitor);
    assert_opens_with_damaged_bookmark(&visitor);
}

#[test]
fn every_lesson_can_be_passed_with_a_reload_after_each_step() {
    for lesson in Lesson::ALL.into_iter().skip(1) {
        let mut visitor = Visitor::with_entropy(Route::Lesson(lesson), 1);
        reload(&mut visitor);
        visitor.act_on_puzzle(PuzzleAction::Next);
        visitor.act_on_puzzle(PuzzleAction::ShowAnswer);
        reload(&mut visitor);
        for _ in 1..lesson.positions().len() {
            assert_eq!(look(&visitor)["model"]["is_passed"], false);
            visitor.act_on_puzzle(PuzzleAction::Next);
            reload(&mut visitor);
            visitor.solve_puzzle();
            reload(&mut visitor);
        }
        assert_eq!(look(&visitor)["model"]["is_passed"], true, "{lesson:?}");
    }
}

#[test]
fn a_lesson_keeps_its_progress_through_analyse_a_reload_and_back() {
    let mut visitor = Visitor::at("/train/learn/hole");
    visitor.act_on_puzzle(PuzzleAction::Next);
    visitor.solve_puzzle();
    assert_opens_with_damaged_bookmark(&visitor);
    let (place, before) = (visitor.place(), look(&visitor));
    visitor.act(Action::Puzzle(PuzzleAction::Analyse));
    assert_eq!(look(&visitor.restarted_at(place).unwrap()), before);
}

#[test]
fn a_puzzle_of_any_theme_keeps_its_marks_and_then_its_verdict() {
    for theme in themes() {
        let mut visitor = Visitor::with_store(&Route::Puzzles(Some(theme)).address());
        reload(&mut visitor);
        for action in right_actions(visitor.puzzle()).into_iter().take(3) {
            visitor.act_on_puzzle(action);
            reload(&mut visitor);
        }
        assert_eq!(visitor.puzzle().state, PuzzleState::Solved, "{theme}");
        assert_eq!(rated_tries(&mut visitor), 1);
    }
}

#[test]
fn a_missed_puzzle_keeps_the_page_of_its_explanation() {
    let mut visitor = Visitor::with_store("/train/puzzles/triangle");
    miss(&mut visitor);
    reload(&mut visitor);
    visitor.act_on_puzzle(PuzzleAction::TurnPage(Turn::Forward));
    reload(&mut visitor);
    assert_eq!(visitor.puzzle().explanation.as_ref().unwrap().number, 2);
    assert_opens_with_damaged_bookmark(&visitor);
    assert_eq!(rated_tries(&mut visitor), 1);
}

#[test]
fn a_puzzle_outlasts_a_reload_with_no_store() {
    for address in ["/train/puzzles", "/train/lines/2"] {
        let mut visitor = Visitor::at(address);
        reload(&mut visitor);
        assert_opens_with_damaged_bookmark(&visitor);
    }
}

#[test]
fn an_unanswered_puzzle_waits_for_the_next_visit() {
    for address in ["/train/puzzles", "/train/lines/2"] {
        let mut visitor = Visitor::with_store(address);
        let before = look(&visitor);
        visitor.go(Route::parse(address).unwrap());
        assert_eq!(look(&visitor), before);
        assert_eq!(look(&visitor.restarted_at(Visit::at(address)).unwrap()), before);
    }
}

#[test]
fn an_old_bookmark_does_not_bring_back_a_puzzle_whose_answer_was_seen() {
    let mut visitor = Visitor::with_store("/train/puzzles");
    let (place, board) = (visitor.place(), visitor.puzzle().board.tiles.clone());
    visitor.act_on_puzzle(PuzzleAction::ShowAnswer);
    assert_ne!(visitor.restarted_at(place).unwrap().puzzle().board.tiles, board);
}

#[test]
fn a_bookmark_that_is_edited_to_be_over_does_not_show_the_open_puzzles_answer() {
    for (address, open, over) in [
        ("/train/puzzles", r#""verdict":null"#, r#""verdict":false"#),
        ("/train/lines/2", r#""rating_change":null"#, r#""rating_change":0"#),
    ] {
        let visitor = Visitor::with_store(address);
        let bookmark = visitor.place().bookmark.unwrap();
        assert!(bookmark.contains(open), "{bookmark}");
        let edited = Visit { bookmark: Some(bookmark.replace(open, over)), ..visitor.place() };
        assert_eq!(look(&visitor.restarted_at(edited).unwrap()), look(&visitor));
    }
}

#[test]
fn a_verdict_is_still_shown_once_another_puzzle_is_open() {
    let mut visitor = Visitor::with_store("/train/puzzles");
    miss(&mut visitor);
    let (place, before) = (visitor.place(), look(&visitor));
    visitor.act_on_puzzle(PuzzleAction::Next);
    assert_eq!(look(&visitor.restarted_at(place).unwrap()), before);
}

#[test]
fn a_puzzle_that_is_open_in_two_tabs_is_rated_once() {
    let mut first = Visitor::with_store("/train/puzzles");
    let mut second = first.reloaded();
    let answers = right_actions(first.puzzle());
    second.act_on_puzzle(PuzzleAction::ShowAnswer);
    first.act_on_puzzle(answers[0]);
    assert_eq!(rated_tries(&mut first), 1);
    assert_eq!(first.puzzle().state, PuzzleState::Open);
    assert_eq!(look(&first)["model"]["rating"], look(&second)["model"]["rating"]);

    // Nor is the second tab's way on a way out of the puzzle that the first tab has been set.
    assert_eq!(second.act_on_puzzle(PuzzleAction::Next).board, first.puzzle().board);
}

#[test]
fn an_answer_that_arrives_after_the_goodbye_finishes_the_puzzle() {
    let mut visitor = Visitor::with_store("/train/puzzles");
    let board = visitor.puzzle().board.tiles.clone();
    visitor.send(Request::Leave(visitor.shown.status.id)).unwrap();
    visitor.act_on_puzzle(PuzzleAction::ShowAnswer);
    let later = visitor.restarted_at(Visit::at("/train/puzzles")).unwrap();
    assert_ne!(later.puzzle().board.tiles, board);
}

#[test]
fn a_win_in_puzzle_keeps_its_verdict_and_is_rated_once() {
    let mut visitor = Visitor::with_store("/train/lines/2");
    let give_up = Action::WinIn(WinInAction::Command(WinInCommand::GiveUp));
    visitor.act(give_up.clone());
    reload(&mut visitor);
    visitor.act(give_up);
    assert_eq!(look(&visitor)["model"]["rating"]["points"], 1150);
    assert_opens_with_damaged_bookmark(&visitor);
}

#[test]
fn the_chosen_drills_keep_their_order_and_their_verdicts() {
    let drill = |text: &str| Drill { position: text.parse().unwrap(), cause: MomentKind::Blunder };
    let drills = ["4/OOOOO/OOOOO/11111/00000", "2/OOO/121", "1/OOO/111"].map(drill);
    let mut visitor = Visitor::with_store("/train");
    visitor.go(Route::Mistakes(drills.to_vec()));
    for drill in &drills {
        let board = visitor.puzzle().board.clone();
        visitor = visitor.reloaded();
        assert_eq!(visitor.puzzle().board, board);
        assert_eq!(board.tiles.size(), drill.position.position().size());
        visitor.solve_puzzle();
        reload(&mut visitor);
        visitor.act_on_puzzle(PuzzleAction::Next);
    }
    assert_eq!(look(&visitor)["model"]["drills"], json!({"due": 0, "later": 3, "known": 0}));

    visitor.time += DAY;
    visitor.go(Route::Mistakes(Vec::new()));
    reload(&mut visitor);
    assert_opens_with_damaged_bookmark(&visitor);
}
