//! A move, and the reason for it.

use std::fmt;

use parlor_core::{Budget, Exhausted, Pos};

use crate::plan::{Outlook, plan};
use crate::solver::Search;
use crate::{Position, bits};

/// A move to make. Its text names the move and says why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pos: Pos,
    blocks: bool,
    outlook: Outlook,
}

impl Hint {
    /// Where to play.
    pub fn pos(&self) -> Pos {
        self.pos
    }
}

/// Advises the side to move, as [`Strength::Best`](crate::Strength::Best) would play. It gives
/// `None` once the game is over.
///
/// ```
/// use parlor_core::Budget;
/// use parlor_tictactoe::{Position, hint};
///
/// let advice = hint(&Position::parse("XX.\nOO.\n...", 3, None)?, &mut Budget::new())?.unwrap();
/// assert_eq!(advice.to_string(), "Play 0,2: it completes your line and wins.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The budget's time ran out, or it was cancelled.
pub fn hint(position: &Position, budget: &mut Budget) -> Result<Option<Hint>, Exhausted> {
    let cells: Vec<_> = bits::each(position.playable()).collect();
    if cells.is_empty() {
        return Ok(None);
    }
    let (cell, outlook) = plan(position, cells, budget)?;
    let blocks = Search::new(position).prospects(position.theirs, position.mine).wins & cell != 0;
    Ok(Some(Hint { pos: bits::place_of(position.size(), cell), blocks, outlook }))
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LOST: &str = "Perfect play beats you whatever you do.";
        write!(f, "Play {}: it ", self.pos)?;
        if self.blocks && self.outlook != Outlook::Wins(Some(1)) {
            f.write_str("blocks your opponent's line and ")?;
        }
        match self.outlook {
            Outlook::Wins(Some(1)) => write!(f, "completes your line and wins."),
            Outlook::Wins(Some(2)) => write!(f, "forks. Only one of your threats can be stopped."),
            Outlook::Wins(Some(moves)) => write!(f, "wins by force in {moves} of your moves."),
            Outlook::Wins(None) => write!(f, "wins by force."),
            Outlook::Draws => write!(f, "holds the draw."),
            Outlook::Loses { slowest: true } => write!(f, "resists longest. {LOST}"),
            Outlook::Loses { slowest: false } => write!(f, "keeps you in the game for now. {LOST}"),
            Outlook::Unproved => write!(f, "looks strongest. The outcome from here is unproved."),
        }
    }
}
