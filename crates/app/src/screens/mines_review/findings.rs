//! The judgement of a game's moves, in words. A job makes the findings, and sends them as JSON.

use parlor_core::percent::whole_percent;
use parlor_review::{Drill, Moment, MomentKind, Report, StepChance};
use parlor_session::Millis;
use parlor_text::Paragraph;
use serde::{Deserialize, Serialize};

use super::model::{KeyMoment, TimeSaving};
use super::words;
use crate::explanation::Page;

#[derive(Serialize, Deserialize)]
pub(super) struct Findings {
    pub conclusion: Paragraph,
    pub accuracy: Option<f64>,
    /// The chance of winning at each step, if the review follows it.
    pub chances: Option<Vec<StepChance>>,
    /// In the order of play.
    pub moments: Vec<ExplainedMoment>,
    pub savings: Vec<TimeSaving>,
    pub drills: Vec<Drill>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ExplainedMoment {
    pub step: usize,
    at: Millis,
    pub kind: MomentKind,
    /// In whole percent, if a risk was taken.
    pub risk: Option<u8>,
    /// The first page says what happened. Any others give the reasoning that the player could have
    /// followed.
    pub pages: Vec<Page>,
}

impl Findings {
    pub fn of(report: &Report) -> Self {
        Self {
            conclusion: words::conclusion(report),
            accuracy: report.rating.accuracy,
            chances: report.chances.clone().ok(),
            moments: report.moments.iter().map(ExplainedMoment::of).collect(),
            savings: report.savings.iter().map(words::saving).collect(),
            drills: report.drills.clone(),
        }
    }
}

impl ExplainedMoment {
    fn of(moment: &Moment) -> Self {
        Self {
            step: moment.step,
            at: moment.at,
            kind: moment.kind,
            risk: moment.risk().map(whole_percent),
            pages: words::pages_of_moment(moment),
        }
    }

    pub fn for_summary(&self) -> KeyMoment {
        KeyMoment {
            step: self.step,
            at: self.at,
            kind: self.kind,
            is_mistake: self.kind.is_mistake(),
            risk: self.risk,
            heading: words::moment_heading(self.step, self.at, self.kind),
            words: self.pages.iter().flat_map(|page| page.words.sentences.clone()).collect(),
        }
    }
}
