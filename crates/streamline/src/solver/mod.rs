//! The fast solver: one search for each trail rule, over a flat board.

mod dead_ends;
mod maze;
mod open;
mod region;
mod solid;

use maze::Maze;
use parlor_core::{Budget, Exhausted};

use crate::{Direction, GameState, Trail};

/// A shortest solution, or `None` if there is provably none. A passed level needs no moves.
///
/// ```
/// use parlor_core::Budget;
/// use parlor_streamline::{Level, solve};
///
/// let walled_off = Level::parse("1 3\n0 0\n0 2\n X \n")?;
/// assert_eq!(solve(walled_off.state(), &mut Budget::new()), Ok(None));
/// # Ok::<(), parlor_core::text::TextError>(())
/// ```
///
/// # Errors
/// The budget ran out before the search had an answer.
pub fn solve(start: &GameState, budget: &mut Budget) -> Result<Option<Vec<Direction>>, Exhausted> {
    let query = Query { most_moves: usize::MAX, find_ties: false };
    Ok(search(start, query, budget)?.map(|answer| answer.moves))
}

/// Whether the level can be solved, and no other solution is as short as its shortest.
///
/// ```
/// use parlor_core::Budget;
/// use parlor_streamline::{Level, has_one_shortest_solution};
///
/// let two_ways = Level::parse("2 2\n1 0\n0 1\n  \n  \n")?;
/// assert_eq!(has_one_shortest_solution(two_ways.state(), &mut Budget::new()), Ok(false));
/// # Ok::<(), parlor_core::text::TextError>(())
/// ```
///
/// # Errors
/// The budget ran out before the search had an answer.
pub fn has_one_shortest_solution(
    start: &GameState,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    Ok(answer_within(start, usize::MAX, budget)?.is_some_and(|answer| !answer.tied))
}

/// A shortest solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub moves: Vec<Direction>,
    /// Whether the search met another of the same length.
    pub tied: bool,
}

/// The answer, if it has at most `most_moves`, with `tied` exact.
pub(crate) fn answer_within(
    start: &GameState,
    most_moves: usize,
    budget: &mut Budget,
) -> Result<Option<Answer>, Exhausted> {
    search(start, Query { most_moves, find_ties: true }, budget)
}

#[derive(Clone, Copy)]
struct Query {
    most_moves: usize,
    find_ties: bool,
}

fn search(
    start: &GameState,
    query: Query,
    budget: &mut Budget,
) -> Result<Option<Answer>, Exhausted> {
    if start.level_passed() {
        return Ok(Some(Answer { moves: Vec::new(), tied: false }));
    }
    let maze = Maze::new(start);
    budget.hold(maze.bytes())?;
    budget.spend(maze.survey_work())?;
    let runs = maze.runs_to_goal();
    if runs[maze.head()] == maze::WALLED_OFF {
        return Ok(None);
    }
    match start.trail() {
        Trail::Open => open::search(maze, query, budget),
        Trail::Solid => solid::search(maze, &runs, query, budget),
    }
}
