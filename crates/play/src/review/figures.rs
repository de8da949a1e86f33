//! The community's figures for a game, as `ms_toollib` defines them.

use serde::Serialize;

use super::course::Course;
use super::recording::Recording;
use crate::Figure;

#[derive(Serialize)]
pub struct Figures {
    /// 3BV for each click.
    efficiency: f64,
    /// The share of clicks that were useful.
    correctness: f64,
    /// 3BV for each useful click.
    throughput: f64,
    openings: usize,
    islands: usize,
    zini: usize,
    /// The pointer's, in cells.
    path: Option<f32>,
}

impl Figures {
    pub fn of(game: &Recording, course: &Course) -> Self {
        let (board, clicks) = (course.end.board(), game.clicks.total());
        let (layout, solved) = (board.layout(), board.bbbv_solved().saturating_sub(course.given));
        let ratio =
            |top: usize, bottom: usize| if bottom == 0 { 0.0 } else { top as f64 / bottom as f64 };
        Self {
            efficiency: ratio(solved, clicks),
            correctness: ratio(course.useful, clicks),
            throughput: ratio(solved, course.useful),
            openings: layout.openings(),
            islands: layout.islands(),
            zini: layout.zini(),
            path: game.path,
        }
    }

    /// All but the efficiency, which stands beside the board.
    pub fn shown(&self) -> Vec<Figure> {
        let figures = [
            Figure::new("Correctness", format!("{:.0}%", 100.0 * self.correctness)),
            Figure::new("Throughput", format!("{:.2}", self.throughput)),
            Figure::new("Openings", self.openings),
            Figure::new("Islands", self.islands),
            Figure::new("ZiNi", self.zini),
        ];
        let path = self.path.map(|path| Figure::new("Path", format!("{path:.0} cells")));
        figures.into_iter().chain(path).collect()
    }
}
