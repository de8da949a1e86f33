//! Mines: its options, a game in play, and how quickly the game was played.

mod game;
mod imported;
mod options;
mod pace;
mod questions;

pub use game::{MinesGame, game_id};
pub use imported::{Clicks, Imported};
pub use options::{LEVELS, Options, Source};
pub use pace::Pace;
