//! The list of no-guess games that each need one technique.

use parlor_mines::coach::{Technique, Theme};
use parlor_mines::{Level, Rules};
use parlor_session::Options;
use parlor_session::mines::Source;
use parlor_text::{Message, message};
use parlor_training::techniques;
use serde::Serialize;

use super::course::picture_of_theme;
use super::{OpenScreen, Opened, Screen};
use crate::board::Board;
use crate::context::Context;
use crate::parts::Link;
use crate::route::Route;
use crate::words::theme_title;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TechniqueGamesModel {
    /// What kind of game each link starts.
    pub note: Message,
    /// From the easiest technique.
    pub games: Vec<TechniqueGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TechniqueGame {
    pub picture: Option<Board>,
    /// The way to the game, labelled with the technique's name.
    pub link: Link,
}

struct TechniqueGamesScreen;

pub(super) fn open(_: &mut Context) -> Opened {
    Ok(Box::new(TechniqueGamesScreen))
}

impl OpenScreen for TechniqueGamesScreen {
    fn title(&self) -> Message {
        message!("technique-games-title")
    }

    fn route(&self, _: &Context) -> Route {
        Route::TechniqueGames
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        Screen::TechniqueGames(TechniqueGamesModel {
            note: message!("technique-games-note"),
            games: techniques().into_iter().map(TechniqueGame::needing).collect(),
        })
    }
}

impl TechniqueGame {
    fn needing(technique: Technique) -> Self {
        let theme = Theme::Technique(technique);
        let source =
            Source::NoGuess { level: Level::INTERMEDIATE, grade: None, technique: Some(technique) };
        let game = Route::play(Options::mines(Rules::Modern, source));
        Self { picture: picture_of_theme(theme), link: Link::new(theme_title(theme), game) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_the_one_that_its_documented_link_names() {
        let link = "/play/game=mines&level=intermediate&board=no-guess&technique=hole";
        assert_eq!(TechniqueGame::needing(Technique::Hole).link.route, Route::parse(link).unwrap());
    }
}
