//! An index of the states kept so far, which finds the few that might outdo a new state.
//!
//! A rival can outdo a state only if its lead in cost pays for each saving that it lacks. With a
//! *score* of twice the cost less the number of savings, that is the same as this: the rival's lead
//! in score is at least the number of bits in which the savings differ. The index is a tree that
//! splits the states by one saving at a time, and so rules out whole branches by that test.

use super::plan::{Savings, places_of};

/// A leaf is split when it has this many states.
const LEAF_SIZE: usize = 32;

/// What the index knows of a state.
#[derive(Clone, Copy)]
pub(super) struct Sketch {
    /// The lower half of the savings. The upper half is nearly always empty, and leaving it out
    /// can only let more rivals through.
    savings: u64,
    pub score: i32,
}

impl Sketch {
    pub fn new(cost: i32, savings: Savings) -> Self {
        let savings = savings as u64;
        Self { savings, score: 2 * cost - savings.count_ones() as i32 }
    }
}

/// States are known by their numbers, and must be added in order of rising score.
#[derive(Default)]
pub(super) struct Rivals {
    /// The root is the first node.
    nodes: Vec<Node>,
    /// The nodes that a search has yet to visit. The list is reused from search to search.
    waiting: Vec<usize>,
    work: u64,
}

struct Node {
    /// The savings that every state below has, and those that any has.
    common: u64,
    any: u64,
    lowest_score: i32,
    below: Below,
}

enum Below {
    Leaf(Vec<(Sketch, usize)>),
    /// The states that lack the saving `bit` are under the first child.
    Split {
        bit: u64,
        children: [usize; 2],
    },
}

impl Rivals {
    pub fn clear(&mut self) {
        self.nodes.clear();
    }

    /// The work done since this was last called.
    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }

    /// Whether `outdoes` holds for some state. Only the states that pass the test of scores are
    /// tried, and the most alike come first.
    pub fn any(&mut self, sketch: Sketch, mut outdoes: impl FnMut(usize) -> bool) -> bool {
        self.waiting.clear();
        if !self.nodes.is_empty() {
            self.waiting.push(0);
        }
        while let Some(index) = self.waiting.pop() {
            let node = &self.nodes[index];
            self.work += 1;
            let differences = sketch.savings & !node.any | node.common & !sketch.savings;
            if node.lowest_score + differences.count_ones() as i32 > sketch.score {
                continue;
            }
            match &node.below {
                Below::Split { bit, children } => {
                    let alike = usize::from(sketch.savings & bit != 0);
                    self.waiting.extend([children[1 - alike], children[alike]]);
                }
                Below::Leaf(states) => {
                    self.work += states.len() as u64 / 4;
                    for &(rival, number) in states {
                        let differences = (rival.savings ^ sketch.savings).count_ones() as i32;
                        if rival.score + differences <= sketch.score {
                            self.work += 4;
                            if outdoes(number) {
                                return true;
                            }
                        }
                    }
                }
            }
        }
        false
    }

    pub fn add(&mut self, sketch: Sketch, number: usize) {
        if self.nodes.is_empty() {
            self.nodes.push(Node::leaf([(sketch, number)].iter()));
            return;
        }
        let mut index = 0;
        loop {
            let node = &mut self.nodes[index];
            node.common &= sketch.savings;
            node.any |= sketch.savings;
            match &mut node.below {
                Below::Split { bit, children } => {
                    index = children[usize::from(sketch.savings & *bit != 0)];
                }
                Below::Leaf(states) => {
                    states.push((sketch, number));
                    if states.len() >= LEAF_SIZE {
                        self.split(index);
                    }
                    return;
                }
            }
        }
    }

    /// Splits a leaf by the saving that divides its states most evenly, if they differ at all.
    fn split(&mut self, index: usize) {
        let node = &self.nodes[index];
        let Below::Leaf(states) = &node.below else { return };
        let side = |bit: u64, has_it: bool| {
            states.iter().filter(move |(sketch, _)| (sketch.savings & bit != 0) == has_it)
        };
        let bits = places_of(node.any & !node.common).map(|place| 1 << place);
        let unevenness = |&bit: &u64| (2 * side(bit, true).count()).abs_diff(states.len());
        let Some(bit) = bits.min_by_key(unevenness) else { return };
        let leaves = [Node::leaf(side(bit, false)), Node::leaf(side(bit, true))];
        let first = self.nodes.len();
        self.nodes.extend(leaves);
        self.nodes[index].below = Below::Split { bit, children: [first, first + 1] };
    }
}

impl Node {
    fn leaf<'a>(given: impl Iterator<Item = &'a (Sketch, usize)>) -> Self {
        let mut states = Vec::with_capacity(LEAF_SIZE);
        let (mut common, mut any, mut lowest_score) = (u64::MAX, 0, i32::MAX);
        for &(sketch, number) in given {
            common &= sketch.savings;
            any |= sketch.savings;
            lowest_score = lowest_score.min(sketch.score);
            states.push((sketch, number));
        }
        Self { common, any, lowest_score, below: Below::Leaf(states) }
    }
}
