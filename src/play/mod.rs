//! What all front ends share.
//!
//! A key, a click or a line becomes a [`Command`]. The [`Table`] applies it to its game and logs
//! it, and out comes a [`View`] to draw. No front end decides a rule.

mod archive;
mod assist;
mod clock;
mod command;
pub mod deal;
mod figures;
mod game;
pub mod line;
mod log;
pub mod menu;
pub mod mines;
mod record;
pub mod review;
mod search;
mod session;
#[cfg(test)]
mod session_tests;
mod setup;
pub mod stats;
pub mod streamline;
mod table;
#[cfg(test)]
mod tests;
mod view;
pub mod wording;

pub use archive::{Archive, GameKey, Saved};
use assist::Assist;
pub use clock::{Millis, now, today};
pub use command::{Command, Move};
pub use game::{Change, Ending};
pub use search::{Finished, Search, Task, Ticket, exhaustion};
pub use session::Session;
pub use setup::{Kind, Options, Seed, Setup};
pub use stats::{Chart, LevelProgress, Section, Stats};
pub use table::Table;
pub use view::{Field, Mark, Tile, View};
