use std::cell::RefCell;
use std::collections::HashSet;

use parlor_core::{Budget, Pos, Rng, Size};
use parlor_mines::coach::{Reason, Review, Verdict, ask, explain_guess};
use parlor_mines::replay::Action;
use parlor_mines::{Bot, Click, Game, Level, Rules, Solver, Status};
use proptest::prelude::*;

use crate::bot::{expert, wins, wins_after};
use crate::solver::all_layouts;
use crate::{at, layouts, orders};

#[test]
fn a_move_costs_what_trying_everything_says() {
    let (size, seen) = (Size::of::<4, 3>(), RefCell::new(HashSet::new()));
    proptest!(ProptestConfig::with_cases(400), |(layout in layouts(size, 3..=4), order in orders(size))| {
        let mut game = Game::from_board((&layout).into(), Rules::Classic);
        let covered = |game: &Game| {
            Vec::from_iter(order.iter().copied().filter(|&pos| game.position().cells()[pos].is_covered()))
        };
        while covered(&game).len() > 7 {
            game.uncover(*covered(&game).iter().rfind(|&&pos| !layout.is_mine(pos)).unwrap());
        }
        prop_assume!(game.status() == Status::Playing);
        let (covered, layouts) = (covered(&game), all_layouts(&game.position()));
        let layouts = Vec::from_iter(&layouts);
        let lost = wins(size, &layouts, &covered) - wins_after(size, &layouts, &covered, covered[0]);
        let review = Review::of_game(game, &[Action::new(0, Click::Open(covered[0]))], &mut Budget::new());
        let (judged, cost) = (&review.unwrap().moves()[0].clone(), lost as f64 / layouts.len() as f64);
        assert!((judged.cost().unwrap() - cost).abs() < 1e-12, "{judged:?}");
        let least = if judged.verdict() == Verdict::ForcedGuess { 0.05 } else { f64::MIN_POSITIVE };
        assert_eq!(judged.is_mistake(), cost >= least, "{judged:?}");
        seen.borrow_mut().insert((judged.verdict(), judged.is_mistake()));
    });
    assert_eq!(seen.borrow().len(), 6, "{seen:?}");
}

#[test]
fn the_reason_for_a_guess_is_true_and_the_coach_never_blames_its_own_choice() {
    let mut seen = HashSet::new();
    for seed in 0..60 {
        let mut game = Game::new(Level::EXPERT, Rules::Classic, Rng::new(seed)).unwrap();
        game.uncover(at(0, 0));
        while game.status() == Status::Playing {
            let (position, budget) = (game.position(), &mut Budget::new());
            let analysis = Solver::new().analyze(&position, budget).unwrap().clone();
            if analysis.safe().map(|pos| game.uncover(pos)).count() > 0 {
                continue;
            }
            let guess = explain_guess(&position, budget).unwrap().unwrap();
            let advice = Bot::deep().advise(&position, budget).unwrap().unwrap();
            assert_eq!((guess.cell(), guess.risk()), (advice.cell(), advice.risk()));
            let least = analysis.probabilities()[analysis.safest().unwrap()].unwrap();
            let has_safer = least < guess.risk() - 1e-9;
            let is_true = match guess.reason() {
                Reason::Endgame => advice.win_chance().is_some(),
                Reason::Progress => has_safer && guess.text().contains("Over two moves"),
                Reason::Safest => has_safer == guess.text().contains("only one number"),
                _ => guess.text().contains("50/50") || guess.text().contains("pocket"),
            };
            assert!(is_true && !guess.text().contains(" 0%"), "{position}{guess:?}");
            let click = Action::new(0, Click::Open(guess.cell()));
            assert!(
                !Review::of_game(game.clone(), &[click], budget).unwrap().moves()[0].is_mistake()
            );
            seen.insert(guess.reason());
            game.click(click.click());
        }
    }
    assert_eq!(seen.len(), 4, "{seen:?}");
}

#[test]
fn any_covered_cell_can_be_asked_about() {
    let position = expert(&["1O*", "3O*", "***"]);
    let text =
        |cell: Pos| ask(&position, cell, &mut Budget::new()).unwrap().map(|answer| answer.text());
    assert_eq!([text(at(0, 0)), text(at(99, 0))], [None, None]);
    for row in [0, 1] {
        assert!(text(at(row, 1)).unwrap().contains("a 50/50 with"));
    }
    assert!(text(at(9, 9)).unwrap().starts_with("(9,9) has a risk of 20%. The coach would guess"));
}
