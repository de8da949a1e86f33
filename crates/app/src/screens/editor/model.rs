//! What a front end draws of the editor.

use parlor_review::streamline::Finding;
use parlor_streamline::{Direction, GameState};
use parlor_text::{Message, message};
use serde::Serialize;

use super::actions::{EditorBrush, EditorCommand};
use crate::board::{Board, Mark, Tile};
use crate::parts::{Figure, Offer};
use crate::screens::editing::{BrushChoice, NumberField, PasteControl};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditorModel {
    /// The level, marked with a shortest way through it.
    pub board: Board,
    pub width: NumberField,
    pub height: NumberField,
    /// The level's size and its kind of trail, each with a label.
    pub figures: Vec<Figure>,
    pub solvability: Solvability,
    /// Why the last edit was refused, or else the solvability in words.
    pub headline: Message,
    /// Whether the headline is a refusal, or says that the level cannot be solved.
    pub is_bad_news: bool,
    /// The moves of the shortest way, if there is a way.
    pub solution: Option<Message>,
    pub brushes: Vec<BrushChoice<EditorBrush>>,
    /// The label of the control that asks for the width and the height.
    pub resize_label: Message,
    pub paste: PasteControl,
    pub offers: Vec<Offer<EditorCommand>>,
    pub help: Message,
}

/// What the solver knows of the level as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Solvability {
    Searching,
    /// The search reached its limit.
    Undecided,
    Unsolvable,
    Solvable {
        fewest_moves: usize,
        /// Whether only one solution is so short, or `None` if that was not proved.
        is_unique: Option<bool>,
    },
}

impl Solvability {
    pub(super) fn of(finding: Option<&Finding>) -> Self {
        match finding {
            None => Self::Searching,
            Some(Finding::Undecided) => Self::Undecided,
            Some(Finding::Unsolvable) => Self::Unsolvable,
            Some(Finding::Solved { moves, is_unique }) => {
                Self::Solvable { fewest_moves: moves.len(), is_unique: *is_unique }
            }
        }
    }

    pub(super) fn message(self) -> Message {
        match self {
            Self::Searching => message!("editor-solving"),
            Self::Undecided => message!("editor-undecided"),
            Self::Unsolvable => message!("editor-unsolvable"),
            Self::Solvable { fewest_moves, is_unique } => match is_unique {
                Some(true) => message!("editor-solvable-one-way", moves = fewest_moves),
                Some(false) => message!("editor-solvable-several-ways", moves = fewest_moves),
                None => message!("editor-solvable-unknown-ways", moves = fewest_moves),
            },
        }
    }
}

/// The board of `level`, with a mark on each empty cell that `solution` crosses.
pub(super) fn board(level: &GameState, solution: &[Direction]) -> Board {
    // A focus on the snake would take the cursor away from the cell that is being painted.
    let mut board = Board { focus: None, ..Board::of_level(level) };
    let mut takes_mark = board.tiles.map(|&tile| tile == Tile::Empty);
    let mut state = level.clone();
    for slide in solution.iter().filter_map(|&direction| state.slide(direction)) {
        for &cell in slide.path() {
            if takes_mark[cell] {
                board.marks.push((cell, Mark::Route));
                takes_mark[cell] = false;
            }
        }
    }
    board
}

pub(super) fn brushes(in_hand: EditorBrush) -> Vec<BrushChoice<EditorBrush>> {
    let choice =
        |brush, label, tile| BrushChoice { brush, label, tile, is_in_hand: brush == in_hand };
    let arrow = |direction, sign: &str| {
        choice(EditorBrush::Arrow(direction), Message::of(sign), Tile::Arrow(direction))
    };
    vec![
        choice(EditorBrush::Wall, message!("editor-brush-wall"), Tile::Obstacle),
        choice(EditorBrush::Erase, message!("editor-brush-erase"), Tile::Empty),
        arrow(Direction::Up, "↑"),
        arrow(Direction::Left, "←"),
        arrow(Direction::Down, "↓"),
        arrow(Direction::Right, "→"),
        choice(EditorBrush::Snake, message!("editor-brush-snake"), Tile::Snake),
        choice(EditorBrush::Goal, message!("editor-brush-goal"), Tile::Goal),
    ]
}
