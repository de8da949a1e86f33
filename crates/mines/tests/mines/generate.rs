use std::collections::{BTreeMap, BTreeSet};

use parlor_core::{Budget, Exhausted, Pos, Rng};
use parlor_mines::{Game, Grade, Layout, Level, NoGuess, Position, Rules, Status, Visible};
use proptest::prelude::*;

use crate::{assert_even, at, level};

type Clue = (BTreeSet<Pos>, usize);

/// What the numbers say of the covered cells that are not flagged as proved mines.
fn clues(position: &Position) -> Vec<Clue> {
    let cells = position.cells();
    let clue = |(pos, cell): (Pos, &Visible)| {
        let Visible::Number(count) = cell else { return None };
        let around = |seen| cells.size().neighbours(pos).filter(move |&near| cells[near] == seen);
        let owed = usize::from(count.get()) - around(Visible::Flag).count();
        Some((around(Visible::Covered).collect::<BTreeSet<_>>(), owed))
    };
    cells.iter().filter_map(clue).filter(|clue| !clue.0.is_empty()).collect()
}

/// Whether the cells can be filled to meet `clues`, by plain backtracking.
fn can_be_met(clues: &[&Clue], filled: &mut BTreeMap<Pos, bool>) -> bool {
    let mut tightest = None;
    for (cells, owed) in clues {
        let mines = cells.iter().filter(|pos| filled.get(pos) == Some(&true)).count();
        let free: Vec<_> = cells.iter().filter(|pos| !filled.contains_key(pos)).collect();
        if mines > *owed || mines + free.len() < *owed {
            return false;
        }
        let rank =
            (free.len() == cells.len(), mines != *owed && mines + free.len() != *owed, free.len());
        tightest = tightest.into_iter().chain(free.first().map(|&&pos| (rank, pos))).min();
    }
    let Some((_, pos)) = tightest else { return true };
    let met = [false, true].into_iter().any(|mine| {
        filled.insert(pos, mine);
        can_be_met(clues, filled)
    });
    filled.remove(&pos);
    met
}

/// The cells that `clues` force, with `true` for a mine.
fn forced(clues: &[&Clue]) -> Vec<(Pos, bool)> {
    let cells: BTreeSet<Pos> = clues.iter().flat_map(|clue| clue.0.iter().copied()).collect();
    let choices = cells.into_iter().flat_map(|pos| [(pos, false), (pos, true)]);
    choices.filter(|&(pos, mine)| !can_be_met(clues, &mut BTreeMap::from([(pos, !mine)]))).collect()
}

/// The easiest deductions in `game`, by a slow solver that shares nothing with the library's.
fn next_step(game: &Game) -> Option<(Grade, Vec<(Pos, bool)>)> {
    let position = game.position();
    let clues = clues(&position);
    let covered = position.cells().iter().filter(|(_, cell)| **cell == Visible::Covered);
    let count = (covered.map(|(pos, _)| pos).collect(), game.mines_left() as usize);
    let singles = clues.iter().filter(|(cells, owed)| *owed == 0 || *owed == cells.len());
    let pairs = clues
        .iter()
        .flat_map(|a| clues.iter().filter(|b| !a.0.is_disjoint(&b.0)).map(move |b| [a, b]));
    let step = |grade, found: Vec<_>| (!found.is_empty()).then_some((grade, found));
    step(
        Grade::Easy,
        singles.flat_map(|(cells, owed)| cells.iter().map(|&pos| (pos, *owed > 0))).collect(),
    )
    .or_else(|| step(Grade::Medium, pairs.flat_map(|pair| forced(&pair)).collect()))
    .or_else(|| step(Grade::Hard, forced(&Vec::from_iter(&clues))))
    .or_else(|| step(Grade::Hard, forced(&Vec::from_iter(clues.iter().chain([&count])))))
}

/// The grade of `layout` from `start`, or `None` if it needs a guess.
fn grade_slowly(layout: &Layout, start: Pos) -> Option<Grade> {
    let (mut game, mut hardest) = (Game::from_board(layout.into(), Rules::Classic), Grade::Easy);
    game.uncover(start);
    while game.status() == Status::Playing {
        let (grade, found) = next_step(&game)?;
        hardest = hardest.max(grade);
        for (pos, mine) in BTreeSet::from_iter(found) {
            if mine {
                game.flag(pos)
            } else {
                game.uncover(pos)
            };
        }
    }
    (game.status() == Status::Won).then_some(hardest)
}

#[test]
fn every_board_is_cleared_again_at_its_grade_by_a_simple_solver() {
    let requests = [
        (Level::BEGINNER, 12, true),
        (Level::EXPERT, 1, true),
        (level(12, 10, 55), 2, false),
        (level(12, 10, 100), 2, false),
    ];
    for (level, count, uniform) in requests {
        for grade in [None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard)] {
            proptest!(ProptestConfig::with_cases(count), |(row in 0..5_usize, seed in 0_u64..)| {
                let start = at(row, 4);
                let request = NoGuess::new(level, start).unwrap().with_grade(grade);
                let board = request.generate(&mut Rng::new(seed), &mut Budget::new()).unwrap();
                assert_eq!((board.layout().level(), board.is_uniform()), (level, uniform));
                assert!(level.size().neighbours(start).all(|near| !board.layout().is_mine(near)));
                assert_eq!(grade_slowly(board.layout(), start), Some(board.grade()));
                assert!(grade.is_none_or(|grade| grade == board.grade()));
            });
        }
    }
}

#[test]
fn boards_are_drawn_evenly_from_all_that_need_no_guess() {
    let (level, start, mut rng) = (level(4, 4, 3), at(0, 0), Rng::new(1));
    let all: std::collections::HashSet<_> =
        (0..5000).map(|_| Layout::random(level, Rules::Modern, start, &mut rng)).collect();
    assert_eq!(all.len(), 220);
    let fair = all.iter().filter(|layout| grade_slowly(layout, start).is_some()).count();
    let request = NoGuess::new(level, start).unwrap();
    let boards = (0..30 * fair).map(|_| request.generate(&mut rng, &mut Budget::new()).unwrap());
    assert_even(boards.map(|board| board.into_layout()), fair);
}

#[test]
fn a_day_keeps_its_board() {
    let request = NoGuess::new(Level::BEGINNER, at(4, 4)).unwrap();
    let board = request.daily(20_812, &mut Budget::new()).unwrap();
    let mines: Vec<_> = board.layout().mines().map(|pos| pos.to_string()).collect();
    assert_eq!(mines.join(" "), "0,1 0,7 1,5 2,0 2,2 2,4 2,5 3,2 6,5 7,6");
}

#[test]
fn a_request_that_cannot_be_met_is_an_error() {
    assert!(NoGuess::new(level(3, 3, 1), at(1, 1)).is_err());
    assert!(NoGuess::new(Level::BEGINNER, at(9, 0)).is_err());
    // The mine is in the top or the bottom row, and nothing can tell which.
    let request = NoGuess::new(level(3, 2, 1), at(0, 0)).unwrap();
    let outcome = request.generate(&mut Rng::new(0), &mut Budget::new().with_work(1_000_000));
    assert_eq!(outcome, Err(Exhausted::Work));
}
