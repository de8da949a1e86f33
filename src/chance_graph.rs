//! The graph of a game's chance of winning, as columns of text for both terminal front ends.

use std::ops::Range;

use parlor_app::screens::mines_review::ReviewSummary;
use parlor_review::StepChance;

/// A game of few steps is not stretched beyond this many columns a step.
const WIDEST_STEP: usize = 4;
const FELL_BY_CHOICE: char = '!';
const FELL_BY_LUCK: char = '~';

/// One column of the graph, which stands for one step or several.
pub struct Column {
    pub steps: Range<usize>,
    /// The chance of winning before the first of the steps.
    chance: f64,
    /// Why the chance fell in these steps, if it did.
    sign: Option<char>,
}

/// What a column has in one row.
pub enum Cell {
    /// The column's bar fills this many eighths of the row, from 0 to 8.
    Bar(usize),
    Choice(char),
    Luck(char),
}

/// At most `width` columns, or none if the review does not follow the chance of winning.
pub fn columns(summary: &ReviewSummary, width: usize) -> Vec<Column> {
    let steps = summary.steps.iter().take(summary.last_step + 1);
    let chances: Vec<StepChance> = steps.filter_map(|step| step.chance).collect();
    let width = width.min(WIDEST_STEP * chances.len());
    let column = |index: usize| {
        let start = index * chances.len() / width;
        let end = (index + 1) * chances.len() / width;
        // A step that is several columns wide has its sign in the last of them, next to the fall.
        let sign = sign_of(&chances[start..end]);
        Column { steps: start..end.max(start + 1), chance: chances[start].before, sign }
    };
    (0..width).map(column).collect()
}

/// A fall by choice is what the player can learn from, so its sign comes first.
fn sign_of(steps: &[StepChance]) -> Option<char> {
    if steps.iter().any(|step| step.lost_by_choice > 0.0) {
        Some(FELL_BY_CHOICE)
    } else {
        steps.iter().any(|step| step.lost_by_luck > 0.0).then_some(FELL_BY_LUCK)
    }
}

impl Column {
    /// What the column has in the row with `rows_below` rows under it, in a graph of `height` rows.
    /// The sign stands on top of the bar, or in the top row if the bar leaves no room.
    pub fn cell(&self, rows_below: usize, height: usize) -> Cell {
        let eighths = (self.chance * (8 * height) as f64).ceil() as usize;
        match self.sign.filter(|_| rows_below == eighths.div_ceil(8).min(height - 1)) {
            Some(FELL_BY_CHOICE) => Cell::Choice(FELL_BY_CHOICE),
            Some(sign) => Cell::Luck(sign),
            None => Cell::Bar(eighths.saturating_sub(8 * rows_below).min(8)),
        }
    }
}
