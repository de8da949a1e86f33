//! The habits that cost a player the most time. No stretch of time is counted twice.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlor_core::Pos;
use parlor_mines::coach::Technique;
use parlor_mines::replay::path_length;
use parlor_mines::{Click, Rules};
use parlor_session::{Millis, Sample};
use serde::{Deserialize, Serialize};

use crate::hesitation::Hesitation;
use crate::playthrough::{PlayedClick, Playthrough, usual_gap};
use crate::trail;

const MOST_SAVINGS: usize = 3;
/// Savings are shown in tenths of a second, so a smaller one than this would read as 0.0.
const SMALLEST_SAVING: Millis = 50;
/// The hesitations are tallied for at most this many techniques.
const MOST_TALLIES: usize = 4;
/// The pointer made a detour if its way was at least twice as long as the straight way, and at
/// least this many cells longer.
const SHORTEST_DETOUR: f32 = 4.0;

/// Time that the player could have saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saving {
    pub cause: SavingCause,
    pub millis: Millis,
    /// Where the time was lost, starting with the cell that lost the most.
    pub places: Vec<Pos>,
}

/// What the time of a [`Saving`] was lost on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavingCause {
    /// Long gaps between steps.
    Hesitations {
        pauses: usize,
        /// The length of all the pauses together.
        total_millis: Millis,
        /// How long a step usually took.
        usual_millis: Millis,
        /// What there was to see, starting with what took the longest. There are at most four.
        tallies: Vec<PauseTally>,
    },
    /// Of the game's `chords`, `empty` opened nothing.
    EmptyChords { empty: usize, chords: usize },
    /// This many clicks put down a flag that no chord used, or took a flag off.
    UnusedFlags { clicks: usize },
    /// On the way to this many clicks, the pointer went `extra_cells` further than it had to.
    Detours { clicks: usize, extra_cells: f32 },
}

/// The pauses in which the same technique was there to be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PauseTally {
    /// `None` for the pauses in which no cell was safe, so that the player had to guess.
    pub technique: Option<Technique>,
    pub pauses: usize,
    /// The length of those pauses together.
    pub millis: Millis,
}

/// The way from one click to the next.
struct Leg<'a> {
    from: &'a PlayedClick,
    to: &'a PlayedClick,
    /// The time between the clicks, but no more than a click usually takes. Any more time was
    /// spent on something other than clicking.
    clicking_time: Millis,
}

/// Time that was lost at one cell.
struct LostTime {
    place: Pos,
    millis: Millis,
}

impl Saving {
    /// The largest savings of a game, largest first.
    pub(super) fn find_largest(
        playthrough: &Playthrough,
        hesitations: &[Hesitation],
        pointer: &[Sample],
    ) -> Vec<Self> {
        let usual = usual_gap(&playthrough.clicks);
        let legs: Vec<Leg> = playthrough
            .clicks
            .array_windows()
            .map(|[from, to]| Leg {
                from,
                to,
                clicking_time: to.at.saturating_sub(from.at).min(usual),
            })
            .collect();

        let mut savings = vec![
            on_hesitations(playthrough, &legs, hesitations),
            on_empty_chords(playthrough, &legs),
            on_detours(&legs, hesitations, pointer),
        ];
        // Strict rules ask for a flag on every mine, so no flag is wasted.
        if playthrough.end.rules() != Rules::Strict {
            savings.push(on_unused_flags(playthrough, &legs));
        }
        savings.retain(|saving| saving.millis >= SMALLEST_SAVING);
        savings.sort_by_cached_key(|saving| Reverse(saving.millis));
        savings.truncate(MOST_SAVINGS);
        savings
    }

    fn new(cause: SavingCause, losses: impl IntoIterator<Item = LostTime>) -> Self {
        let mut lost_at: BTreeMap<Pos, Millis> = BTreeMap::new();
        for loss in losses {
            *lost_at.entry(loss.place).or_default() += loss.millis;
        }
        let mut places: Vec<Pos> = lost_at.keys().copied().collect();
        places.sort_by_cached_key(|place| Reverse(lost_at[place]));
        Self { cause, millis: lost_at.values().sum(), places }
    }
}

impl Leg<'_> {
    fn ends_in_empty_chord(&self) -> bool {
        matches!(self.to.click, Click::Chord(_)) && self.to.first_changed.is_none()
    }

    /// The time that was lost if the leg's last click was not needed.
    fn lost_time(&self) -> LostTime {
        LostTime { place: self.to.click.pos(), millis: self.clicking_time }
    }
}

fn on_hesitations(playthrough: &Playthrough, legs: &[Leg], hesitations: &[Hesitation]) -> Saving {
    let usual_millis = usual_gap(playthrough.steps());
    let lost_time = |hesitation: &Hesitation| {
        // The empty chords during a hesitation are counted in their own saving.
        let first_leg = legs.partition_point(|leg| leg.to.at <= hesitation.from);
        let chording: Millis = legs[first_leg..]
            .iter()
            .take_while(|leg| leg.to.at <= hesitation.to)
            .filter(|leg| leg.ends_in_empty_chord())
            .map(|leg| leg.clicking_time)
            .sum();
        let millis = hesitation.millis().saturating_sub(usual_millis + chording);
        LostTime { place: hesitation.cell, millis }
    };
    let cause = SavingCause::Hesitations {
        pauses: hesitations.len(),
        total_millis: hesitations.iter().map(Hesitation::millis).sum(),
        usual_millis,
        tallies: tally_by_technique(hesitations),
    };
    Saving::new(cause, hesitations.iter().map(lost_time))
}

/// Tallies the hesitations that were explained, and keeps the tallies that took the longest.
fn tally_by_technique(hesitations: &[Hesitation]) -> Vec<PauseTally> {
    let mut by_technique = BTreeMap::new();
    for hesitation in hesitations.iter().filter(|hesitation| hesitation.reasoning.is_some()) {
        let technique = hesitation.technique();
        let tally =
            by_technique.entry(technique).or_insert(PauseTally { technique, pauses: 0, millis: 0 });
        tally.pauses += 1;
        tally.millis += hesitation.millis();
    }
    let mut tallies: Vec<PauseTally> = by_technique.into_values().collect();
    tallies.sort_by_cached_key(|tally| Reverse((tally.millis, tally.pauses)));
    tallies.truncate(MOST_TALLIES);
    tallies
}

fn on_empty_chords(playthrough: &Playthrough, legs: &[Leg]) -> Saving {
    // The game's first click ends no leg, so clicks are counted in the playthrough.
    let chords = playthrough.clicks.iter().filter(|played| matches!(played.click, Click::Chord(_)));
    let empty = chords.clone().filter(|chord| chord.first_changed.is_none());
    let cause = SavingCause::EmptyChords { empty: empty.count(), chords: chords.count() };
    Saving::new(cause, legs.iter().filter(|leg| leg.ends_in_empty_chord()).map(Leg::lost_time))
}

fn on_unused_flags(playthrough: &Playthrough, legs: &[Leg]) -> Saving {
    let clicks = playthrough.clicks.iter().filter(|played| played.is_unused_flag).count();
    let losses = legs.iter().filter(|leg| leg.to.is_unused_flag).map(Leg::lost_time);
    Saving::new(SavingCause::UnusedFlags { clicks }, losses)
}

fn on_detours(legs: &[Leg], hesitations: &[Hesitation], pointer: &[Sample]) -> Saving {
    let mut in_order: Vec<&Hesitation> = hesitations.iter().collect();
    in_order.sort_by_cached_key(|hesitation| (hesitation.from, hesitation.to));
    let is_in_hesitation = |time: Millis| {
        let next = in_order.partition_point(|hesitation| hesitation.to < time);
        in_order.get(next).is_some_and(|hesitation| hesitation.from < time)
    };

    let mut losses = Vec::new();
    let mut extra_cells = 0.0;
    for Leg { from, to, .. } in legs {
        // The way to a wasted click is no detour. The time before an unused flag, or during a
        // hesitation, is counted in another saving.
        if to.first_changed.is_none() || to.is_unused_flag || is_in_hesitation(to.at) {
            continue;
        }
        let samples = trail::between(pointer, from.at, to.at);
        let points = samples.iter().map(|sample| sample.pointer().point());
        let taken = path_length([centre(from)].into_iter().chain(points).chain([centre(to)]));
        let straight = path_length([centre(from), centre(to)]);
        let extra = taken - straight;
        if extra >= SHORTEST_DETOUR.max(straight) {
            let millis = to.at.saturating_sub(from.at) as f32 * (extra / taken);
            losses.push(LostTime { place: to.click.pos(), millis: millis as Millis });
            extra_cells += extra;
        }
    }
    Saving::new(SavingCause::Detours { clicks: losses.len(), extra_cells }, losses)
}

/// The centre of the clicked cell, as `[x, y]` in cells.
fn centre(played: &PlayedClick) -> [f32; 2] {
    let pos = played.click.pos();
    [pos.col as f32 + 0.5, pos.row as f32 + 0.5]
}
