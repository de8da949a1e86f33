//! Moving mines until deduction clears a board, for boards that chance would never give.
//!
//! The logician plays the board without guessing. Wherever it is stuck, the unknown cells of one
//! clue are made all mines or all safe, and play goes on. A change may spoil an earlier step, so
//! the board is played again, until a whole pass needs no change. That pass proves the board.

use parlor_core::{Budget, Exhausted, Pos, Rng};

use crate::logician::Logician;
use crate::solver::{Kind, Spot};
use crate::{Grade, Level};

/// The work that one hard step may take before it counts as stuck.
const WORK_PER_STRETCH: u64 = 1_000_000;
/// After this many passes, a stuck clue is always emptied. That packs the mines together, which
/// always works, but makes a dull board, so the chance of it rises slowly.
const PATIENCE: usize = 100;

pub(super) struct Repair<'a> {
    pub logician: &'a mut Logician,
    pub level: Level,
    pub start: Pos,
    pub rng: &'a mut Rng,
}

impl Repair<'_> {
    /// Changes the logician's board until steps up to `limit` clear it. False if it gave up.
    pub fn run(&mut self, limit: Grade, budget: &mut Budget) -> Result<bool, Exhausted> {
        for pass in 0..2 * PATIENCE {
            self.logician.start(self.level, self.start);
            let mut changes = 0;
            while !self.play_on(limit, budget)? {
                budget.spend(16)?;
                changes += 1;
                if changes > self.level.size().area() || !self.unstick(pass) {
                    return Ok(false);
                }
            }
            if changes == 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn play_on(&mut self, limit: Grade, budget: &mut Budget) -> Result<bool, Exhausted> {
        // The count settles nothing until few cells are left, and is costly before.
        let counting = self.logician.known.unknown <= 32;
        let stretch = |share: &mut Budget| self.logician.play_on(limit, counting, share);
        Ok(budget.attempt(WORK_PER_STRETCH, stretch)? == Some(true))
    }

    fn unstick(&mut self, pass: usize) -> bool {
        let clues = self.logician.known.open_clues();
        let Some(&clue) = self.rng.choose(clues) else { return self.open_wall() };
        let square = self.logician.known.square(clue);
        let (mines, gaps) = (square.owed as usize, (square.room() - square.owed) as usize);
        let fill = self.rng.below(PATIENCE) >= pass && self.rng.below(mines + gaps) < mines;
        let cells: Vec<_> = self.logician.known.linked(clue).collect();
        [fill, !fill].into_iter().any(|fill| self.make_all(&cells, fill))
    }

    /// Opens a way to safe cells that mines have shut in.
    fn open_wall(&mut self) -> bool {
        let known = &self.logician.known;
        let touches =
            |at, kind| known.around(at).iter().any(|&near| known.square(near).kind == kind);
        let wall: Vec<_> = known.all(Kind::Mine).filter(|&at| touches(at, Kind::Unknown)).collect();
        self.rng.choose(&wall).is_some_and(|&mine| self.make_all(&[mine], false))
    }

    /// Makes all `cells` mines, or all safe, by swapping with cells elsewhere. False if there are
    /// too few of those.
    fn make_all(&mut self, cells: &[Spot], mined: bool) -> bool {
        cells.iter().all(|&at| {
            self.logician.field.is_mine(at) == mined
                || self.find_partner(cells, mined).map(|partner| self.swap(at, partner)).is_some()
        })
    }

    fn swap(&mut self, first: Spot, second: Spot) {
        let Logician { field, known, .. } = &mut *self.logician;
        for at in [first, second] {
            field.toggle(known, at);
            known.follow_edit(at, field.is_mine(at));
        }
    }

    /// A cell outside `cells` that is `mined` or not, where a change spoils as little as can be:
    /// best one that no clue has seen, then any unknown one, then one that is long settled.
    fn find_partner(&mut self, cells: &[Spot], mined: bool) -> Option<Spot> {
        let Logician { field, known, .. } = &*self.logician;
        let harm = |at: Spot| {
            let square = known.square(at);
            let near_start = || {
                let pos = known.pos(at);
                pos.row.abs_diff(self.start.row) <= 1 && pos.col.abs_diff(self.start.col) <= 1
            };
            match (square.kind, square.links) {
                _ if field.is_mine(at) != mined || cells.contains(&at) => None,
                (Kind::Unknown, 0) => Some(0),
                (Kind::Unknown, _) => Some(1),
                (Kind::Mine | Kind::Clue, 0) if !near_start() => Some(2),
                _ => None,
            }
        };
        let mut probes = (0..32).map(|_| self.rng.below(known.spots()) as Spot);
        probes.find(|&at| harm(at) == Some(0)).or_else(|| {
            let ranked = (0..known.spots() as Spot).filter_map(|at| Some((harm(at)?, at)));
            let least = ranked.clone().min()?.0;
            let partners: Vec<_> = ranked.filter(|&(harm, _)| harm == least).collect();
            self.rng.choose(&partners).map(|&(_, at)| at)
        })
    }
}
