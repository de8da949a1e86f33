//! Whether a loss was a mistake or bad luck, and how much of a game was left to chance.

use parlor_core::percent::whole_percent;
use parlor_mines::Status;
use parlor_mines::coach::{JudgedMove, Review, Verdict};

use crate::recording::Recording;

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
    /// Partly bad luck: no cell was safe, but the coach's guess was far less risky. The guess is
    /// not known to have thrown much away.
    RiskierGuess { risk: MoveRisk, coach_risk: f64 },
    /// No cell was safe, but the move was a chord that took several guesses at once.
    SeveralGuesses { guesses: usize, risk: MoveRisk },
    /// Bad luck: no cell was safe.
    ForcedGuess { risk: MoveRisk },
    /// The move was a blind click at the start, which a speed player makes on purpose.
    OpeningClick { risk: MoveRisk },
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
    /// An estimate, which is at least 1.
    AboutPoints(u8),
}

/// The blind clicks with which a speed player opened a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningClicks {
    pub clicks: usize,
    /// What they threw away together, if that is known.
    pub cost: Option<Cost>,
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
    pub(super) fn of(recording: &Recording, review: &Review) -> Option<Self> {
        let fatal = fatal_move(review)?;
        Some(match fatal.verdict() {
            _ if fatal.is_opening_click() => Self::OpeningClick { risk: MoveRisk::of(fatal) },
            Verdict::Blunder => Self::Blunder,
            Verdict::NeedlessGuess if fatal.is_mistake() => Self::NeedlessGuess,
            Verdict::NeedlessGuess => Self::EarlyGuess,
            Verdict::ForcedGuess => Self::of_forced_guess(recording, fatal),
            _ => Self::FirstClick,
        })
    }

    fn of_forced_guess(recording: &Recording, guess: &JudgedMove) -> Self {
        let guesses = guess.unsure_cells();
        let risk = MoveRisk::of(guess);
        let coach_risk = guess.better().map_or(1.0, |better| better.risk());
        let is_unproved = guess.cost().is_none();
        match Cost::of_move(recording, guess) {
            Some(cost) if guess.is_mistake() => Self::PoorGuess { cost },
            _ if is_unproved && guess.risk() > coach_risk + FAR_RISKIER => {
                Self::RiskierGuess { risk, coach_risk }
            }
            _ if is_unproved && guesses > 1 => Self::SeveralGuesses { guesses, risk },
            _ => Self::ForcedGuess { risk },
        }
    }
}

impl MoveRisk {
    fn of(guess: &JudgedMove) -> Self {
        let is_lower_bound = guess.unsure_cells() > 1 && is_worth_calling_a_bound(guess.risk());
        Self { chance: guess.risk(), is_lower_bound }
    }
}

impl Cost {
    /// `None` if the move threw nothing away, or if the cost is not known.
    pub(super) fn of_move(recording: &Recording, judged: &JudgedMove) -> Option<Self> {
        match judged.cost() {
            _ if recording.mines_move => None,
            Some(0.0) => None,
            Some(..0.01) => Some(Self::UnderOnePoint),
            Some(cost) => Some(Self::Points(whole_percent(cost))),
            None => Self::estimated(recording, judged.cost_estimate()?),
        }
    }

    /// `None` if the estimate is too small to mention. The estimate takes every layout as possible,
    /// so it does not hold on a board that needs no guess.
    fn estimated(recording: &Recording, cost: f64) -> Option<Self> {
        (cost >= 0.01 && !recording.needs_no_guess).then(|| Self::AboutPoints(whole_percent(cost)))
    }
}

impl OpeningClicks {
    pub(super) fn of(recording: &Recording, review: &Review) -> Option<Self> {
        let clicks = review.moves().iter().filter(|judged| judged.is_opening_click());
        let count = clicks.clone().count();
        (count > 0 && !recording.mines_move).then(|| Self {
            clicks: count,
            cost: review.opening_cost().and_then(|cost| Cost::estimated(recording, cost)),
        })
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
