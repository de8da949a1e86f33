//! The three things that would have saved most time. No moment is counted twice.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlor_core::Pos;
use parlor_mines::replay::path_length;
use parlor_mines::{Click, Rules};
use serde::{Deserialize, Serialize};

use super::course::{Course, Played};
use super::hesitations::{Hesitation, usual_gap};
use super::trail;
use super::words::seconds;
use crate::Millis;
use crate::games::mines::lesson;
use crate::log::Sample;
use crate::wording::counted;

const MOST_SHOWN: usize = 3;
/// Less than this would read as no time at all.
const LEAST: Millis = 50;
/// A detour is more than twice the straight way, and at least this many cells longer.
const SHORTEST_DETOUR: f32 = 4.0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Saving {
    /// Such as `Empty chords: 12.5 s`.
    pub heading: String,
    pub text: String,
    pub millis: Millis,
    /// From the one that lost most time.
    #[cfg_attr(test, ts(type = "Pos[]"))]
    pub places: Vec<Pos>,
}

impl Saving {
    fn new(name: &str, text: String, losses: impl Iterator<Item = (Pos, Millis)>) -> Self {
        let mut lost = BTreeMap::<Pos, Millis>::new();
        losses.for_each(|(pos, millis)| *lost.entry(pos).or_default() += millis);
        let (millis, mut places) = (lost.values().sum(), Vec::from_iter(lost.keys().copied()));
        places.sort_by_cached_key(|pos| Reverse(lost[pos]));
        Self { heading: format!("{name}: {}", seconds(millis)), text, millis, places }
    }
}

/// A click, with the time since the one before it.
struct Leg<'a> {
    from: &'a Played,
    to: &'a Played,
    /// As much of that time as a click usually takes. Any more was spent on something else.
    spent: Millis,
}

impl Leg<'_> {
    fn is_empty_chord(&self) -> bool {
        matches!(self.to.click, Click::Chord(_)) && self.to.changed.is_none()
    }

    fn loss(&self) -> (Pos, Millis) {
        (self.to.click.pos(), self.spent)
    }
}

pub fn of(course: &Course, pauses: &[Hesitation], pointer: &[Sample]) -> Vec<Saving> {
    let usual = usual_gap(&Vec::from_iter(course.clicks.iter().map(|played| played.at)));
    let legs = Vec::from_iter(course.clicks.array_windows().map(|[from, to]| Leg {
        from,
        to,
        spent: to.at.saturating_sub(from.at).min(usual),
    }));
    let mut savings = vec![
        hesitations(course, &legs, pauses),
        empty_chords(course, &legs),
        detours(&legs, pauses, pointer),
    ];
    // Strict rules ask for every flag.
    savings.extend((course.end.rules() != Rules::Strict).then(|| idle_flags(course, &legs)));
    savings.retain(|saving| saving.millis >= LEAST);
    savings.sort_by_cached_key(|saving| Reverse(saving.millis));
    savings.truncate(MOST_SHOWN);
    savings
}

fn hesitations(course: &Course, legs: &[Leg], pauses: &[Hesitation]) -> Saving {
    let usual = usual_gap(&Vec::from_iter(course.steps().map(|played| played.at)));
    let loss = |pause: &Hesitation| {
        let after = &legs[legs.partition_point(|leg| leg.to.at <= pause.from)..];
        let within = after.iter().take_while(|leg| leg.to.at <= pause.to);
        let chording: Millis = within.filter(|leg| leg.is_empty_chord()).map(|leg| leg.spent).sum();
        (pause.cell, pause.millis().saturating_sub(usual + chording))
    };
    let mut by_technique = BTreeMap::<_, (Millis, usize)>::new();
    for pause in pauses.iter().filter(|pause| pause.lesson.is_some()) {
        let (millis, count) = by_technique.entry(pause.technique()).or_default();
        (*millis, *count) = (*millis + pause.millis(), *count + 1);
    }
    let mut by_technique = Vec::from_iter(by_technique);
    by_technique.sort_by_cached_key(|&(_, tally)| Reverse(tally));
    let seen = Vec::from_iter(by_technique.iter().take(4).map(|&(technique, (millis, count))| {
        let what = technique.map_or("a guess".to_owned(), lesson::title);
        format!("{what} ({}, {})", counted(count, "time"), seconds(millis))
    }));
    let (count, all) =
        (counted(pauses.len(), "pause"), pauses.iter().map(Hesitation::millis).sum());
    let mut text =
        format!("{count} took {}, where a move usually took {}.", seconds(all), seconds(usual));
    if !seen.is_empty() {
        text += &format!(" What was there to be seen: {}.", seen.join(", "));
    }
    Saving::new("Hesitations", text, pauses.iter().map(loss))
}

/// The first click ends no leg, so the clicks are counted from the course.
fn empty_chords(course: &Course, legs: &[Leg]) -> Saving {
    let chords = course.clicks.iter().filter(|played| matches!(played.click, Click::Chord(_)));
    let text = format!(
        "{} of {} opened nothing. Chord only a number that has all its flags and a covered cell.",
        chords.clone().filter(|chord| chord.changed.is_none()).count(),
        counted(chords.count(), "chord")
    );
    Saving::new("Empty chords", text, legs.iter().filter(|leg| leg.is_empty_chord()).map(Leg::loss))
}

fn idle_flags(course: &Course, legs: &[Leg]) -> Saving {
    let clicks =
        counted(course.clicks.iter().filter(|played| played.is_idle_flag).count(), "click");
    let text = format!("{clicks} went on flags that no chord used. Flag only what you will chord.");
    Saving::new("Unused flags", text, legs.iter().filter(|leg| leg.to.is_idle_flag).map(Leg::loss))
}

fn detours(legs: &[Leg], pauses: &[Hesitation], pointer: &[Sample]) -> Saving {
    let mut pauses = Vec::from_iter(pauses.iter().map(|pause| (pause.from, pause.to)));
    pauses.sort_unstable();
    let is_paused = |at: Millis| {
        pauses.get(pauses.partition_point(|pause| pause.1 < at)).is_some_and(|pause| pause.0 < at)
    };
    let centre = |played: &Played| {
        [played.click.pos().col, played.click.pos().row].map(|at| at as f32 + 0.5)
    };
    let (mut losses, mut extra) = (Vec::new(), 0.0);
    let is_useful =
        |leg: &&Leg| leg.to.changed.is_some() && !leg.to.is_idle_flag && !is_paused(leg.to.at);
    for Leg { from, to, .. } in legs.iter().filter(is_useful) {
        let way =
            trail::between(pointer, from.at, to.at).iter().map(|sample| sample.pointer().point());
        let taken = path_length([centre(from)].into_iter().chain(way).chain([centre(to)]));
        let straight = path_length([centre(from), centre(to)]);
        if taken - straight >= SHORTEST_DETOUR.max(straight) {
            let share = (taken - straight) / taken;
            losses.push((to.click.pos(), (to.at.saturating_sub(from.at) as f32 * share) as Millis));
            extra += taken - straight;
        }
    }
    let text = format!(
        "On the way to {}, the pointer went {extra:.0} cells further than it had to. Find the next \
         cell before you move.",
        counted(losses.len(), "click")
    );
    Saving::new("Detours", text, losses.into_iter())
}
