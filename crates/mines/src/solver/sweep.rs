//! All the ways to fill a part with mines, as the paths through a graph.
//!
//! The sweep passes over the part a group at a time. A *state* is what each open clue is still
//! owed. Fillings that agree on that have the same future, so they share a node, and the graph grows
//! with the frontier's width instead of with its number of solutions.

use std::ops::Range;

use parlor_core::{Budget, Exhausted};

use super::frontier::Group;
use super::knowledge::Knowledge;

/// Four bits for each open clue: three for what it is owed, and a guard that catches a borrow.
type State = u128;
const GUARDS: State = State::MAX / 15 * 8;

/// Up to this many states, looking through them is faster than hashing.
const FEW_STATES: usize = 12;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    /// The range of mines that paths use to get here.
    pub fewest: u32,
    pub most: u32,
    /// Whether some path goes on from here to the end.
    pub alive: bool,
}

/// Putting `mines` mines in one group.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub edges: Range<usize>,
    /// Bit `m` is set if some filling puts `m` mines in this step's group.
    pub possible: u16,
}

/// Why a part has no graph.
#[derive(Debug)]
pub(super) enum Stop {
    /// No filling meets the clues of this group.
    Impossible(Group),
    /// A step has more states than was allowed, or more open clues than a state can hold.
    TooWide,
    Exhausted(Exhausted),
}

/// The graphs of some parts, one after another. Step `n` belongs to the frontier's group `n`.
#[derive(Debug, Default)]
pub(crate) struct Sweep {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub steps: Vec<Step>,
    seats: Vec<Seat>,
    layer: Vec<State>,
    next: Layer,
}

/// Where an open clue is in a state, and how many of its cells are still to come.
#[derive(Clone, Copy, Debug, Default)]
struct Seat {
    shift: u8,
    room: i8,
}

/// How one group changes a state.
#[derive(Default)]
struct Transition {
    /// What the clues that it opens are owed.
    opened: State,
    /// A 1 for each of its clues.
    ones: State,
    /// The most that each clue may still be owed afterwards.
    room: State,
}

impl Sweep {
    pub fn clear(&mut self, known: &Knowledge) {
        self.nodes.clear();
        self.edges.clear();
        self.steps.clear();
        self.seats.resize(known.spots(), Seat::default());
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..])
            + size_of_val(&self.edges[..])
            + 3 * size_of_val(&self.layer[..])
    }

    /// Adds the graph of the part made of `groups`, or nothing. Returns its nodes, of which the
    /// first is the start and the last is the end.
    pub(super) fn add_part(
        &mut self,
        known: &Knowledge,
        groups: &[Group],
        widest: usize,
        budget: &mut Budget,
    ) -> Result<Range<usize>, Stop> {
        let (nodes, edges, steps) = (self.nodes.len(), self.edges.len(), self.steps.len());
        if let Err(stop) = self.go_forward(known, groups, widest, budget) {
            self.nodes.truncate(nodes);
            self.edges.truncate(edges);
            self.steps.truncate(steps);
            for at in groups.iter().flat_map(|group| known.linked(group.at)) {
                self.seats[at as usize].room = 0;
            }
            return Err(stop);
        }
        self.mark_what_reaches_the_end(steps);
        Ok(nodes..self.nodes.len())
    }

    fn go_forward(
        &mut self,
        known: &Knowledge,
        groups: &[Group],
        widest: usize,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.layer.clear();
        self.layer.push(0);
        self.nodes.push(Node { fewest: 0, most: 0, alive: false });
        let mut free_seats = u32::MAX;
        for &group in groups {
            let transition = self.seat_clues(known, group, &mut free_seats).ok_or(Stop::TooWide)?;
            self.take_step(group.size, &transition);
            budget.spend(self.layer.len() as u64).map_err(Stop::Exhausted)?;
            if self.layer.is_empty() {
                return Err(Stop::Impossible(group));
            } else if self.layer.len() > widest {
                return Err(Stop::TooWide);
            }
            // The next step may make the graph several times this layer larger.
            budget.hold(self.bytes() + 128 * self.layer.len()).map_err(Stop::Exhausted)?;
        }
        Ok(())
    }

    #[inline]
    fn seat_clues(
        &mut self,
        known: &Knowledge,
        group: Group,
        free: &mut u32,
    ) -> Option<Transition> {
        let (mut transition, mut freed) = (Transition::default(), 0);
        for at in known.linked(group.at) {
            let seat = &mut self.seats[at as usize];
            if seat.room == 0 {
                let clue = known.square(at);
                let place = (*free != 0).then(|| free.trailing_zeros())?;
                *free &= !(1 << place);
                *seat = Seat { shift: 4 * place as u8, room: clue.room() };
                transition.opened |= (clue.owed as State) << seat.shift;
            }
            seat.room -= group.size as i8;
            transition.ones |= 1 << seat.shift;
            transition.room |= (seat.room as State) << seat.shift;
            freed |= u32::from(seat.room == 0) << (seat.shift / 4);
        }
        *free |= freed;
        Some(transition)
    }

    /// Makes the next layer by trying every number of mines in a group of `size` from every state.
    /// The guard bits check all the group's clues at once.
    #[inline]
    fn take_step(&mut self, size: u8, transition: &Transition) {
        let (first_edge, first_new) = (self.edges.len(), self.nodes.len());
        let watched = transition.ones << 3;
        self.next.clear(self.layer.len() * usize::from(size + 1));
        for (from, &state) in (first_new - self.layer.len()..).zip(&self.layer) {
            let Node { fewest, most, .. } = self.nodes[from];
            let mut guarded = state | transition.opened | GUARDS;
            for mines in 0..=size {
                if guarded & watched != watched {
                    break;
                }
                let owed = guarded & !GUARDS;
                guarded -= transition.ones;
                if ((transition.room | GUARDS) - owed) & watched != watched {
                    continue;
                }
                let to = first_new + self.next.place_of(owed);
                let (fewest, most) = (fewest + u32::from(mines), most + u32::from(mines));
                match self.nodes.get_mut(to) {
                    Some(node) => {
                        (node.fewest, node.most) = (node.fewest.min(fewest), node.most.max(most))
                    }
                    None => self.nodes.push(Node { fewest, most, alive: false }),
                }
                self.edges.push(Edge { from: from as u32, to: to as u32, mines });
            }
        }
        self.steps.push(Step { edges: first_edge..self.edges.len(), possible: 0 });
        std::mem::swap(&mut self.layer, &mut self.next.states);
    }

    fn mark_what_reaches_the_end(&mut self, first_step: usize) {
        if let Some(end) = self.nodes.last_mut() {
            end.alive = true;
        }
        for step in self.steps[first_step..].iter_mut().rev() {
            for edge in &self.edges[step.edges.clone()] {
                let alive = self.nodes[edge.to as usize].alive;
                self.nodes[edge.from as usize].alive |= alive;
                step.possible |= u16::from(alive) << edge.mines;
            }
        }
    }
}

/// The distinct states after a step, in the order in which they were met.
#[derive(Debug, Default)]
struct Layer {
    states: Vec<State>,
    /// An open-addressed table of places in `states`. Empty for a small layer.
    table: Vec<u32>,
}

impl Layer {
    const VACANT: u32 = u32::MAX;

    #[inline]
    fn clear(&mut self, most_states: usize) {
        self.states.clear();
        self.table.clear();
        if most_states > 2 * FEW_STATES {
            self.table.resize((most_states + most_states / 2).next_power_of_two(), Self::VACANT);
        }
    }

    #[inline]
    fn place_of(&mut self, state: State) -> usize {
        if self.table.is_empty() {
            if let Some(place) = self.states.iter().position(|&other| other == state) {
                return place;
            }
        } else {
            const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
            let hash = (state as u64 ^ ((state >> 64) as u64).wrapping_mul(MIX)).wrapping_mul(MIX);
            let mut slot = (hash >> (64 - self.table.len().ilog2())) as usize;
            while self.table[slot] != Self::VACANT {
                if self.states[self.table[slot] as usize] == state {
                    return self.table[slot] as usize;
                }
                slot = (slot + 1) & (self.table.len() - 1);
            }
            self.table[slot] = self.states.len() as u32;
        }
        self.states.push(state);
        self.states.len() - 1
    }
}
