//! Plans a proof as a person would: with one clue at a time, then two, and only then several.

use std::collections::{BTreeMap, BTreeSet};

use parlor_core::{Budget, Pos};

use super::notes::{Decided, Need, Notes, clues_of};
use super::prover::{Prover, Supposition};
use super::squared_distance;
use crate::SolveError;

/// Where several clues are needed, the proofs of at most this many cells are compared.
const HARD_CELLS_TRIED: usize = 8;
/// Using the mine count is taken to add this much to the [effort](ClueSet::effort) of a clue set.
const MINE_COUNT_EFFORT: usize = 8;

/// Clues to consider together.
#[derive(Clone, Debug)]
pub struct ClueSet {
    pub clues: Vec<Pos>,
    pub uses_mine_count: bool,
    /// The cell that the clues were chosen to decide. Only a set that the prover chose has one.
    pub key_cell: Option<Pos>,
}

impl ClueSet {
    fn of<'a>(needs: impl IntoIterator<Item = &'a Need>) -> Self {
        Self { clues: clues_of(needs), uses_mine_count: false, key_cell: None }
    }

    /// What the clues still need according to `notes`. The need of the mine count comes last.
    pub fn needs(&self, notes: &Notes) -> Vec<Need> {
        let mut needs: Vec<Need> = self.clues.iter().filter_map(|&clue| notes.need(clue)).collect();
        if self.uses_mine_count {
            needs.push(notes.mine_count_need());
        }
        needs
    }

    /// How hard the set is for a person to follow. The effort grows with the square of the number
    /// of clues, because two clues at once are harder than two clues one after the other.
    fn effort(&self) -> usize {
        self.clues.len().pow(2) + MINE_COUNT_EFFORT * usize::from(self.uses_mine_count)
    }
}

/// The way to decide one cell.
pub struct Plan {
    pub cell: Pos,
    /// The clue sets to consider, in order. The last one decides `cell`.
    pub clue_sets: Vec<ClueSet>,
}

impl Plan {
    fn effort(&self) -> usize {
        self.clue_sets.iter().map(ClueSet::effort).sum()
    }
}

/// One advance of the search: some clues, and the cells that they prove safe or mines.
struct Deduction {
    clue_set: ClueSet,
    decided: Decided,
}

/// The plan for whichever of `targets` is easiest to decide. Among equally easy targets, the one
/// closest to `near` is preferred.
///
/// There must be at least one target. The targets must be in reading order, and the position must
/// make each of them certainly safe or certainly a mine.
pub fn easiest_plan(
    start: &Notes,
    targets: &[Pos],
    near: Option<Pos>,
    budget: &mut Budget,
) -> Result<Plan, SolveError> {
    let remoteness = |cell| near.map_or(0, |near| squared_distance(near, cell));
    let rank = |plan: &Plan| (plan.effort(), remoteness(plan.cell));
    let mut notes = start.clone();
    let mut clues = start.clues();
    let mut history = History::default();
    let mut best: Option<Plan> = None;
    // Each round makes all the deductions of the easiest kind that there is.
    let mut round = 0;
    loop {
        budget.spend(64 * clues.len() as u64)?;
        round += 1;
        let needs: BTreeMap<Pos, Need> =
            clues.iter().filter_map(|&clue| Some((clue, notes.need(clue)?))).collect();
        clues.retain(|clue| needs.contains_key(clue));

        let mut deductions = by_single_clues(&needs);
        // Once there is a plan, the search goes on only while single clues might give a better one.
        // A deduction of this round rests on one from each earlier round, so its plan has an effort
        // of at least `round`.
        if let Some(plan) = best.take_if(|plan| deductions.is_empty() || plan.effort() < round) {
            return Ok(plan);
        }
        if deductions.is_empty() {
            deductions = by_pairs(&notes, &needs);
        }
        if deductions.is_empty() {
            let needs = needs.into_values().collect();
            deductions.push(by_several_clues(&notes, needs, targets, remoteness, budget)?);
        }
        // A low number is quicker to check, and a number near the player is quicker to find.
        deductions.sort_by_cached_key(|deduction| {
            let first_clue = deduction.clue_set.clues.first();
            first_clue.map(|&clue| (notes.number(clue), remoteness(clue)))
        });

        // The premises are found before any deduction is added, since the deductions of one round
        // do not rest on each other.
        let premises: Vec<Vec<usize>> =
            deductions.iter().map(|deduction| history.premises_of(deduction, &notes)).collect();
        for (Deduction { clue_set, decided }, premises) in deductions.into_iter().zip(premises) {
            history.add(clue_set, premises, &decided);
            notes.add(&decided);
            let decided_targets =
                decided.cells().map(|(at, _)| at).filter(|at| targets.binary_search(at).is_ok());
            let Some(cell) = decided_targets.min_by_key(|&cell| remoteness(cell)) else { continue };
            let plan = Plan { cell, clue_sets: history.way_to_last() };
            budget.spend(plan.clue_sets.len() as u64)?;
            if best.as_ref().is_none_or(|best| rank(&plan) < rank(best)) {
                best = Some(plan);
            }
        }
    }
}

/// The deductions made so far, numbered in order from 0.
#[derive(Default)]
struct History {
    entries: Vec<Entry>,
    /// For each decided cell, the number of the first deduction that decided it.
    decided_by: BTreeMap<Pos, usize>,
}

struct Entry {
    clue_set: ClueSet,
    /// The numbers of the earlier deductions whose cells this one relies on.
    premises: Vec<usize>,
}

impl History {
    /// The numbers of the deductions whose cells `deduction` relies on.
    fn premises_of(&self, deduction: &Deduction, notes: &Notes) -> Vec<usize> {
        let Deduction { clue_set, decided } = deduction;
        if clue_set.uses_mine_count {
            return (0..self.entries.len()).collect();
        }
        // A single clue finds safe cells from the mines around it, and finds mines from the safe
        // cells around it. Several clues are taken to rely on every decided neighbour.
        let relies_on_mines = decided.mines.is_empty();
        let is_relied_on =
            |&at: &Pos| clue_set.clues.len() > 1 || notes.is_mine[at] == Some(relies_on_mines);
        let size = notes.position.size();
        let neighbours = clue_set.clues.iter().flat_map(|&clue| size.neighbours(clue));
        neighbours.filter(is_relied_on).filter_map(|at| self.decided_by.get(&at).copied()).collect()
    }

    fn add(&mut self, clue_set: ClueSet, premises: Vec<usize>, decided: &Decided) {
        for (at, _) in decided.cells() {
            self.decided_by.entry(at).or_insert(self.entries.len());
        }
        self.entries.push(Entry { clue_set, premises });
    }

    /// The clue sets of the last deduction and of every deduction that it rests on, in order.
    fn way_to_last(&self) -> Vec<ClueSet> {
        let mut needed = BTreeSet::new();
        let mut to_visit = vec![self.entries.len() - 1];
        while let Some(number) = to_visit.pop() {
            if needed.insert(number) {
                to_visit.extend(&self.entries[number].premises);
            }
        }
        needed.into_iter().map(|number| self.entries[number].clue_set.clone()).collect()
    }
}

/// Every deduction that takes one clue.
fn by_single_clues(needs: &BTreeMap<Pos, Need>) -> Vec<Deduction> {
    let mut deductions = Vec::new();
    for need in needs.values() {
        if let Some(decided) = need.decides_alone() {
            deductions.push(Deduction { clue_set: ClueSet::of([need]), decided });
        }
    }
    deductions
}

/// Every deduction that takes two clues. No single clue may decide anything.
fn by_pairs(notes: &Notes, needs: &BTreeMap<Pos, Need>) -> Vec<Deduction> {
    let size = notes.position.size();
    let mut deductions = Vec::new();
    for (&clue, need) in needs {
        // Two clues can share a cell only if they are at most two rows and two columns apart.
        for down in -2..=2 {
            for right in -2..=2 {
                if let Some(other_clue) = size.step(clue, down, right)
                    && let Some(other) = needs.get(&other_clue)
                    && let Some(decided) = need.decides_by_filling(other)
                {
                    deductions.push(Deduction { clue_set: ClueSet::of([need, other]), decided });
                }
            }
        }
    }
    deductions
}

/// A small deduction that leads towards a target, for when no pair of clues decides anything. The
/// mine count is used only if no target can be decided without it.
fn by_several_clues(
    notes: &Notes,
    mut needs: Vec<Need>,
    targets: &[Pos],
    remoteness: impl Fn(Pos) -> usize,
    budget: &mut Budget,
) -> Result<Deduction, SolveError> {
    let mut prover = Prover::new(notes);
    let all_clues = clues_of(&needs);
    let targets_among = |decided: Decided| -> Vec<(Pos, bool)> {
        decided.cells().filter(|(at, _)| targets.binary_search(at).is_ok()).collect()
    };
    let mut cells = targets_among(prover.decide(&needs, budget)?);
    let uses_mine_count = cells.is_empty();
    if uses_mine_count {
        needs.push(notes.mine_count_need());
        cells = targets_among(prover.decide(&needs, budget)?);
    }
    // Where the mine count is used, a cell that touches no clue has the simplest proof.
    let size = notes.position.size();
    let touches_clue = |cell| size.neighbours(cell).any(|near| notes.number(near).is_some());
    cells.sort_by_cached_key(|&(cell, _)| (touches_clue(cell), remoteness(cell)));
    let for_target = smallest_clue_set(&mut prover, &cells, &all_clues, uses_mine_count, budget)?
        .expect("the targets are certain");

    // A few of the clues for the target may decide some other cell. Taking that cell first splits
    // one hard step into two easier ones.
    let clue_needs = ClueSet { uses_mine_count: false, ..for_target.clone() }.needs(notes);
    let other_cells: Vec<(Pos, bool)> = prover.decide(&clue_needs, budget)?.cells().collect();
    let subset = smallest_clue_set(&mut prover, &other_cells, &for_target.clues, false, budget)?;
    let clue_set = match subset {
        Some(subset) if subset.effort() < for_target.effort() => subset,
        _ => for_target,
    };
    let decided = prover.decide(&clue_set.needs(notes), budget)?;
    Ok(Deduction { clue_set, decided })
}

/// Finds a minimal subset of `clues` for each of the first few `cells`, and returns the smallest
/// subset. Each cell comes with whether it is a mine, and `clues` must prove that.
fn smallest_clue_set(
    prover: &mut Prover,
    cells: &[(Pos, bool)],
    clues: &[Pos],
    uses_mine_count: bool,
    budget: &mut Budget,
) -> Result<Option<ClueSet>, SolveError> {
    let mut clue_sets = Vec::new();
    for &(cell, is_mine) in cells.iter().take(HARD_CELLS_TRIED) {
        let mut nearest_first = clues.to_vec();
        nearest_first.sort_by_cached_key(|&clue| squared_distance(clue, cell));
        let opposite = Supposition { cell, is_mine: !is_mine };
        let mut clues = prover.minimal_clues(opposite, nearest_first, uses_mine_count, budget)?;
        clues.sort_unstable();
        clue_sets.push(ClueSet { clues, uses_mine_count, key_cell: Some(cell) });
    }
    Ok(clue_sets.into_iter().min_by_key(ClueSet::effort))
}
