//! Judges one move at a time. The board is analysed only for a move that is not already proved
//! safe.

use parlor_core::{Budget, Exhausted, Pos};

use super::cost::Cost;
use super::opening::Opening;
use super::proved::Proved;
use super::{JudgedMove, PLAY_OUT_WORK, Verdict};
use crate::bot::Forecaster;
use crate::coach::answer::answer;
use crate::coach::explain;
use crate::replay::Action;
use crate::{Advice, Bot, Cell, Click, Game, Rules, SolveError, Solver};

/// Follows one game, and judges each move from what the player could see.
pub(super) struct Judge {
    solver: Solver,
    bot: Bot,
    forecaster: Forecaster,
    opening: Opening,
    proved: Proved,
    /// Whether any cell has been uncovered.
    has_begun: bool,
}

impl Judge {
    pub fn new(game: &Game) -> Self {
        let board = game.board();
        let has_begun = board.cells().values().any(|cell| matches!(cell, Cell::Adjacent(_)));
        let mut forecaster = Forecaster::new();
        forecaster.play_out_work = PLAY_OUT_WORK;
        Self {
            solver: Solver::new(),
            bot: Bot::deep(),
            forecaster,
            opening: Opening::new(board.size(), has_begun),
            proved: Proved::new(board),
            has_begun,
        }
    }

    /// Takes note of the cells that `action` has `changed`. Call this after every action.
    pub fn observe(&mut self, game: &Game, action: Action, changed: &[Pos]) {
        self.opening.observe(action, changed);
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
            win_estimate: None,
            cost: Some(Cost::NOTHING),
            is_opening_click: false,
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
            // A guess that is about as good as the coach's needs no excuse.
            let has_a_price = judged.is_mistake() || judged.cost.is_some_and(Cost::is_clear);
            let is_guess = judged.verdict != Verdict::Blunder;
            judged.is_opening_click = is_guess && has_a_price && self.opening.is_blind(action);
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
        judged.cost = None;
        if let Some(assessment) = &mut assessment {
            let forecaster = &mut self.forecaster;
            // The move that ends a game must be judged, even if earlier guesses took all the work.
            if cells.iter().any(|&cell| game.board().cells()[cell].is_mine()) {
                forecaster.play_out_work = PLAY_OUT_WORK;
            }
            let before = if_affordable(forecaster.chance(&position, assessment, budget))?.flatten();
            let cost = Cost::of(&position, assessment, forecaster, before, &unsure, budget);
            judged.win_estimate = before;
            judged.cost = if_affordable(cost)?.flatten();
        }
        judged.answer =
            if_affordable(answer(&position, analysis, assessment, judged.riskiest, budget))?;
        Ok(())
    }
}

/// Turns running out of work or memory into `None`. A verdict is exact without the advice that goes
/// with it, so the review goes on when the advice is too costly.
pub(super) fn if_affordable<T>(result: Result<T, SolveError>) -> Result<Option<T>, SolveError> {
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
