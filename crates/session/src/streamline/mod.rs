//! Streamline: where its levels come from, and a level in play.

mod daily;
mod game;
mod options;

pub use game::{StreamlineGame, blank};
pub use options::{LevelFile, Options};
