//! The search for a position that is won in a given number of moves, in one way only.

use std::ops::RangeInclusive;

use parlor_core::{Budget, Exhausted, Pos, Rng};
use parlor_session::{Kind, line};
use parlor_tictactoe::{Position, Side, Solver, Strength};
use serde::{Deserialize, Serialize};

/// One of the kinds of round that the search for a puzzle chooses from.
struct PuzzleBoard {
    kind: Kind,
    size: usize,
    in_a_row: usize,
}

/// Smaller boards than these hold no long wins.
const BOARDS: [PuzzleBoard; 4] = [
    PuzzleBoard { kind: Kind::Mashup, size: 5, in_a_row: 4 },
    PuzzleBoard { kind: Kind::Tictactoe, size: 5, in_a_row: 4 },
    PuzzleBoard { kind: Kind::Tictactoe, size: 6, in_a_row: 4 },
    PuzzleBoard { kind: Kind::Tictactoe, size: 7, in_a_row: 5 },
];
/// A position that takes more work than this to judge is passed over.
const WORK_PER_POSITION: u64 = 2_000_000;

/// A puzzle in which the player, who has the first side (X or the spades), is to move and win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WinIn {
    kind: Kind,
    round: line::Options,
    solution: Vec<Pos>,
}

/// The search for a win-in-N puzzle, as plain data that any thread can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinInOrder {
    pub(super) length: usize,
    pub(super) seed: u64,
}

impl WinInOrder {
    pub fn run(self, budget: &mut Budget) -> Result<WinIn, Exhausted> {
        WinIn::find(self.length, &mut Rng::new(self.seed), budget)
    }
}

/// What a position is good for, in the search for a puzzle.
enum Candidate {
    /// The game is won already, or can be won in fewer moves than the puzzle is to have.
    TooQuick,
    /// The position is no puzzle, but the search can play on from it.
    PlayOn,
    Puzzle {
        solution: Vec<Pos>,
    },
}

impl WinIn {
    /// The lengths that a puzzle can have. A puzzle's *length* is its N: the player's own moves.
    pub const LENGTHS: RangeInclusive<usize> = 2..=5;

    /// Plays at random, but never into a quicker win, until a position is a puzzle of this length.
    fn find(length: usize, rng: &mut Rng, budget: &mut Budget) -> Result<Self, Exhausted> {
        let PuzzleBoard { kind, size, in_a_row } = BOARDS[rng.below(BOARDS.len())];
        let mut round = line::Options {
            opponent: Some(Strength::Best),
            ..line::Options::new(kind, Some(size), Some(in_a_row))
        };
        loop {
            round.opening.clear();
            let mut position = round.position();
            for _ in 0..size * size {
                let free_cells: Vec<Pos> = position.moves().collect();
                let Some(&cell) = rng.choose(&free_cells) else { break };
                let next = position.after(cell).expect("the cell is free");
                match budget.attempt(WORK_PER_POSITION, |budget| judge(&next, length, budget))? {
                    None | Some(Candidate::TooQuick) => {}
                    Some(Candidate::PlayOn) => {
                        round.opening.push(cell);
                        position = next;
                    }
                    Some(Candidate::Puzzle { solution }) => {
                        round.opening.push(cell);
                        // The starter is chosen so that the first side moves after the opening.
                        let is_even = round.opening.len().is_multiple_of(2);
                        round.starter = if is_even { Side::First } else { Side::Second };
                        return Ok(Self { kind, round, solution });
                    }
                }
            }
            budget.spend(1)?;
        }
    }

    /// Tic-tac-toe or Mashup.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The round whose opening sets the puzzle up. The opening's moves were made at random, for
    /// both sides, and none of them is the player's.
    pub fn round(&self) -> &line::Options {
        &self.round
    }

    /// The player's moves, with the most stubborn reply after each but the last.
    pub fn solution(&self) -> &[Pos] {
        &self.solution
    }

    /// How many moves the player needs.
    pub fn length(&self) -> usize {
        self.solution.len().div_ceil(2)
    }
}

fn judge(position: &Position, length: usize, budget: &mut Budget) -> Result<Candidate, Exhausted> {
    if position.winner().is_some() || !winning_moves(position, length - 1, budget)?.is_empty() {
        return Ok(Candidate::TooQuick);
    }
    // A forced block is found without thought, and so makes a poor first move.
    if !threats(position).is_empty() {
        return Ok(Candidate::PlayOn);
    }
    Ok(match only_solution(position, length, budget)? {
        Some(solution) => Candidate::Puzzle { solution },
        None => Candidate::PlayOn,
    })
}

/// The cells with which the side to move wins in at most `length` of its own moves.
fn winning_moves(
    position: &Position,
    length: usize,
    budget: &mut Budget,
) -> Result<Vec<Pos>, Exhausted> {
    Solver::new(position).wins_within(length, budget)
}

/// The cells on which the side that has just moved would complete a line.
fn threats(position: &Position) -> Vec<Pos> {
    let is_threat = |&cell: &Pos| {
        let elsewhere = position.moves().find(|&other| other != cell);
        elsewhere.and_then(|other| position.after(other)?.after(cell)?.winner()).is_some()
    };
    position.moves().filter(is_threat).collect()
}

/// The moves of both sides in a win of exactly `length`, in which the winner has only one winning
/// move at each turn before the last. `None` if the position has no such win.
fn only_solution(
    position: &Position,
    length: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Pos>>, Exhausted> {
    let cell = match winning_moves(position, length, budget)?[..] {
        [last_move, ..] if length == 1 => return Ok(Some(vec![last_move])),
        [only_move] => only_move,
        _ => return Ok(None),
    };
    let after_move = position.after(cell).expect("a winning move is on a free cell");
    // Of two replies that hold out equally long, a person would choose the block, so blocks go
    // first.
    let blocks = threats(&after_move);
    let mut replies: Vec<Pos> = after_move.moves().collect();
    replies.sort_by_cached_key(|reply| !blocks.contains(reply));
    for reply in replies {
        let after_reply = after_move.after(reply).expect("a reply is on a free cell");
        let holds_out = winning_moves(&after_reply, length - 2, budget)?.is_empty();
        if holds_out && let Some(rest) = only_solution(&after_reply, length - 1, budget)? {
            return Ok(Some([vec![cell, reply], rest].concat()));
        }
    }
    Ok(None)
}
