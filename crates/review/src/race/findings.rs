//! What the review of a race finds.

use parlor_core::{Exhausted, Pos, Size};
use parlor_mines::coach::Technique;
use parlor_session::Millis;
use parlor_streamline::Direction;
use serde::{Deserialize, Serialize};

/// The review of two games on the same board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub runs: [Run; 2],
    /// At most three places, from the costliest. A mine that ended a game comes first of all.
    pub places: Vec<Place>,
}

/// Why two games cannot be reviewed as a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceError {
    /// A game is neither of Mines nor of Streamline.
    NotARace,
    /// A game has no board yet: its mines were never laid, or its level was never dealt.
    NoBoard,
    DifferentBoards,
    /// A game changes too many cells to be shown.
    TooLong,
    Exhausted(Exhausted),
}

/// One player's game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub finish: Finish,
    /// The time on the clock when the game ended, or when its log did.
    pub millis: Millis,
    /// How much of the board was done, from 0 to 1: at the start, and then after each
    /// [`Step`](super::Step).
    pub progress: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finish {
    Finished,
    /// A mine ended the game.
    Lost,
    /// The player gave up, or ran out of time.
    Unfinished,
}

/// A place where time changed hands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// The player who lost time here: 0 or 1.
    pub loser: usize,
    /// The cell that the loser took longest over, or the cell where the snake stood.
    pub cell: Pos,
    /// The cells whose time was counted. For a mine, and in Streamline, this is only `cell`.
    pub region: Region,
    /// The time that each player spent here.
    pub spent: [Millis; 2],
    /// When each player faced the place. `None` for a player who never got there.
    pub faced_at: [Option<Millis>; 2],
    /// When the loser's longest delay here began and ended.
    pub delay: [Millis; 2],
    pub cause: Cause,
    pub needed: Needed,
}

/// A rectangle of cells, which includes both of its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region {
    pub top_left: Pos,
    pub bottom_right: Pos,
}

/// How the time was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// One wait before a move was most of the loss.
    Pause,
    /// The time was lost over several moves, with no one long wait.
    SlowerPace,
    /// The player got no further.
    Stuck,
    /// The player hit a mine, and went on after the [delay](Place::delay).
    Mine,
    /// The player hit a mine, which ended the game.
    FatalMine,
    /// The player slid the way that was `tried`, and later took back this many slides.
    WrongTurn { tried: Direction, undos: usize },
    /// The player's way from here took this many more slides than the rival's.
    LongerWay { extra_slides: usize },
}

/// What it took to get past a place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Needed {
    /// The reasoning that decides the place's own cell.
    Technique(Proof),
    /// The place's cell was a guess, but this reasoning shows another cell to be safe.
    OtherCell(Proof),
    /// No cell of the board was certainly safe.
    Guess,
    Slide(Direction),
    /// The search reached its limit, or the level has no solution.
    Unknown,
}

/// The reasoning that decides a cell of Mines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    /// The hardest technique in the reasoning.
    pub technique: Technique,
    pub cell: Pos,
    /// The numbers that the hardest step reasons from.
    pub clues: Vec<Pos>,
}

impl Place {
    /// How much longer the loser took here than the rival did.
    pub fn loss(&self) -> Millis {
        self.spent[self.loser].saturating_sub(self.spent[1 - self.loser])
    }
}

impl Region {
    /// The cells of a board of `size` that are at most `reach` rows and columns from `centre`.
    pub(super) fn around(centre: Pos, reach: usize, size: Size) -> Self {
        Self {
            top_left: Pos::new(centre.row.saturating_sub(reach), centre.col.saturating_sub(reach)),
            bottom_right: Pos::new(
                (centre.row + reach).min(size.height() - 1),
                (centre.col + reach).min(size.width() - 1),
            ),
        }
    }

    pub(super) fn of_cell(cell: Pos) -> Self {
        Self { top_left: cell, bottom_right: cell }
    }

    pub(super) fn contains(self, cell: Pos) -> bool {
        (self.top_left.row..=self.bottom_right.row).contains(&cell.row)
            && (self.top_left.col..=self.bottom_right.col).contains(&cell.col)
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        let cols = self.top_left.col..=self.bottom_right.col;
        (self.top_left.row..=self.bottom_right.row)
            .flat_map(move |row| cols.clone().map(move |col| Pos::new(row, col)))
    }
}

impl From<Exhausted> for RaceError {
    fn from(exhausted: Exhausted) -> Self {
        Self::Exhausted(exhausted)
    }
}
