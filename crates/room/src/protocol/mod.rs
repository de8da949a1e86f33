//! The JSON that a room's clients send and get. Bots rely on it, so it may grow but not change.
//! `docs/rooms-protocol.md` describes it for them.

mod from_client;
mod results;
mod to_client;

pub(crate) use from_client::Action;
pub use from_client::{ActionName, FromClient, MoveMessage};
pub use results::{NewRoom, PlayerResult, Results, RoomDetails, RoundResults, TechniqueName};
pub use to_client::{
    ChangedCell, Moved, PlayedCard, PlayerBoard, PlayerState, RoomState, RoundBoard, RoundEnd,
    Standing, Symbol, ToClient, Turn,
};

use parlor_core::{Pos, Size};

/// A board as the protocol's `rows`, given the character that each cell `shows`.
pub(crate) fn rows(size: Size, shows: impl Fn(Pos) -> char) -> Vec<String> {
    let row = |row| (0..size.width()).map(|col| shows(Pos::new(row, col))).collect();
    (0..size.height()).map(row).collect()
}
