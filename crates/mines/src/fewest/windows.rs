//! Improves a set of chords on a board that is too wide to sweep, one square window at a time.
//!
//! With every chord outside a window fixed, the inside is a small problem of the same kind, and is
//! solved exactly. No step can therefore make the solution longer.

use parlor_core::{Budget, Exhausted};

use super::part::part_of;
use super::problem::Problem;
use super::{needless, solve};

/// The side of the windows in each pass. Small windows come first, so that the whole board has been
/// seen early. The sides differ, so that the seams of one pass lie inside the windows of the next.
const SIDES: [usize; 19] =
    [6, 9, 11, 10, 13, 15, 17, 16, 19, 21, 20, 23, 25, 27, 29, 31, 33, 35, 37];
/// A window is left as it is if it takes more work than this.
const WORK_PER_WINDOW_CELL: u64 = 100_000;

/// A set of chords, and how far its improvement has come.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    is_made: Vec<bool>,
    passes_done: usize,
}

impl Draft {
    /// The set of no chords.
    pub fn new(problem: &Problem) -> Self {
        Self { is_made: vec![false; problem.chords.len()], passes_done: 0 }
    }

    pub fn chords(&self) -> impl Iterator<Item = usize> {
        (0..self.is_made.len()).filter(|&chord| self.is_made[chord])
    }

    /// Makes the passes that are left. If the budget runs out, the gains so far are kept.
    pub fn improve(&mut self, problem: &Problem, budget: &mut Budget) -> Result<(), Exhausted> {
        while let Some(&side) = SIDES.get(self.passes_done) {
            let shift = self.passes_done % 2 * side / 2;
            let band_of = |chord: &usize| (problem.chords[*chord].pos.row + shift) / side;
            // Each row of windows is first made a problem of its own, so that a window need not
            // follow the groups around it across the whole board. The chords are in reading order.
            let chords = Vec::from_iter(0..problem.chords.len());
            for inside in chords.chunk_by(|one, other| band_of(one) == band_of(other)) {
                let band = part_of(problem, &self.is_made, inside, budget)?;
                let is_made = &mut self.is_made[inside[0]..][..inside.len()];
                improve_band(&band, is_made, side, shift, budget)?;
            }
            self.passes_done += 1;
        }
        Ok(())
    }
}

fn improve_band(
    band: &Problem,
    is_made: &mut [bool],
    side: usize,
    shift: usize,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    let window_of = |chord: &usize| (band.chords[*chord].pos.col + shift) / side;
    let mut chords = Vec::from_iter(0..band.chords.len());
    chords.sort_by_key(window_of);
    for inside in chords.chunk_by(|one, other| window_of(one) == window_of(other)) {
        let work = WORK_PER_WINDOW_CELL * (side * side) as u64;
        budget.attempt(work, |budget| improve_window(band, is_made, inside, budget))?;
        // An attempt does not tell whether its own work ran out or that of the whole budget.
        budget.spend(0)?;
    }
    Ok(())
}

/// Makes the best choice of the chords `inside`, which are listed in rising order.
pub(super) fn improve_window(
    problem: &Problem,
    is_made: &mut [bool],
    inside: &[usize],
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    let mut window = part_of(problem, is_made, inside, budget)?;
    needless::drop_from(&mut window, budget)?;
    let made = window.places(solve(&window, budget)?);
    for &chord in inside {
        is_made[chord] = made.contains(&problem.chords[chord].pos);
    }
    Ok(())
}
