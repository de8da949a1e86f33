use parlor_core::{Budget, Exhausted, Pos, Rng, Size};
use parlor_streamline::{
    Direction, GameState, Hint, RandomLevelError, Trail, hint, random_level, reference, solve,
};

use crate::{level, random_states};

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
    for start in random_states(500) {
        let Some(moves) = solve(&start, &mut Budget::new()).unwrap() else {
            assert!(!can_pass_within(&start, 7), "{start}");
            continue;
        };
        assert!(moves.is_empty() || !can_pass_within(&start, moves.len() - 1), "{start}");
        let mut state = start.clone();
        assert!(moves.into_iter().all(|direction| state.slide(direction).is_some()));
        assert!(state.level_passed(), "{start}");
    }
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
    for seed in 0..200 {
        let state = deal("5x6", 3, seed).unwrap();
        assert!(state.to_level_text().starts_with("6 5\n5 0\n0 4\n"));
        assert_eq!(state.to_level_text().matches('X').count(), 3);
        assert!(solve(&state, &mut Budget::new()).unwrap().is_some(), "{state}");
        assert_eq!(deal("5x6", 3, seed), Ok(state));
    }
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
    let larger = (0..600).map(|seed| {
        let mut rng = Rng::new(seed);
        let [player, goal] = [(); 2].map(|()| Pos::new(rng.below(13), rng.below(13)));
        let mut state = GameState::new(13, 13, player, goal).unwrap().with_trail(Trail::Solid);
        assert!(state.add_random_obstacles(24, &mut rng));
        state
    });
    for start in random_states(5000).chain(larger) {
        let [fast, slow] = [solve, reference::solve].map(|solve| solve(&start, &mut Budget::new()));
        assert_eq!(fast, slow, "{start}");
    }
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
