//! What `analyze` finds in a position, and its JSON form.

use clap::ValueEnum;
use parlor_core::{Budget, Pos};
use parlor_mines::{Analysis, Bot, Estimate, Estimator, Position, SolveError, Solver};
use serde::Serialize;

use super::coaching::{Coaching, CoachingJson};

/// A part of the answer that can be asked for.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum Field {
    Probabilities,
    Safe,
    Mined,
    Best,
    WinChance,
    WinEstimate,
}

impl Field {
    /// The fields of a stream that names none. The estimate would make the stream slower.
    pub const USUAL: [Self; 5] =
        [Self::Probabilities, Self::Safe, Self::Mined, Self::Best, Self::WinChance];
}

/// The engines, kept from one position to the next.
pub struct Analyzer {
    solver: Solver,
    bot: Bot,
    estimator: Estimator,
}

pub struct Findings<'a> {
    pub analysis: &'a Analysis,
    pub best: Option<Pos>,
    pub win_chance: Option<f64>,
    /// `None` if it was not asked for or the time ran out, and `Some(None)` if it is not known.
    pub win_estimate: Option<Option<f64>>,
}

impl Analyzer {
    pub fn new() -> Self {
        Self { solver: Solver::new(), bot: Bot::deep(), estimator: Estimator::new() }
    }

    pub fn analyze(
        &mut self,
        position: &Position,
        fields: &[Field],
        mut budget: Budget,
    ) -> Result<Findings<'_>, SolveError> {
        let analysis = self.solver.analyze(position, &mut budget)?;
        let budget = &mut for_bot(budget);
        let needs_bot = fields.contains(&Field::Best) || fields.contains(&Field::WinChance);
        let advice =
            if needs_bot { self.bot.advise(position, budget).ok().flatten() } else { None };
        let win_chance = advice.and_then(|advice| advice.win_chance());
        let win_estimate = if !fields.contains(&Field::WinEstimate) {
            None
        } else if win_chance.is_some() {
            Some(win_chance)
        } else {
            self.estimator.estimate(position, budget).ok().map(|found| found.map(Estimate::chance))
        };
        Ok(Findings {
            analysis,
            best: advice.map(|advice| advice.cell()).or_else(|| analysis.safest()),
            win_chance,
            win_estimate,
        })
    }
}

/// The bot keeps several tables while the solver keeps its own, and all must fit together.
pub fn for_bot(budget: Budget) -> Budget {
    let share = budget.memory() / 6;
    budget.with_memory(share)
}

/// An analysis, as JSON gives it.
#[derive(Serialize)]
pub struct Report<'a> {
    width: usize,
    height: usize,
    mines: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    probabilities: Option<Vec<&'a [Option<f64>]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    safe: Option<Vec<Pos>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mined: Option<Vec<Pos>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Option<Pos>>,
    /// Known only where the rest of the game was solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    win_chance: Option<Option<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_estimate: Option<Option<f64>>,
    #[serde(flatten)]
    coaching: Option<CoachingJson<'a>>,
}

impl<'a> Report<'a> {
    pub fn new(position: &Position, findings: &Findings<'a>, fields: &[Field]) -> Self {
        let wants = |field| fields.contains(&field);
        let Findings { analysis, best, win_chance, win_estimate } = *findings;
        Self {
            width: position.size().width(),
            height: position.size().height(),
            mines: position.mines(),
            probabilities: wants(Field::Probabilities)
                .then(|| analysis.probabilities().rows().collect()),
            safe: wants(Field::Safe).then(|| analysis.safe().collect()),
            mined: wants(Field::Mined).then(|| analysis.mined().collect()),
            best: wants(Field::Best).then_some(best),
            win_chance: wants(Field::WinChance).then_some(win_chance),
            win_estimate,
            coaching: None,
        }
    }

    pub fn with_coaching(self, coaching: &'a Coaching) -> Self {
        Self { coaching: Some(coaching.json()), ..self }
    }
}
