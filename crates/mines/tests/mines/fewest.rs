use std::collections::HashSet;
use std::time::Duration;

use parlor_core::{Budget, Cancel, Exhausted, Pos, Rng, Size};
use parlor_mines::{Board, Cell, Click, FewestClicks, Game, Layout, Level, Rules, Status};
use proptest::prelude::*;

use crate::{at, layouts, level, sizes};

fn random(level: Level, seed: u64) -> Layout {
    Layout::random(level, Rules::Classic, at(0, 0), &mut Rng::new(seed))
}

fn proved(layout: &Layout) -> usize {
    let fewest = FewestClicks::find(layout, &mut Budget::new()).unwrap();
    assert!(fewest.is_proved());
    check(layout, &fewest)
}

fn check(layout: &Layout, fewest: &FewestClicks) -> usize {
    let mut game = Game::from_board(layout.into(), Rules::Classic);
    assert!(fewest.clicks().iter().all(|&click| !game.click(click).is_empty()));
    assert_eq!(game.status(), Status::Won);
    assert!(fewest.clicks().len() <= layout.zini() && layout.zini() <= layout.bbbv());
    fewest.clicks().len()
}

/// Tries every real click, breadth first.
fn fewest_by_trying(layout: &Layout) -> usize {
    let mut boards = HashSet::from([Board::from(layout)]);
    for clicks in 0.. {
        let mut next = HashSet::new();
        for board in boards {
            let mut game = Game::from_board(board.clone(), Rules::Classic);
            if game.status() == Status::Won {
                return clicks;
            }
            for (pos, cell) in board.cells().iter() {
                let click = match cell {
                    Cell::Mine => Click::Flag(pos),
                    Cell::Covered => Click::Open(pos),
                    _ => Click::Chord(pos),
                };
                if !game.click(click).is_empty() {
                    next.insert(game.board().clone());
                    game.undo();
                }
            }
        }
        boards = next;
    }
    unreachable!()
}

#[test]
fn the_proved_minimum_is_that_of_trying_every_click() {
    let boards = sizes(5, 4).prop_flat_map(|size| layouts(size, 0..=size.area().min(4)));
    proptest!(ProptestConfig::with_cases(150), |(layout in boards)| {
        assert_eq!(proved(&layout), fewest_by_trying(&layout), "{}", Board::from(&layout));
    });
}

/// The sweep and its pruning meet the cells in quite another order each time.
#[test]
fn the_minimum_is_the_same_however_the_board_is_turned() {
    let size = Size::of::<11, 11>();
    proptest!(ProptestConfig::with_cases(60), |(layout in layouts(size, 12..=30))| {
        let turned = |turn: fn(Pos) -> Pos| proved(&Layout::from_fn(size, |pos| layout.is_mine(turn(pos))));
        let others = [turned(|pos| at(pos.col, pos.row)), turned(|pos| at(10 - pos.row, 10 - pos.col))];
        assert_eq!(others, [proved(&layout); 2], "{}", Board::from(&layout));
    });
}

/// The total is also what an earlier search of another design proved.
#[test]
fn expert_boards_are_proved_by_default() {
    let total: usize = (0..200).map(|seed| proved(&random(Level::EXPERT, seed))).sum();
    assert_eq!(total, 22_836);
}

#[test]
fn a_large_dense_board_is_proved_by_default() {
    proved(&random(level(35, 35, 335), 1));
}

#[test]
fn boards_of_extreme_shapes_are_proved() {
    let largest = Size::of::<255, 255>();
    assert_eq!(proved(&Layout::from_fn(largest, |_| false)), 1);
    assert_eq!(proved(&Layout::from_fn(largest, |_| true)), 0);
    for level in [level(255, 1, 60), level(1, 255, 60), level(255, 255, 2000), level(8, 255, 400)] {
        proved(&random(level, 1));
    }
}

#[test]
fn a_board_that_is_too_wide_to_prove_still_beats_greedy() {
    let layout = random(level(150, 150, 4600), 1);
    let mut fewest = FewestClicks::find(&layout, &mut Budget::new()).unwrap();
    let found = check(&layout, &fewest);
    assert!(!fewest.is_proved() && 100 * found < 96 * layout.zini());
    assert_eq!(fewest.prove(&mut Budget::new().with_work(1_000_000)), Err(Exhausted::Work));
    assert!(!fewest.is_proved() && check(&layout, &fewest) <= found);
}

#[test]
fn a_proof_that_lacked_memory_succeeds_with_more() {
    let layout = random(level(30, 30, 245), 0);
    let cramped = || Budget::new().with_memory(600_000);
    let mut fewest = FewestClicks::find(&layout, &mut cramped()).unwrap();
    assert_eq!(fewest.prove(&mut cramped()), Err(Exhausted::Memory));
    assert!(!fewest.is_proved() && check(&layout, &fewest) < layout.zini());
    assert_eq!(fewest.prove(&mut Budget::new()), Ok(()));
    assert!(fewest.is_proved());
    assert_eq!(check(&layout, &fewest), proved(&layout));
    assert_eq!(fewest.prove(&mut Budget::new().with_work(0)), Ok(()));
}

#[test]
fn a_search_stops_when_its_budget_does() {
    let layout = random(level(60, 60, 750), 1);
    let cancel = Cancel::new();
    cancel.cancel();
    for (mut budget, reason) in [
        (Budget::new().with_work(9), Exhausted::Work),
        (Budget::new().with_work(1_000_000), Exhausted::Work),
        (Budget::new().with_memory(1000), Exhausted::Memory),
        (Budget::new().with_time(Duration::ZERO), Exhausted::Time),
        (Budget::new().with_cancel(cancel), Exhausted::Cancelled),
    ] {
        assert_eq!(FewestClicks::find(&layout, &mut budget).unwrap_err(), reason);
    }
}
