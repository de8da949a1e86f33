use std::cell::RefCell;

use parlor_core::{Budget, Exhausted, Grid, Pos, Rng, Size};
use parlor_mines::formats::read_position;
use parlor_mines::{Board, Count, Layout, Position, SolveError, Solver, Visible};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::{bool, option};

use crate::{at, layouts, orders, sizes};

/// Every layout that fits a small position, as its mines, by trying them all.
pub fn all_layouts(position: &Position) -> Vec<Vec<Pos>> {
    let cells = position.cells();
    let places = |wanted: fn(Visible) -> bool| {
        cells.iter().filter(move |(_, cell)| wanted(**cell)).map(|(pos, _)| pos)
    };
    let covered: Vec<Pos> = places(Visible::is_covered).collect();
    let exploded: Vec<Pos> = places(|cell| cell == Visible::Mine).collect();
    let chosen = (0..1_u32 << covered.len())
        .filter(|bits| bits.count_ones() as usize + exploded.len() == position.mines());
    let layouts = chosen.map(|bits| {
        let hidden = covered.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
        hidden.map(|(_, &pos)| pos).chain(exploded.iter().copied()).collect::<Vec<_>>()
    });
    let fits = |mines: &Vec<Pos>| {
        cells.iter().all(|(pos, cell)| match cell {
            Visible::Number(count) => {
                let around = cells.size().neighbours(pos).filter(|near| mines.contains(near));
                around.count() == usize::from(count.get())
            }
            _ => true,
        })
    };
    layouts.filter(fits).collect()
}

/// A random board with the safe cells uncovered for which `shown` holds.
fn scatter(size: Size, mines: usize, rng: &mut Rng, shown: impl Fn(Pos) -> bool) -> Board {
    let layout = Layout::from_fn(size, {
        let mut hidden: Vec<Pos> = size.places().filter(|&pos| !shown(pos)).collect();
        let mines: std::collections::HashSet<_> =
            rng.sample(&mut hidden, mines).iter().copied().collect();
        move |pos| mines.contains(&pos)
    });
    let mut board = Board::from(&layout);
    size.places().filter(|&pos| shown(pos)).for_each(|pos| board.uncover_cell(pos));
    board
}

prop_compose! {
    /// At most 12 covered cells, some flagged, and now and then a wrong number or count.
    fn small_positions()(size in sizes(6, 4))(
        layout in layouts(size, 0..=size.area() / 2),
        mut places in orders(size),
        (covered, flag) in (4..=12_usize, any::<Index>()),
        (wrong_number, extra_mine) in (option::weighted(0.125, 0..4_u8), bool::weighted(0.125)),
    ) -> Position {
        let mut board = Board::from(&layout);
        places.sort_by_key(|&pos| layout.is_mine(pos) && pos != at(0, 0));
        places.iter().rev().skip(covered).for_each(|&pos| board.uncover_cell(pos));
        board.flag_cell(*flag.get(&places));
        let mut cells = Position::from(&board).cells().clone();
        if let Some(number) = wrong_number {
            cells[places[0]] = Visible::Number(Count::new(number).unwrap());
        }
        Position::new(cells, layout.level().mines() + usize::from(extra_mine)).unwrap()
    }
}

fn probabilities(position: &Position) -> Grid<Option<f64>> {
    Solver::new().analyze(position, &mut Budget::new()).unwrap().probabilities().clone()
}

#[test]
fn it_equals_brute_force_on_small_positions() {
    let (solver, contradictions) = (RefCell::new(Solver::new()), RefCell::new(0));
    proptest!(ProptestConfig::with_cases(4000), |(position in small_positions())| {
        let (layouts, mut solver) = (all_layouts(&position), solver.borrow_mut());
        let Ok(analysis) = solver.analyze(&position, &mut Budget::new()) else {
            assert!(layouts.is_empty(), "{position}");
            *contradictions.borrow_mut() += 1;
            return Ok(());
        };
        for (pos, &got) in analysis.probabilities().iter() {
            assert_eq!(got.is_some(), position.cells()[pos].is_covered());
            let Some(got) = got else { continue };
            let mined = layouts.iter().filter(|mines| mines.contains(&pos)).count();
            let exact = mined as f64 / layouts.len() as f64;
            assert!((got - exact).abs() < 1e-12, "{pos} in\n{position}");
            assert_eq!((got == 0.0, got == 1.0), (mined == 0, mined == layouts.len()));
        }
    });
    assert!((100..1000).contains(&*contradictions.borrow()), "{contradictions:?}");
}

/// The chances must add up to the mine count, and round each number to that number.
fn assert_consistent(board: &Board) {
    let position = Position::from(board);
    let chances = probabilities(&position);
    let total: f64 = chances.values().flatten().sum();
    assert!((total - position.mines() as f64).abs() < 1e-6, "{total}");
    for (pos, cell) in position.cells().iter() {
        if let Visible::Number(count) = cell {
            let around: f64 =
                position.size().neighbours(pos).filter_map(|near| chances[near]).sum();
            assert!((around - f64::from(count.get())).abs() < 1e-9, "{pos}");
        }
        assert_ne!(chances[pos], Some(if board.cells()[pos].is_mine() { 0.0 } else { 1.0 }));
    }
}

#[test]
fn the_largest_boards_do_not_overflow() {
    let shown = |pos: Pos| pos.row % 24 == 1 && pos.col % 2 == 1;
    for mines in [40, 13_000, 50_000] {
        assert_consistent(&scatter(Size::of::<255, 255>(), mines, &mut Rng::new(2), shown));
    }
}

fn lattice(size: Size, mines: usize) -> Board {
    scatter(size, mines, &mut Rng::new(3), |pos| pos.row % 2 == 1 && pos.col % 2 == 1)
}

#[test]
fn a_lattice_of_clues_gives_the_same_chances_when_turned() {
    let board = lattice(Size::of::<30, 13>(), 85);
    assert_consistent(&board);
    let turned =
        Grid::from_fn(board.size().transposed(), |pos| board.cells()[at(pos.col, pos.row)]);
    let turned = probabilities(&Position::from(&Board::from(turned)));
    for (pos, chance) in probabilities(&Position::from(&board)).iter() {
        assert!(
            (chance.unwrap_or(0.0) - turned[at(pos.col, pos.row)].unwrap_or(0.0)).abs() < 1e-12
        );
    }
}

#[test]
fn a_spent_budget_is_no_contradiction_and_the_solver_recovers() {
    let (mut solver, wide) = (Solver::new(), Position::from(&lattice(Size::of::<61, 61>(), 1100)));
    let budgets = [
        (Budget::new().with_work(1000), Exhausted::Work),
        (Budget::new().with_memory(1 << 20), Exhausted::Memory),
    ];
    for (mut budget, stop) in budgets {
        assert_eq!(solver.analyze(&wide, &mut budget).err(), Some(SolveError::Exhausted(stop)));
    }
    let narrow = Position::from(&scatter(wide.size(), 700, &mut Rng::new(4), |pos| pos.row == 1));
    let again = solver.analyze(&narrow, &mut Budget::new()).unwrap();
    assert_eq!(again.probabilities(), &probabilities(&narrow));
}

#[test]
fn a_contradiction_names_a_cell_unless_the_count_is_at_fault() {
    let blamed = |text, mines| match Solver::new()
        .analyze(&read_position(text, Some(mines)).unwrap(), &mut Budget::new())
    {
        Err(SolveError::Contradiction(contradiction)) => contradiction.cell().map(|pos| pos.row),
        other => panic!("{other:?}"),
    };
    assert_eq!(blamed("OO\n12\nOO", 2), Some(1));
    assert_eq!(blamed("1O0", 1), Some(0));
    assert_eq!(blamed("1O\nOO", 2), None);
}

#[test]
fn a_nearly_safe_cell_is_not_called_safe() {
    // Each 1 shares its mine with the other or has its own. With one mine to spare, few layouts
    // have both their own.
    let rows = (0..255).map(|row| format!("{:O<255}\n", if row == 0 { "O1O1" } else { "" }));
    let position = read_position(&rows.collect::<String>(), Some(2)).unwrap();
    let chances = probabilities(&position);
    assert!(chances.values().flatten().all(|&chance| chance > 0.0));
    assert!(chances[at(0, 0)] < Some(1e-4));
}
