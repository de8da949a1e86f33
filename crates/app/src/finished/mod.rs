//! Finished games as things to share and to race. The screens for that are `share`, `challenge` and
//! the game's own.

mod board;
mod run;

pub(crate) use board::{board_to_race, has_seen_board, note_board_seen};
use parlor_history::Archive;
use parlor_session::mines::Source;
use parlor_session::{Options, Rival, Session};
use parlor_share::{NamedGame, Shared};
use parlor_text::{Message, message};
pub(crate) use run::{Finish, Run, Track, had_help};
use serde::{Deserialize, Serialize};

use crate::link;
use crate::words::Worded;

/// A game that has a result, and who played it.
#[derive(Clone)]
pub struct FinishedGame {
    pub(crate) player: Player,
    pub(crate) session: Session,
}

/// The user's own name is a setting, so it is looked up only when it is needed.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Player {
    User,
    /// The user, in an earlier game that they have since raced.
    UsersGhost,
    /// Somebody else. The name is safe to print, and may be empty.
    Other(String),
}

/// What one link holds: a game, or the two games of a race.
#[derive(Clone)]
pub enum Games {
    One(Box<FinishedGame>),
    /// The game that was raced, and then the game that raced it.
    Race(Box<[FinishedGame; 2]>),
}

impl Player {
    pub fn of_rival(rival: &Rival) -> Self {
        if rival.is_own {
            Self::UsersGhost
        } else {
            Self::Other(parlor_share::tidy_name(&rival.name))
        }
    }

    /// What the player is called on the user's own screens.
    pub fn label(&self) -> Message {
        match self {
            Self::User => message!("sharing-you"),
            Self::UsersGhost => message!("sharing-your-ghost"),
            Self::Other(name) if name.is_empty() => message!("sharing-no-name"),
            Self::Other(name) => Message::of(name.as_str()),
        }
    }

    /// The name that goes into a link or a file, given the user's `own_name`. It may be empty.
    pub fn name(&self, own_name: &str) -> String {
        match self {
            Self::User => own_name.to_owned(),
            Self::UsersGhost => message!("sharing-ghost").to_string(),
            Self::Other(name) => name.clone(),
        }
    }
}

impl FinishedGame {
    /// A game from the user's history. An imported game belongs to the player whom its file names.
    pub(crate) fn from_history(session: Session, archive: &mut Archive) -> Self {
        let mut player = Player::User;
        if let Options::Mines(options) = &session.setup().options
            && let Source::Imported(imported) = &options.source
        {
            let encoding =
                imported.encoding().unwrap_or_else(|| archive.imports().usual_encoding());
            let name = imported.player.shown(encoding);
            if !name.is_empty() {
                player = Player::Other(name);
            }
        }
        Self { player, session }
    }

    /// The game that `rival` holds.
    pub(crate) fn of_rival(rival: &Rival) -> Result<Self, Message> {
        let session = read_link(&rival.game)?.first.session;
        Ok(Self { player: Player::of_rival(rival), session })
    }
}

impl From<NamedGame> for FinishedGame {
    fn from(game: NamedGame) -> Self {
        Self { player: Player::Other(game.name), session: game.session }
    }
}

impl From<FinishedGame> for Games {
    fn from(game: FinishedGame) -> Self {
        Self::One(game.into())
    }
}

impl From<Shared> for Games {
    fn from(shared: Shared) -> Self {
        match shared.second {
            Some(second) => Self::Race([shared.first.into(), second.into()].into()),
            None => FinishedGame::from(shared.first).into(),
        }
    }
}

impl Games {
    /// The user's `game`, together with its rival if the game was a race.
    pub(crate) fn with_rival(game: FinishedGame) -> Result<Self, Message> {
        Ok(match game.session.rival() {
            Some(rival) => Self::Race([FinishedGame::of_rival(rival)?, game].into()),
            None => game.into(),
        })
    }

    pub(crate) fn all(&self) -> &[FinishedGame] {
        match self {
            Self::One(game) => std::slice::from_ref(game),
            Self::Race(games) => games.as_slice(),
        }
    }

    /// The address of the link to these games, in which the user is called `own_name`.
    pub(crate) fn address(&self, own_name: &str) -> Result<String, Message> {
        match self {
            Self::One(game) => link::address_of_game(&game.player.name(own_name), &game.session),
            Self::Race(games) => {
                let [first, second] = &**games;
                link::address_of_race(
                    (&first.player.name(own_name), &first.session),
                    (&second.player.name(own_name), &second.session),
                )
            }
        }
    }

    /// The games as text for a page to keep through a reload. Unlike a link, it tells which of them
    /// are the user's own.
    pub(crate) fn to_memo(&self) -> Option<String> {
        let players: Vec<_> = self.all().iter().map(|game| &game.player).collect();
        serde_json::to_string(&(players, self.address("").ok()?)).ok()
    }

    pub(crate) fn from_memo(memo: &str) -> Option<Self> {
        let (players, address): (Vec<Player>, String) = serde_json::from_str(memo).ok()?;
        let mut games = Self::from(read_link(&link::shared_text_in(&address)?).ok()?);
        let all = match &mut games {
            Self::One(game) => std::slice::from_mut(&mut **game),
            Self::Race(games) => games.as_mut_slice(),
        };
        // A memo may have been changed outside the program, so it only says which games are the
        // user's own. Other players keep the names from the link, which were made safe to print.
        for (game, player) in all.iter_mut().zip(players) {
            if !matches!(player, Player::Other(_)) {
                game.player = player;
            }
        }
        Some(games)
    }
}

/// The games in the text of a link.
pub(crate) fn read_link(text: &str) -> Result<Shared, Message> {
    parlor_share::read(text).map_err(|error| link::cannot_be_opened(error.message()))
}
