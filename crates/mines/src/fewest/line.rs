//! The chords in a line, with an estimate of what sweeping along the line would take.
//!
//! A *tie* is a set of chords whose choices bear on each other, such as the chords around a mine.
//! The sweep must remember something about each tie that it has begun and not finished, so its
//! states multiply with the ties that cross a gap in the line.

use parlor_core::Rng;

use super::problem::Problem;

/// How much each unit of a gap's width multiplies the states. This and the weights were tuned on
/// random boards. They steer the search, and have no bearing on the minimum.
const GROWTH: f64 = 1.118;
const LONE_WEIGHT: i32 = 2;
const OTHER_WEIGHT: i32 = 1;
/// No sweep gets through a gap of this width, so wider gaps need not be told apart.
pub(super) const HOPELESS_WIDTH: usize = 400;
/// How many places a chord may move at once.
const REACH: usize = 32;

struct Tie {
    chords: Vec<usize>,
    weight: i32,
}

/// The ties of a problem.
pub(super) struct Ties {
    all: Vec<Tie>,
    /// For each chord, the ties that it is in.
    of_chord: Vec<Vec<usize>>,
    /// The estimated states at a gap of each width.
    states: Vec<f64>,
}

impl Ties {
    pub fn of(problem: &Problem) -> Self {
        let mut weights = vec![OTHER_WEIGHT; problem.users.len()];
        let mut all = Vec::new();
        for (index, chord) in problem.chords.iter().enumerate() {
            for &lone in &chord.lone {
                weights[lone] = LONE_WEIGHT;
            }
            // A lone number is already tied to its neighbours, as an item that they uncover.
            if !chord.is_lone && !chord.neighbours.is_empty() {
                let chords = chord.neighbours.iter().copied().chain([index]).collect();
                all.push(Tie { chords, weight: OTHER_WEIGHT });
            }
        }
        for (users, weight) in problem.users.iter().zip(weights) {
            if users.len() > 1 {
                all.push(Tie { chords: users.clone(), weight });
            }
        }
        let mut of_chord = Vec::from_iter(problem.chords.iter().map(|_| Vec::with_capacity(10)));
        for (index, tie) in all.iter().enumerate() {
            for &chord in &tie.chords {
                of_chord[chord].push(index);
            }
        }
        // Multiplying gives the same result on every platform, which `powi` does not promise.
        let powers = std::iter::successors(Some(1.0), |states| Some(states * GROWTH));
        Self { all, of_chord, states: powers.take(HOPELESS_WIDTH + 1).collect() }
    }

    fn states_at(&self, width: i32) -> f64 {
        self.states[(width as usize).min(HOPELESS_WIDTH)]
    }
}

/// An order of all the chords.
#[derive(Clone)]
pub(super) struct Line<'a> {
    ties: &'a Ties,
    pub chords: Vec<usize>,
    /// For each chord, its place in `chords`.
    places: Vec<usize>,
    /// The weight of the ties that cross the gap before each place, and the gap after the last.
    widths: Vec<i32>,
}

impl<'a> Line<'a> {
    pub fn new(ties: &'a Ties, chords: Vec<usize>) -> Self {
        let mut places = vec![0; chords.len()];
        for (place, &chord) in chords.iter().enumerate() {
            places[chord] = place;
        }
        let mut widths = vec![0; chords.len() + 1];
        for tie in &ties.all {
            let (first, last) = span(tie.chords.iter().map(|&chord| places[chord]));
            widths[first + 1] += tie.weight;
            widths[last + 1] -= tie.weight;
        }
        for gap in 1..widths.len() {
            widths[gap] += widths[gap - 1];
        }
        Self { ties, chords, places, widths }
    }

    /// An estimate of the states that a sweep would keep, summed over its stages.
    pub fn states(&self) -> f64 {
        self.widths.iter().map(|&width| self.ties.states_at(width)).sum()
    }

    pub fn greatest_width(&self) -> usize {
        self.widths.iter().copied().max().unwrap_or(0) as usize
    }

    /// Turns the line round.
    pub fn reverse(&mut self) {
        self.chords.reverse();
        self.widths.reverse();
        for place in &mut self.places {
            *place = self.chords.len() - 1 - *place;
        }
    }

    /// Offers each chord a move towards the end of the line, and returns the work that this took.
    /// At a `heat` of zero no move raises the estimate. More heat allows worse moves.
    pub fn shake(&mut self, heat: f64, rng: &mut Rng) -> u64 {
        let mut work = 0;
        for place in (0..self.chords.len()).rev() {
            let chance = rng.below(256) as f64 / 256.0;
            work += self.move_on(place, heat * chance * self.ties.states_at(self.widths[place]));
        }
        work
    }

    /// Moves the chord at `from` to the furthest place that is within `tolerance` of the best,
    /// and returns the work that this took.
    fn move_on(&mut self, from: usize, tolerance: f64) -> u64 {
        let chord = self.chords[from];
        let reach = REACH.min(self.chords.len() - 1 - from);
        // Once the chord has moved past a gap, each of its ties crosses that gap only if another
        // of the tie's chords is before the gap. So the gap gets narrower by the tie's weight up to
        // the first of those chords, and wider from the last. Each change is noted where it starts.
        let mut changes = [0; REACH + 2];
        let mut work = REACH;
        for &tie in &self.ties.of_chord[chord] {
            let Tie { chords, weight } = &self.ties.all[tie];
            let others = chords.iter().filter(|&&other| other != chord);
            let (first, last) = span(others.map(|&other| self.places[other]));
            changes[0] -= weight;
            changes[first.saturating_sub(from).min(REACH + 1)] += weight;
            changes[last.saturating_sub(from).min(REACH + 1)] += weight;
            work += chords.len();
        }
        let mut new_widths = [0; REACH + 1];
        let (mut change, mut extra_states, mut least_extra, mut steps) = (changes[0], 0.0, 0.0, 0);
        for step in 1..=reach {
            change += changes[step];
            new_widths[step] = self.widths[from + step + 1] + change;
            extra_states += self.ties.states_at(new_widths[step])
                - self.ties.states_at(self.widths[from + step]);
            if extra_states < least_extra {
                least_extra = extra_states;
            }
            if extra_states <= least_extra + tolerance {
                steps = step;
            }
        }
        self.chords[from..=from + steps].rotate_left(1);
        self.widths[from + 1..=from + steps].copy_from_slice(&new_widths[1..=steps]);
        for place in from..=from + steps {
            self.places[self.chords[place]] = place;
        }
        work as u64 / 4
    }
}

/// The first and the last of `places`.
fn span(places: impl Iterator<Item = usize>) -> (usize, usize) {
    places.fold((usize::MAX, 0), |(first, last), place| (first.min(place), last.max(place)))
}
