//! The rules of both games, as a caller sees them.

mod board;
mod game;
mod player;
mod win;
