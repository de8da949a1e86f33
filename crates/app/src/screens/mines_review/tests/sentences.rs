//! What a review says.

use parlor_core::Pos;
use parlor_review::{MomentKind, Recording};
use parlor_session::{Event, Sample};
use parlor_text::Message;
use serde_json::json;

use super::MinesReviewAction::GoToStep;
use super::{
    blunder, chord, flag, model, open, options, recorded, reviewing, scene_after, slow_game,
    summary_of,
};
use crate::screens::game::{Command, GameAction};
use crate::screens::mines_review::Curve;
use crate::testing::Visitor;
use crate::{Action, Mark, Route, Screen};

fn assert_says(words: &impl ToString, expected: &str) {
    let words = words.to_string();
    assert!(words.contains(expected), "{words}");
}

#[test]
fn a_blunder_is_a_mistake_and_shows_the_safe_cell() {
    let mut visitor = reviewing(blunder());
    let summary = &model(&visitor).summary;
    assert_says(&summary.conclusion, "The loss was a mistake");
    let moment = &summary.moments[0];
    assert_eq!(
        (moment.kind, moment.is_mistake, moment.risk),
        (MomentKind::Blunder, true, Some(100))
    );

    let scene = scene_after(&mut visitor, GoToStep(0));
    assert_eq!(scene.headline.to_string(), "Move 1 of 1, at 0.0 s: blunder");
    assert_eq!(
        scene.page.words.to_string(),
        "The cell at (0,0) had to be a mine. A safe cell was there, at (0,1)."
    );
    assert_eq!(scene.board.marks, [(Pos::new(0, 0), Mark::Played), (Pos::new(0, 1), Mark::Better)]);
}

#[test]
fn a_coin_toss_is_bad_luck_and_no_better_than_itself() {
    let mut visitor = reviewing(recorded("+O\n11", &[(0, open(0, 0))]));
    let conclusion = &model(&visitor).summary.conclusion;
    assert_says(conclusion, "The loss was bad luck");
    assert_says(conclusion, "surviving the one guess was 50%");
    let marks = &scene_after(&mut visitor, GoToStep(0)).board.marks;
    assert!(!marks.contains(&(Pos::new(0, 0), Mark::Better)), "{marks:?}");
}

#[test]
fn a_sealed_fifty_fifty_that_is_lost_early_is_no_mistake() {
    let summary = summary_of(recorded("+O+2O\n13+20", &[(0, open(0, 0))]));
    assert!(!summary.moments[0].is_mistake);
    assert_says(&summary.moments[0].words, "guessing first did not lower the chance of winning");
    assert_says(&summary.conclusion, "The loss was bad luck");
}

#[test]
fn where_mines_move_no_guess_is_said_to_cost_nothing() {
    let mut fields = json!(recorded("+O+2O\n13+20", &[(0, open(0, 0))]));
    fields["mines_move"] = json!(true);
    let summary = summary_of(serde_json::from_value(fields).unwrap());
    assert_says(&summary.conclusion, "The game was lost.");
    let words = summary.moments[0].words.to_string();
    assert!(words.starts_with("The cell at (0,0) was a guess."), "{words}");
    assert!(!words.contains("chance of winning"), "{words}");
}

#[test]
fn a_chord_on_a_wrong_flag_names_the_mine_that_it_uncovered() {
    let mut visitor = reviewing(recorded("+O+\n121", &[(0, flag(0, 1)), (9, chord(1, 0))]));
    let words = &scene_after(&mut visitor, GoToStep(0)).page.words;
    assert_eq!(words.to_string(), "A flag goes on (0,1), where there is no mine.");
    let words = &scene_after(&mut visitor, GoToStep(1)).page.words;
    assert_says(words, "The chord on (1,0) uncovered (0,0), which had to be a mine.");
}

#[test]
fn guesses_beside_a_safe_cell_are_not_said_to_be_avoidable() {
    let file = include_bytes!("../../../../../review/tests/review/guess_was_needed.rawvf");
    let conclusion = summary_of(Recording::first_in(file, None).unwrap()).conclusion.to_string();
    assert!(conclusion.contains("A safe cell was there at each of them."), "{conclusion}");
    assert!(!conclusion.contains("need"), "{conclusion}");
}

#[test]
fn undone_moves_are_owned_up_to() {
    let events = [(0, open(0, 0)), (1, open(0, 2)), (2, Event::Undo), (3, open(0, 1))];
    assert_says(&summary_of(recorded("O+O+O", &events)).conclusion, "leaves out 1 move taken back");
}

#[test]
fn a_long_pause_has_its_move_and_its_time() {
    let events = [(0, open(0, 0)), (200, open(0, 2)), (300, flag(0, 1)), (9300, open(0, 4))];
    let summary = summary_of(recorded("O+O+O", &events));
    let pause = summary.moments.iter().find(|moment| moment.kind == MomentKind::Pause).unwrap();
    assert_eq!((pause.step, pause.at, pause.risk), (3, 9300, None));
    assert_eq!(pause.heading.to_string(), "Move 4, at 9.3 s: long pause");
    assert_says(&pause.words, "It took 9.0 s to find the move on (0,4).");
}

#[test]
fn the_largest_losses_of_time_come_with_their_seconds() {
    let savings = summary_of(slow_game()).savings;
    let headings: Vec<_> = savings.iter().map(|saving| saving.heading.to_string()).collect();
    assert_eq!(headings, ["Hesitations: 4.8 s", "Empty chords: 0.4 s", "Unused flags: 0.2 s"]);
    assert_says(&savings[0].words, "1 pause took 5.0 s, where a move usually took 0.2 s.");
    assert_says(&savings[1].words, "2 of 2 chords opened nothing.");
    assert_says(&savings[2].words, "1 click went on flags that no chord used.");
}

#[test]
fn the_fewest_clicks_of_a_partly_open_board_say_where_they_start() {
    let fewest: Message = summary_of(blunder()).fewest_clicks.unwrap();
    assert_says(&fewest, "Knowing the mines and starting with every cell covered, this board");
    assert_eq!(
        summary_of(slow_game()).fewest_clicks.unwrap().to_string(),
        "Knowing the mines, this board can be cleared in 4 clicks, and in no fewer."
    );
}

#[test]
fn a_review_ends_with_the_board_and_the_figures_of_the_game() {
    let mut visitor = Visitor::with_entropy(Route::play(options("O+O+O")), 1);
    for col in [0, 2, 3] {
        visitor.time += 700;
        visitor.act(Action::Game(GameAction::Command(Command::Tap(Pos::new(0, col)))));
    }
    let Screen::Game(game) = visitor.screen() else { panic!("{}", visitor.address()) };
    let game = game.clone();

    visitor.act(Action::Game(GameAction::Review));
    let review = model(&visitor);
    assert_eq!(review.scene.board.tiles, game.board.tiles);
    let [result, pace @ .., clicks] = &review.summary.figures[..] else {
        panic!("too few figures")
    };
    assert_eq!(result.message().to_string(), "Result: lost");
    assert_eq!(pace, game.scoreboard.pace_figures);
    assert_eq!(clicks.message().to_string(), "Clicks: 3");
}

#[test]
fn the_pointer_is_logged_on_the_games_clock_and_its_detours_are_found() {
    let tap = |col| Command::Tap(Pos::new(0, col));
    let mut visitor = Visitor::with_entropy(Route::play(options("O+O+O+O+O")), 1);
    visitor.time = 5000;
    visitor.act(Action::Game(GameAction::Command(tap(0))));
    visitor.time = 5600;
    let commands =
        json!([{ "command": tap(2), "at": 5600, "trail": [[4000, 0, 0], [5300, 136, 8]] }]);
    visitor.act(Action::Game(GameAction::Commands(serde_json::from_value(commands).unwrap())));
    visitor.act(Action::Game(GameAction::Command(tap(1))));

    visitor.act(Action::Game(GameAction::Review));
    let summary = &model(&visitor).summary;
    assert_eq!(summary.pointer, [Sample { time: 300, x: 136, y: 8 }]);
    assert_eq!(summary.savings[0].heading.to_string(), "Detours: 0.5 s");
}

/// Intermediate, with a 2 in the top left corner and the other mines along the bottom.
fn corner_two() -> String {
    let mut rows = vec!["O".repeat(16); 16];
    rows[0].replace_range(1..2, "+");
    rows[1].replace_range(..1, "+");
    rows[13].replace_range(..6, "++++++");
    rows[14..].fill("+".repeat(16));
    rows.join("\n")
}

#[test]
fn a_poor_guess_early_in_a_game_has_a_price_and_a_fall_in_the_graph() {
    let mut visitor = reviewing(recorded(&corner_two(), &[(0, open(0, 0)), (3000, open(0, 1))]));
    let summary = model(&visitor).summary.clone();
    assert_says(&summary.conclusion, "the last guess threw away about 4");
    assert_eq!((summary.curve, summary.drills), (Some(Curve::WinChance), 1));
    let fall = summary.steps[1].chance.unwrap();
    assert!(fall.lost_by_choice > fall.lost_by_luck && fall.lost_by_luck > 0.1, "{fall:?}");

    let scene = scene_after(&mut visitor, GoToStep(1));
    assert_says(&scene.headline, "poor guess");
    assert_says(scene.reading.as_ref().unwrap(), "Chance of winning: 6");
    let end = scene_after(&mut visitor, GoToStep(2));
    assert_says(end.reading.as_ref().unwrap(), "Chance of winning: 0%");
}

#[test]
fn blind_clicks_are_opening_clicks_with_a_price_and_no_drill() {
    let summary = summary_of(recorded(&corner_two(), &[(0, open(0, 0)), (150, open(0, 1))]));
    assert_says(&summary.conclusion, "lost to a blind opening click, which had a risk of 67%");
    assert_says(&summary.conclusion, "1 blind opening click cost about 4");
    assert_eq!((summary.moments[0].is_mistake, summary.drills), (false, 0));
}

#[test]
fn a_board_that_needs_no_guess_has_a_graph_of_what_was_uncovered() {
    let mut fields = json!(slow_game());
    fields["needs_no_guess"] = json!(true);
    let visitor = reviewing(serde_json::from_value(fields).unwrap());
    assert_eq!(model(&visitor).summary.curve, Some(Curve::Uncovered));
    assert_says(model(&visitor).scene.reading.as_ref().unwrap(), "Uncovered: 100%");
}
