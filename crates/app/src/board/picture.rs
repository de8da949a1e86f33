//! A board as the page gets it, with each different tile described only once.

use std::collections::HashMap;

use parlor_cards::{Card, Face};
use parlor_core::Pos;
use serde::{Serialize, Serializer};

use super::{Board, Cells, Mark, Tile};

/// A picture names a cell by its index, counting along each row from the top left.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    cells: Cells,
    width: usize,
    height: usize,
    palette: Vec<Sprite>,
    /// For each cell, the place of its sprite in the palette.
    tiles: Vec<usize>,
    marks: Vec<(usize, Mark)>,
    numbered: bool,
    focus: Option<usize>,
    path: Vec<usize>,
    hidden: bool,
}

/// How the page draws a tile.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sprite {
    name: &'static str,
    /// An arrow's direction, or a card's suit. It is empty for other tiles.
    variety: String,
    /// A number, or a card's face. It is empty for other tiles.
    text: String,
}

impl Picture {
    fn of(board: &Board) -> Self {
        let width = board.tiles.size().width();
        let index = |cell: Pos| cell.row * width + cell.col;
        let mut palette = Vec::new();
        let mut places = HashMap::new();
        let mut tiles = Vec::new();
        for &tile in board.tiles.values() {
            let place = places.entry(tile).or_insert_with(|| {
                palette.push(Sprite::of(tile));
                palette.len() - 1
            });
            tiles.push(*place);
        }
        Self {
            cells: board.cells,
            width,
            height: board.tiles.size().height(),
            palette,
            tiles,
            marks: board.marks.iter().map(|&(cell, mark)| (index(cell), mark)).collect(),
            numbered: board.numbered,
            focus: board.focus.map(index),
            path: board.path.iter().copied().map(index).collect(),
            hidden: board.hidden,
        }
    }
}

impl Sprite {
    fn of(tile: Tile) -> Self {
        let plain = Self { name: tile.into(), variety: String::new(), text: String::new() };
        let suit = |card: Card| card.suit().map(|suit| suit.to_string()).unwrap_or_default();
        match tile {
            Tile::Number(count) => Self { text: count.to_string(), ..plain },
            Tile::Arrow(direction) => Self { variety: direction.to_string(), ..plain },
            Tile::Card(card) => match card.face() {
                Some(Face::Ten) => Self { variety: suit(card), text: "10".to_owned(), ..plain },
                Some(face) => {
                    Self { variety: suit(card), text: face.symbol().to_string(), ..plain }
                }
                None => Self::of(Tile::Empty),
            },
            Tile::CardText(card) => Self { variety: suit(card), text: card.to_string(), ..plain },
            _ => plain,
        }
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Picture::of(self).serialize(serializer)
    }
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Sprite::of(*self).serialize(serializer)
    }
}
