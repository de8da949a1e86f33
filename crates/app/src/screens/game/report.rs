//! What a move has changed in a game's model. The page applies a report in `js/screens/game/report.js`,
//! which must do the same as [`GameModel::apply`].

use parlor_core::{Pos, Size};
use parlor_session::{Effect, Ending};
use parlor_text::Message;
use serde::Serialize;

use super::actions::GameOffer;
use super::model::{GameClock, GameEnd, GameModel, Scoreboard};
use crate::board::{Board, Mark, Tile};
use crate::explanation::ShownPage;
use crate::job::Failure;
use crate::parts::{Figure, Offer};

/// What has changed since the screen's previous reply. Like a board's picture, a report names a cell
/// by its index, counting along each row from the top left.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveReport {
    /// Each different tile that the changed cells now have.
    pub palette: Vec<Tile>,
    /// The cells in the order in which they changed, each with the place of its tile in the palette.
    pub cells: Vec<(usize, usize)>,
    /// What happened, in order.
    pub happenings: Vec<Happening>,
    /// `None` if the marks, the focus and the path are all as they were.
    pub overlay: Option<Overlay>,
    /// The offers that have changed, each with its place in the model's list.
    pub offers: Vec<(usize, Offer<GameOffer>)>,
    /// The other fields of the model that have changed.
    pub fields: Vec<GameField>,
}

/// Something that a front end may mark with an animation or a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    Opened,
    Flagged,
    /// A flag or a question mark was taken off.
    Unflagged,
    /// A flag became a question mark.
    Questioned,
    Exploded,
    /// The snake slid along the board's path.
    Slid,
    /// A player or the computer took a cell.
    Placed,
    Shuffled,
    Dealt,
    Undone,
    /// A move changed nothing, and the model's answer says why.
    Refused,
    Won,
    Lost,
    Drawn,
    /// The win is the player's best at its level.
    NewRecord,
}

/// The fields of a [`Board`] that lie over its tiles.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overlay {
    pub marks: Vec<(usize, Mark)>,
    pub focus: Option<usize>,
    pub path: Vec<usize>,
}

/// The value of one field of a [`GameModel`]. Each variant is named for its field.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum GameField {
    Scoreboard(Scoreboard),
    Clock(Option<GameClock>),
    Assist(Option<Figure>),
    WantsOdds(bool),
    Headline(Option<Message>),
    Answer(Option<ShownPage>),
    End(Option<GameEnd>),
    Failure(Option<Failure>),
}

impl GameModel {
    /// Brings the model up to date with the report that follows it.
    ///
    /// A report does not carry the [text](Board::text) of the board, which is as long as the board
    /// is large. So the text is dropped once a cell has changed, and a front end that prints the
    /// text must ask for the whole screen.
    pub fn apply(&mut self, report: MoveReport) {
        let size = self.board.tiles.size();
        for (index, place) in report.cells {
            self.board.tiles[cell_at(index, size)] = report.palette[place];
            self.board.text = None;
        }
        if let Some(overlay) = report.overlay {
            overlay.put_on(&mut self.board);
        }
        for (place, offer) in report.offers {
            self.offers[place] = offer;
        }
        for field in report.fields {
            self.set(field);
        }
    }

    fn set(&mut self, field: GameField) {
        match field {
            GameField::Scoreboard(scoreboard) => self.scoreboard = scoreboard,
            GameField::Clock(clock) => self.clock = clock,
            GameField::Assist(assist) => self.assist = assist,
            GameField::WantsOdds(wants_odds) => self.wants_odds = wants_odds,
            GameField::Headline(headline) => self.headline = headline,
            GameField::Answer(answer) => self.answer = answer,
            GameField::End(end) => self.end = end,
            GameField::Failure(failure) => self.failure = failure,
        }
    }

    /// Whether the model's field has this value already.
    pub(super) fn has(&self, field: &GameField) -> bool {
        match field {
            GameField::Scoreboard(scoreboard) => self.scoreboard == *scoreboard,
            GameField::Clock(clock) => self.clock == *clock,
            GameField::Assist(assist) => self.assist == *assist,
            GameField::WantsOdds(wants_odds) => self.wants_odds == *wants_odds,
            GameField::Headline(headline) => self.headline == *headline,
            GameField::Answer(answer) => self.answer == *answer,
            GameField::End(end) => self.end == *end,
            GameField::Failure(failure) => self.failure == *failure,
        }
    }
}

impl MoveReport {
    /// Adds that `cell`, on a board of this `size`, has changed to `tile`.
    pub(super) fn add_cell(&mut self, cell: Pos, tile: Tile, size: Size) {
        let place = self.palette.iter().position(|&known| known == tile).unwrap_or_else(|| {
            self.palette.push(tile);
            self.palette.len() - 1
        });
        self.cells.push((index_of(cell, size), place));
    }
}

impl Overlay {
    pub(super) fn new(marks: &[(Pos, Mark)], focus: Option<Pos>, path: &[Pos], size: Size) -> Self {
        Self {
            marks: marks.iter().map(|&(cell, mark)| (index_of(cell, size), mark)).collect(),
            focus: focus.map(|cell| index_of(cell, size)),
            path: path.iter().map(|&cell| index_of(cell, size)).collect(),
        }
    }

    pub(super) fn of(board: &Board) -> Self {
        Self::new(&board.marks, board.focus, &board.path, board.tiles.size())
    }

    pub(super) fn put_on(&self, board: &mut Board) {
        let size = board.tiles.size();
        board.marks =
            self.marks.iter().map(|&(index, mark)| (cell_at(index, size), mark)).collect();
        board.focus = self.focus.map(|index| cell_at(index, size));
        board.path = self.path.iter().map(|&index| cell_at(index, size)).collect();
    }
}

impl Happening {
    pub(super) fn of_effect(effect: Effect) -> Option<Self> {
        Some(match effect {
            Effect::Opened => Self::Opened,
            Effect::Flagged => Self::Flagged,
            Effect::Unflagged => Self::Unflagged,
            Effect::Marked => Self::Questioned,
            Effect::Exploded => Self::Exploded,
            Effect::Slid => Self::Slid,
            Effect::Placed => Self::Placed,
            Effect::Shuffled => Self::Shuffled,
            Effect::Dealt => Self::Dealt,
            Effect::Undone => Self::Undone,
            Effect::Nothing => return None,
        })
    }

    pub(super) fn of_ending(ending: Ending) -> Self {
        match ending {
            Ending::Won => Self::Won,
            Ending::Lost => Self::Lost,
            Ending::Drawn => Self::Drawn,
        }
    }
}

pub(super) fn index_of(cell: Pos, size: Size) -> usize {
    cell.row * size.width() + cell.col
}

fn cell_at(index: usize, size: Size) -> Pos {
    Pos::new(index / size.width(), index % size.width())
}
