//! Weighs one move, by the cheapest means that is exact.

use parlor_core::{Budget, Exhausted, Pos};

use super::proved::Proved;
use super::{JudgedMove, Verdict};
use crate::bot::Assessment;
use crate::coach::answer::answer;
use crate::coach::explain;
use crate::replay::Action;
use crate::{Advice, Bot, Cell, Click, Game, Rules, SolveError, Solver};

/// A forced guess that costs this much is a mistake, as a move is in chess.
const COSTLY: f64 = 0.05;

pub(super) struct Judge {
    solver: Solver,
    bot: Bot,
    proved: Proved,
    /// Whether any cell is uncovered.
    begun: bool,
}

impl Judge {
    pub fn new(game: &Game) -> Self {
        let begun = game.board().cells().values().any(|cell| matches!(cell, Cell::Adjacent(_)));
        Self { solver: Solver::new(), bot: Bot::deep(), proved: Proved::new(game.board()), begun }
    }

    /// Takes in the cells that a step has changed.
    pub fn learn(&mut self, game: &Game, changed: &[Pos]) {
        self.proved.learn(game.board(), changed);
    }

    /// Judges `action` before it is played. `None` if it is not going to uncover anything.
    pub fn weigh(
        &mut self,
        game: &Game,
        step: usize,
        action: Action,
        budget: &mut Budget,
    ) -> Result<Option<JudgedMove>, SolveError> {
        let cells = targets(game, action.click());
        let Some(&riskiest) = cells.first() else { return Ok(None) };
        budget.spend(1)?;
        let mut judged = JudgedMove {
            step,
            action,
            verdict: Verdict::Safe,
            riskiest,
            risk: 0.0,
            unsure_cells: 0,
            better: None,
            proof: None,
            cost: Some(0.0),
            is_mistake: false,
            answer: None,
        };
        if !std::mem::replace(&mut self.begun, true) {
            (judged.verdict, judged.cost) = (Verdict::First, None);
            // A first click that hits a mine shows that nothing protected it.
            if game.rules() == Rules::Strict || game.board().cells()[riskiest].is_mine() {
                judged.risk = game.level().mines() as f64 / game.level().size().area() as f64;
                judged.unsure_cells = usize::from(judged.risk > 0.0);
            }
        } else if !cells.iter().all(|&pos| self.proved.is_safe(pos)) {
            self.analyze(game, &cells, &mut judged, budget)?;
        }
        Ok(Some(judged))
    }

    fn analyze(
        &mut self,
        game: &Game,
        cells: &[Pos],
        judged: &mut JudgedMove,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let position = game.position();
        let analysis = self.solver.analyze(&position, budget)?;
        self.proved.adopt(game.board(), analysis);
        let risk = |pos: Pos| analysis.probabilities()[pos].unwrap_or_default();
        for &pos in cells {
            judged.unsure_cells += usize::from(risk(pos) > 0.0);
            if risk(pos) > judged.risk {
                (judged.riskiest, judged.risk) = (pos, risk(pos));
            }
        }
        if judged.risk == 0.0 {
            return Ok(());
        }
        let near = judged.action.click().pos();
        let distance = |pos: &Pos| pos.row.abs_diff(near.row).max(pos.col.abs_diff(near.col));
        let safe = analysis.safe().min_by_key(distance);
        judged.verdict = match safe {
            _ if judged.risk == 1.0 => Verdict::Blunder,
            Some(_) => Verdict::NeedlessGuess,
            None => Verdict::ForcedGuess,
        };
        let plain = |cell| Advice { cell, risk: risk(cell), win_chance: None };
        let mut assessment = within_reach(self.bot.assess(&position, budget))?;
        judged.better = if safe.is_some() {
            judged.proof = within_reach(explain(&position, Some(near), budget))?;
            judged.proof.as_ref().map(|proof| proof.cell()).or(safe).map(plain)
        } else {
            assessment
                .as_ref()
                .map(|assessment| assessment.advice)
                .or_else(|| analysis.safest().map(plain))
        };
        let unsure = Vec::from_iter(cells.iter().copied().filter(|&pos| risk(pos) > 0.0));
        judged.cost = assessment
            .as_mut()
            .map(|assessment| cost(assessment, &unsure, budget))
            .transpose()?
            .flatten();
        judged.is_mistake = match (judged.verdict, judged.cost) {
            (_, Some(0.0)) => false,
            (Verdict::ForcedGuess, cost) => cost.is_some_and(|cost| cost >= COSTLY - 1e-12),
            _ => true,
        };
        let answer = answer(&position, analysis, assessment, judged.riskiest, budget);
        judged.answer = within_reach(answer.map(Some))?;
        Ok(())
    }
}

/// The chance of winning that opening these unsure `cells` throws away, if it can be proved.
fn cost(
    assessment: &mut Assessment,
    cells: &[Pos],
    budget: &mut Budget,
) -> Result<Option<f64>, Exhausted> {
    if let Some(best) = assessment.advice.win_chance {
        return Ok(assessment.win_chance(cells, budget)?.map(|chance| best - chance));
    }
    let is_free = match *cells {
        [cell] if assessment.risk(cell) < 1.0 => {
            !assessment.certain_partners(cell, budget)?.is_empty()
                || assessment
                    .pocket_chances(cell, budget)?
                    .is_some_and(|pocket| pocket.from_cell == pocket.from_best_cell)
        }
        _ => false,
    };
    Ok(is_free.then_some(0.0))
}

/// A verdict is exact already, so it stands even if the advice takes too much work or memory.
fn within_reach<T>(advice: Result<Option<T>, SolveError>) -> Result<Option<T>, SolveError> {
    match advice {
        Err(SolveError::Exhausted(Exhausted::Work | Exhausted::Memory)) => Ok(None),
        other => other,
    }
}

/// The cells that `click` uncovers before any zero spreads.
fn targets(game: &Game, click: Click) -> Vec<Pos> {
    match (click, game.board().cell(click.pos())) {
        (Click::Open(pos), Some(Cell::Covered | Cell::Mine)) => vec![pos],
        (Click::Chord(pos), Some(_)) => game.chord_targets(pos),
        _ => Vec::new(),
    }
}
