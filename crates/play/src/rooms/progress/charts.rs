//! Numbers as the blocks that a front end draws as charts.

use crate::Millis;
use crate::rooms::{Block, Item, Shape};
use crate::wording::date;

const MOST_POINTS: usize = 40;
const FEWEST_POINTS: usize = 3;

/// What a line shows.
pub struct Measure {
    pub heading: &'static str,
    /// What gives one value, in the plural.
    pub of: &'static str,
    /// The fewest values to a point.
    pub run: usize,
    pub words: fn(f64) -> String,
}

impl Measure {
    /// `values` come from the oldest. Each point is the mean of a run of them.
    pub fn line(&self, values: &[(Millis, f64)]) -> Block {
        let (run, of) = (values.len().div_ceil(MOST_POINTS).max(self.run), self.of);
        if values.len() < FEWEST_POINTS * run {
            let text = format!(
                "There are too few {of} for a chart: {} of {}.",
                values.len(),
                FEWEST_POINTS * run
            );
            return Block::new(self.heading, &text, Vec::new());
        }
        let mean = |values: &[(Millis, f64)]| {
            (values[run - 1].0, values.iter().map(|it| it.1).sum::<f64>() / run as f64)
        };
        let points = Vec::from_iter(values.rchunks_exact(run).rev().map(mean));
        let [low, high] =
            [f64::min, f64::max].map(|pick| points.iter().map(|it| it.1).fold(points[0].1, pick));
        let item = |&(at, value): &(Millis, f64)| Item {
            label: date(at),
            detail: (self.words)(value),
            share: if high > low { (value - low) / (high - low) } else { 0.5 },
            address: None,
        };
        let each = if run == 1 {
            String::new()
        } else {
            format!(" Each point is the mean of {run} {of}.")
        };
        let text = format!("Lately {}.{each}", (self.words)(points[points.len() - 1].1));
        Block {
            shape: Shape::Line,
            ..Block::new(self.heading, &text, points.iter().map(item).collect())
        }
    }
}

/// Each row is a label, a value and that value in words. With none, it says that there are too few games.
pub fn bars(heading: &str, text: &str, rows: Vec<(String, f64, String)>) -> Block {
    if rows.is_empty() {
        return Block::new(heading, "There are too few games to tell.", Vec::new());
    }
    let most = rows.iter().map(|row| row.1).fold(f64::MIN_POSITIVE, f64::max);
    let item = |(label, value, detail): (_, f64, _)| Item {
        label,
        detail,
        share: value / most,
        address: None,
    };
    Block { shape: Shape::Bars, ..Block::new(heading, text, rows.into_iter().map(item).collect()) }
}
