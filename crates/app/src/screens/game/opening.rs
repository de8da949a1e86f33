//! Starting, resuming and giving up a game.

use parlor_history::{GameKey, LoadError, LoadedGame, SavedSession};
use parlor_session::{Options, Rival, Seed, Setup};
use parlor_share::Shared;
use parlor_text::{Message, message};

use super::race;
use super::screen::GameScreen;
use crate::context::Context;
use crate::finished::{board_to_race, read_link};
use crate::screens::Opened;
use crate::words::Worded;

/// The game that a route leads to. The application first looks whether one of its screens has the
/// game open already, and opens a new screen only if none has.
pub(crate) enum GameToOpen {
    /// A new game, which is a race if it has a rival.
    New(Setup, Option<Rival>),
    /// The unfinished game at the level where the player asked to play.
    LeftAtLevel(LoadedGame),
    /// The game that the player asked for by its key.
    Stored(LoadedGame),
}

impl GameToOpen {
    /// The unfinished game at the level of `options`, or else a new game. A daily board is today's.
    pub fn at_level(mut options: Options, seed: Option<Seed>, context: &mut Context) -> Self {
        options.move_daily_to(context.now.day());
        let setup = Setup { options, seed: seed.unwrap_or_else(|| context.seeds.for_first_game()) };
        // A chosen seed names one board, and no other game of its series will do.
        let is_wanted = |other: &Setup| {
            other.is_same_level(&setup) && (!setup.seed.chosen || other.seed == setup.seed)
        };
        match context.archive.games().latest_unfinished(is_wanted) {
            Some(game) => Self::LeftAtLevel(game),
            None => Self::New(setup, None),
        }
    }

    /// The unfinished race against the game in a link with this `text`, or else a new race.
    pub fn race(text: &str, is_own: bool, context: &mut Context) -> Result<Self, Message> {
        let Shared { text, first, .. } = read_link(text)?;
        let options =
            board_to_race(&first.session).ok_or_else(|| message!("race-cannot-be-raced"))?;
        let rival = Rival { name: first.name, is_own, game: text };
        let mut on_same_board =
            context.archive.games().unfinished(|setup| setup.options == options);
        let unfinished = on_same_board.find(|game| game.session().rival() == Some(&rival));
        drop(on_same_board);
        Ok(match unfinished {
            Some(game) => Self::LeftAtLevel(game),
            None => Self::New(Setup { options, seed: context.seeds.for_first_game() }, Some(rival)),
        })
    }

    /// The game at `key`, which may be a provisional key.
    pub fn stored(key: GameKey, context: &mut Context) -> Result<Self, Message> {
        context.archive.games().load(key).map(Self::Stored).map_err(|error| error.message())
    }

    /// `None` for a new game.
    pub fn key(&self) -> Option<GameKey> {
        match self {
            Self::New(..) => None,
            Self::LeftAtLevel(game) | Self::Stored(game) => Some(game.key()),
        }
    }

    /// Opens the game on a new screen. A game that was left with its clock running comes back paused.
    pub fn open(self, context: &mut Context) -> Opened {
        let was_left_at_level = matches!(self, Self::LeftAtLevel(_));
        let saved = match self {
            Self::New(setup, rival) => race::new_game(setup, rival, context.archive, context.now)?,
            Self::LeftAtLevel(game) | Self::Stored(game) => {
                SavedSession::open(game, context.archive, context.now)
                    .map_err(|error| error.message())?
            }
        };
        let mut screen = GameScreen::new(saved, context);
        if was_left_at_level {
            screen.say_that_game_goes_on();
        }
        Ok(Box::new(screen))
    }

    /// Shows the game on `screen`, which has the game open already.
    pub fn reuse(self, screen: &mut GameScreen) {
        if let Self::LeftAtLevel(_) = self {
            screen.say_that_game_goes_on();
        }
    }
}

/// Gives up an unfinished game. The player must have agreed to a question that names the game.
///
/// A game that is not stored yet may be open on another screen. The application then gives the game
/// up after the present action, and lets the acting screen `come_back` to see the change.
pub(crate) fn give_up(key: GameKey, context: &mut Context) -> Result<(), Message> {
    match SavedSession::load(key, context.archive, context.now) {
        Ok(saved) => saved.give_up(context.archive, context.now),
        Err(LoadError::AlreadyOpen) => *context.game_to_give_up = Some(key),
        Err(error) => return Err(error.message()),
    }
    context.archive.flush(context.now);
    Ok(())
}
