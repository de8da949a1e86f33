//! Shows the snake on its way. In the game itself, the snake is already at the end of its path.

use parlor_app::{Board, Tile};
use parlor_core::{Grid, Pos};
use parlor_session::Millis;

/// How long the snake takes to cross a cell.
pub const STEP: Millis = 25;
/// A long slide is sped up, so that it takes no longer than this.
pub const LONGEST: Millis = 300;

pub struct Slide {
    path: Vec<Pos>,
    /// The tiles as they were when the snake set out.
    tiles_before: Grid<Tile>,
    /// The [steady](parlor_session::Now::steady) time at which the snake set out.
    started_at: Millis,
}

impl Slide {
    pub fn new(path: Vec<Pos>, tiles_before: Grid<Tile>, started_at: Millis) -> Self {
        Self { path, tiles_before, started_at }
    }

    /// Puts the snake back to where it has got by the steady time `now`. Returns false, and leaves
    /// `board` alone, once the snake has arrived.
    pub fn show(&self, board: &mut Board, now: Millis) -> bool {
        let length = self.path.len() as Millis;
        let duration = (length * STEP).clamp(1, LONGEST);
        // The first frame already has the snake one cell on, so that the key is seen to work at once.
        let cells_crossed = 1 + now.saturating_sub(self.started_at) * length / duration;
        let Some(ahead @ &[head, _, ..]) = self.path.get(cells_crossed as usize..) else {
            return false;
        };
        for &cell in ahead {
            board.tiles[cell] = self.tiles_before[cell];
        }
        board.tiles[head] = Tile::Snake;
        board.focus = Some(head);
        true
    }
}
