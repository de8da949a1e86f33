//! Boards and positions as text.
//!
//! [`Board`](crate::Board) and [`Position`](crate::Position) write themselves with `Display`.
//! A board is read back with `FromStr`, and a position with [`read_position`].

mod bits;
mod board_text;
mod sheet;

pub use board_text::read_position;
