//! The steps of a game that are worth a second look.

use std::cmp::Reverse;

use parlor_mines::coach::{Review, Verdict};

use super::words;
use crate::play::Millis;

const MOST_PAUSES: usize = 3;
/// A pause is at least this long, and this many times the player's usual gap between clicks.
const SHORTEST_PAUSE: Millis = 2000;
const PAUSE_FACTOR: Millis = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub step: usize,
    pub millis: Millis,
    pub kind: MomentKind,
    pub sentence: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    Blunder,
    NeedlessGuess,
    ForcedGuess,
    Pause,
}

impl MomentKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Blunder => "blunder",
            Self::NeedlessGuess => "needless guess",
            Self::ForcedGuess => "forced guess",
            Self::Pause => "long pause",
        }
    }
}

impl Moment {
    /// Such as `Move 12, at 3.4 s: forced guess`.
    pub fn heading(&self) -> String {
        format!("Move {}, at {}: {}", self.step + 1, words::seconds(self.millis), self.kind.name())
    }
}

pub(super) fn of(review: &Review) -> Vec<Moment> {
    let judged = review.moves().iter().filter_map(|judged| {
        let kind = match judged.verdict() {
            Verdict::Blunder => MomentKind::Blunder,
            Verdict::NeedlessGuess => MomentKind::NeedlessGuess,
            Verdict::ForcedGuess => MomentKind::ForcedGuess,
            _ => return None,
        };
        let (step, millis) = (judged.step(), judged.action().millis());
        Some(Moment { step, millis, kind, sentence: words::risky(review, judged) })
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
    gaps.into_iter().take(MOST_PAUSES).map(|(step, gap)| Moment {
        step,
        millis: steps[step].millis(),
        kind: MomentKind::Pause,
        sentence: format!(
            "It took {} to find the move on ({}).",
            words::seconds(gap),
            steps[step].click().pos()
        ),
    })
}
