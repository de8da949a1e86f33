use std::cell::RefCell;
use std::collections::HashSet;

use parlor_core::{Budget, Pos, Size};
use parlor_mines::coach::{Review, Verdict};
use parlor_mines::replay::{Action, Replay};
use parlor_mines::{Click, Game, Rules, Solver};
use proptest::prelude::*;

use crate::{layouts, orders};

#[test]
fn verdicts_match_a_fresh_analysis_of_every_move() {
    let size = Size::of::<7, 6>();
    let (games, seen) = ((layouts(size, 8), orders(size)), RefCell::new(HashSet::new()));
    proptest!(ProptestConfig::with_cases(60), |((layout, order) in games)| {
        let safe = order.into_iter().filter(|&pos| !layout.is_mine(pos)).take(15);
        let cells: Vec<_> = safe.chain(layout.mines()).collect();
        let actions = cells.iter().map(|&pos| Action::new(0, Click::Open(pos)));
        let review = Review::of(&Replay::record(layout, "", actions), &mut Budget::new()).unwrap();
        assert_eq!(review.moves()[0].verdict(), Verdict::First);
        for judged in &review.moves()[1..] {
            let (position, mut solver) =
                (review.game_before(judged.step()).position(), Solver::new());
            let analysis = solver.analyze(&position, &mut Budget::new()).unwrap();
            let risk = analysis.probabilities()[judged.action().click().pos()].unwrap();
            let verdict = match risk {
                0.0 => Verdict::Safe,
                1.0 => Verdict::Blunder,
                _ if analysis.safe().next().is_some() => Verdict::NeedlessGuess,
                _ => Verdict::ForcedGuess,
            };
            assert_eq!((judged.risk(), judged.verdict()), (risk, verdict), "{position}");
            seen.borrow_mut().insert(verdict);
        }
    });
    assert_eq!(seen.borrow().len(), 4);
}

#[test]
fn a_chord_is_as_risky_as_its_riskiest_cell_whatever_the_flags() {
    let game = Game::from_board("+F+\n121".parse().unwrap(), Rules::Classic);
    let chord = Action::new(0, Click::Chord(Pos::new(1, 0)));
    let review = Review::of_game(game, &[chord], &mut Budget::new()).unwrap();
    let judged = &review.moves()[0];
    assert_eq!((judged.verdict(), judged.riskiest()), (Verdict::Blunder, Pos::new(0, 0)));
}

#[test]
fn moves_that_single_numbers_prove_need_no_analysis() {
    let game = Game::from_board("1+OO\n11OO\n  OO".parse().unwrap(), Rules::Strict);
    let opens = [(2, 2), (1, 2), (0, 2), (0, 3)]
        .map(|(row, col)| Action::new(0, Click::Open(Pos::new(row, col))));
    let mut budget = Budget::new();
    let review = Review::of_game(game, &opens, &mut budget).unwrap();
    assert_eq!((review.moves().len(), budget.spent(), review.survival()), (4, 4, 1.0));
}
