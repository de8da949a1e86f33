use std::cell::RefCell;
use std::collections::HashSet;

use parlor_core::{Budget, Pos, Rng, Size};
use parlor_mines::coach::{Review, Verdict};
use parlor_mines::replay::{Action, Replay};
use parlor_mines::{Bot, Click, Estimator, Game, Layout, Level, Rules, Solver, Status};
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

/// The review of clicks at these times and cells, on intermediate with a 2 in the top left corner.
fn review_by_corner_two(clicks: &[(u64, Click)]) -> Review {
    let size = Level::INTERMEDIATE.size();
    let is_mine = |cell: Pos| {
        let index = cell.row * size.width() + cell.col;
        [1, 16].contains(&index)
            || (index >= 66 && index.is_multiple_of(5) && index < 255)
            || index == 254
    };
    let first = Action::new(0, Click::Open(Pos::new(0, 0)));
    let actions = clicks.iter().map(|&(at, click)| Action::new(at, click));
    let replay =
        Replay::record(Layout::from_fn(size, is_mine), "", [first].into_iter().chain(actions));
    Review::of(&replay, &mut Budget::new()).unwrap()
}

fn open(row: usize, col: usize) -> Click {
    Click::Open(Pos::new(row, col))
}

#[test]
fn a_guess_is_judged_by_its_estimated_cost_whether_or_not_it_hits_a_mine() {
    for risky in [open(0, 1), open(1, 1)] {
        let review = review_by_corner_two(&[(3000, risky)]);
        let guess = &review.moves()[1];
        assert!(guess.is_mistake() && guess.cost().is_none(), "{guess:?}");
        assert!((0.35..0.5).contains(&guess.cost_estimate().unwrap()), "{guess:?}");
        assert!((0.25..0.45).contains(&review.accuracy().unwrap()));
    }
    let review = review_by_corner_two(&[(3000, open(0, 15))]);
    assert!(!review.moves()[1].is_mistake() && review.accuracy() > Some(0.98));
}

#[test]
fn only_a_quick_or_distant_click_at_the_very_start_is_an_opening_click() {
    let is_opening = |clicks: &[(u64, Click)]| {
        review_by_corner_two(clicks).moves().last().unwrap().is_opening_click()
    };
    let (beside_the_two, middle) = (open(1, 1), open(7, 7));
    assert!(is_opening(&[(200, beside_the_two)]) && is_opening(&[(1900, middle)]));
    assert!(!is_opening(&[(1000, beside_the_two)]), "there was time to read the number");
    assert!(!is_opening(&[(2100, middle)]), "the opening was over");
    assert!(!is_opening(&[(0, middle)]), "only a program clicks twice at once");
    assert!(!is_opening(&[(0, open(0, 15)), (200, middle)]), "the program is still playing");
    assert!(!is_opening(&[(500, Click::Flag(Pos::new(0, 1))), (900, middle)]));
    assert!(!is_opening(&[(200, open(0, 15))]), "a corner is as good as the coach's guess");
}

#[test]
fn the_estimates_of_a_review_are_those_of_its_positions() {
    let mut game = Game::new(Level::INTERMEDIATE, Rules::Classic, Rng::new(3)).unwrap();
    let (mut bot, budget) = (Bot::deep(), &mut Budget::new());
    let mut actions = Vec::new();
    let mut cell = Pos::new(0, 0);
    while game.status() == Status::Playing {
        game.uncover(cell);
        actions.push(Action::new(1000 * actions.len() as u64, Click::Open(cell)));
        cell = bot.advise(&game.position(), budget).unwrap().map_or(cell, |advice| advice.cell());
    }
    let review = Review::of(&Replay::record(game.board().layout(), "", actions), budget).unwrap();
    let estimates = review.win_estimates(budget).unwrap();
    assert!(estimates.len() > 20 && estimates[0].is_none());
    for (judged, estimate) in review.moves().iter().zip(&estimates).skip(1) {
        let position = review.game_before(judged.step()).position();
        assert_eq!(*estimate, Estimator::new().estimate(&position, budget).unwrap());
    }
    assert_eq!(review.first_win_estimate(budget).unwrap(), estimates[1]);
    assert_eq!(review.accuracy(), Some(1.0));
}

#[test]
fn a_quick_blunder_is_no_opening_click() {
    let layout = Layout::from_fn(Level::BEGINNER.size(), |cell| {
        cell.row + cell.col > 0 && cell.row < 2 && cell.col < 5
    });
    let clicks = [Action::new(0, open(0, 0)), Action::new(200, open(1, 1))];
    let review = Review::of(&Replay::record(layout, "", clicks), &mut Budget::new()).unwrap();
    let blunder = &review.moves()[1];
    assert!(blunder.verdict() == Verdict::Blunder && !blunder.is_opening_click());
}

#[test]
fn the_guesses_of_a_game_on_an_unusual_board_share_their_play_outs() {
    let level = Level::new(Size::of::<40, 30>(), 220).unwrap();
    let layout = Layout::random(level, Rules::Classic, Pos::default(), &mut Rng::new(1));
    // Cells beside a mine open nothing, so each of these clicks is a guess. The last one is fatal.
    let is_number = |&cell: &Pos| {
        !layout.is_mine(cell) && level.size().neighbours(cell).any(|near| layout.is_mine(near))
    };
    let cells = level.size().places().filter(is_number).step_by(40).chain(layout.mines().last());
    let clicks: Vec<Action> = cells.map(|cell| Action::new(0, Click::Open(cell))).collect();
    let mut budget = Budget::new();
    let review = Review::of(&Replay::record(layout.clone(), "", clicks), &mut budget).unwrap();
    let [.., before_last, last] = review.moves() else { panic!("there are many moves") };
    assert!(before_last.cost_estimate().is_none() && last.cost_estimate().is_some());
    assert!(budget.spent() < 50_000_000, "{}", budget.spent());
}
