//! The output of `parlor mines review --json`. Fields may be added, but never changed.

use parlor_core::Budget;
use parlor_mines::coach::{JudgedMove, Verdict};
use parlor_mines::replay::Timestamp;
use parlor_mines::{Click, Estimate, SolveError, Status};
use parlor_session::mines::Clicks;
use serde::Serialize;

use crate::figures::Figures;
use crate::moment_kind::is_mistake;
use crate::recording::Recording;

/// The review of a game, for a program to read.
#[derive(Clone, Debug, Serialize)]
pub struct ReviewJson {
    player: Option<String>,
    played_at: Option<Timestamp>,
    fair: bool,
    width: usize,
    height: usize,
    mines: usize,
    result: ResultJson,
    seconds: f64,
    bbbv: usize,
    bbbv_solved: usize,
    clicks: Clicks,
    /// If the mines moved, each `risk` is only what the board seemed to show.
    mines_move: bool,
    accuracy: Option<f64>,
    figures: Figures,
    moves: Vec<MoveJson>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum ResultJson {
    Won,
    Lost,
    Unfinished,
}

#[derive(Clone, Debug, Serialize)]
struct MoveJson {
    seconds: f64,
    action: ActionJson,
    row: usize,
    col: usize,
    risk: f64,
    verdict: Verdict,
    /// The first click of a game is not judged, and has none of these fields.
    #[serde(flatten)]
    judgement: Option<JudgementJson>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum ActionJson {
    Open,
    Chord,
}

#[derive(Clone, Debug, Serialize)]
struct JudgementJson {
    cost: Option<f64>,
    mistake: bool,
    win_estimate: Option<f64>,
    cost_estimate: Option<f64>,
    opening_click: bool,
}

impl Recording {
    /// The review, for a program to read.
    ///
    /// # Errors
    /// The budget ran out, or the numbers on the board contradict each other. The error is the
    /// library's, so that a caller without the `app` crate has a text to show.
    pub fn review_json(&self, budget: &mut Budget) -> Result<ReviewJson, SolveError> {
        let review = self.judge(budget)?;
        let end = review.end();
        let moves = review.moves().iter().zip(review.win_estimates(budget)?);
        let moves = moves.map(|(judged, estimate)| MoveJson::of(judged, estimate, self.mines_move));
        Ok(ReviewJson {
            player: Some(self.player.clone()).filter(|player| !player.is_empty()),
            played_at: self.played_at,
            fair: self.assist.is_none(),
            width: end.board().width(),
            height: end.board().height(),
            mines: end.level().mines(),
            result: match end.status() {
                Status::Won => ResultJson::Won,
                Status::Lost => ResultJson::Lost,
                Status::Playing => ResultJson::Unfinished,
            },
            seconds: self.millis as f64 / 1000.0,
            bbbv: end.board().layout().bbbv(),
            bbbv_solved: end.board().bbbv_solved(),
            clicks: self.clicks,
            mines_move: self.mines_move,
            accuracy: self.accuracy(&review),
            figures: Figures::of(self, &self.play_through()),
            moves: moves.collect(),
        })
    }
}

impl MoveJson {
    fn of(judged: &JudgedMove, win_estimate: Option<Estimate>, mines_move: bool) -> Self {
        let click = judged.action().click();
        // A cost is how much a move lowered the chance of winning. If the mines move, only a safe
        // move has a known cost.
        let has_cost = !mines_move || judged.risk() == 0.0;
        let judgement = JudgementJson {
            cost: judged.cost().filter(|_| has_cost),
            mistake: is_mistake(judged, mines_move),
            win_estimate: win_estimate.map(Estimate::chance).filter(|_| !mines_move),
            cost_estimate: judged.cost_estimate().filter(|_| has_cost),
            opening_click: judged.is_opening_click() && !mines_move,
        };
        Self {
            seconds: judged.action().millis() as f64 / 1000.0,
            action: match click {
                Click::Chord(_) => ActionJson::Chord,
                _ => ActionJson::Open,
            },
            row: click.pos().row,
            col: click.pos().col,
            risk: judged.risk(),
            verdict: judged.verdict(),
            judgement: (judged.verdict() != Verdict::First).then_some(judgement),
        }
    }
}
