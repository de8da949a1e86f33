use parlor_session::Now;

use super::*;
use crate::screens::level_review::LevelReviewAction;
use crate::screens::mines_review::MinesReviewAction;
use crate::screens::mines_review::tests::{
    blunder, endless_game, reviewing, scene_after, slow_game,
};
use crate::screens::round_review::RoundReviewAction;
use crate::{Action, Reply, Request, Turn};

#[test]
fn the_review_of_a_replay_keeps_its_step_its_solution_and_its_saving() {
    let mut visitor = reviewing(slow_game());
    for action in [
        MinesReviewAction::ShowSolution,
        MinesReviewAction::GoToStep(2),
        MinesReviewAction::ShowSaving(0),
    ] {
        scene_after(&mut visitor, action);
        reload(&mut visitor);
    }
    assert_opens_with_damaged_bookmark(&visitor);
}

#[test]
fn a_key_moment_keeps_its_page() {
    let mut visitor = reviewing(blunder());
    scene_after(&mut visitor, MinesReviewAction::StartAtLastRisk);
    reload(&mut visitor);
    let turned = scene_after(&mut visitor, MinesReviewAction::TurnPage(Turn::Forward));
    assert_eq!(turned.page.number, 2);
    reload(&mut visitor);
}

#[test]
fn a_step_does_not_carry_the_replay() {
    let mut visitor = reviewing(slow_game());
    assert!(visitor.place().memo.is_some());
    let action = Action::MinesReview(MinesReviewAction::PreviousStep);
    let request = Request::Act { screen: visitor.shown.status.id, action };
    let Reply::Stepped { status, .. } = visitor.app.handle(request, Now::default()).reply else {
        panic!("a step is answered with its scene")
    };
    assert_eq!(status.memo, None);
}

#[test]
fn a_replay_that_is_too_long_for_a_memo_has_to_be_opened_again() {
    let visitor = reviewing(endless_game());
    assert_eq!(visitor.place().memo, None);
    let refusal = visitor.restarted_at(visitor.place()).err().unwrap();
    assert_eq!(refusal.to_string(), "that review is no longer open here");
}

#[test]
fn a_damaged_replay_is_reviewed_or_refused() {
    let visitor = reviewing(slow_game());
    for memo in damaged(&visitor.place().memo.unwrap()) {
        match visitor.restarted_at(Visit { memo: Some(memo), ..visitor.place() }) {
            Ok(reloaded) => assert_eq!(look(&reloaded)["type"], "mines_review"),
            Err(refusal) => assert_eq!(refusal.to_string(), "that review is no longer open here"),
        }
    }
}

#[test]
fn the_review_of_a_round_keeps_its_step_and_its_values() {
    let mut visitor =
        Visitor::at("/review/game=tictactoe&opponent=friend&moves=0,0/0,1/0,2/2,2/1,0/1,1/2,0");
    for action in [RoundReviewAction::ToggleValues, RoundReviewAction::StepBack] {
        visitor.act(Action::RoundReview(action));
        reload(&mut visitor);
    }
    assert_opens_with_damaged_bookmark(&visitor);
}

#[test]
fn the_review_of_a_level_keeps_a_step_beyond_the_players_own_way() {
    let mut visitor = Visitor::at("/compare/w/streamline=3_3_open/2_0/0_2/X__/___/___");
    for _ in 0..2 {
        visitor.act(Action::LevelReview(LevelReviewAction::StepForward));
    }
    assert_eq!(look(&visitor.reloaded())["model"]["step"], 2);
    assert_opens_with_damaged_bookmark(&visitor);
}
