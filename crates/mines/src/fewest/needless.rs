//! Drops the chords that some shortest solution does without, which are about half of them.
//!
//! Each rule shows that a solution with the chord can be changed into one without it, at no cost.
//! The rules can therefore be applied one after another, in any order.

use std::collections::VecDeque;

use parlor_core::{Budget, Exhausted};

use super::problem::{Chord, Problem};

/// The counted work of looking at one chord.
const WORK_PER_CHECK: u64 = 50;

/// Drops needless chords until none is left.
pub(super) fn drop_from(problem: &mut Problem, budget: &mut Budget) -> Result<(), Exhausted> {
    let count = problem.chords.len();
    let mut is_kept = vec![true; count];
    let mut is_waiting = vec![true; count];
    let mut waiting = VecDeque::from_iter(0..count);
    let mut overlaps = Overlaps::new(count);
    while let Some(index) = waiting.pop_front() {
        budget.spend(WORK_PER_CHECK)?;
        is_waiting[index] = false;
        let check = Check::new(problem, index, &is_kept, &mut overlaps);
        if check.is_outdone() || check.is_futile() {
            is_kept[index] = false;
            // A chord nearby may have been useful only together with this one.
            for &near in overlaps.chords.iter().chain(&problem.chords[index].neighbours) {
                if is_kept[near] && !is_waiting[near] {
                    is_waiting[near] = true;
                    waiting.push_back(near);
                }
            }
        }
    }
    problem.retain(&is_kept);
    Ok(())
}

/// What another chord has in common with the chord that is being checked.
#[derive(Clone, Copy, Default, PartialEq)]
struct Overlap {
    /// How many mines both need.
    mines: u8,
    /// The lone numbers that both uncover, with a bit for each place in the checked chord's list.
    lone: u16,
}

/// The overlaps of one chord with all others. The lists are reused from chord to chord.
struct Overlaps {
    with: Vec<Overlap>,
    /// The other chords that are still kept, and that have anything in common with the chord.
    chords: Vec<usize>,
}

impl Overlaps {
    fn new(chord_count: usize) -> Self {
        Self { with: vec![Overlap::default(); chord_count], chords: Vec::new() }
    }

    fn measure(&mut self, problem: &Problem, index: usize, is_kept: &[bool]) {
        for other in self.chords.drain(..) {
            self.with[other] = Overlap::default();
        }
        let mut add = |item: usize, mines: u8, lone: u16| {
            for &other in &problem.users[item] {
                if is_kept[other] && other != index {
                    let overlap = &mut self.with[other];
                    if *overlap == Overlap::default() {
                        self.chords.push(other);
                    }
                    overlap.mines += mines;
                    overlap.lone |= lone;
                }
            }
        };
        for &mine in &problem.chords[index].mines {
            add(mine, 1, 0);
        }
        for (place, &lone) in problem.chords[index].lone.iter().enumerate() {
            add(lone, 0, 1 << place);
        }
    }
}

/// One chord, and what the rules need to know about its surroundings.
struct Check<'a> {
    problem: &'a Problem,
    index: usize,
    chord: &'a Chord,
    is_kept: &'a [bool],
    overlaps: &'a Overlaps,
}

impl<'a> Check<'a> {
    fn new(
        problem: &'a Problem,
        index: usize,
        is_kept: &'a [bool],
        overlaps: &'a mut Overlaps,
    ) -> Self {
        overlaps.measure(problem, index, is_kept);
        Self { problem, index, chord: &problem.chords[index], is_kept, overlaps }
    }

    /// Whether another chord needs no other mines, uncovers no less, and joins all that this one
    /// joins. That chord can always take this one's place.
    fn is_outdone(&self) -> bool {
        self.overlaps.chords.iter().any(|&index| {
            let (rival, overlap) = (&self.problem.chords[index], self.overlaps.with[index]);
            let keeps_joined = |&near: &usize| {
                !self.is_kept[near] || rival.is_joined_to(&self.problem.chords[near])
            };
            overlap.lone == self.all_lone()
                && usize::from(overlap.mines) == rival.mines.len()
                && self.chord.openings.iter().all(|opening| rival.openings.contains(opening))
                && self.chord.neighbours.iter().all(keeps_joined)
        })
    }

    /// Whether the chord saves no more than it costs, whichever other chords are made.
    ///
    /// The chord costs two clicks, to uncover its number and to chord it, and one for each mine
    /// that no other chord needs. It saves one for each opening and each separate group that it
    /// joins, and one for each lone number that no other chord uncovers.
    fn is_futile(&self) -> bool {
        let balance = self.chord.openings.len() as i32 - 2;
        !self.can_gain_by_joining(&self.chord.neighbours, &mut Vec::new(), self.all_lone(), balance)
    }

    /// Tries each way in which some of `neighbours` can stand for separate groups, beside those in
    /// `joined`. A neighbour that is made takes its lone numbers out of `covered`. The `balance` is
    /// the clicks saved less the clicks spent so far, without the numbers in `covered`.
    fn can_gain_by_joining(
        &self,
        neighbours: &[usize],
        joined: &mut Vec<usize>,
        covered: u16,
        balance: i32,
    ) -> bool {
        if self.can_gain_after_flagging(&self.chord.mines, covered, balance) {
            return true;
        }
        let chords = &self.problem.chords;
        neighbours.iter().enumerate().any(|(place, &near)| {
            let is_separate = |&other: &usize| !chords[near].is_joined_to(&chords[other]);
            if !self.is_kept[near] || !joined.iter().all(is_separate) {
                return false;
            }
            joined.push(near);
            let covered = covered & !self.overlaps.with[near].lone;
            let gains =
                self.can_gain_by_joining(&neighbours[place + 1..], joined, covered, balance + 1);
            joined.pop();
            gains
        })
    }

    /// Tries each way to have `mines` flagged. Either this chord pays for a flag, or another chord
    /// does, and that chord then takes its lone numbers out of `covered`.
    fn can_gain_after_flagging(&self, mines: &[usize], covered: u16, balance: i32) -> bool {
        if balance + covered.count_ones() as i32 <= 0 {
            return false;
        }
        let Some((&mine, rest)) = mines.split_first() else { return true };
        let others = self.problem.users[mine].iter();
        let mut others = others.filter(|&&other| self.is_kept[other] && other != self.index);
        self.can_gain_after_flagging(rest, covered, balance - 1)
            || others.any(|&other| {
                self.can_gain_after_flagging(
                    rest,
                    covered & !self.overlaps.with[other].lone,
                    balance,
                )
            })
    }

    fn all_lone(&self) -> u16 {
        (1 << self.chord.lone.len()) - 1
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::{Subsets, small_problems};
    use super::*;

    #[test]
    fn each_rule_drops_only_what_trying_every_set_allows() {
        let (mut futile, mut outdone) = (0, 0);
        for problem in small_problems(300) {
            let count = problem.chords.len();
            let (is_kept, mut overlaps) = (vec![true; count], Overlaps::new(count));
            let subsets = Subsets::of(&problem);
            for index in 0..count {
                let check = Check::new(&problem, index, &is_kept, &mut overlaps);
                let mut without = subsets.all().filter(|set| set >> index & 1 == 0);
                let with = |set: usize, chord: usize| subsets.clicks(set | 1 << chord);
                if check.is_futile() {
                    futile += 1;
                    assert!(without.all(|set| subsets.clicks(set) <= with(set, index)));
                } else if check.is_outdone() {
                    outdone += 1;
                    let can_replace = |rival: usize| {
                        rival != index
                            && without.clone().all(|set| with(set, rival) <= with(set, index))
                    };
                    assert!((0..count).any(can_replace), "{problem:?}");
                }
            }
        }
        assert!(futile > 100 && outdone > 50, "{futile} futile and {outdone} outdone");
    }
}
