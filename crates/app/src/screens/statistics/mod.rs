//! The player's results, streaks and best times.

mod model;
mod tables;
#[cfg(test)]
mod tests;

pub use model::{BoardRow, CampaignRow, GameRow, PlayerRow, RecentTimes, StatisticsModel};
use parlor_text::{Message, message};
pub use tables::StatisticsTable;

use super::{OpenScreen, Opened, Screen};
use crate::context::Context;
use crate::route::Route;

struct StatisticsScreen;

pub(super) fn open(_context: &mut Context) -> Opened {
    Ok(Box::new(StatisticsScreen))
}

impl OpenScreen for StatisticsScreen {
    fn title(&self) -> Message {
        message!("statistics-title")
    }

    fn route(&self, _context: &Context) -> Route {
        Route::Statistics
    }

    fn model(&mut self, context: &mut Context) -> Screen {
        Screen::Statistics(StatisticsModel::load(context.archive))
    }
}
