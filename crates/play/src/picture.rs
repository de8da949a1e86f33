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
    let (variety, text) = match tile {
        Tile::Number(count) => (String::new(), count.to_string()),
        Tile::Arrow(direction) => (direction.to_string(), String::new()),
        Tile::Card(card) => match card.suit().zip(card.face()) {
            Some((suit, Face::Ten)) => (suit.to_string(), "10".to_owned()),
            Some((suit, face)) => (suit.to_string(), face.symbol().to_string()),
            None => return sprite(Tile::Empty),
        },
        Tile::CardText(card) => {
            (card.suit().map(|suit| suit.to_string()).unwrap_or_default(), card.to_string())
        }
        _ => Default::default(),
    };
    Sprite { name: tile.into(), variety, text }
}
