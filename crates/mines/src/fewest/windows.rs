//! Improves a set of chords on a board that is too wide to sweep, one square window at a time.
//!
//! With every chord outside a window fixed, the inside is a small problem of the same kind, and is
//! solved exactly. No step can therefore make the solution longer.

use parlor_core::{Budget, Exhausted, Pos};
use rustc_hash::FxHashMap;

use super::problem::{Chord, Problem};
use super::{needless, solve};

/// The side of the windows in each pass. Small windows come first, so that the whole board has been
/// seen early. The sides differ, so that the seams of one pass lie inside the windows of the next.
const SIDES: [usize; 16] = [9, 13, 15, 17, 16, 19, 21, 20, 23, 25, 27, 29, 31, 33, 35, 37];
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
            let window_of = |chord: &usize| {
                let Pos { row, col } = problem.chords[*chord].pos;
                ((row + shift) / side, (col + shift) / side)
            };
            let mut chords = Vec::from_iter(0..problem.chords.len());
            chords.sort_by_cached_key(window_of);
            for inside in chords.chunk_by(|one, other| window_of(one) == window_of(other)) {
                let work = WORK_PER_WINDOW_CELL * (side * side) as u64;
                budget.attempt(work, |budget| self.improve_window(problem, inside, budget))?;
                // An attempt does not tell whether its own work ran out or that of the whole budget.
                budget.spend(0)?;
            }
            self.passes_done += 1;
        }
        Ok(())
    }

    /// `inside` lists the window's chords in rising order.
    pub fn improve_window(
        &mut self,
        problem: &Problem,
        inside: &[usize],
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let mut is_fixed = self.is_made.clone();
        for &chord in inside {
            is_fixed[chord] = false;
        }
        let mut window = Outside::new(problem, &is_fixed).leave(inside, budget)?;
        needless::drop_from(&mut window, budget)?;
        let made = window.places(solve(&window, budget)?);
        for &chord in inside {
            self.is_made[chord] = made.contains(&problem.chords[chord].pos);
        }
        Ok(())
    }
}

/// The chords that are made outside a window.
///
/// A group out there acts just as an opening does: it is paid for, and it joins every chord that
/// touches it. The window's problem therefore lists such groups as its openings.
struct Outside<'a> {
    problem: &'a Problem,
    is_fixed: &'a [bool],
    /// The window's number for each part that it has met. All the parts of a group share one.
    numbers: FxHashMap<Part, usize>,
    item_count: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Chord(usize),
    Opening(usize),
    MineOrLone(usize),
}

impl<'a> Outside<'a> {
    fn new(problem: &'a Problem, is_fixed: &'a [bool]) -> Self {
        Self { problem, is_fixed, numbers: FxHashMap::default(), item_count: 0 }
    }

    /// The problem that is left to the chords `inside`.
    fn leave(mut self, inside: &[usize], budget: &mut Budget) -> Result<Problem, Exhausted> {
        let mut chords = Vec::new();
        for &index in inside {
            let chord = &self.problem.chords[index];
            let mut openings = Vec::new();
            let mut neighbours = Vec::new();
            for &opening in &chord.openings {
                openings.push(self.number_of(Part::Opening(opening)));
            }
            for &near in &chord.neighbours {
                if self.is_fixed[near] {
                    openings.push(self.number_of(Part::Chord(near)));
                } else if let Ok(place) = inside.binary_search(&near) {
                    neighbours.push(place);
                }
            }
            chords.push(Chord {
                pos: chord.pos,
                // A lone number that touches a fixed chord is uncovered already.
                is_lone: chord.is_lone && openings.is_empty(),
                mines: self.unsettled(&chord.mines),
                lone: self.unsettled(&chord.lone),
                openings,
                neighbours,
            });
        }
        budget.spend(10 * self.numbers.len() as u64 + 50 * inside.len() as u64)?;
        Ok(Problem::new(chords, self.item_count))
    }

    /// The window's numbers for the mines or lone numbers that no fixed chord has dealt with.
    fn unsettled(&mut self, items: &[usize]) -> Vec<usize> {
        let (problem, is_fixed) = (self.problem, self.is_fixed);
        let is_settled = |item: usize| problem.users[item].iter().any(|&chord| is_fixed[chord]);
        let unsettled = items.iter().filter(|&&item| !is_settled(item));
        unsettled.map(|&item| self.number_of(Part::MineOrLone(item))).collect()
    }

    /// The window's number for `first`. A new number spreads to all that is connected outside.
    fn number_of(&mut self, first: Part) -> usize {
        if let Some(&number) = self.numbers.get(&first) {
            return number;
        }
        let number = self.item_count;
        self.item_count += 1;
        let mut waiting = vec![first];
        while let Some(part) = waiting.pop() {
            if self.numbers.insert(part, number).is_some() {
                continue;
            }
            let chords: &[usize] = match part {
                Part::Chord(index) => {
                    let chord = &self.problem.chords[index];
                    waiting.extend(chord.openings.iter().copied().map(Part::Opening));
                    &chord.neighbours
                }
                Part::Opening(opening) => &self.problem.users[opening],
                Part::MineOrLone(_) => &[],
            };
            waiting.extend(
                chords.iter().copied().filter(|&near| self.is_fixed[near]).map(Part::Chord),
            );
        }
        number
    }
}
