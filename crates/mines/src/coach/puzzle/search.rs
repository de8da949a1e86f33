//! Plays random games until a position with the wanted theme turns up.

use std::ops::RangeInclusive;

use parlor_core::{Budget, Pos, Rng, Size};

use super::{Puzzle, Theme, lookalike};
use crate::coach::{Technique, explain};
use crate::logician::{Stop, Walk};
use crate::{Board, Count, Game, Grade, Layout, Level, Position, Rules, SolveError, Visible};

/// A puzzle has at most this many cells on a side, so that it fits the screen of a phone.
const LONGEST_SIDE: usize = 10;
/// How many unflagged covered cells a position may have, to be used for a best guess.
const BEST_GUESS_CELLS: RangeInclusive<usize> = 5..=12;
/// An easy puzzle comes from a game in which at most this many hints have been followed.
const MOST_HINTS_FOLLOWED: usize = 7;

impl Puzzle {
    /// A puzzle from a game played at expert's density, cut to at most ten cells a side.
    /// [`Technique::AllMines`] finds no safe cell, so asking for it gives a puzzle of
    /// [`Technique::AllSafe`].
    ///
    /// # Errors
    /// The budget ran out.
    pub fn find(theme: Theme, rng: &mut Rng, budget: &mut Budget) -> Result<Self, SolveError> {
        // A walk plays a game by itself, and stops wherever one number at a time is not enough.
        let wanted_stop = match theme {
            Theme::Technique(technique) if technique.grade() == Grade::Easy => {
                return find_easy(rng, budget);
            }
            Theme::Technique(Technique::MineCount) => Stop::Count,
            Theme::Technique(technique) if technique.grade() == Grade::Hard => Stop::Clues,
            Theme::Technique(_) => Stop::Pairs,
            Theme::Lookalike | Theme::BestGuess => Stop::Guess,
        };
        loop {
            let (layout, start) = random_game(rng);
            let mut walk = Walk::new(&layout, start);
            while let Some(stop) = walk.next_stop(budget)? {
                if stop == wanted_stop
                    && let Some(puzzle) = puzzle_from(&walk.board(), theme, budget)?
                {
                    return Ok(puzzle);
                }
            }
        }
    }
}

/// A random layout at expert's density, and a first click that lands on a zero.
fn random_game(rng: &mut Rng) -> (Layout, Pos) {
    let level = Level::counted(Size::of::<10, 10>(), 21);
    let start = Pos::new(rng.below(level.size().height()), rng.below(level.size().width()));
    (Layout::random(level, Rules::Modern, start, rng), start)
}

/// A puzzle that takes one number at a time. A `Walk` stops only at harder positions, so this
/// position is reached by following a few hints from the start of a game.
fn find_easy(rng: &mut Rng, budget: &mut Budget) -> Result<Puzzle, SolveError> {
    let theme = Theme::Technique(Technique::AllSafe);
    loop {
        let (layout, start) = random_game(rng);
        let mut game = Game::from_board((&layout).into(), Rules::Modern);
        game.uncover(start);
        for _ in 0..rng.below(MOST_HINTS_FOLLOWED + 1) {
            follow_easy_hint(&mut game, budget)?;
        }
        if let Some(puzzle) = puzzle_from(game.board(), theme, budget)? {
            return Ok(puzzle);
        }
    }
}

/// Plays the steps of the coach's hint, if the hint takes only one number at a time.
fn follow_easy_hint(game: &mut Game, budget: &mut Budget) -> Result<(), SolveError> {
    if let Some(proof) = explain(&game.position(), None, budget)?
        && proof.technique() == Technique::AllSafe
    {
        for step in proof.steps() {
            for &mine in step.mines() {
                game.flag(mine);
            }
            for &safe in step.safe() {
                game.uncover(safe);
            }
        }
    }
    Ok(())
}

/// The position on `board`, cropped to a puzzle. Returns `None` if the position does not have the
/// `theme`, or would make a poor puzzle.
fn puzzle_from(
    board: &Board,
    theme: Theme,
    budget: &mut Budget,
) -> Result<Option<Puzzle>, SolveError> {
    let position = Position::from(board);
    let choices = unflagged_covered_cells(&position);
    let is_worth_trying = match theme {
        Theme::Lookalike => !lookalike::find(&position).is_empty(),
        Theme::BestGuess => BEST_GUESS_CELLS.contains(&choices),
        Theme::Technique(_) => true,
    };
    if !is_worth_trying {
        return Ok(None);
    }
    let Some(whole) = Puzzle::of(position, Some(theme), budget)? else { return Ok(None) };
    let Some(puzzle) = whole.cut(board, whole.focus.clone(), budget)? else { return Ok(None) };

    let size = puzzle.position.size();
    let fits_a_phone = size.width().max(size.height()) <= LONGEST_SIDE;
    let has_wrong_answers = unflagged_covered_cells(&puzzle.position) >= puzzle.safe.len() + 2;
    // If more than a third of the guesses are good, luck alone solves the puzzle too often.
    let is_won_by_luck = theme == Theme::BestGuess && 3 * puzzle.focus.len() > choices;
    let is_good = fits_a_phone
        && has_wrong_answers
        && !is_won_by_luck
        && !has_unopened_zero(&puzzle.position);
    Ok(is_good.then_some(puzzle))
}

fn unflagged_covered_cells(position: &Position) -> usize {
    position.cells().values().filter(|&&cell| cell == Visible::Covered).count()
}

/// Whether a zero touches a covered cell. Cropping can leave such a zero, but real play never does.
fn has_unopened_zero(position: &Position) -> bool {
    let size = position.size();
    let cells = position.cells();
    size.places()
        .filter(|&at| cells[at] == Visible::Number(Count(0)))
        .any(|zero| size.neighbours(zero).any(|near| cells[near].is_covered()))
}
