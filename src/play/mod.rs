//! What all front ends share.
//!
//! A key, a click or a line becomes a [`Command`]. The [`Table`] applies it to its game and logs
//! it, and out comes a [`View`] to draw. No front end decides a rule.

mod clock;
mod command;
pub mod deal;
mod game;
pub mod line;
mod log;
pub mod menu;
pub mod mines;
mod search;
mod setup;
pub mod streamline;
mod table;
#[cfg(test)]
mod tests;
mod view;

pub use clock::{Millis, now, today};
pub use command::{Command, Move};
pub use game::{Change, Ending};
pub use search::{Finished, Task, Ticket};
pub use setup::{Kind, Options, Seed, Setup};
pub use table::Table;
pub use view::{Field, Mark, Offer, Tile, View};
