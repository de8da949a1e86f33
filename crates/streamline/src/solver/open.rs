//! An open trail stops nothing, so a state is small, and the search is breadth first.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::iter::successors;

use parlor_core::{Budget, Exhausted};

use super::{Answer, Maze, Query};
use crate::Direction;

/// A generous guess at what a state costs besides its arrows, in the tables and the allocator.
const BYTES_PER_STATE: usize = 320;

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    head: usize,
    /// In ascending order.
    used_arrows: Vec<u32>,
}

struct Node {
    state: State,
    depth: usize,
    /// The node and the move that first led here.
    from: Option<(usize, Direction)>,
    /// Whether two shortest ways lead here.
    tied: bool,
}

pub fn search(
    mut maze: Maze,
    query: Query,
    budget: &mut Budget,
) -> Result<Option<Answer>, Exhausted> {
    let (start, mut bytes) = (maze.mark(), maze.bytes());
    let state = State { head: maze.head(), used_arrows: Vec::new() };
    let mut seen = HashMap::from([(state.clone(), 0)]);
    let mut nodes = vec![Node { state, depth: 0, from: None, tied: false }];
    let (mut best, mut limit) = (None::<Answer>, query.most_moves);
    for current in 0.. {
        let Some(node) = nodes.get(current).filter(|node| node.depth < limit) else { break };
        budget.spend(8 + node.state.used_arrows.len() as u64)?;
        maze.rewind(start);
        node.state.used_arrows.iter().for_each(|&arrow| maze.enter(arrow as usize));
        maze.enter(node.state.head);
        let (here, depth, tied) = (maze.mark(), node.depth + 1, node.tied);
        for direction in Direction::ALL {
            maze.rewind(here);
            if !maze.slide(direction) {
                continue;
            }
            let from = Some((current, direction));
            if maze.passed() {
                let answer = Answer { moves: moves_to(from, &nodes), tied: tied || best.is_some() };
                if answer.tied || !query.find_ties {
                    return Ok(Some(answer));
                }
                (best, limit) = (Some(answer), depth);
                continue;
            }
            let mut used_arrows: Vec<u32> =
                maze.changed_since(start).map(|place| place as u32).collect();
            used_arrows.sort_unstable();
            match seen.entry(State { head: maze.head(), used_arrows }) {
                Entry::Occupied(entry) => {
                    let known = &mut nodes[*entry.get()];
                    known.tied |= known.depth == depth;
                }
                Entry::Vacant(entry) => {
                    let state = entry.key().clone();
                    bytes += BYTES_PER_STATE + 2 * size_of_val(&state.used_arrows[..]);
                    budget.hold(bytes)?;
                    entry.insert(nodes.len());
                    nodes.push(Node { state, depth, from, tied });
                }
            }
        }
    }
    Ok(best)
}

fn moves_to(last: Option<(usize, Direction)>, nodes: &[Node]) -> Vec<Direction> {
    let backwards = successors(last, |&(node, _)| nodes[node].from);
    let mut moves: Vec<Direction> = backwards.map(|(_, direction)| direction).collect();
    moves.reverse();
    moves
}
