//! The main menu: the games that can be continued, the games that can be started, and the ways to
//! the other screens.

mod action;
mod games;
mod model;
mod state;
#[cfg(test)]
mod tests;
mod today;
mod unfinished;

pub use action::HomeAction;
pub use games::{GameEntry, HomeGame};
pub use model::{HomeModel, HomePlace, PlaceEntry};
use state::HomeScreen;
pub use today::{DailyGame, Today};
pub use unfinished::UnfinishedGame;

use super::Opened;
use crate::context::Context;

pub(super) fn open(context: &mut Context) -> Opened {
    Ok(Box::new(HomeScreen::load(context)))
}
