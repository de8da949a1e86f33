use parlor_core::{Budget, Pos};
use parlor_mines::{Board, Layout, Level, Rules, Status};
use parlor_review::{Caveat, Outline, Recording, Solution, StepKind, cells_just_crossed};
use parlor_session::mines::Source;
use parlor_session::{Chance, Event, Options, Sample};
use serde_json::json;

use crate::{chord, flag, new_session, open, played_under, read, recorded, with_moving_mines};

#[test]
fn undone_moves_are_left_out_and_owned_up_to() {
    let events =
        [open(0, 0), open(0, 2), open(0, 2), Event::Undo, Event::Undo, Event::Redo, open(0, 1)];
    let outline = recorded("O+O+O", &events.map(|event| (0, event))).outline();
    assert_eq!(outline.last_step(), 2);
    assert!(outline.caveats.contains(&Caveat::MovesTakenBack { moves: 1 }));
}

#[test]
fn the_first_ending_is_the_one_reviewed() {
    let events = [(0, open(0, 0)), (1, Event::Undo), (2, open(0, 1))];
    let outline = recorded("+O\n11", &events).outline();
    assert_eq!(outline.end().status(), Status::Lost);
    assert_eq!(outline.last_step(), 1);
}

#[test]
fn a_daily_game_begins_with_its_opening() {
    let level = Level::BEGINNER;
    let layout = Layout::from_fn(level.size(), |pos| pos.row == 1 || pos == Pos::new(0, 0));
    let mut session = new_session(Rules::Modern, Source::Daily { level, grade: None, day: 0 });
    for event in [Event::Chance(Chance::Mines(layout)), Event::Start, open(0, 0)] {
        session.apply(event, 0).unwrap();
    }
    let recording = Recording::of_session(&session).unwrap();
    let outline = recording.outline();
    assert!(outline.is_partly_open());
    assert_eq!(outline.pace.given, 1);
    assert_eq!(read(recording.to_rawvf().unwrap()).outline().sketch(0), outline.sketch(0));
}

#[test]
fn playing_on_starts_from_the_board_on_show() {
    let events = [(0, open(0, 0)), (1, flag(0, 2)), (2, open(0, 4))];
    let outline = recorded("OO+O+\nOOOOO", &events).outline();
    for step in 0..=3 {
        let Options::Mines(options) = outline.play_on(step) else { panic!("not Mines") };
        let shown = outline.game_before(step.min(2));
        assert_eq!(options.game().unwrap().board(), shown.board());
        assert_eq!(outline.sketch(step).position(), &shown.position());
    }
}

#[test]
fn each_step_says_what_its_click_did() {
    let events = [open(0, 0), flag(1, 0), flag(1, 0), flag(0, 1), chord(0, 0), open(0, 3)];
    let recording = recorded("O+O+\nOOOO", &events.map(|event| (0, event)));
    let outline = recording.outline();
    let kinds: Vec<StepKind> = (0..9).filter_map(|step| outline.step_kind(step)).collect();
    use StepKind::*;
    assert_eq!(kinds, [FirstClick, WrongFlag, Unflag, Flag, Chord, Open]);
    assert_eq!(with_moving_mines(&recording).outline().step_kind(1), Some(Flag));
}

#[test]
fn a_solution_with_more_clicks_than_the_game_plays_on_past_the_end() {
    let outline = recorded("OOO\nO+O\nOOO", &[(0, open(0, 0)), (9, open(1, 1))]).outline();
    let layout = outline.to_solve().unwrap();
    let solution = Solution::find(&layout, &mut Budget::new()).unwrap();
    assert_eq!(solution.click_count(), 5);
    assert!(solution.is_proved());
    assert_eq!(solution.click(5), None);
    assert_eq!(solution.game_before(&layout, 5).status(), Status::Won);
    assert_eq!(outline.times(None), [0, 9, 9]);
    assert_eq!(outline.times(Some(&solution)), [0, 9, 9, 309, 609, 909]);
}

#[test]
fn a_strict_game_has_no_solution() {
    let session = played_under(Rules::Strict, "O+", &[(0, open(0, 1))]);
    assert_eq!(Recording::of_session(&session).unwrap().outline().to_solve(), None);
}

#[test]
fn the_trail_has_the_cells_that_the_pointer_just_crossed() {
    let samples: Vec<Sample> =
        serde_json::from_value(json!([[100, 8, 8], [600, 40, 8], [700, 900, 8]])).unwrap();
    let events = [(0, open(0, 0)), (800, Event::Pointer(samples)), (800, open(0, 2))];
    let outline = recorded("O+O", &events).outline();
    let cells = cells_just_crossed(&outline.pointer, outline.level().size(), 800);
    assert_eq!(cells, [Pos::new(0, 2)]);
}

#[test]
fn an_outline_is_the_same_after_a_job_has_sent_it() {
    let outline = recorded("+O+\n121", &[(0, open(0, 0))]).outline();
    let sent: Outline = serde_json::from_value(json!(outline)).unwrap();
    assert_eq!(json!(sent), json!(outline));
    assert_eq!(sent.game_before(0).board(), &"+O+\n121".parse::<Board>().unwrap());
}
