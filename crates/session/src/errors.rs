//! Why options, a log or a [`Chance`](crate::Chance) (an outcome that no player decided) cannot be
//! used. A variant that wraps a library's error leaves the explanation to that error.

use parlor_core::text::TextError;
use parlor_core::{Exhausted, SizeError};
use parlor_mines::{LayError, NoGuessError, TooManyMines};
use parlor_streamline::{GenerateError, RandomLevelError};
use parlor_tictactoe::{MoveError, SetupError};

/// Why no game can be started with some options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InvalidOptions {
    /// A board's text, a game ID or a level file cannot be read.
    Text(TextError),
    Size(SizeError),
    /// The mines leave no room for the safe first click that the rules promise.
    TooManyMines(TooManyMines),
    /// The mines leave no room for the opening that a no-guess board starts with.
    NoGuess(NoGuessError),
    /// The list of Streamline level files is empty.
    NoLevels,
    /// No random Streamline level has this size and this many obstacles.
    RandomLevel(RandomLevelError),
    /// Tic-tac-toe or Mashup cannot be played with this size or this length of line.
    Round(SetupError),
    /// A move of a round's opening cannot be played.
    Opening(MoveError),
}

/// Why a game did not accept some chance. Chance that the game drew itself always fits, so only a
/// damaged log brings this error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InvalidChance {
    /// The game was not waiting for chance of this kind.
    NotAwaited,
    /// A game of Mines was given chance other than a layout of mines.
    NotALayout,
    /// The mines are laid already, or the layout is of another level.
    Layout(LayError),
    /// The text of a Streamline level cannot be read.
    Level(TextError),
    /// Mashup cannot be played with these decks.
    Decks(SetupError),
    /// The computer's move, or a move of the round's opening, cannot be played.
    Move(MoveError),
}

/// Why [`Game::draw_chance`](crate::Game::draw_chance) drew nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrawError {
    /// The budget ran out before a board that needs no guess was found.
    NoGuessBoardNotFound(Exhausted),
    /// The mines leave no room for an opening at the first click.
    NoRoomForOpening(NoGuessError),
    RandomLevel(RandomLevelError),
    DailyLevel(GenerateError),
    /// The Streamline level comes from the campaign or a file, so there is no level to draw.
    LevelIsGiven,
    /// The budget ran out before the computer chose its move.
    ReplyNotFound(Exhausted),
    /// The round is over, so the computer has no move.
    NoReply,
}

/// Why a setup and a log make no session. Replaying a log can fail with the first two variants.
/// The others come only from [`Session::verify`](crate::Session::verify).
///
/// An `event` is the index of an entry in the log, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InvalidLog {
    Options(InvalidOptions),
    /// An event is chance that does not fit the game.
    Chance {
        event: usize,
        reason: InvalidChance,
    },
    /// The log has more than the `most` events that a game may have.
    TooManyEvents {
        most: usize,
    },
    /// An event's time is after [`LAST_DATE`](crate::LAST_DATE).
    UnrealDate {
        event: usize,
    },
    /// The moves together change more than the `most` cells that a game may change.
    TooManyCellsChanged {
        most: usize,
    },
    /// The log holds no play that would be stored.
    NothingPlayed,
    /// A player's name has more than the `most` characters that a name may have.
    NameTooLong {
        most: usize,
    },
    /// The tally of earlier rounds has more wins than games, or more games than anyone can play.
    ImpossibleTally,
    /// The time of an imported replay is longer than any game can take.
    TimeTooLong,
    /// An imported replay counts more clicks than any game can have.
    TooManyClicks,
}

impl From<InvalidOptions> for InvalidLog {
    fn from(error: InvalidOptions) -> Self {
        Self::Options(error)
    }
}
