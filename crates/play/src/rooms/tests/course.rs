use parlor_mines::Solver;

use super::*;
use crate::Mark;
use crate::rooms::trainer::course;
use crate::rooms::trainer::problem::{ALL_MINES, Problem};

#[test]
fn the_engine_agrees_with_every_position_of_the_course() {
    for lesson in course::all() {
        for text in lesson.positions {
            let sketch: Sketch = text.parse().unwrap();
            for way in 0..8 {
                let problem = Problem::set(sketch.turned(way), lesson.theme, &mut Budget::new());
                assert!(
                    problem.is_ok_and(|it| !it.solution.is_empty()),
                    "{}: {text}, turned {way}",
                    lesson.name
                );
            }
            let mut solver = Solver::new();
            let mined =
                Vec::from_iter(solver.analyze(&sketch.0, &mut Budget::new()).unwrap().mined());
            assert!(
                sketch
                    .0
                    .cells()
                    .iter()
                    .all(|(at, &cell)| cell != Visible::Flag || mined.contains(&at)),
                "{text}"
            );
        }
    }
}

#[test]
fn the_first_lesson_is_won_by_doing_as_it_says_and_asks_only_what_is_proved() {
    let mut visitor = Visitor::new("train/learn/first-game");
    assert!(visitor.act(Act::Tap(Pos::new(0, 3))).headline.starts_with("Not that."));
    while let panel = visitor.panel()
        && let Some(&at) = marked(&panel, Mark::Hint).first()
    {
        let flags = panel.headline.contains("Flag");
        if !marked(&panel, Mark::Clue).is_empty() {
            let puzzle = visitor.puzzle();
            assert!(if flags { puzzle.mined() } else { puzzle.safe() }.contains(&at));
        }
        visitor.act(if flags { Act::Flag(at) } else { Act::Tap(at) });
    }
    assert_eq!(visitor.panel().headline, "You win!");
    assert_eq!(visitor.go("train/learn").headline, "Next: Certain mines.");
}

#[test]
fn every_lesson_can_be_passed_and_a_missed_position_comes_again() {
    let mut visitor = Visitor::new("train");
    for lesson in course::all().skip(1) {
        let picture = visitor.go(&lesson.address());
        assert!(
            !picture.board.unwrap().marks.is_empty() && picture.taps == Taps::Ignored,
            "{}",
            lesson.name
        );
        visitor.press('n');
        assert_eq!(visitor.press('s').verdict, Some(false));
        for _ in 1..lesson.positions.len() {
            assert!(
                visitor.press('n').headline.starts_with("Flag")
                    == (lesson.theme == Some(ALL_MINES))
            );
            assert_eq!(visitor.solve().verdict, Some(true), "{}", lesson.name);
        }
        assert!(visitor.panel().headline.ends_with("That is the lesson."));
    }
    assert!(visitor.go("train").blocks[0].items[0].detail.contains("14 of 15"));
}
