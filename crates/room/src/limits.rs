//! The limits of one room. Each is well above real play.

use parlor_session::{DAY, Millis};

/// The most seats in a race. Tic-tac-toe and Mashup have two.
pub const MOST_PLAYERS: usize = 100;
/// The most of those seats that our bots take, since each bot costs the server a search.
pub const MOST_BOTS: usize = 20;
/// The most connections that watch without a seat. The host is let in even so.
pub const MOST_WATCHERS: usize = 200;
/// The most moves of one player in one round. A slow game of expert has fewer than 1,000.
pub const MOST_MOVES: usize = 5_000;
pub const MOST_ROUNDS: u32 = 1_000;
/// The most characters in a name.
pub const LONGEST_NAME: usize = parlor_session::line::LONGEST_NAME;
/// A room is deleted once it has had no new player and no round for this long.
pub const KEPT_FOR: Millis = 14 * DAY;
