//! Greedy ZiNi: always the chord that saves most at once.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use parlor_core::{Grid, Pos};

use crate::units::Role;
use crate::{Board, Cell, Game, Layout, Rules};

impl Layout {
    /// Greedy ZiNi, the community's estimate of the fewest clicks with flags and chords.
    /// [`FewestClicks`](crate::FewestClicks) does better.
    pub fn zini(&self) -> usize {
        play(self).clicks
    }
}

pub(super) struct Played {
    pub clicks: usize,
    pub chords: Vec<Pos>,
}

/// Ties go to the first cell by column, and then by row.
pub(super) fn play(layout: &Layout) -> Played {
    let (size, roles) = (layout.size(), layout.roles());
    let mut game = Game::from_board(layout.into(), Rules::Classic);
    let by_column = size.transposed().places().map(|pos| Pos::new(pos.col, pos.row));
    let mut units = by_column.filter(|&pos| matches!(roles[pos], Role::Zero(_) | Role::Lone));
    let (mut premiums, mut ranked) = (Grid::filled(size, 0), BTreeSet::new());
    let (mut played, mut changed) =
        (Played { clicks: 0, chords: Vec::new() }, Vec::from_iter(size.places()));
    loop {
        let touched = changed.drain(..).flat_map(|pos| size.neighbours(pos).chain([pos]));
        for pos in touched.filter(|&pos| matches!(roles[pos], Role::Edge | Role::Lone)) {
            ranked.remove(&(Reverse(premiums[pos]), pos.col, pos.row));
            premiums[pos] = premium(game.board(), &roles, pos);
            ranked.extend((premiums[pos] >= 0).then_some((
                Reverse(premiums[pos]),
                pos.col,
                pos.row,
            )));
        }
        let mut count = |cells: Vec<Pos>| {
            played.clicks += usize::from(!cells.is_empty());
            changed.extend(cells);
        };
        if let Some(&(_, col, row)) = ranked.first() {
            let pos = Pos::new(row, col);
            count(game.uncover(pos));
            for near in size.neighbours(pos) {
                if game.board().cells()[near] == Cell::Mine {
                    count(game.flag(near));
                }
            }
            count(game.chord(pos));
            played.chords.push(pos);
        } else if let Some(pos) = units.find(|&pos| game.board().cells()[pos] == Cell::Covered) {
            count(game.uncover(pos));
        } else {
            return played;
        }
    }
}

/// The clicks that a chord on `pos` saves.
fn premium(board: &Board, roles: &Grid<Role>, pos: Pos) -> i32 {
    let (mut gain, mut openings) = (-1, Vec::new());
    gain -= i32::from(board.cells()[pos] == Cell::Covered && roles[pos] == Role::Edge);
    for near in board.size().neighbours(pos) {
        match (board.cells()[near], roles[near]) {
            (Cell::Mine, _) => gain -= 1,
            (Cell::Covered, Role::Lone) => gain += 1,
            (Cell::Covered, Role::Zero(opening)) if !openings.contains(&opening) => {
                openings.push(opening);
                gain += 1;
            }
            _ => {}
        }
    }
    gain
}
