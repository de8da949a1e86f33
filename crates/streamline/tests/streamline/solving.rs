use parlor_core::{Budget, Exhausted, Rng, Size};
use parlor_streamline::{
    Cell, Direction, GameState, Hint, RandomLevelError, Trail, hint, random_level, reference, solve,
};
use proptest::prelude::*;

use crate::{level, states};

fn can_pass_within(state: &GameState, moves: usize) -> bool {
    state.level_passed()
        || moves > 0
            && Direction::ALL.into_iter().any(|direction| {
                let mut next = state.clone();
                next.slide(direction).is_some() && can_pass_within(&next, moves - 1)
            })
}

fn deal(size: &str, obstacles: usize, seed: u64) -> Result<GameState, RandomLevelError> {
    let size = size.parse().unwrap();
    random_level(size, obstacles, Trail::Solid, &mut Rng::new(seed), &mut Budget::new())
}

#[test]
fn the_solver_agrees_with_trying_every_sequence() {
    proptest!(ProptestConfig::with_cases(500), |(start in states())| {
        let Some(moves) = solve(&start, &mut Budget::new()).unwrap() else {
            assert!(!can_pass_within(&start, 7), "{start}");
            return Ok(());
        };
        assert!(moves.is_empty() || !can_pass_within(&start, moves.len() - 1), "{start}");
        let mut state = start.clone();
        assert!(moves.into_iter().all(|direction| state.slide(direction).is_some()));
        assert!(state.level_passed(), "{start}");
    });
}

#[test]
fn searches_stop_when_their_budget_runs_out() {
    let state = level("3 3|2 0|1 1");
    assert_eq!(solve(&state, &mut Budget::new().with_work(2)), Err(Exhausted::Work));
    assert_eq!(solve(&state, &mut Budget::new().with_memory(10)), Err(Exhausted::Memory));
    let (size, mut budget) = (Size::new(5, 6).unwrap(), Budget::new().with_work(3));
    let dealt = random_level(size, 3, Trail::Open, &mut Rng::new(1), &mut budget);
    assert_eq!(dealt, Err(Exhausted::Work.into()));
}

#[test]
fn random_levels_are_solvable_and_repeat_with_their_seed() {
    proptest!(ProptestConfig::with_cases(200), |(seed: u64)| {
        let state = deal("5x6", 3, seed).unwrap();
        assert!(state.to_level_text().starts_with("6 5\n5 0\n0 4\n"));
        assert_eq!(state.to_level_text().matches('X').count(), 3);
        assert!(solve(&state, &mut Budget::new()).unwrap().is_some(), "{state}");
        assert_eq!(deal("5x6", 3, seed), Ok(state));
    });
}

#[test]
fn the_most_crowded_level_is_dealt_and_one_more_obstacle_is_refused() {
    let state = deal("30x30", 841, 1).unwrap();
    assert_eq!(state.to_level_text().matches('X').count(), 841);
    assert!(solve(&state, &mut Budget::new()).unwrap().is_some(), "{state}");
    let refused = deal("30x30", 842, 1);
    assert!(matches!(refused, Err(RandomLevelError::TooManyObstacles { most: 841, .. })));
    assert_eq!(deal("1x1", 0, 1), Err(RandomLevelError::TooSmall));
}

#[test]
fn the_fast_solver_agrees_with_the_reference() {
    // Larger boards have the long searches in which the solver surveys the board afresh.
    let places = Just(Vec::from_iter(Size::of::<13, 13>().places())).prop_shuffle();
    let larger = places.prop_map(|places| {
        let mut state = GameState::new(13, 13, places[0], places[1]).unwrap();
        places[2..26].iter().for_each(|&pos| state.set_cell(pos, Cell::Obstacle).unwrap());
        state.with_trail(Trail::Solid)
    });
    let starts = prop_oneof![8 => states(), 1 => larger];
    proptest!(ProptestConfig::with_cases(5600), |(start in starts)| {
        let [fast, slow] = [solve, reference::solve].map(|solve| solve(&start, &mut Budget::new()));
        assert_eq!(fast, slow, "{start}");
    });
}

#[test]
fn a_hint_leads_on_or_back() {
    let advice = |state: &GameState, history: &[_]| hint(state, history, &mut Budget::new());
    let mut state = level("3 3|2 0|2 2|   | XX|   ");
    assert_eq!(advice(&state, &[]), Ok(Hint::Go { direction: Direction::Right, moves_left: 1 }));
    let mut astray = state.clone();
    let history = [Direction::Up, Direction::Right].map(|way| astray.slide(way).unwrap());
    assert_eq!(advice(&astray, &history), Ok(Hint::Undo { moves: 2 }));
    assert_eq!(advice(&astray, &history[1..]), Ok(Hint::Unsolvable));
    state.slide(Direction::Right);
    assert_eq!(advice(&state, &[]), Ok(Hint::Passed));
}
