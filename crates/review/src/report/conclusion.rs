//! Whether a loss was a mistake or bad luck, and how much of a game was left to chance.

use parlor_core::percent::whole_percent;
use parlor_mines::Status;
use parlor_mines::coach::{JudgedMove, Review, Verdict};

/// If a guess is riskier than the coach's guess by more than this, luck alone is not blamed.
const FAR_RISKIER: f64 = 0.1;

/// Why the last move of a game hit a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WhyLost {
    /// A mistake: the move uncovered a cell that had to be a mine.
    Blunder,
    /// A mistake: the move was a guess, although a cell was safe.
    NeedlessGuess,
    /// Bad luck: a cell was safe, but guessing first did not lower the chance of winning.
    EarlyGuess,
    /// Partly a mistake: no cell was safe, but the guess threw away some chance of winning.
    PoorGuess { cost: Cost },
    /// Partly bad luck: no cell was safe, but the coach's guess was far less risky. How much the
    /// guess lowered the chance of winning is not known.
    RiskierGuess { risk: MoveRisk, coach_risk: f64 },
    /// No cell was safe, but the move was a chord that took several guesses at once.
    SeveralGuesses { guesses: usize, risk: MoveRisk },
    /// Bad luck: no cell was safe.
    ForcedGuess { risk: MoveRisk },
    /// Bad luck: the first click hit a mine.
    FirstClick,
}

/// The chance that a whole move would hit a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveRisk {
    pub chance: f64,
    /// Whether the true chance may be higher. A chord that guesses several cells is at least as
    /// risky as its riskiest cell, and `chance` is the risk of that cell.
    pub is_lower_bound: bool,
}

/// How much of the chance of winning a move threw away, in percentage points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    UnderOnePoint,
    Points(u8),
}

/// How much of a game was left to chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    /// How many moves were neither certainly safe nor certainly fatal.
    pub guesses: usize,
    /// How many of the guesses were taken while a cell was safe. A safe cell may only put a guess
    /// off, so this does not mean that those guesses could have been avoided.
    pub with_safe_cell: usize,
    /// The chance of surviving all the guesses.
    pub survival: f64,
    /// Whether the true chance may be lower, because a chord guessed several cells.
    pub is_upper_bound: bool,
}

impl WhyLost {
    /// `None` if no move hit a mine.
    pub(super) fn of(review: &Review) -> Option<Self> {
        let fatal = fatal_move(review)?;
        Some(match fatal.verdict() {
            Verdict::Blunder => Self::Blunder,
            Verdict::NeedlessGuess if fatal.is_mistake() => Self::NeedlessGuess,
            Verdict::NeedlessGuess => Self::EarlyGuess,
            Verdict::ForcedGuess => Self::of_forced_guess(fatal),
            _ => Self::FirstClick,
        })
    }

    fn of_forced_guess(guess: &JudgedMove) -> Self {
        let guesses = guess.unsure_cells();
        let risk = MoveRisk {
            chance: guess.risk(),
            is_lower_bound: guesses > 1 && is_worth_calling_a_bound(guess.risk()),
        };
        let coach_risk = guess.better().map_or(1.0, |better| better.risk());
        match guess.cost() {
            Some(cost) if guess.is_mistake() => Self::PoorGuess { cost: Cost::of(cost) },
            None if guess.risk() > coach_risk + FAR_RISKIER => {
                Self::RiskierGuess { risk, coach_risk }
            }
            None if guesses > 1 => Self::SeveralGuesses { guesses, risk },
            _ => Self::ForcedGuess { risk },
        }
    }
}

impl Cost {
    /// Rounds a share of the chance of winning, which is between 0 and 1.
    pub(super) fn of(share: f64) -> Self {
        if share < 0.01 { Self::UnderOnePoint } else { Self::Points(whole_percent(share)) }
    }
}

impl Luck {
    pub(super) fn of(review: &Review) -> Self {
        let is_guess = |judged: &&JudgedMove| judged.risk() > 0.0 && judged.risk() < 1.0;
        let guesses: Vec<&JudgedMove> = review.moves().iter().filter(is_guess).collect();
        let needless = guesses.iter().filter(|guess| guess.verdict() == Verdict::NeedlessGuess);
        let has_multiple_guess = guesses.iter().any(|guess| guess.unsure_cells() > 1);
        let survival = review.survival();
        Self {
            guesses: guesses.len(),
            with_safe_cell: needless.count(),
            survival,
            is_upper_bound: has_multiple_guess && is_worth_calling_a_bound(survival),
        }
    }
}

/// The move that hit a mine, if the game was lost.
pub(super) fn fatal_move(review: &Review) -> Option<&JudgedMove> {
    review.moves().last().filter(|_| review.end().status() == Status::Lost)
}

/// Whether `chance` can be shown with "at least" or "at most". A chance below 1% or above 99% is
/// already shown as a bound, and cannot take a second bound.
fn is_worth_calling_a_bound(chance: f64) -> bool {
    (0.01..=0.99).contains(&chance)
}
