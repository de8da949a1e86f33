//! The entries of a game's log. Logs are stored, so the serialized form of these types is fixed.

use parlor_cards::Deck;
use parlor_core::Pos;
use parlor_mines::Layout;
use parlor_mines::replay::Pointer;
use serde::{Deserialize, Serialize};

use crate::{Millis, Move};

/// An event, with the time at which the front end saw it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    pub at: Millis,
    pub event: Event,
}

/// Something that happened in a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A move, whether or not it achieved anything.
    Play(Move),
    Chance(Chance),
    /// A board that has clues before any move was first shown, which starts the clock.
    Start,
    Undo,
    Redo,
    /// The player was given a hint.
    Hint,
    Pause,
    /// Play goes on. The time since the previous entry does not count, even if that entry was not
    /// a pause.
    Resume,
    /// The player had help that no other event shows.
    Assist(Assist),
    /// The player restarted the game, or agreed to give it up.
    GiveUp,
    /// Where the pointer went.
    Pointer(Vec<Sample>),
    /// The game is a race against an earlier game on the same board. This event counts only as the
    /// first of a log. A race is always timed, and its board is hidden until the clock starts.
    Rival(Box<Rival>),
}

/// The earlier game that a player races.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    /// Who played it. The name may be empty.
    pub name: String,
    /// Whether it is one of the player's own games.
    pub is_own: bool,
    /// The whole game, as a text that a session keeps and never reads.
    pub game: String,
}

/// Where the pointer was at one moment. A sample is serialized as `[time, x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "[number, number, number]"))]
#[serde(from = "(Millis, u16, u16)", into = "(Millis, u16, u16)")]
pub struct Sample {
    /// The time on the game's clock.
    pub time: Millis,
    /// The distance from the board's left edge, in sixteenths of a cell.
    pub x: u16,
    /// The distance from the board's top edge, in sixteenths of a cell.
    pub y: u16,
}

impl Sample {
    const UNITS_PER_CELL: f32 = 16.0;

    /// The sample for a replay's `pointer`, which is measured in cells.
    pub fn of(pointer: Pointer) -> Self {
        let [x, y] = pointer.point().map(|cells| (cells * Self::UNITS_PER_CELL) as u16);
        Self { time: pointer.millis(), x, y }
    }

    /// The sample as a replay's pointer.
    pub fn pointer(self) -> Pointer {
        let in_cells = |units: u16| f32::from(units) / Self::UNITS_PER_CELL;
        Pointer::new(self.time, in_cells(self.x), in_cells(self.y))
    }
}

impl From<(Millis, u16, u16)> for Sample {
    fn from((time, x, y): (Millis, u16, u16)) -> Self {
        Self { time, x, y }
    }
}

impl From<Sample> for (Millis, u16, u16) {
    fn from(sample: Sample) -> Self {
        (sample.time, sample.x, sample.y)
    }
}

/// Something that no player decided. The log holds the outcome itself and never a seed, so that a
/// game replays the same after a generator has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chance {
    /// Where the mines were laid.
    Mines(Layout),
    /// A random or daily Streamline level, as the text of a level file.
    Level(String),
    /// The shuffled decks of the first and the second player of Mashup.
    Decks([Deck; 2]),
    /// The dealer's shuffled deck.
    Deck(Deck),
    /// The computer's move.
    Reply(Pos),
}

/// Help that a player had. An assisted game is counted apart from the others, and sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Assist {
    Hint,
    /// The map of odds was shown.
    Odds,
    /// In tic-tac-toe or Mashup, the player was shown which moves win, draw or lose.
    Values,
    Undo,
    /// The player brought the board, or has played it before.
    KnownLayout,
    /// The player chose the seed, and so may know the game.
    ChosenSeed,
    /// The game was written to a file, where anything can be looked up.
    Save,
    /// The player took the link to the board, where the mines can be looked up.
    Link,
    /// A hint, a rewind or the solver showed the way through this level not long ago.
    EarlierHelp,
    /// The game was imported with times or clicks that real play cannot produce.
    Impossible,
    /// The same daily board was tried before.
    SecondAttempt,
    /// A replay's file says that the program which recorded the game helped the player.
    Aids,
    /// The program that recorded a replay moved mines, to rescue a guess or to punish one.
    MovingMines,
}
