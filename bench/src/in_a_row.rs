//! Solving empty boards of k in a row, against the `minimax` crate.

use std::time::Duration;

use anyhow::{Result, ensure};
use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};
use parlor_core::{Budget, Rng, Size};
use parlor_tictactoe::{Position, Side, Solver, Value};

use crate::measure::{mean_time, once, print_peer};

pub fn race() -> Result<()> {
    for (width, height, in_a_row) in [(4, 4, 4), (5, 5, 4), (6, 5, 4), (6, 6, 4), (6, 6, 5)] {
        let size = Size::new(width, height)?;
        let position = Position::new(size, in_a_row, Side::First)?;
        let solve = || Solver::new(&position).solve(&mut Budget::new());
        let (solution, _, megabytes) = once(solve);
        let (value, ours) = (solution?.value(), mean_time(Duration::from_millis(200), solve));
        println!("{size}, {in_a_row} in a row: {value:?} in {ours:.1?} and {megabytes:.2} MB");
        if size.area() <= 25 {
            let (score, theirs, _) = once(|| solve_with_minimax(size, in_a_row));
            ensure!((score == 0) == (value == Value::Draw), "the peer's score is {score}");
            print_peer("minimax, IterativeSearch", theirs, ours);
        }
    }
    large_boards()
}

/// Each takes up to a minute, and is beyond the peer.
fn large_boards() -> Result<()> {
    for (width, height, in_a_row) in [(7, 7, 5), (8, 4, 4), (9, 4, 4), (7, 8, 5)] {
        let position = Position::new(Size::new(width, height)?, in_a_row, Side::First)?;
        let (solution, time, megabytes) = once(|| Solver::new(&position).solve(&mut Budget::new()));
        println!(
            "{}, {in_a_row} in a row: {:?} in {time:.1?} and {megabytes:.0} MB",
            position.size(),
            solution?.value()
        );
    }
    Ok(())
}

fn solve_with_minimax(size: Size, in_a_row: usize) -> Evaluation {
    // A table to suit the board, so that a small one is not charged for clearing a large table.
    let options = IterativeOptions::new().with_table_byte_size(8 << size.area());
    let mut search = IterativeSearch::new(Level, options);
    search.set_max_depth(size.area() as u8);
    search.choose_move(&Board::new(size, in_a_row));
    search.root_value()
}

/// The peer's game: bitboards, a Zobrist hash, forced moves, and central cells first.
#[derive(Clone)]
struct Board {
    lines: Vec<u64>,
    order: Vec<u8>,
    keys: Vec<[u64; 2]>,
    stones: [u64; 2],
    played: usize,
    hash: u64,
}

impl Board {
    fn new(size: Size, in_a_row: usize) -> Self {
        let line = |start, (down, right): (isize, isize)| {
            (0..in_a_row as isize).try_fold(0_u64, |line, steps| {
                let pos = size.step(start, down * steps, right * steps)?;
                Some(line | 1 << (pos.row * size.width() + pos.col))
            })
        };
        let from = |start| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|step| line(start, step));
        let lines: Vec<u64> = size.places().flat_map(from).flatten().collect();
        let mut order: Vec<u8> = (0..size.area() as u8).collect();
        order.sort_by_key(|cell| lines.iter().filter(|&line| line >> cell & 1 == 0).count());
        let mut rng = Rng::new(1);
        let keys = order.iter().map(|_| [rng.next_u64(), rng.next_u64()]).collect();
        Self { lines, order, keys, stones: [0; 2], played: 0, hash: 0 }
    }

    fn toggle(&mut self, cell: u8) {
        self.stones[self.played % 2] ^= 1 << cell;
        self.hash ^= self.keys[usize::from(cell)][self.played % 2];
    }

    fn completing_cell(&self, side: usize) -> Option<u8> {
        let open = self.lines.iter().filter(|&line| line & self.stones[1 - side] == 0);
        let need = open.map(|line| line & !self.stones[side]).find(|need| need.is_power_of_two());
        need.map(|cell| cell.trailing_zeros() as u8)
    }
}

impl Game for Board {
    type S = Self;
    type M = u8;

    fn generate_moves(board: &Self, moves: &mut Vec<u8>) {
        let (side, taken) = (board.played % 2, board.stones[0] | board.stones[1]);
        match board.completing_cell(side).or_else(|| board.completing_cell(1 - side)) {
            Some(forced) => moves.push(forced),
            None => moves.extend(board.order.iter().filter(|&cell| taken >> cell & 1 == 0)),
        }
    }

    fn apply(board: &mut Self, cell: u8) -> Option<Self> {
        board.toggle(cell);
        board.played += 1;
        None
    }

    fn undo(board: &mut Self, cell: u8) {
        board.played -= 1;
        board.toggle(cell);
    }

    fn get_winner(board: &Self) -> Option<Winner> {
        let last = board.stones[1 - board.played % 2];
        if board.lines.iter().any(|line| line & !last == 0) {
            return Some(Winner::PlayerJustMoved);
        }
        (board.played == board.order.len()).then_some(Winner::Draw)
    }

    fn zobrist_hash(board: &Self) -> u64 {
        board.hash
    }
}

/// Calls every unfinished position level, so that only wins and losses score.
struct Level;

impl Evaluator for Level {
    type G = Board;

    fn evaluate(&self, _: &Board) -> Evaluation {
        0
    }
}
