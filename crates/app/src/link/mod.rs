//! Links to games. A link is the part of an address after its `#`, as pairs such as `key=value`.
//!
//! Players share links, so every form of link that was ever written must stay readable.
//!
//! | First key | What the link opens |
//! | --- | --- |
//! | `game` | A game from the menu. The other keys are those of the game's form. |
//! | `id` | The board of Mines that has this game ID. |
//! | `cells` | A position of Mines, with `/` between its rows. |
//! | `streamline` | A level of Streamline, with `/` between its rows and `_` for a space. |
//!
//! A link that holds finished games is an address that begins with `/shared/`.

mod level;
mod pairs;
mod pasted;
mod read;
mod shared;
#[cfg(test)]
mod tests;
mod write;

use parlor_session::Kind;
use parlor_text::{Message, message};

pub use level::{level_of, read_level, write_level};
pub use pasted::address_in;
pub(crate) use read::named;
pub use read::read;
pub use shared::{address_of_game, address_of_race, shared_text_in};
pub use write::{write, write_seeded};

/// The message that a link cannot be opened, with an error of [`read()`] as its `cause`.
pub fn cannot_be_opened(cause: Message) -> Message {
    message!("links-cannot-be-opened", cause = cause)
}

/// The value of a link's key `game`.
pub(crate) fn game_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Mines => "mines",
        Kind::Streamline => "streamline",
        Kind::Tictactoe => "tictactoe",
        Kind::Mashup => "mashup",
        Kind::Deal => "deal",
    }
}
