//! A board as a front end draws it. It never holds a hidden mine or an undealt card.

mod games;
mod marks;
mod picture;

pub(crate) use marks::{risk_marks, value_marks};
use parlor_cards::Card;
use parlor_core::{Grid, Pos};
use parlor_streamline::Direction;
#[cfg(test)]
pub(crate) use picture::Picture;
use serde::{Deserialize, Serialize};

/// A grid of tiles and the marks over them, for any game. The page gets a board as a `Picture`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "Picture"))]
pub struct Board {
    pub cells: Cells,
    pub tiles: Grid<Tile>,
    pub marks: Vec<(Pos, Mark)>,
    /// Whether rows and columns are always numbered.
    pub numbered: bool,
    /// The cell to bring into sight, and to put a cursor on.
    pub focus: Option<Pos>,
    /// The cells that the snake crossed in its last slide, in order.
    pub path: Vec<Pos>,
    /// Whether the board is paused or not yet started. If so, every tile is covered.
    pub hidden: bool,
    /// The board as its library prints it. This is `None` if that text would show hidden mines.
    pub text: Option<String>,
}

impl Board {
    /// A board with no marks.
    pub fn new(cells: Cells, tiles: Grid<Tile>) -> Self {
        Self {
            cells,
            tiles,
            marks: Vec::new(),
            numbered: false,
            focus: None,
            path: Vec::new(),
            hidden: false,
            text: None,
        }
    }

    /// Puts `mark` on each of `cells`.
    pub(crate) fn mark(&mut self, cells: impl IntoIterator<Item = Pos>, mark: Mark) {
        self.marks.extend(cells.into_iter().map(|cell| (cell, mark)));
    }
}

/// The shape of a board's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Cells {
    /// Small, and raised until they are uncovered.
    Buttons,
    /// Flat, for the snake to slide over.
    Floor,
    /// Large, for a piece each.
    Squares,
    /// Taller than wide, on felt.
    Cards,
}

/// What stands on a cell. The page gets a tile as a `Sprite`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "picture::Sprite"))]
#[strum(serialize_all = "kebab-case")]
pub enum Tile {
    Covered,
    Flag,
    Question,
    Number(u8),
    Mine,
    /// A mine that was still covered when the game was won.
    FoundMine,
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
    /// A card that is written as text, and not drawn as a picture.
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
    /// A safe cell that a hint finds or relies on.
    Safe,
    /// A cell that a hint only supposes to be a mine.
    IfMine,
    /// A cell that a hint only supposes to be safe.
    IfSafe,
    /// The chance of a mine on a covered cell, in percent. Only a certainty is 0 or 100.
    Risk(u8),
    /// Part of the line that won.
    Winning,
    /// The piece or card that came last.
    Latest,
    /// The number whose chord set off a mine.
    FatalChord,
    /// One of several numbers that cannot all be right.
    Clash,
    /// The player's move that is being judged: the next move in a review, or a guess or a wrong
    /// move in a puzzle.
    Played,
    /// In a review, the safe or best cell.
    Better,
    /// In a review, a place where time was lost.
    Slow,
    /// In a review, where the pointer has just been.
    Trail,
    /// In the editor, a cell that a shortest solution crosses.
    Route,
    /// A free cell where a move wins with perfect play.
    Win,
    /// A free cell where a move draws with perfect play.
    Draw,
    /// A free cell where a move loses to perfect play.
    Loss,
    /// A free cell whose value was not proved in time.
    Unknown,
}
