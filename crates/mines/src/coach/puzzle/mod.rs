//! Positions to practise on.
//!
//! `search` plays games until one turns up, `cut` takes the part that matters, `lookalike` spots a
//! false pattern, and `difficulty` rates a proof.

mod cut;
mod difficulty;
mod lookalike;
mod search;

use std::fmt;

use parlor_core::{Budget, Pos};

use super::{Technique, explain};
use crate::{Bot, Position, SolveError, Solver, Visible};

/// A guess is as good as the best if it wins this nearly as often, or else is this nearly as safe.
const AS_GOOD: f64 = 0.025;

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

/// Its name in JSON, such as `1-2-1` or `best-guess`.
impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        serde::Serialize::serialize(self, f)
    }
}

/// A position, and all that can be proved of it.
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
    /// `position` as a puzzle with this theme, or with none named, of its technique or its best
    /// guess. `None` if it has not that theme, or only mines are covered.
    ///
    /// # Errors
    /// No layout fits the position, or the budget ran out.
    pub fn of(
        position: Position,
        theme: Option<Theme>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        let (found, difficulty, focus) = match explain(&position, None, budget)? {
            // Flags that only the count proves would hide the need for it.
            Some(proof)
                if theme.is_some()
                    && proof.uses_mine_count() != (proof.technique() == Technique::MineCount) =>
            {
                return Ok(None);
            }
            Some(proof) => {
                let focus = [proof.focus(), &[proof.cell()]].concat();
                (
                    Theme::Technique(proof.technique()),
                    difficulty::of_proof(&position, &proof),
                    focus,
                )
            }
            None if theme == Some(Theme::Lookalike) => {
                (Theme::Lookalike, Theme::Lookalike.difficulty(), lookalike::find(&position))
            }
            None => {
                (Theme::BestGuess, Theme::BestGuess.difficulty(), good_guesses(&position, budget)?)
            }
        };
        if focus.is_empty() || theme.is_some_and(|theme| theme != found) {
            return Ok(None);
        }
        let mut solver = Solver::new();
        let analysis = solver.analyze(&position, budget)?;
        let (safe, mined) = (analysis.safe().collect(), Vec::from_iter(analysis.mined()));
        if found == Theme::Lookalike
            && mined.iter().any(|&at| position.cells()[at] != Visible::Flag)
        {
            return Ok(None);
        }
        Ok(Some(Self { position, theme: found, difficulty, safe, mined, focus }))
    }

    /// What the player sees.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What it is about.
    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// A rating on the usual scale of chess. It comes from the proof, and was never calibrated on people.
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

    /// Where the answer lies. For a technique, that is the proof's numbers and its cell; for a
    /// lookalike, the numbers that mislead; and else the guesses that are about as good as the best.
    pub fn focus(&self) -> &[Pos] {
        &self.focus
    }
}

fn good_guesses(position: &Position, budget: &mut Budget) -> Result<Vec<Pos>, SolveError> {
    let (mut bot, mut good) = (Bot::best(), Vec::new());
    let Some(mut assessment) = bot.assess(position, budget)? else { return Ok(good) };
    let best = assessment.advice;
    for cell in position.size().places().filter(|&at| position.cells()[at].is_covered()) {
        let is_good = match assessment.win_chance(&[cell], budget)?.zip(best.win_chance) {
            Some((own, most)) => own > 0.0 && own >= most - AS_GOOD,
            None => assessment.risk(cell) <= best.risk + AS_GOOD,
        };
        good.extend(is_good.then_some(cell));
    }
    Ok(good)
}
