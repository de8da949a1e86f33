//! What a finished game shows: its key moments, its figures and its lost time.
//!
//! Every finding is a number, a cell or an enum. The `app` crate puts the findings into words.
//!
//! The root of the crate is about Mines. A review starts from a [`Recording`], which comes from a
//! replay file or from a finished session. A *step* is a click that changed the board, flags
//! included. Steps are counted from 0.
//!
//! | To get | Use | Searches |
//! | --- | --- | --- |
//! | the figures, and the board at each step | [`Recording::outline`], an [`Outline`] | no |
//! | the key moments, the chance of winning and the lost time | [`Recording::report`], a [`Report`] | yes |
//! | the accuracy, and why the game was lost | [`Recording::rating`], a [`Rating`] | yes |
//! | the output of `parlor mines review --json` | [`Recording::review_json`] | yes |
//! | the fewest clicks that clear the board | [`Solution::find`] | yes |
//! | what the trainer and the statistics keep of a game | [`Study::of`] | yes |
//! | a position as one line of text | [`Sketch`] | no |
//!
//! [`round`] judges a round of tic-tac-toe or Mashup. [`streamline`] solves a level of Streamline,
//! and compares the player's way through the level with a shortest way.
//! [`race`] compares two games on the same board.

mod caveat;
mod drill;
mod figures;
mod hesitation;
mod json;
mod moment_kind;
mod outline;
mod playthrough;
pub mod race;
mod recording;
mod report;
pub mod round;
mod sketch;
mod solution;
mod start;
pub mod streamline;
mod study;
mod trail;

pub use caveat::Caveat;
pub use drill::Drill;
pub use figures::Figures;
pub use json::ReviewJson;
pub use moment_kind::MomentKind;
pub use outline::{Outline, StepKind};
pub use recording::{Recording, RecordingError};
pub use report::{
    Alternative, Cost, Fate, LongPause, Luck, Moment, MomentDetail, MoveRisk, NoChances,
    OpeningClicks, PauseTally, Rating, Report, RiskyMove, Saving, SavingCause, StepChance, WhyLost,
};
pub use sketch::{Sketch, SketchError};
pub use solution::Solution;
pub use study::{Choices, Loss, Sightings, Study, WinRates};
pub use trail::cells_just_crossed;
