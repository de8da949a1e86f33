//! What `analyze` finds in a position, and its JSON form.

use parlor_core::{Budget, Pos};
use parlor_mines::{Analysis, Bot, Position, SolveError, Solver};
use serde::Serialize;

use super::coaching::{Coaching, CoachingJson};
use crate::cli::shared::TimeLimit;

/// The solver and the bot, kept from one position to the next.
pub struct Analyzer {
    solver: Solver,
    bot: Bot,
}

pub struct Findings<'a> {
    pub analysis: &'a Analysis,
    pub best: Option<Pos>,
    pub win_chance: Option<f64>,
}

impl Analyzer {
    pub fn new() -> Self {
        Self { solver: Solver::new(), bot: Bot::best() }
    }

    pub fn analyze(
        &mut self,
        position: &Position,
        limit: TimeLimit,
    ) -> Result<Findings<'_>, SolveError> {
        let mut budget = limit.budget();
        let analysis = self.solver.analyze(position, &mut budget)?;
        let advice = self.bot.advise(position, &mut for_bot(budget)).ok().flatten();
        let best = advice.map(|advice| advice.cell()).or_else(|| analysis.safest());
        Ok(Findings { analysis, best, win_chance: advice.and_then(|advice| advice.win_chance()) })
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
    probabilities: Vec<&'a [Option<f64>]>,
    safe: Vec<Pos>,
    mined: Vec<Pos>,
    best: Option<Pos>,
    /// Known only where the rest of the game was solved.
    win_chance: Option<f64>,
    #[serde(flatten)]
    coaching: Option<CoachingJson<'a>>,
}

impl<'a> Report<'a> {
    pub fn new(position: &Position, findings: &Findings<'a>) -> Self {
        let Findings { analysis, best, win_chance } = *findings;
        Self {
            width: position.size().width(),
            height: position.size().height(),
            mines: position.mines(),
            probabilities: analysis.probabilities().rows().collect(),
            safe: analysis.safe().collect(),
            mined: analysis.mined().collect(),
            best,
            win_chance,
            coaching: None,
        }
    }

    pub fn with_coaching(self, coaching: &'a Coaching) -> Self {
        Self { coaching: Some(coaching.json()), ..self }
    }
}
