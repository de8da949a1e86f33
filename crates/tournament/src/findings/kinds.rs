//! The kinds into which games and moves are sorted.

use parlor_core::Pos;

use super::direction::Direction;

/// Why a game was not won. Each game has one cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// The last click was on a cell that had to be a mine.
    Blunder,
    /// The last click was a guess, although a cell was safe.
    NeedlessGuess,
    /// No cell was safe, but another guess was far better.
    PoorGuess,
    /// The last click was a guess that is not known to have been much worse than any other.
    BadLuck,
    ThrewAwayWin,
    ThrewAwayDraw,
    /// The game was drawn, and the entrant never had a win.
    EvenDraw,
    /// From its first move on, the entrant had no way to avoid losing.
    LostOpening,
    /// The search did not find the cause within its work.
    Unproved,
}

/// What a bad move shows that a bot cannot do yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weakness {
    /// The cell was beside a number whose covered neighbours were all mines.
    PlainMine,
    /// This reasoning would have shown that the cell was a mine.
    Blunder(Reasoning),
    /// This reasoning would have found a safe cell.
    NeedlessGuess(Reasoning),
    PoorGuess,
    /// A move would have completed a line.
    MissedLine,
    /// The opponent could complete a line next, and a move would have prevented that.
    MissedBlock,
    /// A move would have made two threats at once.
    MissedFork,
    /// The opponent could make two threats at once next, and a move would have prevented that.
    AllowedFork,
    /// The move gave up a win that took three moves or more.
    MissedDeepWin,
    /// The move gave the opponent a win that takes three moves or more.
    AllowedDeepWin,
}

/// The kinds of reasoning in Mines, as a programmer adds them to a bot, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reasoning {
    OneNumber,
    TwoNumbers,
    ManyNumbers,
    MineCount,
}

/// A bad move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    /// The index among the game's moves.
    pub step: usize,
    pub weakness: Weakness,
    /// The move that should have been made, if that is known.
    pub better: Option<Pos>,
    /// What the move is proved to have thrown away in k in a row.
    pub thrown: Option<Thrown>,
    /// The way that the line ran, if the move missed a line or a block.
    pub direction: Option<Direction>,
    /// How much the move lowered the entrant's expected points, as far as that is known.
    pub cost: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thrown {
    Win,
    Draw,
}

impl Weakness {
    /// How hard the weakness is to mend, from 0. It is compared only within one game.
    pub fn difficulty(self) -> u8 {
        match self {
            Self::Blunder(reasoning) | Self::NeedlessGuess(reasoning) => reasoning as u8,
            // Guessing well needs each cell's risk, and so every layout that fits the numbers.
            Self::PoorGuess => Reasoning::ManyNumbers as u8,
            Self::PlainMine | Self::MissedLine | Self::MissedBlock => 0,
            Self::MissedFork | Self::AllowedFork => 1,
            Self::MissedDeepWin | Self::AllowedDeepWin => 2,
        }
    }
}
