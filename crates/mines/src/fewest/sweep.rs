//! Decides the chords one by one, keeping each way of doing so that may yet prove the best.

use std::rc::Rc;

use parlor_core::{Budget, Exhausted, Pos};
use rustc_hash::FxHashMap;

use super::plan::{Plan, Stage};

/// What a state and its share of the tables take, at the worst point of a stage.
const BYTES_PER_STATE: usize = 200;

pub(super) struct Found {
    pub chords: Vec<Pos>,
    /// Whether no state had to be dropped for want of room.
    pub is_exact: bool,
}

/// The chords decided so far, by all that matters to the later ones.
#[derive(Clone, Copy)]
struct State {
    /// Its place among the [`Groups`].
    groups: u32,
    /// Its clicks, less the 3BV. A group's first click is counted, and given back when it joins another.
    cost: i32,
    savings: u64,
    /// The state that it came from, and whether by chording.
    parent: u32,
    chorded: bool,
}

/// The groups of chords that can still grow, each as its joints, in order.
type Groups = Vec<u64>;

struct Choice {
    chord: Pos,
    before: Option<Rc<Choice>>,
}

/// Keeps at most `width` states at each stage.
pub(super) fn run(plan: &Plan, width: usize, budget: &mut Budget) -> Result<Found, Exhausted> {
    let mut states = vec![State { groups: 0, cost: 0, savings: 0, parent: 0, chorded: false }];
    let (mut groups, mut choices, mut is_exact) = (vec![Groups::new()], vec![None], true);
    for stage in &plan.stages {
        budget.hold(states.len() * BYTES_PER_STATE)?;
        (states, groups) = advance(stage, &states, &groups);
        drop_outdone(&mut states, budget)?;
        if states.len() > width {
            states.select_nth_unstable_by_key(width, |state| state.promise(&groups));
            states.truncate(width);
            is_exact = false;
        }
        let choice = |state: &State| {
            let before = Option::clone(&choices[state.parent as usize]);
            if state.chorded { Some(Rc::new(Choice { chord: stage.pos, before })) } else { before }
        };
        choices = states.iter().map(choice).collect();
    }
    // Nothing is left to tell states apart, so only the cheapest remains.
    let last = std::iter::successors(choices[0].as_deref(), |choice| choice.before.as_deref());
    Ok(Found { chords: last.map(|choice| choice.chord).collect(), is_exact })
}

impl State {
    /// The lower, the likelier it is to lead to the best solution.
    fn promise(&self, groups: &[Groups]) -> i32 {
        2 * self.cost - self.savings.count_ones() as i32 - groups[self.groups as usize].len() as i32
    }
}

/// Each state with and without the stage's chord.
fn advance(stage: &Stage, states: &[State], groups: &[Groups]) -> (Vec<State>, Vec<Groups>) {
    let mut places: FxHashMap<Groups, u32> = FxHashMap::default();
    let mut place = |groups: Groups| {
        let next = places.len() as u32;
        *places.entry(tidy(stage, groups)).or_insert(next)
    };
    let (mut outcomes, mut next) = (vec![None; groups.len()], Vec::with_capacity(2 * states.len()));
    for (parent, state) in (0..).zip(states) {
        let (without, with, joined) = *outcomes[state.groups as usize].get_or_insert_with(|| {
            let old = &groups[state.groups as usize];
            let (new, joined) = join(stage, old);
            (place(old.clone()), place(new), joined)
        });
        let savings = state.savings | stage.new_lone;
        next.push(State {
            groups: without,
            savings: savings & stage.lasting_savings,
            parent,
            chorded: false,
            ..*state
        });
        let (flags, uncovered) =
            ((stage.mines & !savings).count_ones(), (stage.lone & savings).count_ones());
        next.push(State {
            groups: with,
            cost: state.cost + 2 + flags as i32 - (uncovered + joined) as i32,
            savings: (savings & !stage.lone | stage.mines) & stage.lasting_savings,
            parent,
            chorded: true,
        });
    }
    let mut groups = vec![Groups::new(); places.len()];
    places.into_iter().for_each(|(key, place)| groups[place as usize] = key);
    (next, groups)
}

/// The groups once the stage's chord is made, and how many groups and openings it joins.
fn join(stage: &Stage, groups: &Groups) -> (Groups, u32) {
    let (met, mut rest): (Groups, Groups) =
        groups.iter().partition(|&group| group & (stage.own | stage.openings) != 0);
    let reach = met.iter().fold(0, |all, group| all | group);
    rest.push(reach | stage.openings | stage.neighbours);
    (rest, met.len() as u32 + (stage.openings & !reach).count_ones())
}

/// Drops what no later chord can notice, so that like groups look alike.
fn tidy(stage: &Stage, mut groups: Groups) -> Groups {
    groups.retain_mut(|group| {
        *group &= stage.lasting_joints;
        for &(opening, edge) in &stage.edges {
            *group &= if *group & opening != 0 { !edge } else { !0 };
        }
        *group != 0 && stage.edges.iter().all(|&(opening, _)| *group != opening)
    });
    groups.sort_unstable();
    groups
}

/// Drops each state that one with the same groups matches, even if all its extra savings come true.
fn drop_outdone(states: &mut Vec<State>, budget: &mut Budget) -> Result<(), Exhausted> {
    states.sort_unstable_by_key(|state| (state.groups, state.cost, state.savings.count_zeros()));
    let (mut first, mut kept) = (0, 0);
    for index in 0..states.len() {
        let state = states[index];
        if states[first].groups != state.groups {
            first = kept;
        }
        budget.spend(1 + (kept - first) as u64 / 16)?;
        let outdoes = |rival: &State| {
            rival.cost + (state.savings & !rival.savings).count_ones() as i32 <= state.cost
        };
        if !states[first..kept].iter().any(outdoes) {
            states[kept] = state;
            kept += 1;
        }
    }
    states.truncate(kept);
    Ok(())
}
