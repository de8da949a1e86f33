use std::collections::HashSet;

use parlor_core::{Budget, Exhausted, Pos, Rng, Size};
use parlor_mines::{Board, Cell, Click, FewestClicks, Game, Layout, Level, Rules, Status};
use proptest::prelude::*;

use crate::{at, layouts, level, sizes};

fn proved(layout: &Layout) -> usize {
    let mut fewest = FewestClicks::find(layout, &mut Budget::new()).unwrap();
    fewest.prove(&mut Budget::new()).unwrap();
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

#[test]
fn a_search_that_stops_keeps_its_best_list() {
    let layout = Layout::random(level(90, 90, 1600), Rules::Classic, at(0, 0), &mut Rng::new(1));
    let mut fewest = FewestClicks::find(&layout, &mut Budget::new()).unwrap();
    assert_eq!(fewest.prove(&mut Budget::new()), Err(Exhausted::Memory));
    assert!(!fewest.is_proved() && check(&layout, &fewest) < layout.bbbv());
    let expert = Layout::random(Level::EXPERT, Rules::Classic, at(0, 0), &mut Rng::new(1));
    assert_eq!(
        FewestClicks::find(&expert, &mut Budget::new().with_work(9)).unwrap_err(),
        Exhausted::Work
    );
}
