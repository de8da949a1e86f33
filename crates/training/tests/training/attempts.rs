use parlor_core::{Budget, Pos, Rng};
use parlor_mines::Visible;
use parlor_mines::coach::{Technique, Theme};
use parlor_training::{Attempt, Claim, MarkedCell, Problem, ProblemError, Prompt, refute};

use crate::problem;

#[test]
fn a_cell_that_is_not_covered_or_is_already_marked_is_ignored() {
    let mut attempt = Attempt::new(problem("3/011OOO/01FOOO/011OOO", None));
    assert_eq!(attempt.uncover(Pos::new(0, 3)), None);
    let before = attempt.clone();
    for cell in [Pos::new(0, 0), Pos::new(1, 2), Pos::new(0, 3), Pos::new(9, 9)] {
        assert_eq!(attempt.uncover(cell), None);
        assert_eq!(attempt.flag(cell), None);
    }
    assert_eq!(attempt.say_none_is_safe(), None);
    assert_eq!(attempt, before);
    assert_eq!(attempt.prompt(), Some(Prompt::MarkMore { left: 1 }));
}

#[test]
fn flags_alone_do_not_solve_a_problem_that_asks_for_a_safe_cell() {
    let problem = problem("5/OOOOOO/OOOOOO/OOOOOO/1212OO/0001OO", None);
    let mut attempt = Attempt::new(problem.clone());
    assert_eq!(attempt.prompt(), Some(Prompt::FindSafeCell));
    for &mine in problem.mines() {
        assert_eq!(attempt.flag(mine), None);
    }
    assert_eq!(attempt.prompt(), Some(Prompt::NowUncover));
    assert_eq!(attempt.mines_left(), 5 - problem.mines().len() as isize);
    assert_eq!(attempt.uncover(problem.good_cells()[0]), Some(true));
    assert_eq!(attempt.mines_left(), 5);
    assert_eq!(attempt.give_up(), None);
}

#[test]
fn a_problem_of_certain_mines_is_solved_by_flags() {
    let theme = Theme::Technique(Technique::AllMines);
    let mut attempt = Attempt::new(problem("1/011O/01OO/011O", Some(theme)));
    assert_eq!(attempt.prompt(), Some(Prompt::FlagMines { left: 1 }));
    assert!(!attempt.can_say_none_is_safe());
    assert_eq!(attempt.uncover(Pos::new(0, 3)), None);
    assert_eq!(attempt.flag(Pos::new(1, 2)), Some(true));
}

#[test]
fn saying_that_none_is_safe_is_right_only_for_a_false_pattern() {
    let lookalike = problem("8/OOOOOO/OOOOOO/OO12OO/OOOOOO/OOOOOO", Some(Theme::Lookalike));
    assert_eq!(lookalike.misleading_numbers(), [Pos::new(2, 2), Pos::new(2, 3)]);
    assert_eq!(Attempt::new(lookalike).say_none_is_safe(), Some(true));
    assert_eq!(Attempt::new(problem("1/1OO", None)).say_none_is_safe(), Some(false));
}

#[test]
fn a_position_with_nothing_to_solve_is_refused() {
    let set = |text: &str| Problem::set(&text.parse().unwrap(), None, &mut Budget::new());
    assert_eq!(set("1/1O"), Err(ProblemError::NothingToSolve));
    assert!(matches!(set("1/2O"), Err(ProblemError::Solve(_))));
}

#[test]
fn a_mark_that_is_not_proved_is_refuted_by_a_layout_that_fits() {
    let mut rng = Rng::new(1);
    for claim in [Claim::Safe, Claim::Mine].repeat(5) {
        let theme = Theme::Technique(Technique::Triangle);
        let problem = Problem::find(theme, 1000, &mut rng, &mut Budget::new()).unwrap();
        let position = problem.position();
        let proved = if claim == Claim::Mine { problem.mines() } else { problem.good_cells() };
        let is_wrong =
            |cell: &Pos| position.cells()[*cell] == Visible::Covered && !proved.contains(cell);
        let cell = position.size().places().find(is_wrong).unwrap();

        let mut attempt = Attempt::new(problem.clone());
        let verdict = if claim == Claim::Mine { attempt.flag(cell) } else { attempt.uncover(cell) };
        assert_eq!(verdict, Some(false));

        let mark = attempt.wrong_mark().unwrap();
        let mines = refute(position, mark, &mut Budget::new()).unwrap().mines;
        assert_eq!(mines.contains(&cell), claim == Claim::Safe);
        assert_eq!(mines.len(), position.mines());
        for (place, seen) in position.cells().iter() {
            if let Visible::Number(count) = seen {
                let around = position.size().neighbours(place).filter(|near| mines.contains(near));
                assert_eq!(around.count(), usize::from(count.get()));
            }
        }
    }
}

#[test]
fn a_refutation_tells_a_certain_mine_from_a_guess() {
    let refute_uncovering = |text, cell| {
        let mark = MarkedCell { cell, claim: Claim::Safe };
        refute(problem(text, None).position(), mark, &mut Budget::new()).unwrap()
    };
    let mine = refute_uncovering("1/1OO", Pos::new(0, 1));
    assert!(mine.is_certainly_false && mine.guess.is_none());
    let guess = refute_uncovering("1/O1O", Pos::new(0, 0));
    assert!(!guess.is_certainly_false);
    assert_eq!(guess.guess.unwrap().risk(), 0.5);
}
