//! The levels of Streamline's campaign, and how far the player has got with each.

use parlor_history::{LevelProgress, LevelTotals};
use parlor_session::{Options, streamline};
use parlor_streamline::campaign;
use parlor_text::{Message, message};
use serde::Serialize;

use super::{OpenScreen, Opened, Screen};
use crate::context::Context;
use crate::route::Route;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CampaignModel {
    /// Every level, in order. Any level may be played, whichever levels have been passed.
    pub levels: Vec<ListedLevel>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedLevel {
    /// Counted from 1.
    pub number: usize,
    pub name: Message,
    /// What the level teaches.
    pub lesson: Message,
    /// The fewest moves in which the level can be passed.
    pub par: usize,
    pub progress: LevelProgress,
    /// The way to play the level. The page gets the route's address.
    #[cfg_attr(test, ts(type = "string"))]
    pub route: Route,
}

struct CampaignScreen;

pub(super) fn open(_context: &mut Context) -> Opened {
    Ok(Box::new(CampaignScreen))
}

impl OpenScreen for CampaignScreen {
    fn title(&self) -> Message {
        message!("campaign-title")
    }

    fn route(&self, _context: &Context) -> Route {
        Route::Campaign
    }

    fn model(&mut self, context: &mut Context) -> Screen {
        let totals = context.archive.results().totals();
        let levels = totals.campaign.iter().map(ListedLevel::new).collect();
        Screen::Campaign(CampaignModel { levels })
    }
}

impl ListedLevel {
    fn new(totals: &LevelTotals) -> Self {
        let number = totals.level;
        let level = &campaign()[number - 1];
        let options = streamline::Options::campaign(number).expect("the campaign has the level");
        Self {
            number,
            name: Message::library(level.name()),
            lesson: Message::library(level.lesson()),
            par: level.par(),
            progress: totals.progress(),
            route: Route::play(Options::Streamline(options)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Visitor;

    #[test]
    fn the_address_of_each_level_opens_that_level() {
        let visitor = Visitor::at("/campaign");
        let Screen::Campaign(model) = visitor.screen() else { panic!("the campaign is on show") };
        assert_eq!(model.levels.len(), campaign().len());
        for (number, level) in (1..).zip(&model.levels) {
            let Ok(Route::Play { options, seed: None }) = Route::parse(&level.route.address())
            else {
                panic!("level {number} has the address {:?}", level.route)
            };
            let expected = streamline::Options::campaign(number).unwrap();
            assert_eq!(options, Options::Streamline(expected));
        }
    }
}
