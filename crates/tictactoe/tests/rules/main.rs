//! The rules of both games, as a caller sees them.

mod board;
mod computer;
mod drawing;
mod game;
mod player;
mod position;
mod solver;
mod win;
