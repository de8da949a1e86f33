//! The obvious solver, which uses nothing but the rules. Faster ones are tested against it.

use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use parlor_core::{Budget, Exhausted, Size};

use crate::{Direction, GameState, Trail};

/// A generous guess at what a state costs besides its cells, in the tables and the allocator.
const BYTES_PER_STATE: usize = 256;

/// The work of copying and hashing one board.
pub(crate) fn board_work(size: Size) -> u64 {
    1 + size.area() as u64 / 16
}

/// A shortest solution, or `None` if there is provably none. A passed level needs no moves.
///
/// The search is breadth first over whole boards, so a large level with a solid trail and a long
/// solution can exhaust any budget.
///
/// ```
/// use parlor_core::Budget;
/// use parlor_streamline::{Level, reference};
///
/// let walled_off = Level::parse("1 3\n0 0\n0 2\n X \n")?;
/// assert_eq!(reference::solve(walled_off.state(), &mut Budget::new()), Ok(None));
/// # Ok::<(), parlor_core::text::TextError>(())
/// ```
///
/// # Errors
/// The budget ran out before the search had an answer.
pub fn solve(start: &GameState, budget: &mut Budget) -> Result<Option<Vec<Direction>>, Exhausted> {
    if start.level_passed() {
        return Ok(Some(Vec::new()));
    }
    let size = start.size();
    let start = Rc::new(start.clone());
    let mut seen = HashSet::from([Rc::clone(&start)]);
    let mut steps = Vec::new();
    let mut queue = VecDeque::from([(start, None)]);
    while let Some((state, previous)) = queue.pop_front() {
        for direction in Direction::ALL {
            budget.spend(board_work(size))?;
            let mut next = GameState::clone(&state);
            if next.slide(direction).is_none() {
                continue;
            }
            let step = Step { direction, previous };
            if next.level_passed() {
                return Ok(Some(moves_to(&step, &steps)));
            }
            if next.trail() == Trail::Open {
                // An open trail stops nothing, so boards that differ only in it are one state.
                next.clear_trail();
            }
            let next = Rc::new(next);
            if seen.insert(Rc::clone(&next)) {
                budget.hold(seen.len().saturating_mul(size.area() + BYTES_PER_STATE))?;
                queue.push_back((next, Some(steps.len())));
                steps.push(step);
            }
        }
    }
    Ok(None)
}

/// The move that first reached a state, and the index of the step before it.
struct Step {
    direction: Direction,
    previous: Option<usize>,
}

fn moves_to(last: &Step, steps: &[Step]) -> Vec<Direction> {
    let backwards = std::iter::successors(Some(last), |step| Some(&steps[step.previous?]));
    let mut moves: Vec<Direction> = backwards.map(|step| step.direction).collect();
    moves.reverse();
    moves
}
