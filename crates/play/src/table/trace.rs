//! The way that a game took to its first ending.

use anyhow::Result;

use super::Table;
use crate::log::{Assist, Chance, Event, LogEntry, Sample};
use crate::{Millis, Move};

#[derive(Default)]
pub struct Trace {
    /// The moves that were not undone, wasted ones included, each with the time on the clock.
    pub line: Vec<(Millis, Move)>,
    /// Every move that was tried, undone or not.
    pub tried: Vec<Move>,
    /// How many moves were undone and not redone.
    pub undone: usize,
    pub first_chance: Option<Chance>,
    pub assist: Option<Assist>,
    pub pointer: Vec<Sample>,
}

impl Table {
    /// Plays the log again on a fresh table, so that the clock and the rules are the game's own.
    pub fn trace(&self) -> Result<Trace> {
        let mut table = Self::new(self.setup.clone())?;
        let mut trace = Trace { assist: self.scorecard.assist, ..Trace::default() };
        // Where in the line each move that can be undone is.
        let mut places = Vec::new();
        for LogEntry { at, event } in self.log.iter().cloned() {
            if table.result().is_some() || table.game().ending().is_some() {
                break;
            }
            let is_done = table.apply(event.clone(), at).is_ok();
            let played = match event {
                Event::Play(played) if is_done || table.game().counts_refused(played) => played,
                Event::Redo if is_done => {
                    trace.undone -= 1;
                    table.history.done[places.len()].played
                }
                Event::Undo if let Some(place) = places.pop() => {
                    trace.line.truncate(place);
                    trace.undone += 1;
                    continue;
                }
                Event::Chance(chance) => {
                    trace.first_chance.get_or_insert(chance);
                    continue;
                }
                Event::Pointer(samples) => {
                    trace.pointer.extend(samples);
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
