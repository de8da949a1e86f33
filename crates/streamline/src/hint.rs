use parlor_core::{Budget, Exhausted};

use crate::{Direction, GameState, Slide, solve};

/// What a player should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// The goal can be reached from here.
    Go {
        /// The first move of a shortest solution.
        direction: Direction,
        /// That solution's length, this move included.
        moves_left: usize,
    },
    /// The goal is out of reach, but was not always.
    Undo {
        /// The fewest undos that bring it back.
        moves: usize,
    },
    /// The goal was out of reach before the first move of the history.
    Unsolvable,
    /// The player is on the goal.
    Passed,
}

/// The next move of a shortest solution, or the way back to one. `history` holds the moves that
/// led to `state`, oldest first.
///
/// ```
/// use parlor_core::Budget;
/// use parlor_streamline::{Direction, Hint, Level, hint};
///
/// let mut state = Level::parse("1 3\n0 1\n0 2\n   \n")?.into_state();
/// let history = [state.slide(Direction::Left).expect("the way is clear")];
/// assert_eq!(hint(&state, &history, &mut Budget::new()), Ok(Hint::Undo { moves: 1 }));
/// # Ok::<(), parlor_core::text::TextError>(())
/// ```
///
/// # Errors
/// The budget ran out before the search had an answer.
pub fn hint(state: &GameState, history: &[Slide], budget: &mut Budget) -> Result<Hint, Exhausted> {
    if let Some(moves) = solve(state, budget)? {
        let go = |&direction| Hint::Go { direction, moves_left: moves.len() };
        return Ok(moves.first().map_or(Hint::Passed, go));
    }
    let mut earlier = state.clone();
    for (moves, slide) in (1..).zip(history.iter().rev()) {
        earlier.undo(slide);
        if solve(&earlier, budget)?.is_some() {
            return Ok(Hint::Undo { moves });
        }
    }
    Ok(Hint::Unsolvable)
}
