//! A solid trail is part of the state, so states hardly repeat and none is stored: the search is
//! depth first, to a limit that rises.

use parlor_core::{Budget, Exhausted};

use super::dead_ends::DeadEnds;
use super::maze::{Mark, WALLED_OFF};
use super::{Answer, Maze, Query};
use crate::Direction;

/// With this many moves to spare, a branch costs more to search than to survey afresh.
const SLACK_FOR_SURVEY: usize = 22;

/// From this much work in a pass, it is worth asking whether there is any solution.
const WORK_FOR_DOUBT: u64 = 20_000;
/// That question gets this many times the work of the pass before it.
const SHARE_FOR_DOUBT: u64 = 24;

/// `runs` is the maze's [`Maze::runs_to_goal`].
pub fn search(
    mut maze: Maze,
    runs: &[u32],
    query: Query,
    budget: &mut Budget,
) -> Result<Option<Answer>, Exhausted> {
    let mut limit = runs[maze.head()] as usize;
    let (start, mut dead_ends) = (maze.mark(), DeadEnds::default());
    let mut is_in_doubt = query.most_moves == usize::MAX;
    loop {
        limit = query.most_moves.min(limit + 1 + limit / 8);
        let (mut pass, before) =
            (Pass { runs, limit, cut_short: false, best: None }, budget.spent());
        pass.run(&mut maze, query.find_ties, budget)?;
        if pass.best.is_some() || !pass.cut_short || limit == query.most_moves {
            return Ok(pass.best);
        }
        let work = budget.spent() - before;
        if is_in_doubt && work >= WORK_FOR_DOUBT {
            let ask = |share: &mut Budget| dead_ends.is_solvable(&mut maze, share);
            match budget.attempt(work.saturating_mul(SHARE_FOR_DOUBT), ask)? {
                Some(false) => return Ok(None),
                answer => is_in_doubt = answer.is_none(),
            }
            maze.rewind(start);
        }
    }
}

/// One search of every line of play that could end within the limit.
struct Pass<'a> {
    runs: &'a [u32],
    /// Falls as solutions are found, so that the last is a shortest.
    limit: usize,
    /// Whether a higher limit would search more.
    cut_short: bool,
    best: Option<Answer>,
}

impl Pass<'_> {
    fn run(&mut self, maze: &mut Maze, ties: bool, budget: &mut Budget) -> Result<(), Exhausted> {
        // Each position of the current line, with the number of directions tried from it.
        let mut line: Vec<(Mark, usize)> = vec![(maze.mark(), 0)];
        while let Some((mark, tried)) = line.last_mut() {
            maze.rewind(*mark);
            let Some(&direction) = Direction::ALL.get(*tried) else {
                line.pop();
                continue;
            };
            *tried += 1;
            if !maze.slide(direction) {
                continue;
            }
            budget.spend(1)?;
            if !self.is_promising(maze, line.len(), budget)? {
                continue;
            }
            if maze.passed() {
                let moves = line.iter().map(|&(_, tried)| Direction::ALL[tried - 1]).collect();
                let tied = self.best.as_ref().is_some_and(|best| best.moves.len() == line.len());
                self.limit = line.len() - usize::from(tied || !ties);
                self.best = Some(Answer { moves, tied });
            } else {
                line.push((maze.mark(), 0));
            }
        }
        Ok(())
    }

    /// Whether the goal might be reached within the limit, after `made` moves.
    fn is_promising(
        &mut self,
        maze: &Maze,
        made: usize,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let mut runs = self.runs[maze.head()];
        if (runs as usize).saturating_add(made + SLACK_FOR_SURVEY) <= self.limit {
            budget.spend(maze.survey_work())?;
            runs = maze.runs_to_goal()[maze.head()];
        }
        if runs == WALLED_OFF {
            return Ok(false);
        }
        let fits = made + runs as usize <= self.limit;
        self.cut_short |= !fits;
        Ok(fits)
    }
}
