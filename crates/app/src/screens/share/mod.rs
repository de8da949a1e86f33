//! The screen that shares a finished game, or a race: as a link, a replay file or a picture.

mod card;
mod file;

use std::sync::Arc;

pub use card::{ResultCard, ShownResult};
use parlor_text::{Message, message};
use serde::{Deserialize, Serialize};

use super::{Action, OpenScreen, Opened, Outcome, SavedFile, Screen, foreign_action};
use crate::context::Context;
use crate::finished::{Games, Player, board_to_race};
use crate::forms::Field;
use crate::route::Route;
use crate::settings::{NAME_KEY, name_field};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShareModel {
    /// The user's name. `None` if the games are all other people's.
    pub name: Option<Field>,
    /// The address of the link, which follows its `#`. `None` if no link can hold the games.
    pub address: Option<String>,
    /// What the link does for whoever opens it, or why there is no link.
    pub about: Message,
    /// A line to send with the link. It gives nothing of the board away.
    pub line: Message,
    pub card: ResultCard,
    /// The name for a file of the games, without an extension. It is safe on every system.
    pub file_stem: String,
    /// The extension of the file that [`ShareAction::MakeReplay`] gives, if it gives one.
    pub replay_extension: Option<&'static str>,
    pub words: ShareWords,
}

/// The labels of a front end's controls, and what it says once they have done their work.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShareWords {
    pub link: Message,
    pub send: Message,
    pub copy: Message,
    pub copied: Message,
    pub not_copied: Message,
    /// How to open a link that has no site in front of its `#`.
    pub how_to_open: Message,
    pub save_replay: Message,
    pub save_picture: Message,
    pub back: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ShareAction {
    /// Changes the user's name, here and in the settings.
    SetName(String),
    /// Asks for the replay file.
    MakeReplay,
}

struct ShareScreen {
    games: Arc<Games>,
}

pub(super) fn open(games: Arc<Games>, context: &mut Context) -> Opened {
    context.settings.reload_name(context.archive);
    Ok(Box::new(ShareScreen { games }))
}

impl ShareScreen {
    fn what_link_does(&self) -> Message {
        match &*self.games {
            Games::Race(_) => message!("share-about-race"),
            Games::One(game) if board_to_race(&game.session).is_some() => {
                message!("share-about-challenge")
            }
            Games::One(_) => message!("share-about-review"),
        }
    }
}

impl OpenScreen for ShareScreen {
    fn title(&self) -> Message {
        match *self.games {
            Games::One(_) => message!("share-title"),
            Games::Race(_) => message!("share-title-race"),
        }
    }

    fn route(&self, _: &Context) -> Route {
        Route::Share(Some(Arc::clone(&self.games)))
    }

    fn model(&mut self, context: &mut Context) -> Screen {
        let own_name = context.settings.name.trim();
        let has_own_game = self.games.all().iter().any(|game| game.player == Player::User);
        let address = self.games.address(own_name);
        Screen::Share(ShareModel {
            name: has_own_game.then(|| name_field(&context.settings.name)),
            about: match &address {
                Ok(_) => self.what_link_does(),
                Err(reason) => reason.clone().sentence(),
            },
            line: card::line(&self.games, own_name),
            card: ResultCard::of(&self.games, own_name),
            file_stem: file::stem(&self.games, own_name),
            replay_extension: file::extension(&self.games, address.is_ok()),
            address: address.ok(),
            words: ShareWords {
                link: message!("share-link"),
                send: message!("share-send"),
                copy: message!("share-copy"),
                copied: message!("share-copied"),
                not_copied: message!("share-not-copied"),
                how_to_open: message!("share-how-to-open"),
                save_replay: message!("share-save-replay"),
                save_picture: message!("share-save-picture"),
                back: message!("share-back"),
            },
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::Share(action) = action else { return Err(foreign_action()) };
        match action {
            ShareAction::SetName(name) => {
                context.settings.change(NAME_KEY, &name, context.archive)?;
                Ok(Outcome::Stay)
            }
            ShareAction::MakeReplay => {
                let bytes = file::contents(&self.games, context.settings.name.trim())?;
                Ok(Outcome::File(SavedFile { bytes }))
            }
        }
    }
}
