//! What is shown of a game of Mines, at the table and in a review.

use parlor_core::Pos;
use parlor_mines::formats::GameId;
use parlor_mines::{Cell, Game, Layout, Rules, Status};

use crate::{Board, Cells, Tile};

/// How to play under `rules`.
pub(super) fn rules(rules: Rules) -> String {
    let own = match rules {
        Rules::Strict => {
            "Under strict rules the first click can be a mine, zeros do not spread, and you must \
             flag every mine to win."
        }
        _ => {
            "The first click is safe. Once a number has all its flags, click it to uncover the \
             rest of its neighbours: that is a chord."
        }
    };
    format!(
        "Uncover every cell that is not a mine. A number says how many of the eight cells around \
         it are mines, and a flag marks one that you have found. {own}"
    )
}

/// The ID of `layout`, with `start` if that is safe.
pub fn game_id(layout: Layout, start: Option<Pos>) -> GameId {
    let started = start.and_then(|start| GameId::new(layout.clone(), start).ok());
    started.unwrap_or_else(|| layout.into())
}

/// What is shown of the cells. Mines stay hidden until the game is over.
pub(crate) fn board(game: &Game) -> Board {
    let status = game.status();
    let tiles = game.board().cells().map(|&cell| match (cell, status) {
        (Cell::Mine, Status::Lost | Status::Won) => Tile::Mine,
        (Cell::Flag, Status::Lost) => Tile::WrongFlag,
        (Cell::Covered | Cell::Mine, _) => Tile::Covered,
        (Cell::Flag | Cell::FlaggedMine, _) => Tile::Flag,
        (Cell::UncoveredMine, _) => Tile::Exploded,
        (Cell::Adjacent(count), _) => Tile::Number(count.get()),
    });
    Board::new(Cells::Buttons, tiles)
}
