//! One game, as its setup and its log.
//!
//! A [`Setup`] holds all that is settled before a game begins. The log is the list of every
//! [`Event`] since then, each with its time. A [`Session`] applies the events to the game's rules,
//! and so knows the board, the clock and the result. Replaying a stored log gives the same session
//! again. The crate has no words for players: a refusal or an error is an enum that carries values.
//!
//! ```
//! use parlor_core::Pos;
//! use parlor_session::{Effect, Event, Kind, Move, Options, Seed, Session, Setup, line};
//!
//! let options = Options::Tictactoe(line::Options::new(Kind::Tictactoe, None, None));
//! let mut session = Session::new(Setup { options, seed: Seed::new(None, 7) }).unwrap();
//! let change = session.apply(Event::Play(Move::Place(Pos::new(1, 1))), 0).unwrap();
//! assert_eq!(change.effect, Effect::Placed);
//!
//! let restored = Session::restore(session.setup().clone(), session.log().to_vec()).unwrap();
//! assert!(restored.can_undo());
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | say which game is played, and how | [`Setup`], [`Options`], [`Seed`] |
//! | play, undo, pause or give up | [`Session`], [`Event`], [`Move`] |
//! | learn what an event did, or why it did nothing | [`Change`], [`Refusal`] |
//! | lay mines, shuffle, or get the computer's move | [`Game::draw_chance`], [`Chance`] |
//! | read the board | [`Game`], then [`mines`], [`streamline`], [`line`](mod@line) or [`deal`] |
//! | learn how a game ended, and by which moves | [`GameResult`], [`Trace`] |
//! | check a log that comes from outside | [`Session::verify`], [`InvalidLog`] |

mod change;
pub mod deal;
mod errors;
mod game;
mod kind;
pub mod line;
mod log;
pub mod mines;
mod moves;
mod refusal;
mod rules;
mod session;
mod setup;
pub mod streamline;
mod time;

pub use change::{Change, Effect};
pub use errors::{DrawError, InvalidChance, InvalidLog, InvalidOptions};
pub use game::Game;
pub use kind::Kind;
pub use log::{Assist, Chance, Event, LogEntry, Rival, Sample};
pub use moves::Move;
pub use refusal::Refusal;
pub use rules::Ending;
pub use session::{GameResult, Session, Trace};
pub use setup::{Options, Seed, Setup};
pub use time::{DAY, LAST_DATE, Millis, Now};
