//! Plays games until a position of the right kind turns up.

use parlor_core::{Budget, Pos, Rng, Size};

use super::{Puzzle, Theme, lookalike};
use crate::coach::{Technique, explain};
use crate::logician::{Stop, Walk};
use crate::{Board, Game, Grade, Layout, Level, Position, Rules, SolveError, Visible};

/// A puzzle is at most this many cells a side, which fits a phone.
const LONGEST_SIDE: usize = 10;
/// The most cells in doubt where the task is a guess, and the least.
const ENDGAME_CELLS: std::ops::RangeInclusive<usize> = 5..=12;

impl Puzzle {
    /// A puzzle from a game played at expert's density, cut to at most ten cells a side.
    /// [`Technique::AllMines`] finds no safe cell, so it gives one of [`Technique::AllSafe`].
    ///
    /// # Errors
    /// The budget ran out.
    pub fn find(theme: Theme, rng: &mut Rng, budget: &mut Budget) -> Result<Self, SolveError> {
        let stop = match theme {
            Theme::Technique(technique) if technique.grade() == Grade::Easy => {
                return easy(rng, budget);
            }
            Theme::Technique(technique) => stop_for(technique),
            _ => Stop::Guess,
        };
        loop {
            let (layout, start) = deal(rng);
            let mut walk = Walk::new(&layout, start);
            while let Some(found) = walk.next_stop(budget)? {
                if found == stop
                    && let Some(puzzle) = take(&walk.board(), theme, budget)?
                {
                    return Ok(puzzle);
                }
            }
        }
    }
}

/// The kind of stop at which a walk may need `technique`, which takes two numbers or more.
fn stop_for(technique: Technique) -> Stop {
    match technique {
        Technique::MineCount => Stop::Count,
        _ if technique.grade() == Grade::Hard => Stop::Clues,
        _ => Stop::Pairs,
    }
}

fn deal(rng: &mut Rng) -> (Layout, Pos) {
    let level = Level::counted(Size::of::<10, 10>(), 21);
    let start = Pos::new(rng.below(level.size().height()), rng.below(level.size().width()));
    (Layout::random(level, Rules::Modern, start, rng), start)
}

/// A position a few hints into a game.
fn easy(rng: &mut Rng, budget: &mut Budget) -> Result<Puzzle, SolveError> {
    loop {
        let (layout, start) = deal(rng);
        let mut game = Game::from_board((&layout).into(), Rules::Modern);
        game.uncover(start);
        for _ in 0..rng.below(8) {
            let proof = explain(&game.position(), None, budget)?;
            for step in proof
                .iter()
                .filter(|it| it.technique() == Technique::AllSafe)
                .flat_map(|it| it.steps())
            {
                step.mines().iter().for_each(|&mine| drop(game.flag(mine)));
                step.safe().iter().for_each(|&safe| drop(game.uncover(safe)));
            }
        }
        if let Some(puzzle) = take(game.board(), Theme::Technique(Technique::AllSafe), budget)? {
            return Ok(puzzle);
        }
    }
}

fn take(board: &Board, theme: Theme, budget: &mut Budget) -> Result<Option<Puzzle>, SolveError> {
    let position = Position::from(board);
    let in_doubt = position.cells().values().filter(|&&cell| cell == Visible::Covered).count();
    let is_worth_trying = match theme {
        Theme::Lookalike => !lookalike::find(&position).is_empty(),
        Theme::BestGuess => ENDGAME_CELLS.contains(&in_doubt),
        _ => true,
    };
    let whole = if is_worth_trying { Puzzle::of(position, Some(theme), budget)? } else { None };
    let Some(whole) = whole else { return Ok(None) };
    let is_good = |puzzle: &Puzzle| {
        let (size, cells) = (puzzle.position.size(), puzzle.position.cells());
        let is_zero = |at| matches!(cells[at], Visible::Number(count) if count.get() == 0);
        // In real play, a zero has opened all round it.
        let is_real = size
            .places()
            .filter(|&at| is_zero(at))
            .flat_map(|at| size.neighbours(at))
            .all(|at| !cells[at].is_covered());
        let covered = cells.values().filter(|&&cell| cell == Visible::Covered).count();
        let can_go_wrong = covered >= puzzle.safe.len() + 2;
        is_real
            && can_go_wrong
            && size.width().max(size.height()) <= LONGEST_SIDE
            && (theme != Theme::BestGuess || 3 * puzzle.focus.len() <= in_doubt)
    };
    Ok(whole.cut(board, whole.focus.clone(), budget)?.filter(is_good))
}
