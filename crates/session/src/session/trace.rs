//! The moves by which a game reached its first ending.

use super::Session;
use crate::{Assist, Chance, Event, InvalidLog, LogEntry, Millis, Move, Sample};

/// What a review needs from a log, up to the game's first ending.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    /// The moves that were not undone, wasted clicks included, each with the time on the clock.
    pub line: Vec<(Millis, Move)>,
    /// Every move that was tried, undone or not.
    pub tried: Vec<Move>,
    /// How many moves were undone and not redone.
    pub undone: usize,
    /// The first [`Chance`] in the log. In Mines, this is the layout.
    pub first_chance: Option<Chance>,
    /// The first help that the player had.
    pub assist: Option<Assist>,
    /// Where the pointer went.
    pub pointer: Vec<Sample>,
}

impl Trace {
    fn add_move(&mut self, elapsed: Millis, played: Move) {
        self.line.push((elapsed, played));
        self.tried.push(played);
    }
}

impl Session {
    /// Traces the game by playing its log again in a fresh session, so that the times and the
    /// refusals are exactly the game's own.
    pub fn trace(&self) -> Result<Trace, InvalidLog> {
        let mut replay = Self::new(self.setup.clone())?;
        let mut trace = Trace { assist: self.assist(), ..Trace::default() };
        // The index in `trace.line` of each move that can be undone. An undo also drops the wasted
        // clicks that came after its move.
        let mut undoable = Vec::new();
        for LogEntry { at, event } in self.log.iter().cloned() {
            if replay.result().is_some() || replay.game().ending().is_some() {
                break;
            }
            let next_redo = replay.turns.next_redo();
            let is_accepted = replay.apply(event.clone(), at).is_ok();
            match event {
                Event::Play(played) if is_accepted => {
                    undoable.push(trace.line.len());
                    trace.add_move(replay.elapsed(at), played);
                }
                Event::Play(played) if replay.game().counts_refused(played) => {
                    trace.add_move(replay.elapsed(at), played);
                }
                Event::Undo if let Some(index) = undoable.pop() => {
                    trace.line.truncate(index);
                    trace.undone += 1;
                }
                Event::Redo if is_accepted && let Some(played) = next_redo => {
                    trace.undone -= 1;
                    undoable.push(trace.line.len());
                    trace.add_move(replay.elapsed(at), played);
                }
                Event::Chance(chance) if trace.first_chance.is_none() => {
                    trace.first_chance = Some(chance);
                }
                Event::Pointer(samples) => trace.pointer.extend(samples),
                _ => {}
            }
        }
        Ok(trace)
    }
}
