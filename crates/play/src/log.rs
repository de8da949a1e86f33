//! A game is its setup and its log. Replaying the log through the rules gives everything else.

use parlor_cards::Deck;
use parlor_core::Pos;
use parlor_mines::Layout;
use parlor_mines::replay::Pointer;
use serde::{Deserialize, Serialize};

use crate::{Millis, Move};

/// Something that happened, and when the front end saw it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    pub at: Millis,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A move, whether or not it achieved anything.
    Play(Move),
    Chance(Chance),
    /// A board that opens by itself was first shown, which starts its clock.
    Start,
    Undo,
    Redo,
    Hint,
    Pause,
    /// The time since the entry before this one does not count, even if that was no pause.
    Resume,
    /// Help that no other event shows.
    Assist(Assist),
    /// The player restarted the game, or agreed to give it up.
    GiveUp,
    /// Where the pointer went.
    Pointer(Vec<Sample>),
}

/// The time on the game's clock, and how far the pointer was right of the board's corner and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sample(pub Millis, pub u16, pub u16);

impl Sample {
    const UNITS_PER_CELL: f32 = 16.0;

    pub fn of(pointer: Pointer) -> Self {
        let [x, y] = pointer.point().map(|cells| (cells * Self::UNITS_PER_CELL) as u16);
        Self(pointer.millis(), x, y)
    }

    pub fn pointer(self) -> Pointer {
        let [x, y] = [self.1, self.2].map(|units| f32::from(units) / Self::UNITS_PER_CELL);
        Pointer::new(self.0, x, y)
    }
}

/// What no player decided. It is logged as it fell and never as a seed, so that a game replays the
/// same after a generator has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chance {
    Mines(Layout),
    /// A random Streamline level, as the text of its file.
    Level(String),
    Decks([Deck; 2]),
    Deck(Deck),
    /// The computer's move.
    Reply(Pos),
}

/// Help that a player had. It makes a game count apart from the others, and set no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Assist {
    Hint,
    /// The map of odds was shown.
    Odds,
    /// The value of each move was shown.
    Values,
    Undo,
    #[strum(to_string = "known board")]
    KnownLayout,
    #[strum(to_string = "seed")]
    ChosenSeed,
    /// The game was written to a file, where anything can be looked up.
    Save,
    /// The link to its board was taken, where the mines can be looked up.
    Link,
    /// A hint, a rewind or the solver showed the way through this level not long ago.
    #[strum(to_string = "help on an earlier try")]
    EarlierHelp,
    /// The game was imported with times or clicks that real play cannot produce.
    #[strum(to_string = "impossible times or clicks")]
    Impossible,
    /// The same daily board was tried before.
    #[strum(to_string = "second try")]
    SecondAttempt,
    /// A replay's file says that its program helped the player.
    #[strum(to_string = "cheat mode or aids")]
    Aids,
    /// A replay's program moved mines, to rescue a guess or to punish it.
    #[strum(to_string = "moving mines")]
    MovingMines,
}
