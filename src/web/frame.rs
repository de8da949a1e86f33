//! A view as the page gets it. `web/js/types.js` is the other side.

use std::collections::HashMap;

use parlor_cards::Face;
use parlor_core::Pos;
use serde::Serialize;
use serde_json::{Value, json};

use super::seat::Play;
use crate::play::wording::whole_percent;
use crate::play::{Kind, Mark, Tile, View, now};

/// A board, with each different tile named once.
#[derive(Serialize)]
pub struct Picture {
    kind: Kind,
    width: usize,
    height: usize,
    palette: Vec<String>,
    tiles: Vec<usize>,
    marks: Vec<(usize, &'static str)>,
    /// In whole percent, of which 0 and 100 are certain.
    risks: Vec<(usize, u8)>,
    paused: bool,
}

impl Picture {
    pub fn new(kind: Kind, view: &View) -> Self {
        let (width, height) = (view.tiles.size().width(), view.tiles.size().height());
        let (mut palette, mut places) = (Vec::new(), HashMap::new());
        let place = |&tile| {
            *places.entry(tile).or_insert_with(|| {
                palette.push(name(tile));
                palette.len() - 1
            })
        };
        let tiles = view.tiles.values().map(place).collect();
        let (mut marks, mut risks) = (Vec::new(), Vec::new());
        for &(pos, mark) in &view.marks {
            let index = pos.row * width + pos.col;
            match mark {
                Mark::Risk(chance) => risks.push((index, whole_percent(chance))),
                Mark::Hint | Mark::Better => marks.push((index, "hint")),
                Mark::Clue => marks.push((index, "clue")),
                Mark::Winning => marks.push((index, "winning")),
                Mark::Latest => marks.push((index, "latest")),
                Mark::Played => marks.push((index, "played")),
                Mark::FatalChord => marks.push((index, "fatal-chord")),
            }
        }
        Self { kind, width, height, palette, tiles, marks, risks, paused: view.paused }
    }
}

/// All that the page shows of a game. `changed` has the cells of the last command.
pub fn frame(number: u64, play: &Play, changed: &[Pos], warnings: Vec<String>) -> Value {
    let (table, now) = (play.session.table(), now());
    let (view, kind) = (table.view(now), table.setup().options.kind());
    json!({
        "table": number,
        "version": play.version,
        "now": now,
        "picture": Picture::new(kind, &view),
        "path": if kind == Kind::Streamline { changed } else { &[] },
        "title": view.title,
        "status": Vec::from_iter(view.fields()),
        "headline": view.headline,
        "summary": view.summary,
        "message": view.message,
        "rules": table.rules(),
        "ended": view.ending.is_some(),
        "offers": view.offers,
        "clock": view.clock,
        "clockRunning": view.clock_running,
        "searching": table.task().is_some(),
        "warnings": warnings,
    })
}

fn name(tile: Tile) -> String {
    let word = match tile {
        Tile::Number(count) => return format!("n{count}"),
        Tile::Arrow(direction) => return format!("arrow {direction}"),
        Tile::Card(card) => match card.face().zip(card.suit()) {
            Some((Face::Ten, suit)) => return format!("card {suit} 10"),
            Some((face, suit)) => return format!("card {suit} {}", face.symbol()),
            None => "empty",
        },
        Tile::Covered => "covered",
        Tile::Flag => "flag",
        Tile::Mine => "mine",
        Tile::Exploded => "exploded",
        Tile::WrongFlag => "wrong-flag",
        Tile::Empty => "empty",
        Tile::Obstacle => "obstacle",
        Tile::Trail => "trail",
        Tile::Snake => "snake",
        Tile::Goal => "goal",
        Tile::Cross => "cross",
        Tile::Nought => "nought",
        Tile::CardBack => "card-back",
    };
    word.to_owned()
}
