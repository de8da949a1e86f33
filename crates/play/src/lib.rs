//! The application, which every front end draws. It has no clock, file or thread of its own.
//!
//! A host gives the [`App`] the time and a [`Storage`](storage::Storage), passes it the player's
//! [`Command`]s, runs the [`Job`]s that it orders, and draws its [`View`]s.

mod app;
mod archive;
mod command;
pub mod games;
mod job;
mod link;
mod log;
pub mod menu;
mod picture;
pub mod review;
pub mod rooms;
mod settings;
pub mod stats;
pub mod storage;
mod table;
mod time;
pub mod typed;
#[cfg(test)]
mod typescript;
mod view;
pub mod wording;

pub use app::{
    App, BEAT, GameRequest, JobId, Label, OpenId, Order, Place, Request, Response, ReviewRequest,
    Upload,
};
pub use archive::players::Player;
pub use archive::{Export, Import, Intake, Saving, Tally};
pub use command::{Command, Move};
pub use games::{Kind, Options};
pub use job::{Failure, Job, JobResult};
pub use storage::GameKey;
pub use view::{
    Action, Board, Cells, Controls, Ending, Figure, Mark, Offer, Series, Tile, Title, View,
};

pub use self::time::{Millis, Now};
