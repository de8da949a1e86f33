//! Turns one game into a film: its first board, and a frame for each change.

use std::collections::HashSet;

use parlor_core::Pos;
use parlor_review::race::{RaceError, Replay, Run};
use parlor_session::{Game, Session};

use super::model::Frame;
use crate::board::{Board, Tile};

pub(super) struct Film {
    pub start: Board,
    pub palette: Vec<Tile>,
    pub frames: Vec<Frame>,
}

impl Film {
    /// The film of `session`, whose review is `run`.
    pub fn of(session: &Session, run: &Run) -> Result<Self, RaceError> {
        let mut replay = Replay::new(session)?;
        let start = match replay.game() {
            Game::Mines(mines) => Board::of_mines(mines.game()),
            // The level's text and its focus would be true of the first frame only.
            Game::Streamline(level) => {
                Board { text: None, focus: None, ..Board::of_level(level.state()) }
            }
            _ => return Err(RaceError::NotARace),
        };
        let size = start.tiles.size();
        let mut progress = run.progress.iter().map(|share| (share * 1000.0) as u16);
        let mut next_progress = || progress.next().unwrap_or_default();
        let first =
            Frame { at: 0, progress: next_progress(), changes: Vec::new(), hits_mine: false };
        let mut shown = start.tiles.clone();
        let mut film = Self { start, palette: Vec::new(), frames: vec![first] };

        // A live room flags a mine that was hit, but the film keeps it apart from the player's flags.
        let mut mines_hit = HashSet::new();
        while let Some(step) = replay.next() {
            mines_hit.extend(step.mines_hit.iter().copied());
            // The end of a game of Mines shows every mine.
            let is_over = replay.game().ending().is_some();
            let cells = if is_over { size.places().collect() } else { step.cells };
            let mut changes = Vec::new();
            for cell in cells {
                let is_hit = mines_hit.contains(&cell);
                let tile = if is_hit { Tile::Exploded } else { tile_of(replay.game(), cell) };
                if std::mem::replace(&mut shown[cell], tile) != tile {
                    changes.push((cell.row * size.width() + cell.col, film.place_of(tile)));
                }
            }
            let hits_mine = !step.mines_hit.is_empty();
            film.frames.push(Frame { at: step.at, progress: next_progress(), changes, hits_mine });
        }
        Ok(film)
    }

    /// The place of `tile` in the palette, to which a new tile is added.
    fn place_of(&mut self, tile: Tile) -> usize {
        self.palette.iter().position(|&known| known == tile).unwrap_or_else(|| {
            self.palette.push(tile);
            self.palette.len() - 1
        })
    }
}

fn tile_of(game: &Game, cell: Pos) -> Tile {
    match game {
        Game::Mines(mines) => Tile::of_mines(mines.game(), cell),
        Game::Streamline(level) => Tile::of_level(level.state(), cell),
        _ => Tile::Empty,
    }
}
