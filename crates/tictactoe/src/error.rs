use parlor_cards::Suit;
use parlor_core::Pos;

use crate::Side;
use crate::win::SHORTEST_LINE;

/// Why a round cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The board is too small or too large for this game.
    #[error("the board's size must be from {SHORTEST_LINE} to {largest}, not {size}")]
    #[non_exhaustive]
    Size {
        /// The size asked for.
        size: usize,
        /// The largest that this game takes.
        largest: usize,
    },
    /// The winning line is too short, or does not fit.
    #[error(
        "the number in a row must be from {SHORTEST_LINE} to the board's size ({size}), not {in_a_row}"
    )]
    #[non_exhaustive]
    InARow {
        /// The length asked for.
        in_a_row: usize,
        /// The board's size.
        size: usize,
    },
    /// A deck could run out before the board is full.
    #[error("deck {} needs at least {needed} cards for this board, but has {cards}", side.index() + 1)]
    #[non_exhaustive]
    TooFewCards {
        /// Whose deck it is.
        side: Side,
        /// How many cards it has.
        cards: usize,
        /// How many turns that side may get.
        needed: usize,
    },
    /// This side's deck has more than one suit.
    #[error("deck {} must be all of one suit", .0.index() + 1)]
    MixedSuits(Side),
    /// Both decks are of this suit.
    #[error("the decks must be of different suits, but both are {0}")]
    SameSuit(Suit),
}

/// Why a move was refused. Its text is meant for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// There is no such cell.
    #[error("{pos} is off the board: rows and columns go from 0 to {last}")]
    #[non_exhaustive]
    OffBoard {
        /// The place asked for.
        pos: Pos,
        /// The number of the last row and column.
        last: usize,
    },
    /// This cell has a token already.
    #[error("{0} is taken: choose a free cell")]
    Taken(Pos),
    /// The round has been won or drawn.
    #[error("this round is over")]
    Over,
}
