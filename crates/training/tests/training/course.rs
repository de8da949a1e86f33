use parlor_core::{Budget, Pos, Rng};
use parlor_mines::coach::Puzzle;
use parlor_mines::{Solver, Status, Visible};
use parlor_training::{
    Course, FirstGame, FirstGameStep, Goal, Lesson, LessonPass, LessonRun, LessonStage, Problem,
    Response, themes,
};

use crate::{make, right_responses};

fn fill(run: &mut LessonRun<()>) {
    while let Some(order) = run.next_order() {
        run.receive(make(order), ());
    }
}

#[test]
fn the_engine_agrees_with_every_position_of_the_course() {
    for lesson in Lesson::ALL {
        for sketch in lesson.positions() {
            for way in 0..8 {
                let problem = Problem::set(&sketch.turned(way), lesson.theme(), &mut Budget::new());
                assert!(problem.is_ok(), "{lesson:?}: {sketch}, turned {way}");
            }
            let mut solver = Solver::new();
            let analysis = solver.analyze(sketch.position(), &mut Budget::new()).unwrap();
            let mines: Vec<Pos> = analysis.mined().collect();
            for (cell, &seen) in sketch.position().cells().iter() {
                assert!(seen != Visible::Flag || mines.contains(&cell), "{sketch}");
            }
        }
    }
}

#[test]
fn every_theme_of_puzzles_has_a_lesson_that_leads_back_to_it() {
    for theme in themes() {
        assert_eq!(Lesson::teaching(theme).unwrap().puzzle_theme(), Some(theme));
    }
    assert_eq!(Lesson::AllMines.puzzle_theme(), None);
}

#[test]
fn the_first_game_asks_only_what_is_proved_and_refuses_other_moves() {
    let solve = |first: &FirstGame| {
        Puzzle::of(first.game().position(), None, &mut Budget::new()).unwrap().unwrap()
    };
    let mut first = FirstGame::default();
    let FirstGameStep::Start { cell } = first.step() else { panic!("the game has begun") };
    assert_eq!(first.uncover(Pos::new(0, 3)), None);
    assert!(first.has_strayed());
    assert_eq!(first.uncover(cell), None);
    assert!(!first.has_strayed());

    let FirstGameStep::FlagMine { mine, .. } = first.step() else { panic!("no flag is wanted") };
    assert!(solve(&first).mined().contains(&mine));
    first.flag(mine);

    let mut passes = Vec::new();
    while let FirstGameStep::UncoverSafe { cells, .. } = first.step() {
        assert!(solve(&first).safe().contains(&cells[0]));
        passes.extend(first.uncover(cells[0]));
    }
    assert_eq!(first.game().status(), Status::Won);
    assert_eq!(passes, [LessonPass { lesson: "first-game".to_owned() }]);
    assert_eq!(first.uncover(cell), None);
}

#[test]
fn every_lesson_can_be_passed_and_a_missed_position_comes_again() {
    let mut rng = Rng::new(1);
    let mut log = Vec::new();
    assert!(LessonRun::<()>::new(Lesson::FirstGame).is_none());
    for lesson in Lesson::ALL.into_iter().skip(1) {
        let mut run = LessonRun::new(lesson).unwrap();
        assert!(!run.go_on());
        fill(&mut run);
        assert_eq!(run.stage(), LessonStage::Example);
        assert!(run.go_on());
        assert_eq!(run.respond(Response::GiveUp, &mut rng), None);
        for solved in 0..run.to_solve() {
            assert_eq!((run.stage(), run.solved()), (LessonStage::Solving, solved));
            fill(&mut run);
            assert!(run.go_on());
            let problem = run.series().attempt().unwrap().problem().clone();
            assert_eq!(problem.goal() == Goal::FlagMines, lesson == Lesson::AllMines);
            for response in right_responses(&problem) {
                log.extend(run.respond(response, &mut rng).map(|pass| (0, pass)));
            }
        }
        assert_eq!(run.stage(), LessonStage::Passed, "{lesson:?}");
        assert!(!run.go_on());
    }
    assert_eq!(log.len(), 14);
    let course = Course::from_log(&log);
    assert_eq!(course.passed_count(), 14);
    assert_eq!(course.next_lesson(), Some(Lesson::FirstGame));
}

#[test]
fn a_position_whose_order_failed_is_ordered_again() {
    let mut run = LessonRun::<()>::new(Lesson::Hole).unwrap();
    let order = run.next_order();
    run.order_failed();
    assert_eq!(run.next_order(), None);
    assert!(run.go_on());
    assert_eq!(run.next_order(), order);
    assert_eq!(run.stage(), LessonStage::Example);
}

#[test]
fn a_repeated_or_unknown_lesson_adds_nothing_to_the_course() {
    let names = ["first-game", "first-game", "from-a-later-release"];
    let course = Course::from_log(&names.map(|name| (0, LessonPass { lesson: name.to_owned() })));
    assert_eq!(course.passed_count(), 1);
    assert_eq!(course.next_lesson(), Lesson::FirstGame.next());
    assert_eq!(Lesson::BestGuess.next(), None);
}
