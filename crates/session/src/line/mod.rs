//! Tic-tac-toe and Mashup: two players take turns to fill cells, and the first with a line wins.

mod board;
mod options;
mod round;

pub use board::Piece;
pub use options::{LONGEST_NAME, NameTooLong, Options};
pub use round::Round;
