//! Looks for a reason as a person would: one number, then two, and only then several.

use std::collections::{BTreeMap, BTreeSet};

use parlor_core::{Budget, Pos};

use super::distance;
use super::notes::{Decided, Need, Notes};
use super::prover::Prover;
use crate::SolveError;

/// How many cells have their proofs compared when none has an easy one.
const HARD_CELLS_TRIED: usize = 8;

/// Numbers to look at together.
#[derive(Clone, Debug)]
pub struct Look {
    pub clues: Vec<Pos>,
    /// Whether the mine count joins them.
    pub counts: bool,
    /// The cell for whose sake they were chosen, if it took a search.
    pub key: Option<Pos>,
}

impl Look {
    fn at(needs: &[&Need]) -> Self {
        Self {
            clues: needs.iter().filter_map(|need| need.clue).collect(),
            counts: false,
            key: None,
        }
    }

    pub fn needs(&self, notes: &Notes) -> Vec<Need> {
        let needs = self.clues.iter().filter_map(|&clue| notes.need(clue));
        needs.chain(self.counts.then(|| notes.count())).collect()
    }

    /// How hard it is to follow. Two numbers at once are harder than two looks at one.
    fn effort(&self) -> usize {
        self.clues.len().pow(2) + 8 * usize::from(self.counts)
    }
}

/// The looks taken so far.
#[derive(Default)]
struct Trail {
    /// Each with the earlier ones whose cells it relies on.
    looks: Vec<(Look, Vec<usize>)>,
    found_by: BTreeMap<Pos, usize>,
}

/// Of `targets`, which are certain, in reading order and not empty, the one that is easiest to
/// decide, and the looks that lead to it.
pub fn easiest(
    start: &Notes,
    targets: &[Pos],
    near: Option<Pos>,
    budget: &mut Budget,
) -> Result<(Pos, Vec<Look>), SolveError> {
    let away = |cell| near.map_or(0, |near| distance(near, cell));
    let (mut notes, mut clues, mut trail) = (start.clone(), start.clues(), Trail::default());
    let mut best: Option<((usize, usize), Pos, Vec<Look>)> = None;
    let mut rounds = 0;
    loop {
        budget.spend(64 * clues.len() as u64)?;
        rounds += 1;
        let needs: BTreeMap<Pos, Need> =
            clues.iter().filter_map(|&clue| Some((clue, notes.need(clue)?))).collect();
        clues.retain(|clue| needs.contains_key(clue));
        let alone = |need| Some((Look::at(&[need]), need.alone()?));
        let mut found = Vec::from_iter(needs.values().filter_map(alone));
        // What a later round finds rests on a look from each round before it.
        if let Some((_, cell, plan)) = best.take_if(|best| found.is_empty() || best.0.0 < rounds) {
            return Ok((cell, plan));
        }
        if found.is_empty() {
            found = pairs(&notes, &needs);
        }
        if found.is_empty() {
            found.push(several(
                &notes,
                Vec::from_iter(needs.into_values()),
                targets,
                away,
                budget,
            )?);
        }
        // A low number is quicker to check, and one near the player is quicker to find.
        found.sort_by_cached_key(|(look, _)| {
            look.clues.first().map(|&at| (notes.number(at), away(at)))
        });
        let grounds = Vec::from_iter(found.iter().map(|found| trail.grounds(&notes, found)));
        for ((look, decided), grounds) in found.into_iter().zip(grounds) {
            let hits =
                decided.cells().map(|(at, _)| at).filter(|at| targets.binary_search(at).is_ok());
            trail.add(look, grounds, &decided);
            notes.add(&decided);
            let Some(cell) = hits.min_by_key(|&cell| away(cell)) else { continue };
            let plan = trail.way_to_last();
            budget.spend(plan.len() as u64)?;
            let rank = (plan.iter().map(Look::effort).sum(), away(cell));
            if best.as_ref().is_none_or(|best| rank < best.0) {
                best = Some((rank, cell, plan));
            }
        }
    }
}

impl Trail {
    /// The looks that found the cells which this one takes as known.
    fn grounds(&self, notes: &Notes, (look, decided): &(Look, Decided)) -> Vec<usize> {
        if look.counts {
            return (0..self.looks.len()).collect();
        }
        let around = look.clues.iter().flat_map(|&clue| notes.position.size().neighbours(clue));
        // One number finds mines from the safe cells around it alone, and the other way round.
        let matters =
            |at: &Pos| look.clues.len() > 1 || notes.is_mine[*at] == Some(decided.mines.is_empty());
        around.filter(matters).filter_map(|at| self.found_by.get(&at).copied()).collect()
    }

    fn add(&mut self, look: Look, grounds: Vec<usize>, decided: &Decided) {
        for (at, _) in decided.cells() {
            self.found_by.entry(at).or_insert(self.looks.len());
        }
        self.looks.push((look, grounds));
    }

    /// The last look and all that it rests on, in order.
    fn way_to_last(&self) -> Vec<Look> {
        let (mut wanted, mut open) = (BTreeSet::new(), vec![self.looks.len() - 1]);
        while let Some(index) = open.pop() {
            if wanted.insert(index) {
                open.extend(&self.looks[index].1);
            }
        }
        wanted.into_iter().map(|index| self.looks[index].0.clone()).collect()
    }
}

/// All that two numbers show, where one shows nothing.
fn pairs(notes: &Notes, needs: &BTreeMap<Pos, Need>) -> Vec<(Look, Decided)> {
    let mut found = Vec::new();
    for (&clue, need) in needs {
        let window = (-2..=2).flat_map(|down| (-2..=2).map(move |right| (down, right)));
        let near = window.filter_map(|(down, right)| notes.position.size().step(clue, down, right));
        for other in near.filter_map(|at| needs.get(&at)) {
            found.extend(need.filling(other).map(|decided| (Look::at(&[need, other]), decided)));
        }
    }
    found
}

/// The smallest look on the way to a target, where two numbers show nothing. It counts the mines
/// only if no target can be decided without.
fn several(
    notes: &Notes,
    mut needs: Vec<Need>,
    targets: &[Pos],
    away: impl Fn(Pos) -> usize,
    budget: &mut Budget,
) -> Result<(Look, Decided), SolveError> {
    let mut prover = Prover::new(notes);
    let clues = Vec::from_iter(needs.iter().filter_map(|need| need.clue));
    let wanted = |decided: Decided| {
        Vec::from_iter(decided.cells().filter(|(at, _)| targets.binary_search(at).is_ok()))
    };
    let mut cells = wanted(prover.decide(&needs, budget)?);
    let counts = cells.is_empty();
    if counts {
        needs.push(notes.count());
        cells = wanted(prover.decide(&needs, budget)?);
    }
    // By the count, a cell that no number touches is the simplest.
    let touches_clue = |at| notes.position.size().neighbours(at).any(|n| notes.number(n).is_some());
    cells.sort_by_cached_key(|&(cell, _)| (touches_clue(cell), away(cell)));
    let whole = shortest(&mut prover, &cells, &clues, counts, budget)?;
    let whole = whole.expect("the targets are certain");

    // Some of those numbers may decide a cell by themselves, which makes two easier steps.
    let numbers = Look { counts: false, ..whole.clone() }.needs(notes);
    let cells = Vec::from_iter(prover.decide(&numbers, budget)?.cells());
    let part = shortest(&mut prover, &cells, &whole.clues, false, budget)?;
    let look = part.filter(|part| part.effort() < whole.effort()).unwrap_or(whole);
    let decided = prover.decide(&look.needs(notes), budget)?;
    Ok((look, decided))
}

/// The fewest of `clues` that decide one of the first `cells`.
fn shortest(
    prover: &mut Prover,
    cells: &[(Pos, bool)],
    clues: &[Pos],
    counts: bool,
    budget: &mut Budget,
) -> Result<Option<Look>, SolveError> {
    let mut looks = Vec::new();
    for &(cell, is_mine) in cells.iter().take(HARD_CELLS_TRIED) {
        let mut clues = clues.to_vec();
        clues.sort_by_cached_key(|&clue| distance(clue, cell));
        let mut clues = prover.fewest(cell, !is_mine, clues, counts, budget)?;
        clues.sort_unstable();
        looks.push(Look { clues, counts, key: Some(cell) });
    }
    Ok(looks.into_iter().min_by_key(Look::effort))
}
