use parlor_core::Budget;
use parlor_training::{Lesson, ProblemOrder};

use super::LessonModel;
use crate::job::Search;
use crate::screens::puzzle_board::tests::headline;
use crate::screens::puzzle_board::{MakeProblem, PuzzleAction, PuzzleState};
use crate::testing::Visitor;
use crate::{Action, Route, Screen};

fn model(visitor: &Visitor) -> LessonModel {
    let Screen::Lesson(model) = visitor.screen() else { panic!("{}", visitor.address()) };
    model.clone()
}

#[test]
fn every_position_of_the_course_has_a_solution_however_it_is_turned() {
    for lesson in Lesson::ALL {
        for sketch in lesson.positions() {
            for way in 0..8 {
                let order = ProblemOrder::Set { sketch: sketch.turned(way), theme: lesson.theme() };
                let (_, solution) = MakeProblem { order }.run(&mut Budget::new()).unwrap();
                assert!(!solution.is_empty(), "{sketch}, turned {way}");
            }
        }
    }
}

#[test]
fn every_lesson_can_be_passed_and_a_missed_position_comes_again() {
    let mut visitor = Visitor::at("/train/learn/all-mines");
    for lesson in Lesson::ALL.into_iter().skip(1) {
        let example = model(&visitor);
        assert_eq!(example.lesson, lesson);
        assert_eq!(example.puzzle.state, PuzzleState::Example);
        assert!(!example.puzzle.board.marks.is_empty() && example.guidance.is_some(), "{lesson:?}");

        visitor.act_on_puzzle(PuzzleAction::Next);
        assert_eq!(visitor.act_on_puzzle(PuzzleAction::ShowAnswer).state, PuzzleState::Missed);
        for _ in 0..example.to_solve {
            let prompt = headline(visitor.act_on_puzzle(PuzzleAction::Next));
            assert_eq!(prompt.starts_with("Flag"), lesson == Lesson::AllMines);
            assert_eq!(visitor.solve_puzzle().state, PuzzleState::Solved, "{lesson:?}");
        }
        assert_eq!(headline(visitor.puzzle()), "Right. That is the lesson.");
        assert_eq!(model(&visitor).more_puzzles.is_some(), lesson.puzzle_theme().is_some());
        visitor.act(Action::Puzzle(PuzzleAction::Next));
    }
    assert_eq!(visitor.address(), "/train/puzzles");
    let Screen::Train(train) = visitor.go(Route::Train) else { panic!("no trainer") };
    assert_eq!(train.course.progress.to_string(), "14 of 15 lessons done");
}

#[test]
fn coming_back_from_the_analysis_finds_the_lesson_as_far_on_as_it_was() {
    let mut visitor = Visitor::at("/train/learn/hole");
    visitor.act_on_puzzle(PuzzleAction::Next);
    visitor.solve_puzzle();
    let before = model(&visitor);
    assert_eq!(before.solved, 1);
    let visited = visitor.go_and_come_back(|visitor| {
        visitor.act(Action::Puzzle(PuzzleAction::Analyse));
    });
    assert!(visited.starts_with("/analyse/"), "{visited}");
    assert_eq!(model(&visitor), before);

    visitor.act_on_puzzle(PuzzleAction::Next);
    visitor.solve_puzzle();
    assert!(model(&visitor).is_passed);
}
