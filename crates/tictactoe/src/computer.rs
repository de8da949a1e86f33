//! The computer as an opponent.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use parlor_core::{Budget, Exhausted, Pos, Rng};
use serde::{Deserialize, Serialize};

use crate::Position;
use crate::bits::{self, Cells};
use crate::plan::plan;
use crate::solver::{Search, UNLIMITED};

/// How well the computer plays. Its text is its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Strength {
    /// Completes its own lines, but overlooks one threat in three and plans nothing.
    Easy,
    /// Always blocks, and forks when it can, but looks for your forks only half of the time.
    #[default]
    Medium,
    /// Plays perfectly wherever about a second's work gives a proof.
    Best,
}

/// The text is not a [`Strength`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected easy, medium or best")]
#[non_exhaustive]
pub struct ParseStrengthError;

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Best => "best",
        })
    }
}

impl FromStr for Strength {
    type Err = ParseStrengthError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |strength: &Self| text.trim().eq_ignore_ascii_case(&strength.to_string());
        [Self::Easy, Self::Medium, Self::Best].into_iter().find(named).ok_or(ParseStrengthError)
    }
}

/// The computer's move, or `None` once the game is over. Counted work and `rng` decide it. Where
/// about a second's work gives no proof, it is the most promising move not found to lose.
///
/// ```
/// use parlor_core::{Budget, Pos, Rng};
/// use parlor_tictactoe::{Position, Strength, choose_move};
///
/// let position = Position::parse("X..\n...\n...", 3, None)?;
/// let reply = choose_move(&position, Strength::Best, &mut Rng::new(1), &mut Budget::new())?;
/// assert_eq!(reply, Some(Pos::new(1, 1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The budget's time ran out, or it was cancelled.
pub fn choose_move(
    position: &Position,
    strength: Strength,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Pos>, Exhausted> {
    let mut cells: Vec<Cells> = bits::each(position.playable()).collect();
    if cells.is_empty() {
        return Ok(None);
    }
    rng.shuffle(&mut cells);
    let cell = match strength {
        Strength::Easy => easy(position, &cells, rng),
        Strength::Medium => medium(position, cells, rng),
        Strength::Best => plan(position, cells, budget)?.0,
    };
    Ok(Some(bits::place_of(position.size(), cell)))
}

fn easy(position: &Position, cells: &[Cells], rng: &mut Rng) -> Cells {
    let (search, mine, theirs) = (Search::new(position), position.mine, position.theirs);
    let blocks = if rng.below(3) == 0 { 0 } else { search.prospects(theirs, mine).wins };
    let own = search.prospects(mine, theirs);
    first_wish(cells, &[own.wins, blocks, own.threats])
}

fn medium(position: &Position, mut cells: Vec<Cells>, rng: &mut Rng) -> Cells {
    let (search, mine, theirs) = (Search::new(position), position.mine, position.theirs);
    let (own, other) = (search.prospects(mine, theirs), search.prospects(theirs, mine));
    let noticed = if rng.below(2) == 0 { 0 } else { other.forks };
    let weights = search.weights(mine, theirs, UNLIMITED);
    cells.sort_by_cached_key(|&cell| Reverse(weights.of(cell)));
    let appealing = cells.len().min(3);
    rng.shuffle(&mut cells[..appealing]);
    first_wish(&cells, &[own.wins, other.wins, own.forks, noticed])
}

/// The first of `cells` in the first of `wishes` that has any, or else the first of all.
fn first_wish(cells: &[Cells], wishes: &[Cells]) -> Cells {
    let granted = wishes.iter().find_map(|wish| cells.iter().find(|&cell| cell & wish != 0));
    *granted.unwrap_or(&cells[0])
}
