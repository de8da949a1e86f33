//! The games that can be continued, as the menu lists them.

use parlor_history::{Archive, GameKey};
use parlor_session::mines::{LEVELS, Source};
use parlor_session::{Kind, Millis, Options, Session, streamline};
use parlor_text::{Message, message};
use serde::Serialize;

use crate::screens::game::{how_it_stands, title_of};
use crate::words::Worded;

/// The menu lists no more games than this, since listing a game means replaying its log.
const MOST_LISTED: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct UnfinishedGame {
    pub key: GameKey,
    pub kind: Kind,
    /// The game's name, with its level and its rules.
    pub title: Message,
    /// The game and its level in a few characters, for a narrow list.
    pub label: Message,
    pub last_played: Millis,
    /// Sentences on how the game stands.
    pub details: Vec<Message>,
    /// What the player must agree to before the game is given up.
    pub give_up_question: Message,
    /// Whether this is the game that [`Today::board`](super::Today::board) leads to.
    pub is_on_board: bool,
    #[serde(skip)]
    pub(super) options: Options,
}

impl UnfinishedGame {
    /// The game that was played last comes first.
    pub(super) fn list(archive: &mut Archive) -> Vec<Self> {
        let games = archive.games().unfinished(|_| true).take(MOST_LISTED);
        games.map(|game| Self::new(game.key(), game.session())).collect()
    }

    fn new(key: GameKey, session: &Session) -> Self {
        let options = &session.setup().options;
        let title = title_of(session).message();
        let give_up_question = if session.is_begun() {
            message!("home-give-up-question-as-lost", title = title.clone())
        } else {
            message!("home-give-up-question", title = title.clone())
        };
        Self {
            key,
            kind: options.kind(),
            title,
            label: match session.rival() {
                Some(_) => message!("race-label", game = options.kind().message()),
                None => label(options),
            },
            last_played: session.last_time(),
            details: how_it_stands(session).sentences,
            give_up_question,
            is_on_board: false,
            options: options.clone(),
        }
    }
}

fn label(options: &Options) -> Message {
    let game = options.kind().message();
    let level = match options {
        Options::Mines(mines) => match mines.source {
            Source::Random(level) | Source::NoGuess { level, .. } if LEVELS.contains(&level) => {
                level.message()
            }
            Source::Random(level) | Source::NoGuess { level, .. } => {
                Message::of(level.size().to_string())
            }
            Source::Daily { .. } => return message!("home-label-daily", game = game),
            _ => return message!("home-label-practice", game = game),
        },
        Options::Streamline(streamline::Options::Campaign { number, .. }) => Message::of(*number),
        Options::Streamline(streamline::Options::Daily { .. }) => {
            return message!("home-label-daily", game = game);
        }
        Options::Tictactoe(round) | Options::Mashup(round) => {
            Message::of(format!("{side}x{side}", side = round.size))
        }
        Options::Streamline(_) | Options::Deal(_) => return game,
    };
    message!("home-label-level", game = game, level = level)
}
