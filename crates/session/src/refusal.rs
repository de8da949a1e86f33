//! Why an event changed nothing.

use parlor_core::{Pos, Size};
use parlor_mines::NoGuessError;
use parlor_streamline::Direction;
use parlor_tictactoe::MoveError;

use crate::InvalidChance;

/// Why a session refused an event. The board is the same as before the event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The move belongs to another game. Taking off a question mark that is not there is refused
    /// in this way too.
    ForeignMove,
    /// The game has ended. Streamline gives [`LevelPassed`](Self::LevelPassed) instead.
    GameOver,
    NothingToUndo,
    NothingToRedo,

    /// Mines: `cell` is not on the board, which has this `size`.
    OffBoard {
        cell: Pos,
        size: Size,
    },
    /// Mines: the first click of a no-guess game must open an area, and the mines leave no room
    /// for an area around this cell. A corner needs the least room.
    NoRoomForOpening(NoGuessError),
    /// Mines: the cell has a flag, which protects it.
    CellFlagged,
    /// Mines: the cell is uncovered already.
    CellUncovered,
    /// Mines: only a flag can become a question mark.
    QuestionNeedsFlag,
    /// Mines: strict rules have no chords.
    ChordUnderStrictRules,
    /// Mines: only an uncovered number can be chorded.
    ChordNeedsNumber,
    /// Mines: the chorded `number` has too few or too many `flags` around it.
    ChordFlagsDiffer {
        number: usize,
        flags: usize,
    },
    /// Mines: the chorded number has all its flags, and no other covered neighbour.
    NothingToChord,

    /// Streamline: the snake cannot move at all in this direction.
    Blocked(Direction),
    /// Streamline: the snake has reached the goal.
    LevelPassed {
        has_next_level: bool,
    },

    /// Tic-tac-toe and Mashup: the cell is taken or off the board.
    Placement(MoveError),

    /// The event is a [`Chance`](crate::Chance) that does not fit the game.
    Chance(InvalidChance),
}
