use std::fmt;

use parlor_cards::Card;
use parlor_core::{Grid, Pos};
use parlor_streamline::Direction;
use serde::Serialize;

use super::{Command, Ending, Millis};

/// All that a front end draws of a game. It never holds a hidden mine or an undealt card.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub title: String,
    pub tiles: Grid<Tile>,
    pub marks: Vec<(Pos, Mark)>,
    /// The board in its library's own text, where that hides nothing.
    pub text: Option<String>,
    pub status: Vec<Field>,
    /// The help that keeps this game from setting a record.
    pub assist: Option<Field>,
    /// Whose turn it is, or how the game ended.
    pub headline: String,
    /// What there is to say once the game is over, a paragraph each.
    pub summary: Vec<String>,
    /// The same for a front end that shows `text` and no status: the players' tallies.
    pub tallies: Vec<String>,
    /// The answer to the last command, if it needs one.
    pub message: String,
    pub ending: Option<Ending>,
    /// The commands worth a key or a button just now.
    pub offers: Vec<Offer>,
    /// The time on the clock, in a timed game that has not ended.
    pub clock: Option<Millis>,
    pub clock_running: bool,
    /// While this is set, every tile is covered.
    pub paused: bool,
}

impl View {
    /// A view of `tiles` with nothing else to say yet.
    pub fn new(title: String, tiles: Grid<Tile>) -> Self {
        Self {
            title,
            tiles,
            marks: Vec::new(),
            text: None,
            status: Vec::new(),
            assist: None,
            headline: String::new(),
            summary: Vec::new(),
            tallies: Vec::new(),
            message: String::new(),
            ending: None,
            offers: Vec::new(),
            clock: None,
            clock_running: false,
            paused: false,
        }
    }

    /// The status, and then the help that was used.
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.status.iter().chain(&self.assist)
    }

    pub fn add_field(&mut self, label: impl ToString, value: impl ToString) {
        self.status.push(Field::new(label, value));
    }
}

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Covered,
    Flag,
    Number(u8),
    Mine,
    Exploded,
    WrongFlag,
    Empty,
    Obstacle,
    Trail,
    Arrow(Direction),
    Snake,
    Goal,
    Cross,
    Nought,
    Card(Card),
    CardBack,
}

/// Something that draws the eye to a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// Where a hint says to play.
    Hint,
    /// A number that a hint reasons from.
    Clue,
    /// The chance of a mine on a covered cell.
    Risk(f64),
    /// Part of the line that won.
    Winning,
    /// The piece or card that came last.
    Latest,
    /// The number whose chord set off a mine.
    FatalChord,
    /// In a review, the click that comes next.
    Played,
    /// In a review, the safe or best cell.
    Better,
}

/// A command, with the key and the words that every front end uses for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Offer {
    pub key: char,
    pub label: &'static str,
    pub command: Command,
}

impl Offer {
    pub fn new(key: char, label: &'static str, command: Command) -> Self {
        Self { key, label, command }
    }
}

/// One step of a hint. Its text is enough without its marks.
#[derive(Clone, Debug, PartialEq)]
pub struct Tip {
    pub text: String,
    pub marks: Vec<(Pos, Mark)>,
}

impl Tip {
    /// A tip that points at `cells`.
    pub fn new(text: impl ToString, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self {
            text: text.to_string(),
            marks: cells.into_iter().map(|pos| (pos, Mark::Hint)).collect(),
        }
    }
}

/// A figure beside the board, such as the mines left. Its text is `label: value`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Field {
    pub label: String,
    pub value: String,
}

impl Field {
    pub fn new(label: impl ToString, value: impl ToString) -> Self {
        Self { label: label.to_string(), value: value.to_string() }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.label, self.value)
    }
}
