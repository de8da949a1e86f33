//! What is shown of a game of Mines, at the table and in a review.

use parlor_core::Pos;
use parlor_mines::formats::GameId;
use parlor_mines::{Cell, Game, Layout, Status};

use crate::play::{Field, Millis, Tile};

/// The time, 3BV, 3BV/s and efficiency of a game that is over.
pub fn figures(game: &Game, elapsed: Millis, clicks: usize) -> Vec<Field> {
    let (bbbv, solved) = (game.board().layout().bbbv(), game.board().bbbv_solved());
    let (seconds, won) = (elapsed as f64 / 1000.0, game.status() == Status::Won);
    let mut fields = vec![
        Field::new("Time", format!("{seconds:.3} s")),
        Field::new("3BV", if won { bbbv.to_string() } else { format!("{solved} of {bbbv}") }),
    ];
    if elapsed > 0 {
        fields.push(Field::new("3BV/s", format!("{:.2}", solved as f64 / seconds)));
    }
    if clicks > 0 {
        let efficiency = 100.0 * solved as f64 / clicks as f64;
        fields.push(Field::new("Efficiency", format!("{efficiency:.0}%")));
    }
    fields
}

/// The ID of `layout`, with `start` if that is safe.
pub fn game_id(layout: Layout, start: Option<Pos>) -> GameId {
    let started = start.and_then(|start| GameId::new(layout.clone(), start).ok());
    started.unwrap_or_else(|| layout.into())
}

/// What is shown of `cell`. Mines stay hidden until the game is over.
pub fn tile(cell: Cell, status: Status) -> Tile {
    match (cell, status) {
        (Cell::Mine, Status::Lost | Status::Won) => Tile::Mine,
        (Cell::Flag, Status::Lost) => Tile::WrongFlag,
        (Cell::Covered | Cell::Mine, _) => Tile::Covered,
        (Cell::Flag | Cell::FlaggedMine, _) => Tile::Flag,
        (Cell::UncoveredMine, _) => Tile::Exploded,
        (Cell::Adjacent(count), _) => Tile::Number(count.get()),
    }
}
