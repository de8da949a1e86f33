//! Puts each chord into bits, so that a state of the sweep fits a few words.
//!
//! A bit is lent only while the sweep's front is passing the thing that it stands for, and is then
//! used again. The length of a board therefore does not matter, and only its width does.

use parlor_core::Exhausted;

use super::problem::Problem;

/// A set of *savings*. A saving is a click that a later chord may yet save: a mine that is flagged
/// already, or a lone number that is still covered.
pub(super) type Savings = u128;

/// A set of *joints*. A joint is a later chord or an opening, by which a group may yet grow.
pub(super) type Joints = u64;

/// The step of the sweep that decides one chord.
pub(super) struct Stage {
    pub mines: Savings,
    pub lone: Savings,
    /// The chord's lone numbers that no earlier chord uncovers.
    pub new_lone: Savings,
    /// The chord itself and its openings. The chord joins every group that has one of these.
    pub joins: Joints,
    /// The chord's openings that no earlier chord touches.
    pub new_openings: Joints,
    /// The chord's neighbours that are decided later.
    pub neighbours: Joints,
}

/// What still matters to the later chords, once a stage is over.
pub(super) struct Front {
    pub savings: Savings,
    pub joints: Joints,
    /// The joints that are openings.
    pub openings: Joints,
    /// The joints that are lone numbers.
    pub lone: Joints,
    /// For each joint, the others that are in its group whenever both are made.
    pub joined: [Joints; Joints::BITS as usize],
}

/// Makes the stages one at a time.
pub(super) struct Planner<'a> {
    problem: &'a Problem,
    /// For each item, how many of its chords are undecided.
    users_left: Vec<usize>,
    is_decided: Vec<bool>,
    /// The bit that each mine or lone number has been lent, or zero.
    saving_bits: Vec<Savings>,
    /// The bit that each opening, and each chord, has been lent, or zero.
    opening_bits: Vec<Joints>,
    chord_bits: Vec<Joints>,
    /// What each bit of `front.joints` stands for.
    joints: [Joint; Joints::BITS as usize],
    front: Front,
}

#[derive(Clone, Copy)]
enum Joint {
    Chord(usize),
    Opening(usize),
}

impl<'a> Planner<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let joined = [0; Joints::BITS as usize];
        Self {
            problem,
            users_left: problem.users.iter().map(Vec::len).collect(),
            is_decided: vec![false; problem.chords.len()],
            saving_bits: vec![0; problem.users.len()],
            opening_bits: vec![0; problem.users.len()],
            chord_bits: vec![0; problem.chords.len()],
            joints: [Joint::Chord(0); Joints::BITS as usize],
            front: Front { savings: 0, joints: 0, openings: 0, lone: 0, joined },
        }
    }

    /// The front after the latest stage.
    pub fn front(&self) -> &Front {
        &self.front
    }

    /// The stage that decides the chord `index`, after all the chords that were given before.
    ///
    /// # Errors
    /// The front is too wide for the bits.
    pub fn stage(&mut self, index: usize) -> Result<Stage, Exhausted> {
        let chord = &self.problem.chords[index];
        let (old_savings, old_openings) = (self.front.savings, self.front.openings);
        let mines = self.savings_of(&chord.mines)?;
        let lone = self.savings_of(&chord.lone)?;
        let mut openings = 0;
        for &opening in &chord.openings {
            if self.opening_bits[opening] == 0 {
                self.opening_bits[opening] = self.lend(Joint::Opening(opening))?;
            }
            openings |= self.opening_bits[opening];
        }
        let mut neighbours = 0;
        for &near in &chord.neighbours {
            if !self.is_decided[near] {
                if self.chord_bits[near] == 0 {
                    self.chord_bits[near] = self.lend(Joint::Chord(near))?;
                }
                neighbours |= self.chord_bits[near];
            }
        }
        self.take_back_bits(index);
        Ok(Stage {
            mines,
            lone,
            new_lone: lone & !old_savings,
            joins: self.chord_bits[index] | openings,
            new_openings: openings & !old_openings,
            neighbours,
        })
    }

    fn savings_of(&mut self, items: &[usize]) -> Result<Savings, Exhausted> {
        let mut savings = 0;
        for &item in items {
            if self.saving_bits[item] == 0 {
                let free = self.front.savings.trailing_ones();
                self.saving_bits[item] = Savings::checked_shl(1, free).ok_or(Exhausted::Memory)?;
                self.front.savings |= self.saving_bits[item];
            }
            savings |= self.saving_bits[item];
        }
        Ok(savings)
    }

    /// Lends `joint` the lowest free bit, and notes which other joints it is joined to.
    fn lend(&mut self, joint: Joint) -> Result<Joints, Exhausted> {
        let free = self.front.joints.trailing_ones();
        let bit = Joints::checked_shl(1, free).ok_or(Exhausted::Memory)?;
        self.front.joined[free as usize] = 0;
        for other in places_of(self.front.joints) {
            if self.are_joined(joint, self.joints[other]) {
                self.front.joined[other] |= bit;
                self.front.joined[free as usize] |= 1 << other;
            }
        }
        self.joints[free as usize] = joint;
        self.front.joints |= bit;
        match joint {
            Joint::Opening(_) => self.front.openings |= bit,
            Joint::Chord(chord) if self.problem.chords[chord].is_lone => self.front.lone |= bit,
            Joint::Chord(_) => {}
        }
        Ok(bit)
    }

    fn are_joined(&self, one: Joint, other: Joint) -> bool {
        let chords = &self.problem.chords;
        match (one, other) {
            (Joint::Chord(one), Joint::Chord(other)) => chords[one].is_joined_to(&chords[other]),
            (Joint::Chord(chord), Joint::Opening(opening))
            | (Joint::Opening(opening), Joint::Chord(chord)) => {
                chords[chord].openings.contains(&opening)
            }
            (Joint::Opening(_), Joint::Opening(_)) => false,
        }
    }

    /// Takes back the bit of the chord `index`, and those of the items that no later chord lists.
    fn take_back_bits(&mut self, index: usize) {
        let front = &mut self.front;
        self.is_decided[index] = true;
        front.joints &= !self.chord_bits[index];
        for item in self.problem.chords[index].items() {
            self.users_left[item] -= 1;
            if self.users_left[item] == 0 {
                front.savings &= !self.saving_bits[item];
                front.joints &= !self.opening_bits[item];
            }
        }
        front.openings &= front.joints;
        front.lone &= front.joints;
        for joint in places_of(front.joints) {
            front.joined[joint] &= front.joints;
        }
    }
}

/// The places of the bits that are set, from the lowest.
pub(super) fn places_of(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
