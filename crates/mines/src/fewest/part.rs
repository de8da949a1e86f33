//! The problem that is left in one part of a board, once every chord outside the part is decided.

use parlor_core::{Budget, Exhausted};
use rustc_hash::FxHashMap;

use super::problem::{Chord, Problem};

/// The counted work of copying a chord, and of numbering a thing outside.
const WORK_PER_CHORD: u64 = 50;
const WORK_PER_THING: u64 = 10;

/// The problem of choosing the chords `inside` afresh, while the others stay as in `is_made`.
/// `inside` must be in rising order, which is also the order of the part's chords.
pub(super) fn part_of(
    problem: &Problem,
    is_made: &[bool],
    inside: &[usize],
    budget: &mut Budget,
) -> Result<Problem, Exhausted> {
    let mut is_fixed = is_made.to_vec();
    for &chord in inside {
        is_fixed[chord] = false;
    }
    let mut outside =
        Outside { problem, is_fixed: &is_fixed, numbers: FxHashMap::default(), item_count: 0 };
    let chords = outside.chords_of(inside);
    budget.spend(WORK_PER_CHORD * chords.len() as u64)?;
    budget.spend(WORK_PER_THING * outside.numbers.len() as u64)?;
    Ok(Problem::new(chords, outside.item_count))
}

/// The chords that are made outside the part.
///
/// A group out there acts just as an opening does: it is paid for, and it joins every chord that
/// touches it. The part's problem therefore lists such groups as its openings.
struct Outside<'a> {
    problem: &'a Problem,
    is_fixed: &'a [bool],
    /// The part's number for each thing that it has met. All the members of a group share one.
    numbers: FxHashMap<Thing, usize>,
    item_count: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Thing {
    Chord(usize),
    Opening(usize),
    MineOrLone(usize),
}

impl Outside<'_> {
    /// The chords `inside`, with what is left for them to do.
    fn chords_of(&mut self, inside: &[usize]) -> Vec<Chord> {
        let mut chords = Vec::new();
        for &index in inside {
            let chord = &self.problem.chords[index];
            let mut openings = Vec::new();
            let mut neighbours = Vec::new();
            for &opening in &chord.openings {
                openings.push(self.number_of(Thing::Opening(opening)));
            }
            for &near in &chord.neighbours {
                if self.is_fixed[near] {
                    openings.push(self.number_of(Thing::Chord(near)));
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
        chords
    }

    /// The part's numbers for the mines or lone numbers that no fixed chord has dealt with.
    fn unsettled(&mut self, items: &[usize]) -> Vec<usize> {
        let (problem, is_fixed) = (self.problem, self.is_fixed);
        let is_settled = |item: usize| problem.users[item].iter().any(|&chord| is_fixed[chord]);
        let unsettled = items.iter().filter(|&&item| !is_settled(item));
        unsettled.map(|&item| self.number_of(Thing::MineOrLone(item))).collect()
    }

    /// The part's number for `first`. A new number spreads to all that is connected outside.
    fn number_of(&mut self, first: Thing) -> usize {
        if let Some(&number) = self.numbers.get(&first) {
            return number;
        }
        let number = self.item_count;
        self.item_count += 1;
        let mut waiting = vec![first];
        while let Some(thing) = waiting.pop() {
            if self.numbers.insert(thing, number).is_some() {
                continue;
            }
            let chords: &[usize] = match thing {
                Thing::Chord(index) => {
                    let chord = &self.problem.chords[index];
                    waiting.extend(chord.openings.iter().copied().map(Thing::Opening));
                    &chord.neighbours
                }
                Thing::Opening(opening) => &self.problem.users[opening],
                Thing::MineOrLone(_) => &[],
            };
            waiting.extend(
                chords.iter().copied().filter(|&near| self.is_fixed[near]).map(Thing::Chord),
            );
        }
        number
    }
}
