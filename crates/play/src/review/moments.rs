//! The steps of a game that are worth a second look.

use parlor_core::{Phrase, phrase};
use parlor_mines::coach::{JudgedMove, Review, Verdict};
use serde::{Deserialize, Serialize};

use super::hesitations::Hesitation;
use super::words;
use crate::Mark;
use crate::games::HintStep;
use crate::games::mines::lesson;
use crate::wording::whole_percent;

const MOST_PAUSES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Moment {
    pub step: usize,
    pub kind: MomentKind,
    /// Such as `Move 12, at 3.4 s: forced guess`.
    pub heading: String,
    /// In whole percent, if a risk was taken.
    pub risk: Option<u8>,
    pub is_mistake: bool,
    /// What happened, and then the reasoning that was there.
    #[cfg_attr(test, ts(type = "unknown"))]
    pub(super) pages: Vec<HintStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum MomentKind {
    #[strum(to_string = "blunder")]
    Blunder,
    #[strum(to_string = "needless guess")]
    NeedlessGuess,
    /// A cell was safe, but guessing first cost nothing.
    #[strum(to_string = "early guess")]
    EarlyGuess,
    /// No cell was safe, but another guess was far better.
    #[strum(to_string = "poor guess")]
    PoorGuess,
    #[strum(to_string = "forced guess")]
    ForcedGuess,
    #[strum(to_string = "long pause")]
    Pause,
}

impl Moment {
    fn new(review: &Review, step: usize, kind: MomentKind, pages: Vec<HintStep>) -> Self {
        let time = words::seconds(review.steps()[step].millis());
        let heading = format!("Move {}, at {time}: {kind}", step + 1);
        Self { step, kind, heading, risk: None, is_mistake: false, pages }
    }

    /// All its words.
    pub fn sentences(&self) -> Vec<Phrase> {
        self.pages.iter().flat_map(|page| page.message.clone()).collect()
    }
}

/// `pauses` come from the longest.
pub(super) fn of(review: &Review, pauses: &[Hesitation], mines_move: bool) -> Vec<Moment> {
    let mut moments =
        Vec::from_iter(review.moves().iter().filter_map(|it| risky(review, it, mines_move)));
    let is_new = |pause: &&Hesitation| moments.iter().all(|moment| moment.step != pause.step);
    let slow =
        Vec::from_iter(pauses.iter().take(MOST_PAUSES).filter(is_new).map(|it| slow(review, it)));
    moments.extend(slow);
    moments.sort_by_cached_key(|moment| moment.step);
    moments
}

/// Where mines move, a guess has no cost to be judged by, so only the verdict counts.
pub(super) fn is_mistake(judged: &JudgedMove, mines_move: bool) -> bool {
    if mines_move {
        return matches!(judged.verdict(), Verdict::Blunder | Verdict::NeedlessGuess);
    }
    judged.is_mistake()
}

/// `None` for a move that took no risk.
pub(super) fn kind(judged: &JudgedMove, mines_move: bool) -> Option<MomentKind> {
    Some(match (judged.verdict(), is_mistake(judged, mines_move)) {
        (Verdict::Blunder, _) => MomentKind::Blunder,
        (Verdict::NeedlessGuess, true) => MomentKind::NeedlessGuess,
        (Verdict::NeedlessGuess, false) => MomentKind::EarlyGuess,
        (Verdict::ForcedGuess, true) => MomentKind::PoorGuess,
        (Verdict::ForcedGuess, false) => MomentKind::ForcedGuess,
        _ => return None,
    })
}

fn risky(review: &Review, judged: &JudgedMove, mines_move: bool) -> Option<Moment> {
    let (kind, is_mistake) = (kind(judged, mines_move)?, is_mistake(judged, mines_move));
    let better = judged.better().filter(|_| kind != MomentKind::EarlyGuess);
    let marks = Vec::from_iter(better.map(|better| (better.cell(), Mark::Better)));
    let first = HintStep { message: words::risky(review, judged, mines_move), marks };
    let lesson = match kind {
        MomentKind::Blunder => judged.answer().map(|answer| lesson::pages(answer.steps(), None)),
        MomentKind::NeedlessGuess => {
            judged.proof().map(|it| lesson::pages(it.steps(), Some(it.cell())))
        }
        _ => None,
    };
    let pages = [vec![first], lesson.unwrap_or_default()].concat();
    let risk = (!mines_move).then(|| whole_percent(judged.risk()));
    Some(Moment { risk, is_mistake, ..Moment::new(review, judged.step(), kind, pages) })
}

fn slow(review: &Review, pause: &Hesitation) -> Moment {
    let cell = review.steps()[pause.step].click().pos();
    let mut message = vec![phrase![
        "It took ",
        words::seconds(pause.millis()),
        " to find the move on ",
        cell,
        "."
    ]];
    message.extend(pause.lesson.as_ref().map(|_| match pause.technique() {
        Some(technique) => phrase!["What was there to be seen: ", lesson::title(technique), "."],
        None => phrase!["No cell was safe."],
    }));
    let lesson = lesson::pages(pause.lesson.as_deref().unwrap_or_default(), None);
    let pages = [vec![HintStep { message, marks: Vec::new() }], lesson].concat();
    Moment::new(review, pause.step, MomentKind::Pause, pages)
}
