//! Streamline's rooms: the editor, and a player's solution beside the shortest.

mod comparison;
mod editor;
mod edits;

use anyhow::{Result, bail};
pub use comparison::Comparison;
pub use editor::Editor;
use parlor_core::{Budget, Exhausted};
use parlor_streamline::{Direction, GameState, Level, has_one_shortest_solution, solve};
use serde::{Deserialize, Serialize};

use super::Desk;
use crate::games::{Seed, Setup, streamline};
use crate::{Options, link};

/// A few seconds, and far more than any level that is drawn by hand takes.
const MOST_WORK: u64 = 300_000_000;

/// What the solver makes of a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    Unsolvable,
    Undecided,
    /// A shortest solution, and whether it is the only one, if that was proved.
    Solved(Vec<Direction>, Option<bool>),
}

impl Finding {
    pub fn shortest(level: &GameState, budget: &mut Budget) -> Result<Self, Exhausted> {
        Ok(match budget.attempt(MOST_WORK, |budget| solve(level, budget))? {
            None => Self::Undecided,
            Some(None) => Self::Unsolvable,
            Some(Some(moves)) => Self::Solved(moves, None),
        })
    }

    pub fn with_uniqueness(level: &GameState, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut finding = Self::shortest(level, budget)?;
        if let Self::Solved(_, is_unique) = &mut finding {
            *is_unique =
                budget.attempt(MOST_WORK, |budget| has_one_shortest_solution(level, budget))?;
        }
        Ok(finding)
    }
}

pub fn editor_address(level: &GameState) -> String {
    format!("edit/{}", link_to(level))
}

/// The link of a game of `level`.
fn link_to(level: &GameState) -> String {
    link::write(&Setup {
        options: Options::Streamline(streamline::Options::given(level)),
        seed: Seed::new(None, 0),
    })
}

/// The level of `link`, for a room that shows the way through it, which is help with that level.
fn level_to_solve(link: &str, desk: &mut Desk) -> Result<GameState> {
    let level = linked_level(link)?;
    desk.archive.note_help(level.to_level_text(), desk.now);
    Ok(level)
}

fn linked_level(link: &str) -> Result<GameState> {
    match &link::read(link)?.0 {
        Options::Streamline(options) if let Some(file) = options.level() => {
            Ok(Level::parse(&file.text)?.into_state())
        }
        _ => bail!("that link holds no level of Streamline"),
    }
}

/// The first of `moves`, as a sentence.
fn spelled(moves: &[Direction]) -> String {
    const MOST: usize = 40;
    let words = Vec::from_iter(moves.iter().take(MOST).map(ToString::to_string));
    words.join(", ") + if moves.len() > MOST { ", and so on." } else { "." }
}
