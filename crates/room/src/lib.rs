//! The referee of a race or a match between people.
//!
//! A [`Room`] has no socket, file, thread or clock. A server tells the room what each connection
//! has said and what the time is, and the room answers with a list of [`Instruction`]s for the server:
//! send this message, run this search, store this round. Every game in a room is a
//! [`Session`](parlor_session::Session), as in solo play.
//!
//! | Module | Job |
//! | --- | --- |
//! | [`protocol`], [`options`] | The JSON that clients send and get |
//! | `room` | Who is here, and the course of a match |
//! | `seats`, `name`, `key` | The players, and how each is known again |
//! | `race` | A round of Mines or Streamline, in which each player has a copy of one board |
//! | `duel` | A round of tic-tac-toe or Mashup, in which two players share a board |
//! | `job`, `bots` | The searches that deal a board, and that play for our bots |
//! | `played_game`, `mistakes` | What is kept of a player's game, and what a teacher learns from it |
//! | `refusal` | Why a message is refused. The server puts that into words. |

mod bots;
mod duel;
mod job;
mod key;
pub mod limits;
mod mistakes;
mod name;
pub mod options;
mod played_game;
pub mod protocol;
mod race;
mod refusal;
mod room;
mod seats;
mod seconds;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod typescript;

pub use job::{Job, JobResult};
pub use key::{Entropy, Key};
pub use mistakes::{Mistakes, mistakes_in};
pub use played_game::{FinishedRound, PlayedGame};
pub use refusal::{Farewell, Refusal};
pub use room::{Changes, ConnectionId, Instruction, Room, SavedRoom, SavedRun};
pub use seconds::Seconds;
