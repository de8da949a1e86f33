//! Whether a level with a solid trail has any solution at all, however long.
//!
//! What can still happen depends only on the snake's place and on the region of free places around
//! the goal. Many trails leave the same region, so each dead end is searched once.

use parlor_core::{Budget, Exhausted};
use rustc_hash::FxHashSet;

use super::maze::{Mark, Maze};
use super::region::Region;
use crate::Direction;

/// What a dead end costs while its table doubles.
const BYTES_PER_DEAD_END: usize = 64;

/// The fingerprints of the positions that have no solution. They outlast a search that runs out of work.
#[derive(Default)]
pub struct DeadEnds(FxHashSet<u128>);

struct Position {
    mark: Mark,
    region: Region,
    fingerprint: u128,
    /// How many directions have been tried from it.
    tried: usize,
}

impl DeadEnds {
    /// Whether the goal can be reached. The maze is left anywhere.
    pub fn is_solvable(&mut self, maze: &mut Maze, budget: &mut Budget) -> Result<bool, Exhausted> {
        let region = Region::new(maze.width(), maze.height(), maze.goal(), maze.free_places());
        let (words, fingerprint) = (region.words(), region.fingerprint(maze.head()));
        let mut line = vec![Position { mark: maze.mark(), region, fingerprint, tried: 0 }];
        while let Some(last) = line.last_mut() {
            maze.rewind(last.mark);
            let Some(&direction) = Direction::ALL.get(last.tried) else {
                self.0.insert(last.fingerprint);
                line.pop();
                continue;
            };
            last.tried += 1;
            if !last.region.contains(maze.ahead(direction)) || !maze.slide(direction) {
                continue;
            }
            if maze.passed() {
                return Ok(true);
            }
            budget.spend(1)?;
            let could_go = |&next: &Direction| {
                maze.is_free(maze.ahead(next)) && last.region.contains(maze.ahead(next))
            };
            if !Direction::ALL.iter().any(could_go) {
                continue;
            }
            budget.spend(words as u64)?;
            let region = last.region.without(maze.changed_since(last.mark));
            let fingerprint = region.fingerprint(maze.head());
            let has_a_way = Direction::ALL.iter().any(|&next| region.contains(maze.ahead(next)));
            if has_a_way && !self.0.contains(&fingerprint) {
                line.push(Position { mark: maze.mark(), region, fingerprint, tried: 0 });
                budget.hold(
                    self.0.len() * BYTES_PER_DEAD_END + line.len() * words * size_of::<u64>(),
                )?;
            }
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use parlor_core::{Pos, Rng};

    use super::*;
    use crate::{Cell, GameState, Trail, reference};

    #[test]
    fn agrees_with_the_plain_search() {
        let (rng, mut solvable) = (&mut Rng::new(1), 0);
        for round in 0..1500 {
            // Some boards are wider than a word.
            let (height, width) = if round % 5 == 0 {
                (2 + rng.below(2), 62 + rng.below(6))
            } else {
                (2 + rng.below(7), 2 + rng.below(7))
            };
            let [player, goal] = [(); 2].map(|()| Pos::new(rng.below(height), rng.below(width)));
            let mut state =
                GameState::new(height, width, player, goal).unwrap().with_trail(Trail::Solid);
            for pos in state.size().places().filter(|&pos| pos != player && pos != goal) {
                match rng.below(if width > 60 { 60 } else { 16 }) {
                    0 | 1 => state.put(pos, Cell::Obstacle),
                    2 => state.put(pos, Cell::Arrow(Direction::ALL[rng.below(4)])),
                    _ => {}
                }
            }
            if player != goal {
                let expected = reference::solve(&state, &mut Budget::new()).unwrap().is_some();
                let found =
                    DeadEnds::default().is_solvable(&mut Maze::new(&state), &mut Budget::new());
                assert_eq!(found, Ok(expected), "{state}");
                solvable += usize::from(expected);
            }
        }
        assert!((100..1400).contains(&solvable), "{solvable}");
    }
}
