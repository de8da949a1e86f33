//! `parlor mines review --json`: fields may be added, but never changed.

use parlor_mines::Click;
use parlor_mines::coach::{JudgedMove, Verdict};
use serde::Serialize;

use super::Report;
use super::recording::Clicks;

#[derive(Serialize)]
struct Figures {
    width: usize,
    height: usize,
    mines: usize,
    result: &'static str,
    seconds: f64,
    bbbv: usize,
    bbbv_solved: usize,
    clicks: Clicks,
    moves: Vec<MoveFigures>,
}

#[derive(Serialize)]
struct MoveFigures {
    seconds: f64,
    action: &'static str,
    row: usize,
    col: usize,
    risk: f64,
    verdict: Verdict,
}

impl Report {
    pub fn figures(&self) -> impl Serialize + use<> {
        let end = self.review.end();
        Figures {
            width: end.board().width(),
            height: end.board().height(),
            mines: end.level().mines(),
            result: super::result(end.status()),
            seconds: self.recording.millis as f64 / 1000.0,
            bbbv: end.board().layout().bbbv(),
            bbbv_solved: end.board().bbbv_solved(),
            clicks: self.recording.clicks,
            moves: self.review.moves().iter().map(move_figures).collect(),
        }
    }
}

fn move_figures(judged: &JudgedMove) -> MoveFigures {
    let (action, click) = (judged.action(), judged.action().click());
    MoveFigures {
        seconds: action.millis() as f64 / 1000.0,
        action: if matches!(click, Click::Chord(_)) { "chord" } else { "open" },
        row: click.pos().row,
        col: click.pos().col,
        risk: judged.risk(),
        verdict: judged.verdict(),
    }
}
