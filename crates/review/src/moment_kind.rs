//! The kinds of step (a click that changed the board) that are worth a second look, and which of
//! them are mistakes.

use parlor_mines::coach::{JudgedMove, Verdict};
use serde::{Deserialize, Serialize};

/// Why a step is worth a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum MomentKind {
    /// The move uncovered a cell that had to be a mine.
    Blunder,
    /// The move was a guess, although a cell was safe.
    NeedlessGuess,
    /// A cell was safe, but guessing first did not lower the chance of winning.
    EarlyGuess,
    /// No cell was safe, but another guess was far better.
    PoorGuess,
    /// No cell was safe, and no other guess is known to be far better.
    ForcedGuess,
    /// A blind click at the start of the game, which a speed player makes on purpose.
    OpeningClick,
    /// The player took a long time over the move.
    Pause,
}

impl MomentKind {
    /// The kind of a guess or a blunder, or `None` for a first click or a safe move.
    pub(crate) fn of_move(judged: &JudgedMove, mines_move: bool) -> Option<Self> {
        let is_mistake = is_mistake(judged, mines_move);
        match judged.verdict() {
            _ if judged.is_opening_click() && !mines_move => Some(Self::OpeningClick),
            Verdict::Blunder => Some(Self::Blunder),
            Verdict::NeedlessGuess if is_mistake => Some(Self::NeedlessGuess),
            Verdict::NeedlessGuess => Some(Self::EarlyGuess),
            Verdict::ForcedGuess if is_mistake => Some(Self::PoorGuess),
            Verdict::ForcedGuess => Some(Self::ForcedGuess),
            _ => None,
        }
    }

    /// Whether a moment of this kind is a mistake.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Blunder | Self::NeedlessGuess | Self::PoorGuess)
    }
}

/// Whether a move was a mistake, even if it was an opening click. In a game whose mines move, there
/// is no telling how much a guess lowered the chance of winning, so only the verdict counts.
pub(crate) fn is_mistake(judged: &JudgedMove, mines_move: bool) -> bool {
    if mines_move {
        matches!(judged.verdict(), Verdict::Blunder | Verdict::NeedlessGuess)
    } else {
        judged.is_mistake()
    }
}
