//! The steps of a game that are worth a second look.

use std::cmp::Reverse;

use parlor_core::{Phrase, Pos, phrase};
use parlor_mines::coach::{Proof, Review, Verdict};
use serde::{Deserialize, Serialize};

use super::words;
use crate::{Mark, Millis};

const MOST_PAUSES: usize = 3;
/// A pause is at least this long, and this many times the player's usual gap between clicks.
const SHORTEST_PAUSE: Millis = 2000;
const PAUSE_FACTOR: Millis = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Moment {
    pub step: usize,
    pub kind: MomentKind,
    /// Such as `Move 12, at 3.4 s: forced guess`.
    pub heading: String,
    #[cfg_attr(test, ts(type = "Phrase[]"))]
    pub message: Vec<Phrase>,
    /// The better cell, and the clues and mines that prove it safe.
    #[cfg_attr(test, ts(type = "unknown"))]
    pub(super) marks: Vec<(Pos, Mark)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum MomentKind {
    #[strum(to_string = "blunder")]
    Blunder,
    #[strum(to_string = "needless guess")]
    NeedlessGuess,
    #[strum(to_string = "forced guess")]
    ForcedGuess,
    #[strum(to_string = "long pause")]
    Pause,
}

impl Moment {
    fn new(review: &Review, step: usize, kind: MomentKind, message: Vec<Phrase>) -> Self {
        let time = words::seconds(review.steps()[step].millis());
        let heading = format!("Move {}, at {time}: {kind}", step + 1);
        Self { step, kind, heading, message, marks: Vec::new() }
    }
}

pub(super) fn of(review: &Review, mines_move: bool) -> Vec<Moment> {
    let judged = review.moves().iter().filter_map(|judged| {
        let kind = match judged.verdict() {
            Verdict::Blunder => MomentKind::Blunder,
            Verdict::NeedlessGuess => MomentKind::NeedlessGuess,
            Verdict::ForcedGuess => MomentKind::ForcedGuess,
            _ => return None,
        };
        let better = judged.better().map(|better| (better.cell(), Mark::Better));
        let clues = judged.proof().into_iter().flat_map(Proof::focus).map(|&pos| (pos, Mark::Clue));
        let mines = judged.proof().into_iter().flat_map(Proof::mines).map(|&pos| (pos, Mark::Mine));
        let marks = better.into_iter().chain(clues).chain(mines).collect();
        let message = words::risky(review, judged, mines_move);
        Some(Moment { marks, ..Moment::new(review, judged.step(), kind, message) })
    });
    let mut moments: Vec<_> = judged.chain(pauses(review)).collect();
    moments.sort_by_key(|moment| moment.step);
    moments
}

fn pauses(review: &Review) -> impl Iterator<Item = Moment> {
    let steps = review.steps();
    let gap = |step: usize| steps[step].millis().saturating_sub(steps[step - 1].millis());
    let mut gaps: Vec<_> = (1..steps.len()).map(|step| (step, gap(step))).collect();
    gaps.sort_by_key(|&(_, gap)| Reverse(gap));
    let usual = gaps.get(gaps.len() / 2).map_or(0, |&(_, gap)| gap);
    gaps.retain(|&(_, gap)| gap >= SHORTEST_PAUSE.max(usual.saturating_mul(PAUSE_FACTOR)));
    gaps.into_iter().take(MOST_PAUSES).map(|(step, gap)| {
        let (time, cell) = (words::seconds(gap), steps[step].click().pos());
        let message = phrase!["It took ", time, " to find the move on ", cell, "."];
        Moment::new(review, step, MomentKind::Pause, vec![message])
    })
}
