//! Moving about in a review, and going on to other screens.

use parlor_core::Pos;

use super::MinesReviewAction::{
    Analyse, Drill, GoToStep, HideSolution, NextMoment, NextStep, PlayOn, PreviousMoment,
    PreviousStep, ShowSaving, ShowSolution, StartAtLastRisk, TurnPage,
};
use super::{blunder, flag, model, open, recorded, reviewing, scene_after, slow_game};
use crate::{Action, Mark, Request, Screen, Turn};

#[test]
fn a_review_opens_at_the_end_and_no_step_leaves_the_game() {
    let mut visitor = reviewing(slow_game());
    let review = model(&visitor);
    assert_eq!((review.scene.step, review.scene.is_end), (5, true));
    assert_eq!(review.scene.page.words, review.summary.conclusion);

    let walk = [(NextStep, 5), (PreviousStep, 4), (GoToStep(0), 0), (PreviousStep, 0)];
    for (action, step) in walk.into_iter().chain([(GoToStep(usize::MAX), 5)]) {
        assert_eq!(scene_after(&mut visitor, action).step, step, "{action:?}");
    }
}

#[test]
fn beyond_the_key_moments_lie_the_start_and_the_end() {
    let events = [(0, open(0, 0)), (1, flag(0, 1)), (2, open(0, 3))];
    let mut visitor = reviewing(recorded("O+O+O", &events));
    let walk = [(PreviousMoment, 2), (PreviousMoment, 0), (NextMoment, 2), (NextMoment, 3)];
    for (action, step) in walk {
        assert_eq!(scene_after(&mut visitor, action).step, step, "{action:?}");
    }
}

#[test]
fn starting_at_the_last_risk_gives_way_to_the_players_own_choice() {
    let mut visitor = reviewing(blunder());
    let scene = scene_after(&mut visitor, StartAtLastRisk);
    assert_eq!((scene.step, scene.is_chosen), (0, false));
    scene_after(&mut visitor, NextStep);
    assert_eq!(scene_after(&mut visitor, StartAtLastRisk).step, 1);
}

#[test]
fn the_pages_of_a_moment_turn_no_further_than_its_ends() {
    let mut visitor = reviewing(blunder());
    let count = scene_after(&mut visitor, GoToStep(0)).page.count;
    assert!(count > 1);
    assert_eq!(scene_after(&mut visitor, TurnPage(Turn::Back)).page.number, 1);
    for _ in 0..=count {
        scene_after(&mut visitor, TurnPage(Turn::Forward));
    }
    assert_eq!(model(&visitor).scene.page.number, count);
    scene_after(&mut visitor, NextStep);
    assert_eq!(scene_after(&mut visitor, TurnPage(Turn::Forward)).page.number, 1);
}

#[test]
fn a_saving_marks_its_places_on_the_last_board() {
    let mut visitor = reviewing(slow_game());
    scene_after(&mut visitor, GoToStep(1));
    assert_eq!(scene_after(&mut visitor, ShowSaving(3)).step, 1);

    let scene = scene_after(&mut visitor, ShowSaving(2));
    assert_eq!((scene.step, scene.saving, scene.is_end), (5, Some(2), false));
    assert_eq!(scene.board.marks, [(Pos::new(0, 1), Mark::Slow)]);
    assert_eq!(scene_after(&mut visitor, NextStep).saving, None);
}

#[test]
fn a_solution_with_more_clicks_goes_on_past_the_end_of_the_game() {
    let mut visitor = reviewing(recorded("OOO\nO+O\nOOO", &[(0, open(0, 0)), (9, open(1, 1))]));
    assert_eq!(model(&visitor).summary.steps.len(), 6);
    let solution = scene_after(&mut visitor, ShowSolution).solution.as_ref().unwrap();
    assert_eq!(solution.caption.to_string(), "The fewest clicks: 3 of 5");

    let scene = scene_after(&mut visitor, NextMoment);
    assert_eq!((scene.step, scene.furthest_step), (5, 5));
    assert_eq!(
        scene.solution.as_ref().unwrap().caption.to_string(),
        "The fewest clicks: done in 5"
    );

    let scene = scene_after(&mut visitor, HideSolution);
    assert_eq!((scene.step, scene.furthest_step, &scene.solution), (2, 2, &None));
}

#[test]
fn playing_on_starts_from_the_board_on_show_or_before_the_losing_click() {
    let events = [(0, open(0, 0)), (1, flag(0, 2)), (2, open(0, 4))];
    for step in 0..=3 {
        let mut visitor = reviewing(recorded("OO+O+\nOOOOO", &events));
        let tiles = scene_after(&mut visitor, GoToStep(step.min(2))).board.tiles.clone();
        scene_after(&mut visitor, GoToStep(step));
        let Screen::Game(game) = visitor.act(Action::MinesReview(PlayOn)) else {
            panic!("playing on leads to a game")
        };
        assert_eq!(game.board.tiles, tiles);
    }
}

#[test]
fn the_way_back_from_the_analysis_board_finds_the_review_as_it_was() {
    let mut visitor = reviewing(blunder());
    let review = visitor.shown.status.id;
    scene_after(&mut visitor, GoToStep(0));
    scene_after(&mut visitor, ShowSolution);
    let scene = scene_after(&mut visitor, TurnPage(Turn::Forward)).clone();

    visitor.act(Action::MinesReview(Analyse));
    assert_eq!(visitor.address(), "/analyse/2/OOO/121");
    visitor.send(Request::Return(review)).unwrap();
    assert_eq!(model(&visitor).scene, scene);
}

#[test]
fn only_a_game_with_mistakes_leads_to_the_drills() {
    let mut visitor = reviewing(recorded("+O\n11", &[(0, open(0, 0))]));
    visitor.act(Action::MinesReview(Drill));
    assert_eq!(model(&visitor).summary.drills, 0);

    let mut visitor = reviewing(blunder());
    let Screen::Mistakes(mistakes) = visitor.act(Action::MinesReview(Drill)) else {
        panic!("a blunder can be drilled")
    };
    assert_eq!(mistakes.drills.due, 1);
}
