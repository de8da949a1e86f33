//! The Minesweeper community's figures for a game, as `ms_toollib` defines them.

use serde::{Deserialize, Serialize};

use crate::playthrough::Playthrough;
use crate::recording::Recording;

/// The figures of a game. They are part of `parlor mines review --json`.
///
/// A click is *useful* if it opened a safe cell, put the first flag on a mine, or chorded a cell
/// open. A ratio is 0 if there is nothing to divide by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Figures {
    /// The [3BV](parlor_session::mines::Pace) solved for each click.
    pub efficiency: f64,
    /// The share of the clicks that were useful.
    pub correctness: f64,
    /// The 3BV solved for each useful click.
    pub throughput: f64,
    /// The number of connected groups of zeros.
    pub openings: usize,
    /// The number of connected groups of the numbers that touch no zero.
    pub islands: usize,
    /// The community's greedy estimate of the fewest clicks that clear the board.
    pub zini: usize,
    /// How far the pointer travelled, in cells, if the pointer was recorded.
    pub path: Option<f32>,
}

impl Figures {
    pub(crate) fn of(recording: &Recording, playthrough: &Playthrough) -> Self {
        let layout = playthrough.end.board().layout();
        let clicks = recording.clicks.total();
        let earned = recording.pace(playthrough).earned();
        Self {
            efficiency: ratio(earned, clicks),
            correctness: ratio(playthrough.useful_clicks, clicks),
            throughput: ratio(earned, playthrough.useful_clicks),
            openings: layout.openings(),
            islands: layout.islands(),
            zini: layout.zini(),
            path: recording.path,
        }
    }
}

fn ratio(numerator: usize, denominator: usize) -> f64 {
    if denominator == 0 { 0.0 } else { numerator as f64 / denominator as f64 }
}
