//! The changes that a player can make to a level.

use anyhow::{Context, Result, ensure};
use parlor_core::text::decode;
use parlor_core::{Pos, Size};
use parlor_streamline::{Cell, GameState, Level};

use super::linked_level;
use crate::games::streamline::blank;

/// What a brush puts on a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Paint {
    Cell(Cell),
    Snake,
    Goal,
}

/// The cells of `level` that fit `size` and are not under the snake or the goal.
fn rebuilt(level: &GameState, size: Size, snake: Pos, goal: Pos) -> Result<GameState> {
    ensure!(snake != goal, "the snake and the goal each need a cell of their own");
    let mut rebuilt =
        GameState::new(size.height(), size.width(), snake, goal)?.with_trail(level.trail());
    level.cells().iter().for_each(|(at, &cell)| _ = rebuilt.set_cell(at, cell));
    Ok(rebuilt)
}

/// Neither the snake nor the goal is painted over, so that a stroke may cross them.
pub fn painted(level: &GameState, at: Pos, paint: Paint) -> Result<GameState> {
    match paint {
        Paint::Snake => rebuilt(level, level.size(), at, level.goal()),
        Paint::Goal => rebuilt(level, level.size(), level.player(), at),
        Paint::Cell(cell) => {
            let mut painted = level.clone();
            _ = painted.set_cell(at, cell);
            Ok(painted)
        }
    }
}

/// Each cell keeps its place from the top left. The snake and the goal move in as far as they must.
pub fn resized(level: &GameState, text: &str) -> Result<GameState> {
    let size: Size = text.trim().parse()?;
    let inside = |at: Pos| Pos::new(at.row.min(size.height() - 1), at.col.min(size.width() - 1));
    match (inside(level.player()), inside(level.goal())) {
        (snake, goal) if snake != goal => rebuilt(level, size, snake, goal),
        _ => {
            let corners = blank(size, level.trail());
            rebuilt(level, size, corners.player(), corners.goal())
        }
    }
}

/// The level in `text`, which is a level file, a drawing of one, or any link to one.
pub fn pasted(text: &str) -> Result<GameState> {
    let link = ["streamline=", "game=streamline"].into_iter().find_map(|start| text.find(start));
    let level = match link {
        Some(start) => linked_level(text[start..].lines().next().unwrap_or_default()),
        None => Level::parse(text).map(Level::into_state).map_err(Into::into),
    };
    level.context("that is no level")
}

pub fn opened(file: &[u8]) -> Result<GameState> {
    pasted(&decode(file).context("that is no level")?)
}
