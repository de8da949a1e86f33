//! What the solver finds for a level of Streamline, and how a player's way through it compares.

use parlor_core::{Budget, Exhausted};
use parlor_streamline::{Direction, GameState, has_one_shortest_solution, solve};
use serde::{Deserialize, Serialize};

/// The most work for one search. It takes a few seconds, and is far more than any level that is
/// drawn by hand needs.
const WORK_PER_SEARCH: u64 = 300_000_000;

/// What the solver found out about a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    Unsolvable,
    /// The search reached its limit of work or memory.
    Undecided,
    Solved {
        /// A shortest solution.
        moves: Vec<Direction>,
        /// Whether no other solution is as short, or `None` if that was not asked or not proved.
        is_unique: Option<bool>,
    },
}

impl Finding {
    /// Looks for a shortest solution of `level`.
    ///
    /// # Errors
    /// The budget's time ran out, or the search was cancelled.
    pub fn shortest(level: &GameState, budget: &mut Budget) -> Result<Self, Exhausted> {
        Ok(match budget.attempt(WORK_PER_SEARCH, |budget| solve(level, budget))? {
            None => Self::Undecided,
            Some(None) => Self::Unsolvable,
            Some(Some(moves)) => Self::Solved { moves, is_unique: None },
        })
    }

    /// Looks for a shortest solution of `level`, and then for another that is as short.
    ///
    /// # Errors
    /// The budget's time ran out, or the search was cancelled.
    pub fn with_uniqueness(level: &GameState, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut finding = Self::shortest(level, budget)?;
        if let Self::Solved { is_unique, .. } = &mut finding {
            let search = |budget: &mut Budget| has_one_shortest_solution(level, budget);
            *is_unique = budget.attempt(WORK_PER_SEARCH, search)?;
        }
        Ok(finding)
    }
}

/// A player's way through a level: moves that can all be made. The way need not reach the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    moves: Vec<Direction>,
    passes_level: bool,
}

/// A move of a [`Way`] is blocked, or its letter names no direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImpossibleMove {
    /// Which move, counted from 1.
    pub number: usize,
}

/// How a player's [`Way`] compares with a shortest way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// The level has no solution.
    Unsolvable,
    /// No shortest way was found in time.
    Undecided,
    /// The player's way is a shortest way.
    Shortest,
    /// The two ways first differ at this move, counted from 1.
    PartsAt { number: usize },
}

impl Way {
    /// Plays `moves` through `level`.
    ///
    /// # Errors
    /// One of the moves is blocked.
    pub fn new(level: &GameState, moves: &[Direction]) -> Result<Self, ImpossibleMove> {
        Self::play(level, moves.iter().copied().map(Some))
    }

    /// Plays the moves that `letters` spell, one [letter](Direction::letter) for each move.
    ///
    /// # Errors
    /// One of the letters names no direction, or its move is blocked.
    pub fn from_letters(level: &GameState, letters: &str) -> Result<Self, ImpossibleMove> {
        Self::play(level, letters.chars().map(Direction::from_letter))
    }

    fn play(
        level: &GameState,
        directions: impl Iterator<Item = Option<Direction>>,
    ) -> Result<Self, ImpossibleMove> {
        let mut state = level.clone();
        let mut moves = Vec::new();
        for direction in directions {
            let impossible = ImpossibleMove { number: moves.len() + 1 };
            let direction = direction.ok_or(impossible)?;
            state.slide(direction).ok_or(impossible)?;
            moves.push(direction);
        }
        Ok(Self { moves, passes_level: state.level_passed() })
    }

    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The shortest way to show beside this way. It is empty if the solver found no solution.
    ///
    /// A level can have several shortest ways. If this way is one of them, it is returned instead
    /// of the solver's way, so that a perfect solution is not shown as going astray.
    pub fn shortest<'a>(&'a self, finding: &'a Finding) -> &'a [Direction] {
        match finding {
            Finding::Solved { moves, .. } if self.passes_in(moves.len()) => &self.moves,
            Finding::Solved { moves, .. } => moves,
            Finding::Unsolvable | Finding::Undecided => &[],
        }
    }

    /// Compares this way with what the solver found for the same level.
    pub fn compare(&self, finding: &Finding) -> Comparison {
        match finding {
            Finding::Unsolvable => Comparison::Unsolvable,
            Finding::Undecided => Comparison::Undecided,
            Finding::Solved { moves, .. } if self.passes_in(moves.len()) => Comparison::Shortest,
            Finding::Solved { moves, .. } => {
                let shared = self.moves.iter().zip(moves).take_while(|(own, best)| own == best);
                Comparison::PartsAt { number: shared.count() + 1 }
            }
        }
    }

    fn passes_in(&self, moves: usize) -> bool {
        self.passes_level && self.moves.len() == moves
    }
}
