//! A board as the page gets it, with each different tile described once.

use std::collections::HashMap;

use parlor_cards::Face;
use parlor_core::Pos;
use serde::{Serialize, Serializer};

use crate::view::{Board, Cells, Mark, Tile};

/// Cells are counted in reading order.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    cells: Cells,
    width: usize,
    height: usize,
    palette: Vec<Sprite>,
    /// Each cell's place in the palette.
    tiles: Vec<usize>,
    marks: Vec<(usize, Mark)>,
    numbered: bool,
    focus: Option<usize>,
    path: Vec<usize>,
    hidden: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sprite {
    name: &'static str,
    /// An arrow's direction, or a card's suit.
    variety: String,
    /// A number, or a card's face.
    text: String,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (width, height) = (self.tiles.size().width(), self.tiles.size().height());
        let index = |pos: Pos| pos.row * width + pos.col;
        let (mut palette, mut places) = (Vec::new(), HashMap::new());
        let place = |&tile| {
            *places.entry(tile).or_insert_with(|| {
                palette.push(sprite(tile));
                palette.len() - 1
            })
        };
        let tiles = self.tiles.values().map(place).collect();
        let marks = self.marks.iter().map(|&(pos, mark)| (index(pos), mark)).collect();
        let (focus, path) = (self.focus.map(index), self.path.iter().copied().map(index).collect());
        let Self { cells, numbered, hidden, .. } = *self;
        Picture { cells, width, height, palette, tiles, marks, numbered, focus, path, hidden }
            .serialize(serializer)
    }
}

fn sprite(tile: Tile) -> Sprite {
    let (mut variety, mut text) = Default::default();
    let name = match tile {
        Tile::Number(count) => {
            text = count.to_string();
            "number"
        }
        Tile::Arrow(direction) => {
            variety = direction.to_string();
            "arrow"
        }
        Tile::Card(card) if let Some((face, suit)) = card.face().zip(card.suit()) => {
            variety = suit.to_string();
            text = if face == Face::Ten { "10".to_owned() } else { face.symbol().to_string() };
            "card"
        }
        Tile::Empty | Tile::Card(_) => "empty",
        Tile::Covered => "covered",
        Tile::Flag => "flag",
        Tile::Mine => "mine",
        Tile::Exploded => "exploded",
        Tile::WrongFlag => "wrong-flag",
        Tile::Obstacle => "obstacle",
        Tile::Trail => "trail",
        Tile::Snake => "snake",
        Tile::Goal => "goal",
        Tile::Cross => "cross",
        Tile::Nought => "nought",
        Tile::CardBack => "card-back",
    };
    Sprite { name, variety, text }
}
