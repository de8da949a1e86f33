//! The names that players give to ways of reasoning, and how to tell which name fits a step.

use std::fmt;

use parlor_core::Pos;

use super::notes::{Need, Notes, clues_of};
use super::squared_distance;
use crate::Grade;

/// A way of reasoning. The techniques are ordered from the easiest.
///
/// What a number *needs* is its value less the mines that are known around it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Technique {
    /// A number needs as many mines as it has neighbours that are still undecided.
    AllMines,
    /// A number needs no more mines.
    AllSafe,
    /// Two numbers need equally many mines, and all the mines of one lie next to the other.
    #[serde(rename = "1-1")]
    OneOne,
    /// A number needs more mines than it can share with another.
    #[serde(rename = "1-2")]
    OneTwo,
    /// A 1-1 that works through a gap one cell wide.
    Hole,
    /// Two numbers that share three cells.
    Triangle,
    /// Three numbers along a wall that need 1, 2 and 1.
    #[serde(rename = "1-2-1")]
    OneTwoOne,
    /// Four numbers along a wall that need 1, 2, 2 and 1.
    #[serde(rename = "1-2-2-1")]
    OneTwoTwoOne,
    /// Three numbers round a corner, such as 1-3-1 or 2-2-2.
    Corner,
    /// Any other reasoning from three numbers or more.
    Chain,
    /// Reasoning that uses the number of mines that are left.
    MineCount,
}

impl Technique {
    /// The techniques that can show a cell to be safe, from the easiest.
    pub const FOR_SAFE_CELLS: &[Self] = &[
        Self::AllSafe,
        Self::OneOne,
        Self::OneTwo,
        Self::Hole,
        Self::Triangle,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Corner,
        Self::Chain,
        Self::MineCount,
    ];

    /// The grade of a board whose hardest step uses this technique.
    pub fn grade(self) -> Grade {
        match self {
            Self::AllMines | Self::AllSafe => Grade::Easy,
            Self::Corner | Self::Chain | Self::MineCount => Grade::Hard,
            _ => Grade::Medium,
        }
    }

    /// The technique of a step that reasons from `needs`.
    pub(super) fn of(needs: &[Need]) -> Self {
        if needs.iter().any(Need::is_mine_count) {
            return Self::MineCount;
        }
        let clues = clues_of(needs);
        match needs {
            [need] if need.mines == 0 => Self::AllSafe,
            [_] => Self::AllMines,
            [one, other] => {
                let shared = one.shared_with(other);
                if shared.len() == 3 {
                    Self::Triangle
                } else if one.mines != other.mines {
                    Self::OneTwo
                } else if is_hole(&clues, &shared) {
                    Self::Hole
                } else {
                    Self::OneOne
                }
            }
            [_, _, _] if is_wall_pattern(needs) => Self::OneTwoOne,
            [_, _, _, _] if is_wall_pattern(needs) => Self::OneTwoTwoOne,
            [_, _, _] if is_corner(&clues) => Self::Corner,
            _ => Self::Chain,
        }
    }
}

/// Writes the name that the technique has in JSON, such as `all-safe` or `1-2-1`.
impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        serde::Serialize::serialize(self, f)
    }
}

/// The needs of the 1-2-1 or the 1-2-2-1 that begins with these two needs, in either order, if
/// there is such a pattern.
pub fn extend_to_wall_pattern(notes: &Notes, one: &Need, other: &Need) -> Option<Vec<Need>> {
    let (first, second) =
        if one.mines == 1 { (one.clue?, other.clue?) } else { (other.clue?, one.clue?) };
    let down = second.row as isize - first.row as isize;
    let right = second.col as isize - first.col as isize;
    let mut line = Vec::new();
    for steps in 0..4 {
        let clue = notes.position.size().step(first, steps * down, steps * right)?;
        line.push(notes.need(clue)?);
        if line.len() >= 3 && is_wall_pattern(&line) {
            return Some(line);
        }
    }
    None
}

/// Whether the clues of `needs` stand side by side in a line, with a 1 at each end and 2s between
/// them. Each 2 must face a *wall*: three undecided cells that are parallel to the line.
fn is_wall_pattern(needs: &[Need]) -> bool {
    let [first, middle @ .., last] = needs else { return false };
    let clues = clues_of(needs);
    let in_one_row = |cells: &[Pos]| cells.iter().all(|at| at.row == cells[0].row);
    let in_one_column = |cells: &[Pos]| cells.iter().all(|at| at.col == cells[0].col);
    let is_in_line = if in_one_row(&clues) { in_one_row } else { in_one_column };
    let is_two_facing_wall =
        |need: &Need| need.mines == 2 && need.cells.len() == 3 && is_in_line(&need.cells);
    first.mines == 1
        && last.mines == 1
        && is_in_line(&clues)
        && clues.windows(2).all(|pair| squared_distance(pair[0], pair[1]) == 1)
        && middle.iter().all(is_two_facing_wall)
}

/// Whether two `clues` share exactly two cells across a gap: either the `shared` cells do not
/// touch, or the clues stand in line with one cell between them.
fn is_hole(clues: &[Pos], shared: &[Pos]) -> bool {
    let &[one, other] = shared else { return false };
    squared_distance(one, other) > 2 || squared_distance(clues[0], clues[1]) == 4
}

/// Whether three `clues` form an L: two pairs stand side by side, and the third pair is diagonal.
fn is_corner(clues: &[Pos]) -> bool {
    let &[a, b, c] = clues else { return false };
    let mut sides = [squared_distance(a, b), squared_distance(b, c), squared_distance(c, a)];
    sides.sort_unstable();
    sides == [1, 1, 2]
}
