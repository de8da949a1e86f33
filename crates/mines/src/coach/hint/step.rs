//! From a plan to steps, each with all that it decides and nothing that the proof can spare.

use parlor_core::{Budget, Phrase, Pos};

use super::notes::{Decided, Need, Notes};
use super::prover::Prover;
use super::search::Look;
use super::story;
use super::technique::{Technique, whole_wall};
use crate::SolveError;
use crate::coach::words::{self, led_by};

/// A plan with more clues than this is not trimmed, since each try plays it all again.
const MOST_TRIMMED: usize = 48;
/// Counting takes in the steps before it if there are more than this.
const MOST_BEFORE_COUNT: usize = 6;

/// One use of one technique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    clues: Vec<Pos>,
    decided: Decided,
    pages: Vec<Page>,
}

/// A sentence or two of a [`Step`], and what to mark on the board meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub(super) words: Phrase,
    pub(super) clues: Vec<Pos>,
    pub(super) certain: Decided,
    pub(super) supposed: Decided,
}

impl Step {
    /// How it reasons.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The numbers that it reasons from, besides the cells that earlier steps decided.
    pub fn clues(&self) -> &[Pos] {
        &self.clues
    }

    /// Every mine that it newly finds, in reading order.
    pub fn mines(&self) -> &[Pos] {
        &self.decided.mines
    }

    /// Every safe cell that it newly finds, in reading order.
    pub fn safe(&self) -> &[Pos] {
        &self.decided.safe
    }

    /// How it is told. A named pattern has one page, and a chain one for each link.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The words of its pages, with cells named as `(row,col)`.
    pub fn text(&self) -> String {
        words::text(self.pages.iter().map(Page::words))
    }
}

impl Page {
    /// What it says.
    pub fn words(&self) -> &Phrase {
        &self.words
    }

    /// The numbers that it speaks of.
    pub fn clues(&self) -> &[Pos] {
        &self.clues
    }

    /// The covered cells that it finds or relies on, and whether each is a mine.
    pub fn certain(&self) -> impl Iterator<Item = (Pos, bool)> {
        self.certain.cells()
    }

    /// The cells that it only supposes to be mines or safe, for the sake of argument.
    pub fn supposed(&self) -> impl Iterator<Item = (Pos, bool)> {
        self.supposed.cells()
    }
}

/// The steps by which `plan` decides `cell`.
pub(super) fn follow(
    start: &Notes,
    plan: Vec<Look>,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Vec<Step>, SolveError> {
    let (plan, mut steps) = (trim(start, plan, cell, budget)?, Vec::new());
    play(start, &plan, cell, budget, |notes, needs, decided, key| {
        let technique = Technique::of(needs);
        let key = [key, Some(cell)].into_iter().flatten().find(|&key| decided.has(key));
        let told =
            Decided { mines: led_by(cell, &decided.mines), safe: led_by(cell, &decided.safe) };
        let pages = story::tell(notes, needs, technique, &told, key);
        let mut clues = Vec::from_iter(needs.iter().filter_map(|need| need.clue));
        clues.sort_unstable();
        steps.push(Step { technique, clues, decided, pages });
    })?;
    let is_long = steps.len() > MOST_BEFORE_COUNT + 1;
    if let Some(mut count) = steps.pop_if(|last| is_long && last.technique == Technique::MineCount)
    {
        count.clues.extend(steps.drain(..).flat_map(|step| step.clues));
        count.clues.sort_unstable();
        count.clues.dedup();
        let all = Look { clues: count.clues.clone(), counts: true, key: None };
        count.decided = Prover::new(start).decide(&all.needs(start), budget)?;
        steps.push(count);
    }
    Ok(steps)
}

fn trim(
    start: &Notes,
    mut plan: Vec<Look>,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Vec<Look>, SolveError> {
    if plan.len() == 1 || plan.iter().map(|look| look.clues.len()).sum::<usize>() > MOST_TRIMMED {
        return Ok(plan);
    }
    for look in 0..plan.len() {
        for place in (0..plan[look].clues.len()).rev() {
            let clue = plan[look].clues.remove(place);
            if !play(start, &plan, cell, budget, |_, _, _, _| ())? {
                plan[look].clues.insert(place, clue);
            }
        }
    }
    Ok(plan)
}

/// Shows `take` each step of `plan`, with the notes before it and its key cell, and says whether
/// one of them decided `cell`.
fn play(
    start: &Notes,
    plan: &[Look],
    cell: Pos,
    budget: &mut Budget,
    mut take: impl FnMut(&Notes, &[Need], Decided, Option<Pos>),
) -> Result<bool, SolveError> {
    let mut notes = start.clone();
    for look in plan {
        while let Some((needs, decided)) = next_step(&notes, look, budget)? {
            let is_last = decided.has(cell);
            take(&notes, &needs, decided.clone(), look.key);
            if is_last {
                return Ok(true);
            }
            notes.add(&decided);
        }
    }
    Ok(false)
}

/// The next thing that `look` shows. A number that earlier steps have made plain goes by itself.
fn next_step(
    notes: &Notes,
    look: &Look,
    budget: &mut Budget,
) -> Result<Option<(Vec<Need>, Decided)>, SolveError> {
    let mut needs = look.needs(notes);
    budget.spend(8 * needs.len() as u64)?;
    let mut numbers = needs.iter().filter(|need| need.clue.is_some());
    if let Some(plain) = numbers.find_map(|need| Some((vec![need.clone()], need.alone()?))) {
        return Ok(Some(plain));
    }
    if let [one, other] = &needs[..] {
        needs = whole_wall(notes, [one, other]).unwrap_or(needs);
    }
    let decided = match &needs[..] {
        [] | [_] if !look.counts => None,
        [one, other] if !look.counts => one.filling(other).or_else(|| other.filling(one)),
        _ => Some(Prover::new(notes).decide(&needs, budget)?),
    };
    Ok(decided.filter(|decided| !decided.is_empty()).map(|decided| (needs, decided)))
}
