//! Looks for a reason as a person would: one number, then two, and only then several.

use std::collections::{BTreeMap, BTreeSet};

use parlor_core::{Budget, Pos};

use super::distance;
use super::notes::{Need, Notes, Step};
use super::prover::Prover;
use crate::SolveError;

/// How many safe cells have their proofs compared when none has an easy one.
const HARD_CELLS_TRIED: usize = 8;

/// Why `cell` is safe, once the mines in the notes are known.
pub struct Reason {
    pub cell: Pos,
    pub needs: Vec<Need>,
}

impl Reason {
    pub fn clues(&self) -> Vec<Pos> {
        self.needs.iter().filter_map(|need| need.clue).collect()
    }

    pub fn counts_mines(&self) -> bool {
        self.needs.iter().any(|need| need.clue.is_none())
    }

    /// The need at the cell that the others fill up, each on cells of its own, and those others.
    pub fn as_filling(&self) -> Option<(&Need, Vec<&Need>)> {
        self.needs.iter().filter(|full| full.cells.contains(&self.cell)).find_map(|full| {
            let others: Vec<_> = self.needs.iter().filter(|need| need.clue != full.clue).collect();
            let mut taken = BTreeSet::from([self.cell]);
            let apart =
                others.iter().flat_map(|need| need.split(full).0).all(|at| taken.insert(at));
            let forced: usize = others.iter().map(|need| need.forces_on(full)).sum();
            (apart && forced == full.mines).then_some((full, others))
        })
    }
}

/// The easiest reason for one of `targets`, which are safe, in reading order, and not empty. The
/// notes are left with the mines that it takes as known.
pub fn easiest(
    notes: &mut Notes,
    targets: &[Pos],
    near: Option<Pos>,
    budget: &mut Budget,
) -> Result<Reason, SolveError> {
    let away = |cell| near.map_or(0, |near| distance(near, cell));
    let rank = |notes: &Notes, reason: &Reason| (effort(notes, reason), away(reason.cell));
    // The best so far, with the number of steps that had been taken.
    let mut best: Option<((usize, usize), Reason, usize)> = None;
    loop {
        budget.spend(64 * notes.clues.len() as u64)?;
        let (reasons, steps) = look_round(notes, targets, away);
        for reason in reasons {
            let rank = rank(notes, &reason);
            if best.as_ref().is_none_or(|(best, ..)| rank < *best) {
                best = Some((rank, reason, notes.steps.len()));
            }
        }
        let easy = steps.iter().any(|step| step.limit.is_none());
        let steps = steps.into_iter().filter(|step| !easy || step.limit.is_none());
        if !steps.fold(false, |found, step| notes.add(step) | found) {
            break;
        }
    }
    if let Some((_, reason, steps)) = best {
        notes.rewind(steps);
        return Ok(reason);
    }

    let count = notes.count();
    let mut prover = Prover::new(notes.position, notes.mines());
    let open: Vec<Pos> =
        notes.clues.iter().copied().filter(|&at| notes.need(at).is_some()).collect();
    let mut cells = targets.to_vec();
    let touches_clue = |at| notes.position.size().neighbours(at).any(|n| notes.number(n).is_some());
    cells.sort_by_key(|&cell| (touches_clue(cell) == (count.mines == 0), away(cell)));
    let mut reasons = Vec::new();
    for cell in cells.into_iter().take(HARD_CELLS_TRIED) {
        let mut clues = open.clone();
        clues.sort_by_key(|&clue| distance(clue, cell));
        let (mut clues, counting) = prover.prove(cell, clues, budget)?;
        clues.sort();
        let needs = clues.into_iter().filter_map(|clue| notes.need(clue));
        reasons
            .push(Reason { cell, needs: needs.chain(counting.then(|| count.clone())).collect() });
    }
    Ok(reasons.into_iter().min_by_key(|reason| rank(notes, reason)).expect("there is a target"))
}

/// All that one number or two show: reasons for `targets`, and steps that find mines.
fn look_round(
    notes: &Notes,
    targets: &[Pos],
    away: impl Fn(Pos) -> usize,
) -> (Vec<Reason>, Vec<Step>) {
    let needs: BTreeMap<Pos, Need> =
        notes.clues.iter().filter_map(|&clue| Some((clue, notes.need(clue)?))).collect();
    let (mut reasons, mut steps) = (Vec::new(), Vec::new());
    let mut offer = |safe: &[Pos], needs: &[&Need]| {
        let wanted = safe.iter().copied().filter(|cell| targets.binary_search(cell).is_ok());
        if let Some(cell) = wanted.min_by_key(|&cell| away(cell)) {
            reasons.push(Reason { cell, needs: needs.iter().map(|&need| need.clone()).collect() });
        }
    };
    let is_open = |need: &Need| (1..need.cells.len()).contains(&need.mines);
    for (&clue, need) in &needs {
        if need.mines == 0 {
            offer(&need.cells, &[need]);
        } else if !is_open(need) {
            steps.push(Step { need: need.clone(), limit: None, mines: need.cells.clone() });
        } else {
            let window = (-2..=2).flat_map(|down| (-2..=2).map(move |right| (down, right)));
            let near = window.filter_map(|(down, by)| notes.position.size().step(clue, down, by));
            for other in near.filter(|&at| at != clue).filter_map(|at| needs.get(&at)) {
                if is_open(other) && other.forces_on(need) == need.mines {
                    offer(&need.split(other).1, &[other, need]);
                    let mines = other.split(need).1;
                    steps.push(Step { need: other.clone(), limit: Some(need.clone()), mines });
                }
            }
        }
    }
    steps.retain(|step| !step.mines.is_empty());
    // A low number is quicker to check, and a step near the player is quicker to find.
    steps.sort_by_key(|step| (step.need.mines, away(step.mines[0])));
    (reasons, steps)
}

/// How hard `reason` is to follow. Two numbers at once are harder than two steps of one.
fn effort(notes: &Notes, reason: &Reason) -> usize {
    let of = |numbers: usize| numbers * numbers;
    let clues = reason.clues();
    let steps: usize = notes.steps_behind(&clues).iter().map(|step| of(step.clues().len())).sum();
    let counting = reason.needs.len() - clues.len();
    of(reason.needs.len()) + steps + 8 * counting
}
