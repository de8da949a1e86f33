//! The way that a game took to its first ending.

use anyhow::Result;
use parlor_mines::Layout;

use super::Table;
use crate::play::log::{Chance, Entry, Event};
use crate::play::{Assist, Millis, Move, Tile};

#[derive(Default)]
pub(in crate::play) struct Trace {
    /// The moves that were not undone, wasted ones included, each with the time on the clock.
    pub line: Vec<(Millis, Move)>,
    /// Every move that was tried, undone or not.
    pub tried: Vec<Move>,
    /// How many moves were undone and not redone.
    pub undone: usize,
    pub mines: Option<Layout>,
    pub assist: Option<Assist>,
}

impl Table {
    /// Plays the log again on a fresh table, so that the clock and the rules are the game's own.
    pub(in crate::play) fn trace(&self) -> Result<Trace> {
        let mut table = Self::new(self.setup.clone())?;
        let mut trace = Trace { assist: self.assist, ..Trace::default() };
        // Where in the line each move that can be undone is.
        let mut places = Vec::new();
        for Entry { at, event } in self.log.iter().cloned() {
            if table.verdict.is_some() || table.ending().is_some() {
                break;
            }
            table.record(event.clone(), at)?;
            let is_done = table.done.len() > places.len();
            let played = match event {
                // The first click was refused for want of room, and never reached the board.
                Event::Play(Move::Open(pos))
                    if !is_done
                        && trace.mines.is_none()
                        && table.view(at).tiles.get(pos) == Some(&Tile::Covered) =>
                {
                    continue;
                }
                Event::Play(played) => played,
                Event::Redo if is_done => {
                    trace.undone -= 1;
                    table.done[places.len()].played
                }
                Event::Undo => {
                    if let Some(place) = places.pop() {
                        trace.line.truncate(place);
                        trace.undone += 1;
                    }
                    continue;
                }
                Event::Chance(Chance::Mines(layout)) => {
                    trace.mines = Some(layout);
                    continue;
                }
                _ => continue,
            };
            places.extend(is_done.then_some(trace.line.len()));
            trace.line.push((table.clock.read(at), played));
            trace.tried.push(played);
        }
        Ok(trace)
    }
}
