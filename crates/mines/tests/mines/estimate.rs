//! The estimate of the chance of winning, against games that are really played.

use parlor_core::{Budget, Grid, Pos, Rng, Size};
use parlor_mines::formats::read_position;
use parlor_mines::{
    Board, Bot, Estimate, Estimator, Game, Position, Rules, Solver, Status, Visible,
};

use crate::at;
use crate::bot::expert;

fn estimate(position: &Position) -> Option<Estimate> {
    Estimator::new().estimate(position, &mut Budget::new()).unwrap()
}

/// A board that is covered, apart from a 1 in its top left corner.
pub fn corner_one(width: usize, height: usize, mines: usize) -> Position {
    let mut rows = vec!["O".repeat(width); height];
    rows[0].replace_range(..1, "1");
    read_position(&rows.join("\n"), Some(mines)).unwrap()
}

/// The share of `games` that the bot wins from `position`, whose only open cell is the corner.
fn share_won(position: &Position, games: u64) -> f64 {
    let (mut solver, mut bot, budget) = (Solver::new(), Bot::best(), &mut Budget::new());
    let mut wins = 0;
    for seed in 0..games {
        let layout = solver.draw(position, None, &mut Rng::new(seed), budget).unwrap();
        let mut game = Game::from_board(Board::from(&layout), Rules::Classic);
        game.uncover(Pos::default());
        while game.status() == Status::Playing {
            let position = game.position();
            let mut cells: Vec<Pos> = solver.analyze(&position, budget).unwrap().safe().collect();
            if cells.is_empty() {
                cells.push(bot.advise(&position, budget).unwrap().unwrap().cell());
            }
            for cell in cells {
                game.uncover(cell);
            }
        }
        wins += u64::from(game.status() == Status::Won);
    }
    wins as f64 / games as f64
}

#[test]
fn the_learned_value_and_the_play_outs_agree_with_real_games() {
    // The first two boards are ordinary. The third is too narrow, and the fourth too dense.
    for (width, height, mines) in [(9, 9, 10), (10, 10, 21), (20, 4, 12), (8, 8, 18)] {
        let position = corner_one(width, height, mines);
        let estimate = estimate(&position).unwrap();
        let won = share_won(&position, 1000);
        // The standard error of 1,000 games is at most 0.016.
        assert!((estimate.chance() - won).abs() < 0.05, "{won} {estimate:?} for\n{position}");
        assert!(!estimate.is_exact() && estimate.error() <= 0.03);
    }
}

#[test]
fn a_huge_board_has_no_estimate_and_takes_little_work_to_say_so() {
    let mut budget = Budget::new();
    let found = Estimator::new().estimate(&corner_one(200, 200, 7000), &mut budget);
    assert_eq!(found, Ok(None));
    assert!(budget.spent() < 6_000_000, "{}", budget.spent());
}

/// These bits pin the arithmetic, so that a platform that gave others would fail here.
#[test]
fn an_estimate_is_the_same_on_every_platform() {
    let chances = [expert(&["1"]), expert(&[" 1", "12"]), corner_one(20, 4, 12)]
        .map(|position| estimate(&position).unwrap().chance());
    assert_eq!(chances, [0.33711612572921784, 0.38602240442876035, 0.6910530009733032]);
}

#[test]
fn an_estimate_depends_on_neither_flags_nor_the_positions_before_it() {
    let position = expert(&[" 1", "12"]);
    let flagged = Grid::from_fn(position.size(), |cell| match position.cells()[cell] {
        Visible::Covered if cell.col % 2 == 0 => Visible::Flag,
        seen => seen,
    });
    let (mut estimator, budget) = (Estimator::new(), &mut Budget::new());
    for other in [corner_one(9, 9, 10), corner_one(20, 4, 12), corner_one(4, 4, 3)] {
        estimator.estimate(&other, budget).unwrap();
    }
    let again = estimator.estimate(&Position::new(flagged, 99).unwrap(), budget).unwrap();
    assert_eq!(again, estimate(&position));
}

#[test]
fn a_sealed_fifty_fifty_halves_the_chance() {
    let chance = |rows: &[&str]| estimate(&expert(rows)).unwrap().chance();
    let with_pair = chance(&["1O*", "3O*", "***"]);
    let without = chance(&["1**", "36*", "***"]);
    assert!((with_pair / without - 0.5).abs() < 0.05, "{with_pair} {without}");
}

#[test]
fn the_best_guesses_start_with_the_bots_and_are_none_beside_a_safe_cell() {
    let (mut estimator, budget) = (Estimator::new(), &mut Budget::new());
    let position = expert(&["2"]);
    let guesses = estimator.best_guesses(&position, 3, budget).unwrap();
    let advice = Bot::deep().advise(&position, budget).unwrap().unwrap();
    assert_eq!((guesses.len(), guesses[0].cell()), (3, advice.cell()));
    assert_eq!(Some(guesses[0].estimate()), estimate(&position));
    assert!(guesses.is_sorted_by(|a, b| a.estimate().chance() >= b.estimate().chance()));
    assert_eq!(estimator.best_guesses(&expert(&[" "]), 3, budget), Ok(Vec::new()));
}

#[test]
fn a_won_position_a_certain_mine_and_a_cell_that_is_no_move_have_their_own_answers() {
    let (mut estimator, budget) = (Estimator::new(), &mut Budget::new());
    let won = Position::new(Grid::filled(Size::of::<2, 1>(), Visible::Covered), 2).unwrap();
    assert_eq!(estimate(&won).map(Estimate::chance), Some(1.0));
    let mut after = |cell| estimator.estimate_after(&expert(&["3"]), cell, budget).unwrap();
    assert_eq!(after(at(1, 1)).map(Estimate::chance), Some(0.0));
    assert_eq!([after(at(0, 0)), after(at(16, 0))], [None, None]);
}
