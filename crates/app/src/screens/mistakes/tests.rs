use parlor_review::{Drill, MomentKind};
use parlor_session::DAY;
use parlor_text::Message;

use super::MistakesModel;
use crate::screens::puzzle_board::tests::headline;
use crate::screens::puzzle_board::{PuzzleAction, PuzzleState};
use crate::testing::Visitor;
use crate::{Action, Route, Screen};

fn model(visitor: &Visitor) -> &MistakesModel {
    let Screen::Mistakes(model) = visitor.screen() else { panic!("{}", visitor.address()) };
    model
}

fn words(message: &Option<Message>) -> String {
    message.as_ref().unwrap().to_string()
}

fn drilling(position: &str, cause: MomentKind) -> Visitor {
    let drill = Drill { position: position.parse().unwrap(), cause };
    Visitor::with_entropy(Route::Mistakes(vec![drill]), 1)
}

const WALL: &str = "4/OOOOO/OOOOO/11111/00000";

#[test]
fn with_nothing_to_drill_the_way_on_is_to_the_puzzles() {
    let mut visitor = Visitor::at("/train/mistakes");
    assert_eq!(headline(visitor.puzzle()), "Nothing to drill just now.");
    assert!(words(&model(&visitor).guidance).starts_with("Each blunder"));
    visitor.act(Action::Puzzle(PuzzleAction::Next));
    assert_eq!(visitor.address(), "/train/puzzles");
}

#[test]
fn a_drill_says_where_it_came_from_and_when_it_comes_back() {
    let mut visitor = drilling(WALL, MomentKind::EarlyGuess);
    assert_eq!(model(&visitor).drills.due, 1);
    assert_eq!(words(&model(&visitor).guidance), "In a game of yours, this was an early guess.");
    visitor.act_on_puzzle(PuzzleAction::ShowAnswer);
    assert_eq!(words(&model(&visitor).outcome), "It comes back in 10 minutes.");
    assert_eq!(visitor.act_on_puzzle(PuzzleAction::Next).state, PuzzleState::Idle);
    assert_eq!(words(&model(&visitor).guidance), "The next comes back in 10 minutes.");

    visitor.time += DAY;
    visitor.go(Route::Mistakes(Vec::new()));
    assert!(words(&model(&visitor).guidance).ends_with("perhaps turned or mirrored."));
    visitor.solve_puzzle();
    assert_eq!(words(&model(&visitor).outcome), "It comes back in 1 day.");
}

#[test]
fn a_drill_that_cannot_be_set_says_why_and_is_passed_over() {
    let mut visitor = drilling("1/1O", MomentKind::Blunder);
    assert_eq!(headline(visitor.puzzle()), "The position has nothing to solve.");
    assert_eq!(visitor.act_on_puzzle(PuzzleAction::Next).state, PuzzleState::Idle);
}
