//! Greedy ZiNi: always the chord that saves most at once.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use parlor_core::{Grid, Pos};

use crate::units::Role;
use crate::{Board, Cell, Click, Game, Layout, Rules};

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
    let mut ranking = Ranking::new(&roles);
    for pos in size.places() {
        ranking.update(game.board(), pos);
    }
    let mut played = Played { clicks: 0, chords: Vec::new() };
    loop {
        let mut clicks = Vec::new();
        if let Some(pos) = ranking.best() {
            let mines =
                size.neighbours(pos).filter(|&near| game.board().cells()[near] == Cell::Mine);
            clicks.push(Click::Open(pos));
            clicks.extend(mines.map(Click::Flag));
            clicks.push(Click::Chord(pos));
            played.chords.push(pos);
        } else if let Some(pos) = units.find(|&pos| game.board().cells()[pos] == Cell::Covered) {
            clicks.push(Click::Open(pos));
        } else {
            return played;
        }
        let mut changed = Vec::new();
        for click in clicks {
            let cells = game.click(click);
            played.clicks += usize::from(!cells.is_empty());
            changed.extend(cells);
        }
        ranking.update_around(game.board(), &changed);
    }
}

/// The numbers whose chords lose no clicks, from the best.
struct Ranking<'a> {
    roles: &'a Grid<Role>,
    premiums: Grid<i32>,
    ranked: BTreeSet<(Reverse<i32>, usize, usize)>,
    /// Marks the cells that an update has listed, so that each is worked out only once.
    is_stale: Grid<bool>,
}

impl<'a> Ranking<'a> {
    fn new(roles: &'a Grid<Role>) -> Self {
        let (premiums, is_stale) = (roles.map(|_| -1), roles.map(|_| false));
        Self { roles, premiums, ranked: BTreeSet::new(), is_stale }
    }

    fn best(&self) -> Option<Pos> {
        self.ranked.first().map(|&(_, col, row)| Pos::new(row, col))
    }

    fn update_around(&mut self, board: &Board, changed: &[Pos]) {
        let mut stale = Vec::new();
        let mut mark = |pos: Pos| {
            if !self.is_stale[pos] {
                self.is_stale[pos] = true;
                stale.push(pos);
            }
        };
        for &pos in changed {
            mark(pos);
            // A number on an opening's edge is no part of any other number's premium.
            if self.roles[pos] != Role::Edge {
                board.size().neighbours(pos).for_each(&mut mark);
            }
        }
        for pos in stale {
            self.is_stale[pos] = false;
            self.update(board, pos);
        }
    }

    fn update(&mut self, board: &Board, pos: Pos) {
        if !matches!(self.roles[pos], Role::Edge | Role::Lone) {
            return;
        }
        let (old, new) = (self.premiums[pos], premium(board, self.roles, pos));
        self.premiums[pos] = new;
        if old != new && old >= 0 {
            self.ranked.remove(&(Reverse(old), pos.col, pos.row));
        }
        if old != new && new >= 0 {
            self.ranked.insert((Reverse(new), pos.col, pos.row));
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
