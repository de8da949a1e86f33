//! Every place that a player can go, and the address of each.
//!
//! An address is what follows the `#` on the page, and what `parlor mines train` takes. It is read
//! in `read.rs` and written in `write.rs`, and everything else passes a [`Route`].

mod history;
mod read;
mod reviews;
#[cfg(test)]
mod tests;
mod write;

use std::fmt;
use std::sync::Arc;

pub use history::{BoardChoice, HistoryFilter, LocalDay, ResultChoice};
use parlor_history::{GameKey, PlayerKey, Selection};
use parlor_mines::coach::Theme;
use parlor_review::{Drill, Recording, Sketch};
use parlor_session::{Options, Seed};
use parlor_streamline::GameState;
use parlor_training::Lesson;
pub use reviews::{LevelToReview, RaceToReview, RoundToReview};
use serde::{Serialize, Serializer};

use crate::finished::Games;

/// The most bytes in a [memo](Route::memo). A browser stores memos, and a request carries one back,
/// so the review of a longer replay does not outlast a reload.
const LONGEST_MEMO: usize = 400_000;

/// A screen to open, with all that the screen needs to know.
#[derive(Clone)]
pub enum Route {
    Home,
    Settings,
    /// How to install the site, so that the browser keeps the player's games.
    Install,
    Statistics,
    /// The levels of Streamline's campaign.
    Campaign,

    /// The unfinished game at the level of these options, or else a new game. With no seed, the
    /// application picks one.
    Play {
        options: Options,
        seed: Option<Seed>,
    },
    /// A game that is not in the store yet. Its address is the same for every game, and the
    /// options are in the [memo](Self::memo).
    UnsavedGame(Option<Options>),
    StoredGame(GameKey),

    /// The review of a stored game of any kind.
    StoredReview(GameKey),
    /// The review of a game of Mines that is at hand, such as a replay from a file.
    MinesReview(Arc<Recording>),
    RoundReview(RoundToReview),
    LevelReview(LevelToReview),
    RaceReview(Arc<RaceToReview>),
    /// The review of a stored race, with the rival's game beside the player's own.
    StoredRaceReview(GameKey),

    /// The link, the replay file and the picture of finished games. The games are in the
    /// [memo](Self::memo).
    Share(Option<Arc<Games>>),
    /// What a link with this text leads to: the choice between racing its game and watching it, or
    /// the review of a game that cannot be raced, or the review of a race.
    Shared(String),
    /// The review of the games in a link with this text.
    SharedReview(String),
    /// A race against the game in a link with this `text`, or the unfinished race against it.
    Race {
        text: String,
        /// Whether the game is one of the player's own.
        is_own: bool,
    },
    /// A race against a stored game.
    StoredRace(GameKey),

    Train,
    Course,
    Lesson(Lesson),
    /// Rated puzzles of one theme. With `None`, themes are picked to suit the player.
    Puzzles(Option<Theme>),
    /// The list of puzzle themes.
    Themes,
    /// The list of no-guess games that each need one technique.
    TechniqueGames,
    /// Positions to practise from the player's mistakes. The drills in the list come first, even if
    /// they are not due yet.
    Mistakes(Vec<Drill>),
    Storm,
    /// "Win in N" puzzles with this many moves. With `None`, lengths are picked to suit the player.
    WinIn(Option<usize>),

    /// The player's charts. The number picks one of the kinds of board that they have played.
    Progress(Option<usize>),
    History(HistoryFilter),
    /// What has been imported, or the games of one player.
    Imports(Option<PlayerKey>),
    /// The screen that asks whether to delete some games. Opening the screen deletes nothing.
    Deletion {
        games: Selection,
        /// The page of the history to go back to, after the question about a single game.
        list: HistoryFilter,
    },

    /// The analysis board of Mines.
    Analysis(Option<Sketch>),
    /// The editor of Streamline's levels.
    Editor(Option<GameState>),
}

impl Route {
    /// A new game with these options, or the unfinished game that has them.
    pub fn play(options: Options) -> Self {
        Self::Play { options, seed: None }
    }

    /// The screen that asks whether to delete `games`, with no page of the history to go back to.
    pub fn deletion(games: Selection) -> Self {
        Self::Deletion { games, list: HistoryFilter::default() }
    }
}

/// The page gets a route as its address.
impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.address().serialize(serializer)
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.address().fmt(f)
    }
}

impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        self.address() == other.address() && self.memo() == other.memo()
    }
}
