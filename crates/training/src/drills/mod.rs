//! A *drill* is a position from the player's own games in which the player went wrong or paused for
//! long. `deck` says when each drill is due, and `run` sets the drills that are due.

mod deck;
mod run;

pub use deck::{Card, Deck, DeckCounts, Wait};
pub use run::{DrillRun, SavedDrills};
