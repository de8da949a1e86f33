//! Tournaments for bots, in Mines and in k in a row.
//!
//! A *host*, such as the command line or Python, brings the threads, the files and every
//! [`Player`] that is not one of our own bots. A tournament goes like this:
//!
//! 1. A [`Tournament`] divides the games into [`Heat`]s. A heat is a short run of games for one
//!    entrant in Mines, or for one pair in k in a row.
//! 2. The host has a [`Director`] play the heats, on any number of threads, and records each
//!    [`PlayedGame`] in the [`Results`].
//! 3. The results give the [`Standings`].
//! 4. For a [report], the host judges each [`Case`], which is a game that an entrant did not win.
//!
//! | Module | Job |
//! | --- | --- |
//! | `player`, `own_bots` | What a player is asked, how it can fail, and our own bots as players |
//! | `mines`, `in_a_row` | Each game's boards or openings, and its referee |
//! | `game` | The record of one game, which the referees fill in |
//! | `tournament` | The entrants and the heats |
//! | `director`, `withdrawal` | Playing a heat, and giving up on an entrant that cannot play |
//! | `results`, `standings`, `statistics` | The counts, the ranking, and how sure the ranking is |
//! | `table` | The standings as rows of text |
//! | `findings`, `report` | Why games were not won, and the page that shows it |

mod director;
mod findings;
mod game;
mod in_a_row;
mod mines;
mod own_bots;
mod player;
pub mod report;
mod results;
mod standings;
mod statistics;
pub mod table;
mod tournament;
mod withdrawal;

pub use director::Director;
pub use findings::{Case, Finding};
pub use game::{Forfeit, Outcome, PlayedGame, Seat};
pub use in_a_row::{OpeningTooLong, Openings};
pub use mines::Boards;
pub use own_bots::OwnBot;
pub use player::{Answer, Fault, FaultKind, NoAnswer, Player, Question, mines_question};
pub use results::{Record, Results};
pub use standings::{FirstForfeit, Lead, Standing, Standings};
pub use tournament::{Contest, Entrant, EntryError, Heat, Tournament};
