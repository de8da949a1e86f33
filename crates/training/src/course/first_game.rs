//! The first lesson: a tiny game, played a step at a time.

use parlor_core::{Pos, Size};
use parlor_mines::{Cell, Game, Layout, Rules};

use super::lesson::Lesson;
use crate::practice::LessonPass;

const START: Pos = Pos::new(3, 0);
const MINE_TO_FLAG: Pos = Pos::new(0, 3);
const OTHER_MINE: Pos = Pos::new(3, 4);
/// The 1 that touches no covered cell but the mine to flag.
const MINE_CLUE: Pos = Pos::new(1, 2);
/// The 1 that touches the flagged mine, and so proves the safe cells.
const SAFE_CLUE: Pos = Pos::new(1, 3);
const SAFE_CELLS: [Pos; 3] = [Pos::new(0, 4), Pos::new(1, 4), Pos::new(2, 4)];

/// What the first game asks of the player now. Each `clue` is a 1 that proves what is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FirstGameStep {
    /// Uncover this cell, which is safe because a first click always is.
    Start {
        cell: Pos,
    },
    /// Flag the mine, which is the only covered cell that the clue touches.
    FlagMine {
        clue: Pos,
        mine: Pos,
    },
    /// Uncover these cells in any order. The clue's one mine has been flagged.
    UncoverSafe {
        clue: Pos,
        cells: Vec<Pos>,
    },
    Won,
}

/// A game with two mines that accepts only the moves that its steps ask for, and so cannot be lost.
#[derive(Clone, Debug)]
pub struct FirstGame {
    game: Game,
    has_strayed: bool,
}

impl Default for FirstGame {
    fn default() -> Self {
        let is_mine = |cell| cell == MINE_TO_FLAG || cell == OTHER_MINE;
        let layout = Layout::from_fn(Size::of::<5, 4>(), is_mine);
        Self { game: Game::from_board((&layout).into(), Rules::Modern), has_strayed: false }
    }
}

impl FirstGame {
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the player's latest move was refused, because the step asked for another move.
    pub fn has_strayed(&self) -> bool {
        self.has_strayed
    }

    pub fn step(&self) -> FirstGameStep {
        let board = self.game.board().cells();
        if board[START] == Cell::Covered {
            return FirstGameStep::Start { cell: START };
        }
        if board[MINE_TO_FLAG] == Cell::Mine {
            return FirstGameStep::FlagMine { clue: MINE_CLUE, mine: MINE_TO_FLAG };
        }
        let cells: Vec<Pos> =
            SAFE_CELLS.into_iter().filter(|&cell| board[cell] == Cell::Covered).collect();
        if cells.is_empty() {
            FirstGameStep::Won
        } else {
            FirstGameStep::UncoverSafe { clue: SAFE_CLUE, cells }
        }
    }

    /// Uncovers `cell` if the step asks for that. The move that wins passes the lesson.
    #[must_use = "the entry must be stored"]
    pub fn uncover(&mut self, cell: Pos) -> Option<LessonPass> {
        let is_wanted = match self.step() {
            FirstGameStep::Start { cell: wanted } => cell == wanted,
            FirstGameStep::FlagMine { .. } => false,
            FirstGameStep::UncoverSafe { cells, .. } => cells.contains(&cell),
            FirstGameStep::Won => return None,
        };
        self.has_strayed = !is_wanted;
        if is_wanted {
            self.game.uncover(cell);
        }
        (self.step() == FirstGameStep::Won).then(|| Lesson::FirstGame.pass())
    }

    /// Flags `cell` if the step asks for that.
    pub fn flag(&mut self, cell: Pos) {
        let is_wanted = match self.step() {
            FirstGameStep::FlagMine { mine, .. } => cell == mine,
            FirstGameStep::Start { .. } | FirstGameStep::UncoverSafe { .. } => false,
            FirstGameStep::Won => return,
        };
        self.has_strayed = !is_wanted;
        if is_wanted {
            self.game.flag(cell);
        }
    }
}
