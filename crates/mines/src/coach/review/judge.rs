//! Judges one move at a time. The board is analysed only for a move that is not already proved
//! safe.

use parlor_core::{Budget, Exhausted, Pos};

use super::proved::Proved;
use super::{JudgedMove, Verdict};
use crate::bot::Assessment;
use crate::coach::answer::answer;
use crate::coach::explain;
use crate::replay::Action;
use crate::{Advice, Bot, Cell, Click, Game, Rules, SolveError, Solver};

/// A forced guess is a mistake if it throws away at least this much of the chance of winning.
const COST_OF_A_MISTAKE: f64 = 0.05;
/// A loss of winning chance that is within this of [`COST_OF_A_MISTAKE`] differs only by rounding.
const ROUNDING: f64 = 1e-12;

/// Follows one game, and judges each move from what the player could see.
pub(super) struct Judge {
    solver: Solver,
    bot: Bot,
    proved: Proved,
    /// Whether any cell has been uncovered.
    has_begun: bool,
}

impl Judge {
    pub fn new(game: &Game) -> Self {
        let board = game.board();
        Self {
            solver: Solver::new(),
            bot: Bot::deep(),
            proved: Proved::new(board),
            has_begun: board.cells().values().any(|cell| matches!(cell, Cell::Adjacent(_))),
        }
    }

    /// Takes note of the cells that an action has `changed`. Call this after every action.
    pub fn observe(&mut self, game: &Game, changed: &[Pos]) {
        self.proved.add_numbers(game.board(), changed);
    }

    /// Judges `action` before it is played. Returns `None` if the action will uncover nothing.
    pub fn judge(
        &mut self,
        game: &Game,
        step: usize,
        action: Action,
        budget: &mut Budget,
    ) -> Result<Option<JudgedMove>, SolveError> {
        let cells = cells_uncovered_by(game, action.click());
        let Some(&first_cell) = cells.first() else { return Ok(None) };
        budget.spend(1)?;
        let mut judged = JudgedMove {
            step,
            action,
            verdict: Verdict::Safe,
            riskiest: first_cell,
            risk: 0.0,
            unsure_cells: 0,
            better: None,
            proof: None,
            cost: Some(0.0),
            is_mistake: false,
            answer: None,
        };
        if !self.has_begun {
            self.has_begun = true;
            judged.verdict = Verdict::First;
            judged.cost = None;
            // Strict rules do not protect the first click. Under other rules, only a first click
            // that hits a mine shows that the click was not protected.
            if game.rules() == Rules::Strict || game.board().cells()[first_cell].is_mine() {
                judged.risk = game.level().mines() as f64 / game.level().size().area() as f64;
                judged.unsure_cells = usize::from(judged.risk > 0.0);
            }
        } else if !cells.iter().all(|&pos| self.proved.is_safe(pos)) {
            self.analyze(game, &cells, &mut judged, budget)?;
        }
        Ok(Some(judged))
    }

    /// Analyses the whole board for a move that uncovers `cells`. `judged` starts out as a safe
    /// move, and is corrected if the move has any risk.
    fn analyze(
        &mut self,
        game: &Game,
        cells: &[Pos],
        judged: &mut JudgedMove,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let position = game.position();
        let analysis = self.solver.analyze(&position, budget)?;
        self.proved.add_analysis(game.board(), analysis);
        let risk = |pos: Pos| analysis.probabilities()[pos].unwrap_or_default();
        let unsure: Vec<Pos> = cells.iter().copied().filter(|&pos| risk(pos) > 0.0).collect();
        if unsure.is_empty() {
            return Ok(());
        }
        judged.unsure_cells = unsure.len();
        for &pos in &unsure {
            if risk(pos) > judged.risk {
                judged.riskiest = pos;
                judged.risk = risk(pos);
            }
        }

        let clicked = judged.action.click().pos();
        let distance = |pos: &Pos| pos.row.abs_diff(clicked.row).max(pos.col.abs_diff(clicked.col));
        let nearest_safe = analysis.safe().min_by_key(distance);
        judged.verdict = if judged.risk == 1.0 {
            Verdict::Blunder
        } else if nearest_safe.is_some() {
            Verdict::NeedlessGuess
        } else {
            Verdict::ForcedGuess
        };

        let mut assessment = if_affordable(self.bot.assess(&position, budget))?.flatten();
        let advice_for = |cell| Advice { cell, risk: risk(cell), win_chance: None };
        judged.better = if let Some(nearest_safe) = nearest_safe {
            judged.proof = if_affordable(explain(&position, Some(clicked), budget))?.flatten();
            Some(advice_for(judged.proof.as_ref().map_or(nearest_safe, |proof| proof.cell())))
        } else if let Some(assessment) = &assessment {
            Some(assessment.advice)
        } else {
            analysis.safest().map(advice_for)
        };
        judged.cost = match &mut assessment {
            Some(assessment) => cost(assessment, &unsure, budget)?,
            None => None,
        };
        judged.is_mistake = is_mistake(judged.verdict, judged.cost);
        judged.answer =
            if_affordable(answer(&position, analysis, assessment, judged.riskiest, budget))?;
        Ok(())
    }
}

/// Whether a guess or a blunder is a mistake, given its [`cost`]: the chance of winning that it
/// threw away.
fn is_mistake(verdict: Verdict, cost: Option<f64>) -> bool {
    if verdict == Verdict::ForcedGuess {
        cost.is_some_and(|cost| cost >= COST_OF_A_MISTAKE - ROUNDING)
    } else {
        cost != Some(0.0)
    }
}

/// How much of the chance of winning is thrown away by opening the `unsure` cells, or `None` if the
/// cost cannot be proved.
fn cost(
    assessment: &mut Assessment,
    unsure: &[Pos],
    budget: &mut Budget,
) -> Result<Option<f64>, Exhausted> {
    if let Some(best_chance) = assessment.advice.win_chance {
        let chance = assessment.win_chance(unsure, budget)?;
        return Ok(chance.map(|chance| best_chance - chance));
    }
    // In a game that is not solved, only two guesses have a known cost, which is 0: a 50/50, and
    // the best cell of a pocket.
    let &[cell] = unsure else { return Ok(None) };
    if assessment.risk(cell) >= 1.0 {
        return Ok(None);
    }
    if !assessment.certain_partners(cell, budget)?.is_empty() {
        return Ok(Some(0.0));
    }
    match assessment.pocket_chances(cell, budget)? {
        Some(pocket) if pocket.from_cell == pocket.from_best_cell => Ok(Some(0.0)),
        _ => Ok(None),
    }
}

/// Turns running out of work or memory into `None`. A verdict is exact without the advice that goes
/// with it, so the review goes on when the advice is too costly.
fn if_affordable<T>(result: Result<T, SolveError>) -> Result<Option<T>, SolveError> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(SolveError::Exhausted(Exhausted::Work | Exhausted::Memory)) => Ok(None),
        Err(error) => Err(error),
    }
}

/// The cells that `click` uncovers directly, before any opening spreads.
fn cells_uncovered_by(game: &Game, click: Click) -> Vec<Pos> {
    match (click, game.board().cell(click.pos())) {
        (Click::Open(pos), Some(Cell::Covered | Cell::Mine)) => vec![pos],
        (Click::Chord(pos), Some(_)) => game.chord_targets(pos),
        _ => Vec::new(),
    }
}
