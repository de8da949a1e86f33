//! One player's game of Mines, with all of its time charged to cells.

use parlor_core::{Budget, Exhausted, Grid, Pos};
use parlor_mines::{Cell, Position};
use parlor_session::{Game, Millis};

use super::findings::{Finish, Region, Run};
use super::reasoning::easiest_safe_cell;
use super::regions::{REACH, Wait};
use super::replay::Replay;

pub(super) struct Account<'a> {
    /// The game before its first step.
    start: Replay<'a>,
    pub run: Run,
    /// The wait before each move, charged to the first cell that the move changed.
    pub waits: Vec<Wait>,
    /// The time from each mine that was hit to the next move, wherever that move was.
    pub freezes: Vec<Wait>,
    /// When the player began the wait that uncovered each cell. `None` if the cell stayed covered.
    uncovered_after: Grid<Option<Millis>>,
}

impl<'a> Account<'a> {
    pub fn of(start: Replay<'a>, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut replay = start.clone();
        let board = library_game(&start).board();
        let whole_bbbv = board.layout().bbbv().max(1) as f64;
        let progress_of =
            |replay: &Replay| library_game(replay).board().bbbv_solved() as f64 / whole_bbbv;
        // Measuring the progress takes a pass over the whole board.
        let work_per_step = board.cells().values().count() as u64 / 8;
        let mut account = Self {
            run: Run { finish: Finish::Unfinished, millis: 0, progress: vec![progress_of(&start)] },
            waits: Vec::new(),
            freezes: Vec::new(),
            uncovered_after: board.cells().map(|&cell| is_uncovered(cell).then_some(0)),
            start,
        };

        while let Some(step) = replay.next() {
            budget.spend(work_per_step)?;
            for &cell in &step.cells {
                if is_uncovered(library_game(&replay).board().cells()[cell]) {
                    account.uncovered_after[cell].get_or_insert(account.run.millis);
                }
            }
            let mine = step.mines_hit.first().copied();
            account.charge(mine.unwrap_or(step.cells[0]), step.at);
            if let Some(cell) = mine {
                let steps_before = account.step_count();
                account.freezes.push(Wait { cell, steps_before, from: step.at, to: step.at });
            }
            account.run.progress.push(progress_of(&replay));
        }

        account.run.finish = replay.finish();
        // The time after the last move was spent looking for a safe cell.
        if account.run.finish == Finish::Unfinished {
            let last_cell = account.waits.last().map(|wait| wait.cell);
            let sought = easiest_safe_cell(&library_game(&replay).position(), last_cell, budget)?;
            account.charge(sought.or(last_cell).unwrap_or_default(), replay.clock());
        }
        Ok(account)
    }

    /// Charges the time up to `to`: to a mine that has just been hit, and otherwise to `cell`.
    fn charge(&mut self, cell: Pos, to: Millis) {
        let (from, steps_before) = (self.run.millis, self.step_count());
        match self.freezes.last_mut() {
            Some(freeze) if freeze.from == from => freeze.to = to,
            _ => self.waits.push(Wait { cell, steps_before, from, to }),
        }
        self.run.millis = to;
    }

    pub fn step_count(&self) -> usize {
        self.run.progress.len() - 1
    }

    /// The cells that the player was done with. A mine is done once its safe neighbours are.
    pub fn cleared_ground(&self) -> Grid<bool> {
        let layout = library_game(&self.start).board().layout();
        let size = layout.size();
        let is_uncovered = |cell: Pos| self.uncovered_after[cell].is_some();
        Grid::from_fn(size, |cell| {
            if layout.is_mine(cell) {
                size.neighbours(cell).all(|near| layout.is_mine(near) || is_uncovered(near))
            } else {
                is_uncovered(cell)
            }
        })
    }

    /// When the player faced `cell`: at the start of the longest wait near the cell, or else just
    /// before an opening uncovered the cell. `None` if the player never came.
    pub fn time_facing(&self, cell: Pos) -> Option<Millis> {
        let region = Region::around(cell, REACH, self.uncovered_after.size());
        let near = self.waits.iter().filter(|wait| region.contains(wait.cell));
        near.max_by_key(|wait| wait.millis()).map(|wait| wait.from).or(self.uncovered_after[cell])
    }

    /// What the player saw before playing the cell of `wait`.
    pub fn position_before(&self, wait: Wait) -> Position {
        let mut replay = self.start.clone();
        replay.by_ref().take(wait.steps_before).for_each(drop);
        library_game(&replay).position()
    }
}

fn is_uncovered(cell: Cell) -> bool {
    matches!(cell, Cell::Adjacent(_))
}

fn library_game<'a>(replay: &'a Replay) -> &'a parlor_mines::Game {
    match replay.game() {
        Game::Mines(mines) => mines.game(),
        _ => unreachable!("only games of Mines are brought to this module"),
    }
}
