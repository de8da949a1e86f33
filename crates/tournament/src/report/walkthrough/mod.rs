//! A game as the report steps through it. Its JSON is what `web/report/report.js` draws.

mod in_a_row;
mod mines;

use parlor_core::{Grid, Pos};
use serde::Serialize;

use crate::findings::Slip;
use crate::game::Forfeit;
use crate::results::SeatedGame;
use crate::tournament::Contest;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Walkthrough {
    is_mines: bool,
    rows: Vec<Vec<Option<Symbol>>>,
    /// A frame for each move, which shows the board before that move, and then one for the end.
    frames: Vec<Frame>,
    /// The frame at which the game opens.
    first_shown: usize,
}

/// What a cell comes to show, and the first frame that shows it.
#[derive(Clone, Copy, Serialize)]
struct Symbol(char, usize);

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<Pos>,
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<Pos>,
    /// The numbers that the text reasons from.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clues: Vec<Pos>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_mistake: bool,
}

/// What a game's module makes of a game: each cell's symbol, and the frames.
struct Drawing {
    symbols: Grid<Option<Symbol>>,
    frames: Vec<Frame>,
}

impl Walkthrough {
    /// The game with its `slips` marked, opened at the frame `first_shown`. Returns `None` if the
    /// board is too large to draw.
    pub fn of(
        contest: &Contest,
        played: &SeatedGame,
        slips: &[Slip],
        first_shown: usize,
    ) -> Option<Self> {
        let Drawing { symbols, frames } = match contest {
            Contest::Mines(boards) => mines::draw(boards, &played.game)?,
            Contest::InARow(openings) => in_a_row::draw(openings, played, slips),
        };
        let rows = symbols.rows().map(<[_]>::to_vec).collect();
        Some(Self { is_mines: contest.is_mines(), rows, frames, first_shown })
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a walkthrough is plain data")
    }
}

impl Frame {
    fn of_move(cell: Pos, text: String) -> Self {
        Self { text, played: Some(cell), ..Self::default() }
    }

    fn of_end(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    fn of_forfeit(forfeit: &Forfeit) -> Self {
        Self { is_mistake: true, ..Self::of_end(format!("Here the bot {}.", forfeit.fault.cause)) }
    }
}
