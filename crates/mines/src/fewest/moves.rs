//! From a set of chords to the clicks that make them.

use std::collections::BTreeSet;

use parlor_core::Pos;

use crate::units::Role;
use crate::{Cell, Click, Game, Layout, Rules};

/// Clicks that clear `layout` by chording `chords`, each as soon as it is uncovered. The clicks
/// are tried on a real [`Game`], which spreads the openings.
pub(super) fn of(layout: &Layout, chords: &[Pos]) -> Vec<Click> {
    let roles = layout.roles();
    let places = || layout.size().places();
    let mut recorder = Recorder {
        game: Game::from_board(layout.into(), Rules::Classic),
        chords_left: chords.iter().copied().collect(),
        clicks: Vec::new(),
    };
    // A group of chords starts from an opening if it has one. Lone numbers are left to the last.
    let mut starts: Vec<Pos> =
        places().filter(|&pos| matches!(roles[pos], Role::Zero(_))).collect();
    starts.extend(&recorder.chords_left);
    starts.extend(places().filter(|&pos| roles[pos] == Role::Lone));
    for start in starts {
        recorder.open_and_chord(start);
    }
    recorder.clicks
}

/// Plays a game, and writes down the clicks that change the board.
struct Recorder {
    game: Game,
    /// The numbers that are to be chorded once they are uncovered.
    chords_left: BTreeSet<Pos>,
    clicks: Vec<Click>,
}

impl Recorder {
    /// Opens `start`, and makes every chord that this leads to. The most recently uncovered number
    /// is chorded first, which keeps successive clicks close together.
    fn open_and_chord(&mut self, start: Pos) {
        let mut uncovered = self.click(Click::Open(start));
        while let Some(pos) = uncovered.pop() {
            if self.chords_left.remove(&pos) && !self.neighbours(pos, Cell::Covered).is_empty() {
                for mine in self.neighbours(pos, Cell::Mine) {
                    self.click(Click::Flag(mine));
                }
                uncovered.extend(self.click(Click::Chord(pos)));
            }
        }
    }

    /// Plays `click`, and returns the cells that it changed.
    fn click(&mut self, click: Click) -> Vec<Pos> {
        let changed = self.game.click(click);
        if !changed.is_empty() {
            self.clicks.push(click);
        }
        changed
    }

    /// The neighbours of `pos` that are in the state `wanted`.
    fn neighbours(&self, pos: Pos, wanted: Cell) -> Vec<Pos> {
        let cells = self.game.board().cells();
        cells.size().neighbours(pos).filter(|&near| cells[near] == wanted).collect()
    }
}
