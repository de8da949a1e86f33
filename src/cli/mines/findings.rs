//! What `analyze` finds in a position, and its JSON form.

use parlor_core::Pos;
use parlor_mines::coach::Proof;
use parlor_mines::{Analysis, Bot, Position, SolveError, Solver};
use serde::Serialize;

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
        // The bot keeps several tables while the solver keeps its own, and all must fit together.
        let share = budget.memory() / 6;
        let advice = self.bot.advise(position, &mut budget.with_memory(share)).ok().flatten();
        let best = advice.map(|advice| advice.cell()).or_else(|| analysis.safest());
        Ok(Findings { analysis, best, win_chance: advice.and_then(|advice| advice.win_chance()) })
    }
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
    /// Left out if none was looked for or the search gave up, and `null` if no cell is safe.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Option<Hint<'a>>>,
}

#[derive(Serialize)]
struct Hint<'a> {
    cell: Pos,
    clues: &'a [Pos],
    uses_mine_count: bool,
    text: &'a str,
}

impl<'a> Hint<'a> {
    fn new(proof: &'a Proof) -> Self {
        Self {
            cell: proof.cell(),
            clues: proof.clues(),
            uses_mine_count: proof.uses_mine_count(),
            text: proof.text(),
        }
    }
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
            hint: None,
        }
    }

    /// Adds the result of a search for a hint, which is `None` if no cell is safe.
    pub fn with_hint(self, proof: Option<&'a Proof>) -> Self {
        Self { hint: Some(proof.map(Hint::new)), ..self }
    }
}
