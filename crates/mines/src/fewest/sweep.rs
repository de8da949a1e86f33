//! Decides the chords one by one, keeping each way of doing so that may yet prove the best.
//!
//! Each stage doubles the states, and then drops every state that another outdoes. Comparing states
//! whose groups differ is what keeps them few: an expert board seldom has more than some hundreds.

use std::ops::Range;

use parlor_core::{Budget, Exhausted};

use super::groups;
use super::plan::{Front, Joints, Planner, Savings, Stage};
use super::problem::Problem;
use super::rivals::{Rivals, Sketch};

/// What a state takes, with its share of the index and the slack of growing lists. The sizes are
/// written out so that the memory runs out at the same point on every platform.
const BYTES_PER_STATE: usize = 200;
const BYTES_PER_GROUP: usize = 16;
const BYTES_PER_CHOICE: usize = 24;
/// The counted work of making and sorting a state, and of planning a stage.
const WORK_PER_STATE: u64 = 10;
const WORK_PER_STAGE: u64 = 100;

/// One way to decide the chords so far, by all that matters to the later ones.
#[derive(Clone, Default)]
struct State {
    /// The clicks that the board takes if no more chords are made, less the 3BV.
    cost: i32,
    savings: Savings,
    /// Where the state's groups are in its [`Layer`].
    groups: Range<u32>,
    /// The latest [`Choice`] of an earlier stage.
    choice: Option<u32>,
    /// Whether the chord of the current stage is made.
    is_chorded: bool,
}

/// A chord that some state has made, and the choice that the state had made before.
struct Choice {
    chord: u32,
    before: Option<u32>,
}

/// The states of one stage.
#[derive(Default)]
struct Layer {
    states: Vec<State>,
    groups: Vec<Joints>,
}

/// A set of chords that takes the fewest clicks. `order` lists every chord once.
pub(super) fn run(
    problem: &Problem,
    order: &[usize],
    budget: &mut Budget,
) -> Result<Vec<usize>, Exhausted> {
    let mut planner = Planner::new(problem);
    let mut kept = Layer { states: vec![State::default()], groups: Vec::new() };
    let mut next = Layer::default();
    let mut rivals = Rivals::default();
    let mut choices = Vec::new();
    for &chord in order {
        budget.spend(WORK_PER_STAGE)?;
        // A stage holds the states that it starts with, and twice as many new ones.
        budget.hold((3 * kept.bytes()).saturating_add(choices.len() * BYTES_PER_CHOICE))?;
        let stage = planner.stage(chord)?;
        next.fill(&kept, &stage, planner.front(), budget)?;
        kept.keep_best_of(&mut next, &mut rivals, planner.front(), budget)?;
        for state in kept.states.iter_mut().filter(|state| state.is_chorded) {
            choices.push(Choice { chord: chord as u32, before: state.choice });
            state.choice = Some(u32::try_from(choices.len() - 1).or(Err(Exhausted::Memory))?);
        }
    }
    // Nothing is left to tell states apart, so only the cheapest remains.
    let mut chords = Vec::new();
    let mut latest = kept.states[0].choice;
    while let Some(choice) = latest.map(|index| &choices[index as usize]) {
        chords.push(choice.chord as usize);
        latest = choice.before;
    }
    Ok(chords)
}

impl Layer {
    fn bytes(&self) -> usize {
        self.states.len() * BYTES_PER_STATE + self.groups.len() * BYTES_PER_GROUP
    }

    fn groups_of(&self, state: &State) -> &[Joints] {
        &self.groups[state.groups.start as usize..state.groups.end as usize]
    }

    /// Becomes each state of `before`, with and without the stage's chord.
    fn fill(
        &mut self,
        before: &Self,
        stage: &Stage,
        front: &Front,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.states.clear();
        self.groups.clear();
        for state in &before.states {
            budget.spend(2 * WORK_PER_STATE)?;
            let savings = state.savings | stage.new_lone;
            let start = self.groups.len() as u32;
            groups::pass(before.groups_of(state), stage, front, &mut self.groups);
            let middle = self.groups.len() as u32;
            self.states.push(State {
                cost: state.cost,
                savings: savings & front.savings,
                groups: start..middle,
                choice: state.choice,
                is_chorded: false,
            });

            let joined = groups::join(before.groups_of(state), stage, front, &mut self.groups);
            let flags = (stage.mines & !savings).count_ones() as i32;
            let uncovered = (stage.lone & savings).count_ones() as i32;
            self.states.push(State {
                // One click chords the number, and one starts its group.
                cost: state.cost + 2 + flags - uncovered - joined,
                savings: (savings & !stage.lone | stage.mines) & front.savings,
                groups: middle..self.groups.len() as u32,
                choice: state.choice,
                is_chorded: true,
            });
        }
        Ok(())
    }

    /// Becomes the states of `all` that no other outdoes, and takes over their groups.
    fn keep_best_of(
        &mut self,
        all: &mut Self,
        rivals: &mut Rivals,
        front: &Front,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.states.clear();
        std::mem::swap(&mut self.groups, &mut all.groups);
        // A state is checked only against earlier ones, so the promising states must come first.
        // Its number settles ties, which makes the order the same on every platform.
        let ranks = all.states.iter().enumerate();
        let mut ranks =
            Vec::from_iter(ranks.map(|(number, state)| (self.rank(state), number as u32)));
        ranks.sort_unstable();
        rivals.clear();
        for (_, number) in ranks {
            let state = &all.states[number as usize];
            let sketch = Sketch::new(state.cost, state.savings);
            if !rivals.any(sketch, |rival| self.outdoes(&self.states[rival], state, front)) {
                rivals.add(sketch, self.states.len());
                self.states.push(state.clone());
            }
            budget.spend(rivals.take_work())?;
        }
        Ok(())
    }

    /// Orders states by score, and then by how many prospects they have that the score leaves out.
    fn rank(&self, state: &State) -> i32 {
        let groups = self.groups_of(state);
        let reach = groups::reach(groups);
        let upper_savings = (state.savings >> 64) as u64;
        let prospects = reach.count_ones() + groups.len() as u32 + upper_savings.count_ones();
        256 * Sketch::new(state.cost, state.savings).score - prospects.min(255) as i32
    }

    /// Whether `rival` ends up no dearer than `state`, whichever later chords are made.
    fn outdoes(&self, rival: &State, state: &State, front: &Front) -> bool {
        let lead = state.cost - rival.cost - (state.savings & !rival.savings).count_ones() as i32;
        lead >= 0 && groups::are_matched(self.groups_of(state), self.groups_of(rival), front, lead)
    }
}
