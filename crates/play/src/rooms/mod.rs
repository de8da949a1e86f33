//! The places outside a game: the trainer, the player's progress, the analysis board, the level
//! editor, and the reviews of every game but Mines.
//!
//! Each is a room with an address, such as `train/puzzles`. It gives a [`Panel`] to draw, takes
//! [`Act`]s, and leaves its searches to tasks.

mod analysis;
mod overview;
mod pages;
mod panel;
mod progress;
pub(crate) mod round;
mod sketch;
pub(crate) mod streamline;
mod task;
#[cfg(test)]
mod tests;
mod trainer;
mod undo;

use anyhow::{Result, bail};
pub use panel::{Act, Beside, Block, Button, Item, Panel, Shape, Taps};
use parlor_core::Rng;
pub use sketch::Sketch;
pub use streamline::editor_address;
pub(crate) use task::{Done, Task};
pub(crate) use trainer::Mistakes;

use crate::archive::Archive;
use crate::{Failure, Now};

pub(crate) trait Room: Send {
    fn panel(&mut self, desk: &mut Desk) -> Panel;

    fn act(&mut self, _: Act, _: &mut Desk) {}

    /// What to work out next. It is asked only while no task of its own runs.
    fn task(&mut self, _: &mut Desk) -> Option<Task> {
        None
    }

    /// Whether the task that is running has been overtaken.
    fn has_moved_on(&self) -> bool {
        false
    }

    fn take(&mut self, _: Result<Done, Failure>, _: &mut Desk) {}
}

/// What a room has to hand.
pub(crate) struct Desk<'a> {
    pub archive: &'a mut Archive,
    pub rng: &'a mut Rng,
    pub now: Now,
}

pub(crate) fn open(address: &str, desk: &mut Desk) -> Result<Box<dyn Room>> {
    match Vec::from_iter(address.split('/'))[..] {
        ["train", ref rest @ ..] => trainer::open(rest, desk),
        ["progress", ref rest @ ..] => progress::open(rest, desk),
        ["analyse"] => Ok(Box::new(analysis::Analysis::new(Sketch::blank()))),
        ["analyse", ref rest @ ..] => {
            Ok(Box::new(analysis::Analysis::new(rest.join("/").parse()?)))
        }
        ["review", ref link @ ..] => Ok(Box::new(round::RoundReview::open(&link.join("/"))?)),
        ["edit", ref link @ ..] => Ok(Box::new(streamline::Editor::open(&link.join("/"), desk)?)),
        ["compare", moves, ref link @ ..] => {
            Ok(Box::new(streamline::Comparison::open(moves, &link.join("/"), desk)?))
        }
        _ => no_such_place(),
    }
}

fn no_such_place<T>() -> Result<T> {
    bail!("that address names no place in Parlor")
}
