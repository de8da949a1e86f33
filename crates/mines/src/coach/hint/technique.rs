//! The names that players have for a step.

use std::fmt;

use parlor_core::Pos;

use super::distance;
use super::notes::{Need, Notes};
use crate::Grade;

/// A way of reasoning, from the easiest. What a number *needs* is its value less the mines that are
/// known around it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Technique {
    /// A number needs all its covered cells.
    AllMines,
    /// A number needs none of them.
    AllSafe,
    /// One number's mines fill another that needs as many.
    #[serde(rename = "1-1")]
    OneOne,
    /// A number needs more mines than it can share with another.
    #[serde(rename = "1-2")]
    OneTwo,
    /// As 1-1, through a gap one cell wide.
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
    /// It needs the number of mines that are left.
    MineCount,
}

impl Technique {
    /// Those that can show a cell to be safe, from the easiest.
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

    /// The grade of a board whose hardest step this is.
    pub fn grade(self) -> Grade {
        match self {
            Self::AllMines | Self::AllSafe => Grade::Easy,
            Self::Corner | Self::Chain | Self::MineCount => Grade::Hard,
            _ => Grade::Medium,
        }
    }

    /// The technique by which `needs` decide something.
    pub(super) fn of(needs: &[Need]) -> Self {
        let Some(clues) = needs.iter().map(|need| need.clue).collect::<Option<Vec<_>>>() else {
            return Self::MineCount;
        };
        match needs {
            [one] if one.mines == 0 => Self::AllSafe,
            [_] => Self::AllMines,
            [one, other] => match one.split(other).0[..] {
                [_, _, _] => Self::Triangle,
                _ if one.mines != other.mines => Self::OneTwo,
                [a, b] if distance(a, b) > 2 || distance(clues[0], clues[1]) == 4 => Self::Hole,
                _ => Self::OneOne,
            },
            [_, _, _] if is_wall(needs) => Self::OneTwoOne,
            [_, _, _, _] if is_wall(needs) => Self::OneTwoTwoOne,
            [_, _, _] if is_corner(&clues) => Self::Corner,
            _ => Self::Chain,
        }
    }
}

/// Its name in JSON, such as `all-safe` or `1-2-1`.
impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        serde::Serialize::serialize(self, f)
    }
}

/// The 1-2-1 or 1-2-2-1 that begins with this pair, if there is one.
pub fn whole_wall(notes: &Notes, pair: [&Need; 2]) -> Option<Vec<Need>> {
    let [one, two] = if pair[0].mines == 1 { pair } else { [pair[1], pair[0]] };
    let (from, to) = (one.clue?, two.clue?);
    let (down, right) = (to.row as isize - from.row as isize, to.col as isize - from.col as isize);
    let along = |far| notes.need(notes.position.size().step(from, far * down, far * right)?);
    let line = |length| (0..length).map(along).collect::<Option<Vec<_>>>();
    [3, 4].into_iter().filter_map(line).find(|needs| is_wall(needs))
}

/// Whether `needs` stand in a line, with a 1 at each end, and between them 2s that face a wall.
fn is_wall(needs: &[Need]) -> bool {
    let [first, middle @ .., last] = needs else { return false };
    let clues = Vec::from_iter(needs.iter().filter_map(|need| need.clue));
    let in_one_row = |cells: &[Pos]| cells.iter().all(|at| at.row == cells[0].row);
    let in_one_column = |cells: &[Pos]| cells.iter().all(|at| at.col == cells[0].col);
    let is_straight = if in_one_row(&clues) { in_one_row } else { in_one_column };
    let faces_wall = |two: &Need| two.mines == 2 && two.cells.len() == 3 && is_straight(&two.cells);
    (first.mines, last.mines) == (1, 1)
        && is_straight(&clues)
        && clues.windows(2).all(|pair| distance(pair[0], pair[1]) == 1)
        && middle.iter().all(faces_wall)
}

fn is_corner(clues: &[Pos]) -> bool {
    let mut sides = [0, 1, 2].map(|index| distance(clues[index], clues[(index + 1) % 3]));
    sides.sort_unstable();
    sides == [1, 1, 2]
}
