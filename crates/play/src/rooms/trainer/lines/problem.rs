//! A position of tic-tac-toe or Mashup that is won in so many moves, in one way only.

use parlor_core::{Budget, Exhausted, Pos, Rng};
use parlor_tictactoe::{Position, Side, Solver, Strength};
use serde::{Deserialize, Serialize};

use crate::Kind;
use crate::games::line;

/// Each game's side and winning length. Smaller boards hold no long wins.
const BOARDS: [(Kind, usize, usize); 4] = [
    (Kind::Mashup, 5, 4),
    (Kind::Tictactoe, 5, 4),
    (Kind::Tictactoe, 6, 4),
    (Kind::Tictactoe, 7, 5),
];
/// A position that takes more work than this is passed over.
const WORK_PER_POSITION: u64 = 2_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WinIn {
    pub kind: Kind,
    /// Its opening leads to the position, with the player to move.
    pub round: line::Options,
    /// The player's moves, with the most stubborn reply between each two.
    pub solution: Vec<Pos>,
}

impl WinIn {
    /// Plays at random, but never into a quicker win, until a position fits.
    pub fn find(moves: usize, rng: &mut Rng, budget: &mut Budget) -> Result<Self, Exhausted> {
        let (kind, size, in_a_row) = BOARDS[rng.below(BOARDS.len())];
        let mut round = line::Options {
            opponent: Some(Strength::Best),
            ..line::Options::new(kind, Some(size), Some(in_a_row))
        };
        loop {
            round.opening.clear();
            let mut position = round.position();
            for _ in 0..size * size {
                let cells = Vec::from_iter(position.moves());
                let Some(&cell) = rng.choose(&cells) else { break };
                let next = position.after(cell).expect("it is one of the moves");
                let tried = budget.attempt(WORK_PER_POSITION, |budget| {
                    let is_quiet =
                        next.winner().is_none() && wins(&next, moves - 1, budget)?.is_empty();
                    // A forced block is found without thought, and so makes a poor start.
                    Ok((
                        is_quiet,
                        if is_quiet && threats(&next).is_empty() {
                            only_line(&next, moves, budget)?
                        } else {
                            None
                        },
                    ))
                });
                let Some((true, solution)) = tried? else { continue };
                round.opening.push(cell);
                if let Some(solution) = solution {
                    round.starter = if round.opening.len().is_multiple_of(2) {
                        Side::First
                    } else {
                        Side::Second
                    };
                    return Ok(Self { kind, round, solution });
                }
                position = next;
            }
            budget.spend(1)?;
        }
    }

    pub fn moves(&self) -> usize {
        self.solution.len().div_ceil(2)
    }
}

fn wins(position: &Position, moves: usize, budget: &mut Budget) -> Result<Vec<Pos>, Exhausted> {
    Solver::new(position).wins_within(moves, budget)
}

/// The cells on which the side that has just moved would complete a line.
fn threats(position: &Position) -> Vec<Pos> {
    let is_threat = |&cell: &Pos| {
        let elsewhere = position.moves().find(|&other| other != cell);
        elsewhere.and_then(|other| position.after(other)?.after(cell)?.winner()).is_some()
    };
    position.moves().filter(is_threat).collect()
}

/// A line that wins in exactly `moves`, in which the mover has no choice before the last.
fn only_line(
    position: &Position,
    moves: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Pos>>, Exhausted> {
    let cell = match wins(position, moves, budget)?[..] {
        [last, ..] if moves == 1 => return Ok(Some(vec![last])),
        [only] => only,
        _ => return Ok(None),
    };
    let after = position.after(cell).expect("it is one of the moves");
    // Of two replies that last as long, a block is the one that a person would make.
    let mut replies = Vec::from_iter(after.moves());
    let threats = threats(&after);
    replies.sort_by_cached_key(|reply| !threats.contains(reply));
    for reply in replies {
        let next = after.after(reply).expect("it is one of the moves");
        if wins(&next, moves - 2, budget)?.is_empty()
            && let Some(rest) = only_line(&next, moves - 1, budget)?
        {
            return Ok(Some([vec![cell, reply], rest].concat()));
        }
    }
    Ok(None)
}
