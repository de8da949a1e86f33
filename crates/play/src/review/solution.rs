//! The fewest clicks for a reviewed board.

use anyhow::Result;
use parlor_core::Budget;
use parlor_mines::{FewestClicks, Game, Layout, Rules};
use serde::{Deserialize, Serialize};

use crate::games::mines;
use crate::wording::counted;
use crate::{Board, Mark, Move};

#[derive(Clone, Serialize, Deserialize)]
pub struct Solution {
    pub(super) moves: Vec<Move>,
    is_proved: bool,
}

impl Solution {
    pub fn find(layout: &Layout, budget: &mut Budget) -> Result<Self> {
        let fewest = FewestClicks::find(layout, budget)?;
        let moves = fewest.clicks().iter().map(|&click| click.into()).collect();
        Ok(Self { moves, is_proved: fewest.is_proved() })
    }

    /// A solution starts with every cell covered, so a game that began partly open may beat it.
    pub(super) fn sentence(&self, is_partly_open: bool) -> String {
        let bound = if self.is_proved { "and in no fewer" } else { "the fewest found" };
        let clicks = counted(self.moves.len(), "click");
        let start = if is_partly_open { " and starting with every cell covered" } else { "" };
        format!("Knowing the mines{start}, this board can be cleared in {clicks}, {bound}.")
    }

    /// The board before click number `step`, which is marked, and a line that says so.
    pub(super) fn board(&self, layout: &Layout, step: usize) -> (Board, String) {
        let mut game = Game::from_board(layout.into(), Rules::Classic);
        let mut clicks = self.moves.iter().filter_map(|played| played.click());
        clicks.by_ref().take(step).for_each(|click| drop(game.click(click)));
        let (mut board, count) = (mines::board(&game), self.moves.len());
        board.focus = clicks.next().map(|click| click.pos());
        board.marks.extend(board.focus.map(|pos| (pos, Mark::Played)));
        let line = match board.focus {
            Some(_) => format!("The fewest clicks: {} of {count}", step + 1),
            None => format!("The fewest clicks: done in {count}"),
        };
        (board, line)
    }
}
