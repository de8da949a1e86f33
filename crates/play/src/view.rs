//! What a front end draws of a game, and how it lets the player act on it.

use std::fmt;

use parlor_cards::Card;
use parlor_core::{Grid, Phrase, Pos};
use parlor_streamline::Direction;
use serde::{Deserialize, Serialize};

use crate::{Command, Millis};

/// All that a front end draws of a game. It never holds a hidden mine or an undealt card.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    pub title: Title,
    #[cfg_attr(test, ts(as = "crate::picture::Picture"))]
    pub board: Board,
    pub controls: Controls,
    pub series: Series,
    /// How to play, in a few sentences.
    pub rules: String,
    pub status: Vec<Figure>,
    /// The help that keeps this game from setting a record.
    pub assist: Option<Figure>,
    /// Whose turn it is, or how the game ended.
    pub headline: String,
    /// What there is to say once the game is over, a paragraph each.
    #[cfg_attr(test, ts(type = "Phrase[]"))]
    pub summary: Vec<Phrase>,
    /// The result of a daily board, in a line that gives nothing away.
    pub share: Option<String>,
    /// What opens this board again, once that gives nothing away.
    pub game_id: Option<String>,
    /// The players' tallies, for a front end that shows no status.
    #[serde(skip)]
    pub tallies: Vec<String>,
    /// The answer to the last command, a sentence each.
    #[cfg_attr(test, ts(type = "Phrase[]"))]
    pub message: Vec<Phrase>,
    /// If the message is one page of several, its number from 1, and how many there are.
    pub page: Option<(usize, usize)>,
    pub ending: Option<Ending>,
    /// Every control of this game, whether or not it can be used just now.
    pub offers: Vec<Offer>,
    /// Where one key saves the game, if one does.
    #[serde(skip)]
    pub file_name: Option<&'static str>,
    /// The time on the clock, in a timed game that has not ended.
    pub clock: Option<Millis>,
    pub clock_running: bool,
}

impl View {
    /// A view of `board` with nothing else to say yet.
    pub(crate) fn new(title: Title, board: Board, controls: Controls) -> Self {
        Self {
            title,
            board,
            controls,
            series: Series::Single,
            rules: String::new(),
            status: Vec::new(),
            assist: None,
            headline: String::new(),
            summary: Vec::new(),
            share: None,
            game_id: None,
            tallies: Vec::new(),
            message: Vec::new(),
            page: None,
            ending: None,
            offers: Vec::new(),
            file_name: None,
            clock: None,
            clock_running: false,
        }
    }

    /// The summary, the line to share, and the game's ID.
    pub fn closing_words(&self) -> Vec<String> {
        let id = self.game_id.iter().map(|id| format!("Game ID: {id}"));
        self.summary.iter().map(Phrase::to_string).chain(self.share.clone()).chain(id).collect()
    }

    /// Whether `action` can be taken just now.
    pub fn allows(&self, action: impl Into<Action> + Copy) -> bool {
        self.offers.iter().any(|offer| offer.enabled && offer.action == action.into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Title {
    pub game: &'static str,
    /// Such as the level and the rules. It may be empty.
    pub details: String,
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joint = if self.details.is_empty() { "" } else { ": " };
        write!(f, "{}{joint}{}", self.game, self.details)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub cells: Cells,
    pub tiles: Grid<Tile>,
    pub marks: Vec<(Pos, Mark)>,
    /// Whether rows and columns are always numbered.
    pub numbered: bool,
    /// The cell to bring into sight, and to put a cursor on.
    pub focus: Option<Pos>,
    /// The way that the last slide took.
    pub path: Vec<Pos>,
    /// While this is set, the clock stands and every tile is covered.
    pub hidden: bool,
    /// The board in its library's own text, where that hides nothing.
    pub text: Option<String>,
}

impl Board {
    pub(crate) fn new(cells: Cells, tiles: Grid<Tile>) -> Self {
        let (marks, path) = Default::default();
        Self { cells, tiles, marks, numbered: false, focus: None, path, hidden: false, text: None }
    }
}

/// The shape of a board's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Cells {
    /// Small, and raised until they are uncovered.
    Buttons,
    /// Flush, for something to move over.
    Floor,
    /// Large, for a piece each.
    Squares,
    /// Taller than wide, on felt.
    Cards,
}

/// What keys, clicks and touches on the board stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Controls {
    /// A cursor taps, flags and chords.
    OpenAndFlag,
    /// A cursor taps.
    Pick,
    /// There is no cursor: a direction is a move.
    Slide,
    /// There is no cursor: any tap is the next step.
    Step,
}

/// What follows a game's ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Series {
    Single,
    Levels,
    /// Two players keep a tally.
    Rounds,
}

/// How a game ended, for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Lost,
    Drawn,
}

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tile {
    Covered,
    Flag,
    Question,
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
    /// A card as the exercise writes it.
    CardText(Card),
    CardBack,
}

/// Something that draws the eye to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// Where a hint says to play.
    Hint,
    /// A number that a hint reasons from.
    Clue,
    /// A mine that a hint finds or relies on.
    Mine,
    /// A safe cell that it finds or relies on.
    Safe,
    /// A cell that it only supposes to be a mine.
    IfMine,
    /// A cell that it only supposes to be safe.
    IfSafe,
    /// The chance of a mine on a covered cell, in percent. Only a certainty is 0 or 100.
    Risk(u8),
    /// Part of the line that won.
    Winning,
    /// The piece or card that came last.
    Latest,
    /// The number whose chord set off a mine.
    FatalChord,
    /// One of the numbers that cannot all be right.
    Clash,
    /// In a review, the click that comes next.
    Played,
    /// In a review, the safe or best cell.
    Better,
    /// In a review, a place where time was lost.
    Slow,
    /// In a review, where the pointer has just been.
    Trail,
    /// In the editor, a cell that a shortest solution crosses.
    Route,
    /// What a move on a free cell leads to with perfect play.
    Win,
    Draw,
    Loss,
    Unknown,
}

impl Mark {
    /// The letter for a move's value, if that is what this marks.
    pub fn value_letter(self) -> Option<&'static str> {
        match self {
            Self::Win => Some("W"),
            Self::Draw => Some("D"),
            Self::Loss => Some("L"),
            Self::Unknown => Some("?"),
            _ => None,
        }
    }
}

/// A control, with the key and the words that every front end uses for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub key: char,
    pub label: &'static str,
    pub action: Action,
    pub enabled: bool,
    /// Whether a small screen may fold it away.
    pub minor: bool,
}

impl Offer {
    pub(crate) fn new(key: char, label: &'static str, action: impl Into<Action>) -> Self {
        Self { key, label, action: action.into(), enabled: true, minor: false }
    }

    pub(crate) fn minor(self) -> Self {
        Self { minor: true, ..self }
    }

    pub(crate) fn when(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Command(Command),
    /// Open the game's review.
    Review,
    /// Let the player pick a cell to [ask](Command::Ask) about.
    Ask,
    /// Open the list of levels, at this one.
    Levels(usize),
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// A figure beside the board, such as the mines left. Its text is `label: value`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figure {
    pub label: String,
    pub value: String,
}

impl Figure {
    pub fn new(label: impl ToString, value: impl ToString) -> Self {
        Self { label: label.to_string(), value: value.to_string() }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.label, self.value)
    }
}
