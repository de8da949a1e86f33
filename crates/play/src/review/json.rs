//! `parlor mines review --json`: fields may be added, but never changed.

use anyhow::Result;
use parlor_core::Budget;
use parlor_mines::Click;
use parlor_mines::coach::{JudgedMove, Verdict};
use parlor_mines::replay::Timestamp;
use serde::Serialize;

use super::figures::Figures;
use super::moments::is_mistake;
use super::recording::{Clicks, Recording};
use super::words;

#[derive(Serialize)]
pub struct ReviewJson {
    player: Option<String>,
    played_at: Option<Timestamp>,
    fair: bool,
    width: usize,
    height: usize,
    mines: usize,
    result: &'static str,
    seconds: f64,
    bbbv: usize,
    bbbv_solved: usize,
    clicks: Clicks,
    /// If so, each `risk` is only what the board seemed to show.
    mines_move: bool,
    figures: Figures,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    seconds: f64,
    action: &'static str,
    row: usize,
    col: usize,
    risk: f64,
    verdict: Verdict,
    #[serde(flatten)]
    judgement: Option<Judgement>,
}

/// For each move but the first.
#[derive(Serialize)]
struct Judgement {
    cost: Option<f64>,
    mistake: bool,
}

impl Recording {
    /// The review, for a program.
    pub fn review_json(&self, budget: &mut Budget) -> Result<ReviewJson> {
        let review = self.judge(budget)?;
        let end = review.end();
        Ok(ReviewJson {
            player: Some(self.player.clone()).filter(|player| !player.is_empty()),
            played_at: self.played_at,
            fair: self.assist.is_none(),
            width: end.board().width(),
            height: end.board().height(),
            mines: end.level().mines(),
            result: words::result(end.status()),
            seconds: self.millis as f64 / 1000.0,
            bbbv: end.board().layout().bbbv(),
            bbbv_solved: end.board().bbbv_solved(),
            clicks: self.clicks,
            mines_move: self.mines_move,
            figures: Figures::of(self, &self.course()?),
            moves: review.moves().iter().map(|judged| move_json(judged, self.mines_move)).collect(),
        })
    }
}

fn move_json(judged: &JudgedMove, mines_move: bool) -> MoveJson {
    let (action, click) = (judged.action(), judged.action().click());
    MoveJson {
        seconds: action.millis() as f64 / 1000.0,
        action: if matches!(click, Click::Chord(_)) { "chord" } else { "open" },
        row: click.pos().row,
        col: click.pos().col,
        risk: judged.risk(),
        verdict: judged.verdict(),
        judgement: (judged.verdict() != Verdict::First).then(|| Judgement {
            cost: judged.cost().filter(|_| !mines_move || judged.risk() == 0.0),
            mistake: is_mistake(judged, mines_move),
        }),
    }
}
