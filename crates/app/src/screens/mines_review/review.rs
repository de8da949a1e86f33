//! What is known of the reviewed game so far, and the summary of it.

use parlor_mines::Status;
use parlor_review::{Drill, Outline, Solution, StepChance};
use parlor_text::{Message, Paragraph, message};

use super::findings::{ExplainedMoment, Findings};
use super::model::{Curve, ReviewStep, ReviewSummary, ReviewedResult, TimeSaving};
use super::words;
use crate::job::Failure;
use crate::parts::Title;
use crate::words::Worded;

pub(super) struct Review {
    pub outline: Outline,
    result: ReviewedResult,
    percents_uncovered: Vec<u8>,
    /// `None` until the moves have been judged. Only then is a step known to be safe if it is not a
    /// key moment.
    pub findings: Option<Findings>,
    pub solution: Option<Solution>,
    /// Why the findings or the solution will not come.
    pub failure: Option<Failure>,
}

impl Review {
    pub fn new(outline: Outline) -> Self {
        let result = ReviewedResult::of(&outline);
        let percents_uncovered = outline.percents_uncovered();
        Self { outline, result, percents_uncovered, findings: None, solution: None, failure: None }
    }

    pub fn title(&self) -> Title {
        let level = self.outline.level().message();
        let details = match self.outline.player.as_str() {
            "" => level,
            player => message!("mines-review-played-by", level = level, player = player),
        };
        Title { name: message!("mines-review-title"), details: Some(details) }
    }

    pub fn moments(&self) -> &[ExplainedMoment] {
        self.findings.as_ref().map_or(&[], |findings| &findings.moments)
    }

    pub fn moment_at(&self, step: usize) -> Option<&ExplainedMoment> {
        self.moments().iter().find(|moment| moment.step == step)
    }

    pub fn savings(&self) -> &[TimeSaving] {
        self.findings.as_ref().map_or(&[], |findings| &findings.savings)
    }

    pub fn drills(&self) -> &[Drill] {
        self.findings.as_ref().map_or(&[], |findings| &findings.drills)
    }

    /// The chance of winning at `step`, or at the end for a step past the last.
    pub fn chance_at(&self, step: usize) -> Option<StepChance> {
        let chances = self.findings.as_ref()?.chances.as_ref()?;
        chances.get(step).or(chances.last()).copied()
    }

    fn curve(&self) -> Option<Curve> {
        let findings = self.findings.as_ref()?;
        Some(if findings.chances.is_some() { Curve::WinChance } else { Curve::Uncovered })
    }

    /// The graph's value at `step`, in words.
    pub fn reading(&self, step: usize) -> Option<Message> {
        match self.curve()? {
            Curve::WinChance => Some(words::win_chance(self.chance_at(step)?)),
            Curve::Uncovered => {
                Some(message!("mines-review-uncovered", percent = self.percent_uncovered(step)))
            }
        }
    }

    fn percent_uncovered(&self, step: usize) -> u8 {
        self.percents_uncovered[step.min(self.outline.last_step())]
    }

    pub fn conclusion(&self) -> Paragraph {
        let mut conclusion = match &self.findings {
            Some(findings) => findings.conclusion.clone(),
            None => words::bare_outcome(self.result).into(),
        };
        conclusion.extend(self.outline.caveats.iter().map(words::caveat));
        if let Some(failure) = &self.failure {
            let reason = failure.reason.clone();
            conclusion.push(message!("mines-review-not-complete", reason = reason).sentence());
        }
        conclusion
    }

    pub fn summary(&self) -> ReviewSummary {
        let outline = &self.outline;
        let accuracy = self.findings.as_ref().and_then(|findings| findings.accuracy);
        ReviewSummary {
            title: self.title(),
            result: self.result,
            pace: outline.pace,
            measures: outline.figures,
            figures: words::main_figures(self.result, outline.pace),
            more_figures: words::more_figures(outline.figures, accuracy),
            conclusion: self.conclusion(),
            moments: self.moments().iter().map(ExplainedMoment::for_summary).collect(),
            drills: self.drills().len(),
            savings: self.savings().to_vec(),
            fewest_clicks: self.fewest_clicks(),
            last_step: outline.last_step(),
            curve: self.curve(),
            steps: self.steps(),
            pointer: outline.pointer.clone(),
        }
    }

    fn steps(&self) -> Vec<ReviewStep> {
        let times = self.outline.times(self.solution.as_ref());
        let step = |(step, ends_at): (usize, _)| ReviewStep {
            ends_at,
            percent_uncovered: self.percent_uncovered(step),
            chance: self.chance_at(step),
        };
        times.into_iter().enumerate().map(step).collect()
    }

    fn fewest_clicks(&self) -> Option<Message> {
        Some(words::fewest_clicks(self.solution.as_ref()?, self.outline.is_partly_open()))
    }
}

impl ReviewedResult {
    /// How the game of `outline` ended.
    pub fn of(outline: &Outline) -> Self {
        match outline.end().status() {
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
            Status::Playing => Self::Unfinished,
        }
    }
}
