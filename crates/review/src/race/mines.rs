//! Compares two games of Mines.
//!
//! Two players clear a board in different orders, so their clocks cannot be compared move by move.
//! Instead, every moment of each game is charged to a cell: the wait before a move goes to the cell
//! that the move changed. `regions` then finds where the two accounts differ most.

use parlor_core::{Budget, Exhausted, Grid, Pos};
use parlor_mines::{Cell, Position};
use parlor_session::{Game, Millis};

use super::findings::{Cause, Finish, Place, Race, Run};
use super::reasoning::{easiest_safe_cell, needed_for};
use super::regions::{Contrast, Wait, WaitKind, greatest_contrasts};
use super::replay::Replay;

/// One player's game, with all of its time charged to cells.
struct Account<'a> {
    /// The game before its first step.
    start: Replay<'a>,
    run: Run,
    waits: Vec<Wait>,
    /// When the player began the wait that uncovered each cell. `None` if the cell stayed covered.
    faced_at: Grid<Option<Millis>>,
}

pub(super) fn review(replays: [Replay; 2], budget: &mut Budget) -> Result<Race, Exhausted> {
    let [first, second] = replays;
    let accounts = [Account::of(first, budget)?, Account::of(second, budget)?];
    let waits = [0, 1].map(|player| accounts[player].waits.as_slice());
    let cleared = accounts.each_ref().map(Account::cleared_ground);

    let mut places = Vec::new();
    for contrast in greatest_contrasts(waits, &cleared) {
        places.push(explain(&contrast, &accounts, budget)?);
    }
    Ok(Race { runs: accounts.map(|account| account.run), places })
}

impl<'a> Account<'a> {
    fn of(start: Replay<'a>, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut replay = start.clone();
        let board = library_game(&start).board();
        let whole_bbbv = board.layout().bbbv().max(1) as f64;
        let progress_of =
            |replay: &Replay| library_game(replay).board().bbbv_solved() as f64 / whole_bbbv;
        let cell_count = board.cells().values().count() as u64;

        let mut faced_at = board.cells().map(|&cell| is_uncovered(cell).then_some(0));
        let mut progress = vec![progress_of(&replay)];
        let mut waits: Vec<Wait> = Vec::new();
        let mut from = 0;
        while let Some(step) = replay.next() {
            budget.spend(cell_count / 8)?;
            let (cell, kind) = match step.mines_hit.first() {
                Some(&mine) if replay.finish() == Finish::Lost => (mine, WaitKind::FatalMine),
                Some(&mine) => (mine, WaitKind::Mine),
                None => (step.cells[0], WaitKind::Move),
            };
            let steps_before = progress.len() - 1;
            charge(
                &mut waits,
                Wait { cell, kind, steps_before, from, to: step.at, hit_at: step.at },
            );
            for &cell in &step.cells {
                if is_uncovered(library_game(&replay).board().cells()[cell]) {
                    faced_at[cell].get_or_insert(from);
                }
            }
            progress.push(progress_of(&replay));
            from = step.at;
        }

        let run = Run { finish: replay.finish(), millis: replay.clock(), progress };
        // The time after the last move was spent looking for a safe cell.
        if run.finish == Finish::Unfinished && run.millis > from {
            let last_cell = waits.last().map(|wait| wait.cell);
            let position = library_game(&replay).position();
            if let Some(cell) = easiest_safe_cell(&position, last_cell, budget)?.or(last_cell) {
                let (steps_before, to) = (run.progress.len() - 1, run.millis);
                let kind = WaitKind::Stuck;
                charge(&mut waits, Wait { cell, kind, steps_before, from, to, hit_at: to });
            }
        }
        Ok(Self { start, run, waits, faced_at })
    }

    /// The cells that the player was done with. A mine is done once its safe neighbours are.
    fn cleared_ground(&self) -> Grid<bool> {
        let layout = library_game(&self.start).board().layout();
        let size = layout.size();
        let is_uncovered = |cell: Pos| self.faced_at[cell].is_some();
        Grid::from_fn(size, |cell| {
            if layout.is_mine(cell) {
                size.neighbours(cell).all(|near| layout.is_mine(near) || is_uncovered(near))
            } else {
                is_uncovered(cell)
            }
        })
    }

    /// What the player saw during `wait`.
    fn position_during(&self, wait: Wait) -> Position {
        let mut replay = self.start.clone();
        replay.by_ref().take(wait.steps_before).for_each(drop);
        library_game(&replay).position()
    }
}

/// Adds `wait` to `waits`. The time from a mine to the next move is the mine's freeze, and so goes
/// to the mine, wherever that next move is.
fn charge(waits: &mut Vec<Wait>, mut wait: Wait) {
    let mut at_this_instant = waits.iter_mut().rev().take_while(|last| last.to == wait.from);
    if let Some(mine) =
        at_this_instant.find(|last| last.kind == WaitKind::Mine && last.hit_at == last.to)
    {
        mine.to = wait.to;
        wait.from = wait.to;
    }
    waits.push(wait);
}

fn explain(
    contrast: &Contrast,
    accounts: &[Account; 2],
    budget: &mut Budget,
) -> Result<Place, Exhausted> {
    let &Contrast { loser, region, spent, key, rivals_key } = contrast;
    let cause = match key.kind {
        WaitKind::FatalMine => Cause::FatalMine,
        WaitKind::Mine => Cause::Mine,
        WaitKind::Stuck => Cause::Stuck,
        WaitKind::Move if 2 * key.millis() >= contrast.loss() => Cause::Pause,
        WaitKind::Move => Cause::SlowerPace,
    };
    // A mine is shown once it has gone off, and any other place as it was before the move.
    let is_mine = matches!(cause, Cause::Mine | Cause::FatalMine);
    let shown_at = if is_mine { key.hit_at } else { key.from };
    // A rival who made no move here had the place uncovered by an opening, or never came.
    let rival_came_at = accounts[1 - loser].faced_at[key.cell];
    let mut faced_at = [rivals_key.map(|wait| wait.from).or(rival_came_at); 2];
    faced_at[loser] = Some(shown_at);

    let needed = needed_for(&accounts[loser].position_during(key), key.cell, budget)?;
    let delay = [shown_at, key.to];
    Ok(Place { loser, cell: key.cell, region, spent, faced_at, delay, cause, needed })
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
