use std::collections::HashMap;

use parlor_core::{Budget, Exhausted, Pos, Rng, Size};
use parlor_tictactoe::{Position, Side, Solver, Strength, Value, choose_move, hint};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

pub fn empty(width: usize, height: usize, in_a_row: usize) -> Position {
    Position::new(Size::new(width, height).unwrap(), in_a_row, Side::First).unwrap()
}

/// Plain minimax. A win in n plies scores 100 - n, a loss n - 100, and a draw 0.
#[derive(Default)]
struct Minimax(HashMap<Position, i32>);

impl Minimax {
    fn score(&mut self, position: &Position) -> i32 {
        if let Some(&score) = self.0.get(position) {
            return score;
        }
        let best = position.moves().map(|pos| self.score_move(position, pos)).max();
        let score = best.unwrap_or(if position.winner().is_some() { -100 } else { 0 });
        self.0.insert(position.clone(), score);
        score
    }

    fn score_move(&mut self, position: &Position, pos: Pos) -> i32 {
        let score = -self.score(&position.after(pos).unwrap());
        score - score.signum()
    }

    fn check(&mut self, position: &Position, mut budget: Budget) {
        let value =
            |score: i32| [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize];
        let (score, mut solver) = (self.score(position), Solver::new(position));
        let solution = solver.solve(&mut budget).unwrap();
        assert_eq!(solution.value(), value(score), "{position:?}");
        for pos in position.moves() {
            let (score, rating) = (self.score_move(position, pos), solver.rate(pos, &mut budget));
            let rating = rating.unwrap().unwrap();
            let plies = (score != 0).then_some(100 - score.unsigned_abs() as usize);
            assert_eq!(
                (rating.value(), rating.plies()),
                (value(score), plies),
                "{position:?} {pos}"
            );
            assert!(solution.best() != Some(pos) || rating.value() == solution.value());
            assert_eq!(
                solver.value_of(pos, &mut budget),
                Ok(Some(value(score))),
                "{position:?} {pos}"
            );
        }
        for moves in 0..4 {
            let wins =
                position.moves().filter(|&pos| self.score_move(position, pos) > 100 - 2 * moves);
            assert_eq!(
                solver.wins_within(moves as usize, &mut budget),
                Ok(wins.collect()),
                "{position:?} {moves}"
            );
        }
        let chosen = choose_move(position, Strength::Best, &mut Rng::new(1), &mut budget).unwrap();
        assert_eq!(
            chosen.map_or(score, |pos| self.score_move(position, pos)),
            score,
            "{position:?}"
        );
    }
}

#[test]
fn three_by_three_has_5478_positions_and_255168_games() {
    fn games(position: &Position, seen: &mut HashMap<Position, u32>) -> u32 {
        if !seen.contains_key(position) {
            let count: u32 =
                position.moves().map(|pos| games(&position.after(pos).unwrap(), seen)).sum();
            seen.insert(position.clone(), count.max(1));
        }
        seen[position]
    }
    let mut seen = HashMap::new();
    assert_eq!(games(&empty(3, 3, 3), &mut seen), 255_168);
    assert_eq!(seen.len(), 5478);
    let mut minimax = Minimax::default();
    seen.keys().for_each(|position| minimax.check(position, Budget::new()));
}

#[test]
fn the_solver_equals_minimax_on_random_positions() {
    let boards = [
        (4, 3, 3),
        (4, 4, 3),
        (4, 4, 4),
        (5, 4, 4),
        (5, 5, 4),
        (2, 6, 3),
        (9, 1, 2),
        (2, 2, 1),
        (6, 6, 5),
    ];
    for (width, height, in_a_row) in boards {
        let moves = vec(any::<Index>(), usize::saturating_sub(width * height, 9));
        proptest!(ProptestConfig::with_cases(10), |(moves in moves)| {
            let mut position = empty(width, height, in_a_row);
            for choice in moves {
                let next = position.moves().filter_map(|pos| position.after(pos));
                let going_on: Vec<_> = next.filter(|next| next.winner().is_none()).collect();
                if !going_on.is_empty() {
                    position = choice.get(&going_on).clone();
                }
            }
            // With no memory to grow into, the table has to evict.
            let mut minimax = Minimax::default();
            minimax.check(&position, Budget::new().with_memory(0));
            minimax.check(&position, Budget::new().with_memory(1 << 20));
        });
    }
}

#[test]
fn the_solver_equals_minimax_with_many_cells_free() {
    let rng = &mut Rng::new(1);
    for (width, height, in_a_row) in [(4, 4, 4), (5, 4, 4), (7, 3, 4), (6, 4, 4), (5, 5, 5)] {
        let mut position = empty(width, height, in_a_row);
        while position.moves().count() > 12 {
            let next = position.moves().filter_map(|pos| position.after(pos));
            position = rng
                .choose(&Vec::from_iter(next.filter(|next| next.winner().is_none())))
                .unwrap()
                .clone();
        }
        Minimax::default().check(&position, Budget::new());
    }
}

#[test]
fn empty_boards_have_their_published_values() {
    let value = |(w, h, k)| Solver::new(&empty(w, h, k)).solve(&mut Budget::new()).unwrap().value();
    assert_eq!([(4, 4, 4), (5, 5, 4), (6, 6, 5), (7, 6, 5)].map(value), [Value::Draw; 4]);
    assert_eq!([(4, 3, 3), (6, 5, 4), (6, 6, 4)].map(value), [Value::Win; 3]);
}

#[test]
fn a_long_thin_board_is_a_plain_draw() {
    for (width, height, in_a_row) in [(64, 1, 3), (1, 64, 5), (32, 2, 3), (21, 3, 4)] {
        let mut solver = Solver::new(&empty(width, height, in_a_row));
        let solution = solver.solve(&mut Budget::new().with_work(1_000_000));
        assert_eq!(solution.map(|solution| solution.value()), Ok(Value::Draw), "{width}x{height}");
    }
}

#[test]
fn without_a_proof_the_solver_stops_and_a_hint_says_so() {
    let (position, budget) = (empty(8, 8, 5), || Budget::new().with_work(100_000));
    assert_eq!(Solver::new(&position).solve(&mut budget()), Err(Exhausted::Work));
    let advice = hint(&position, &mut budget()).unwrap().unwrap();
    assert_eq!(
        advice.to_string(),
        "Play 3,3: it looks strongest. The outcome from here is unproved."
    );
}
