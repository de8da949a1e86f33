//! Positions to practise on.
//!
//! `search` plays games until a suitable position turns up, and `cut` crops that position to the
//! part that matters. `lookalike` finds numbers that only look like a pattern, and `good_guesses`
//! the answers where no cell is safe. `difficulty` rates a proof.

mod cut;
mod difficulty;
mod good_guesses;
mod lookalike;
mod search;

use std::fmt;

use good_guesses::good_guesses;
use parlor_core::{Budget, Pos};

use super::{Proof, Technique, explain};
use crate::{Position, SolveError, Solver, Visible};

/// What a [`Puzzle`] is about.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    /// Some numbers look like a pattern, but nothing can be proved.
    Lookalike,
    /// No cell is safe, and some guesses are better than others.
    BestGuess,
    /// The easiest safe cell needs this technique.
    #[serde(untagged)]
    Technique(Technique),
}

/// Writes the name that the theme has in JSON, such as `1-2-1` or `best-guess`.
impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        serde::Serialize::serialize(self, f)
    }
}

/// A position to practise on, with its theme, its difficulty and the cells that answer it.
///
/// ```
/// use parlor_core::{Budget, Rng};
/// use parlor_mines::coach::{Puzzle, Technique, Theme, explain};
///
/// let theme = Theme::Technique(Technique::Corner);
/// let puzzle = Puzzle::find(theme, &mut Rng::new(1), &mut Budget::new())?;
/// let proof = explain(puzzle.position(), None, &mut Budget::new())?.unwrap();
/// assert!(proof.technique() == Technique::Corner && puzzle.safe().contains(&proof.cell()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    position: Position,
    theme: Theme,
    difficulty: u32,
    safe: Vec<Pos>,
    mined: Vec<Pos>,
    focus: Vec<Pos>,
}

impl Puzzle {
    /// Makes a puzzle of `position`. Returns `None` if the position does not have the given
    /// `theme`, or if only mines are covered.
    ///
    /// If no theme is given, the theme is the technique of the easiest safe cell, or
    /// [`Theme::BestGuess`] if no cell is safe.
    ///
    /// # Errors
    /// No layout fits the position, or the budget ran out.
    pub fn of(
        position: Position,
        theme: Option<Theme>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        let proof = explain(&position, None, budget)?;
        let (actual_theme, focus) = match &proof {
            Some(proof) if theme.is_some() && flags_hide_mine_count(proof) => return Ok(None),
            Some(proof) => (Theme::Technique(proof.technique()), cells_of_proof(proof)),
            None if theme == Some(Theme::Lookalike) => {
                (Theme::Lookalike, lookalike::find(&position))
            }
            None => (Theme::BestGuess, good_guesses(&position, budget)?),
        };
        if focus.is_empty() || theme.is_some_and(|theme| theme != actual_theme) {
            return Ok(None);
        }
        let difficulty = match &proof {
            Some(proof) => difficulty::of_proof(&position, proof),
            None => actual_theme.difficulty(),
        };

        let mut solver = Solver::new();
        let analysis = solver.analyze(&position, budget)?;
        let safe = analysis.safe().collect();
        let mined: Vec<Pos> = analysis.mined().collect();
        // The answer to a lookalike is that nothing can be proved, so no mine may be left to find.
        let has_unflagged_mine = mined.iter().any(|&at| position.cells()[at] != Visible::Flag);
        if actual_theme == Theme::Lookalike && has_unflagged_mine {
            return Ok(None);
        }
        Ok(Some(Self { position, theme: actual_theme, difficulty, safe, mined, focus }))
    }

    /// What the player sees.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What the puzzle is about.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// A rating on the usual scale of chess. The rating is worked out from the proof, and was never
    /// calibrated on people.
    pub fn difficulty(&self) -> u32 {
        self.difficulty
    }

    /// Every cell that is certainly safe, in reading order.
    pub fn safe(&self) -> &[Pos] {
        &self.safe
    }

    /// Every cell that is certainly a mine, flagged or not, in reading order.
    pub fn mined(&self) -> &[Pos] {
        &self.mined
    }

    /// Where the answer lies. For a technique, these are the numbers of the proof and its safe
    /// cell. For a lookalike, they are the numbers that mislead. For a best guess, they are the
    /// guesses that are about as good as the best one.
    pub fn focus(&self) -> &[Pos] {
        &self.focus
    }
}

/// Whether the steps of `proof`, which trust the flags, disagree with the proof without flags on
/// whether the mine count is needed. This happens when only the mine count proves some flag, and
/// the technique of the steps would then be a misleading theme.
fn flags_hide_mine_count(proof: &Proof) -> bool {
    proof.uses_mine_count() != (proof.technique() == Technique::MineCount)
}

/// The numbers that the steps of `proof` use, followed by the safe cell.
fn cells_of_proof(proof: &Proof) -> Vec<Pos> {
    let mut cells = proof.focus().to_vec();
    cells.push(proof.cell());
    cells
}
