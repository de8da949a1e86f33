//! The generator and the campaign, judged by the rules alone.

use parlor_core::{Budget, Exhausted, Rng, Size};
use parlor_streamline::{
    Cell, Direction, GameState, GenerateError, Generator, Trail, campaign,
    has_one_shortest_solution, reference, solve,
};
use proptest::prelude::*;
use proptest::sample::select;

/// Every solution of at most `moves` moves.
fn solutions(state: &mut GameState, moves: usize) -> Vec<String> {
    if state.level_passed() {
        return vec![String::new()];
    }
    let mut found = Vec::new();
    for direction in Direction::ALL.into_iter().filter(|_| moves > 0) {
        let Some(slide) = state.slide(direction) else { continue };
        let rests = solutions(state, moves - 1);
        found.extend(rests.iter().map(|rest| format!("{}{rest}", direction.letter())));
        state.undo(&slide);
    }
    found
}

fn only_solution(level: &GameState, moves: usize) -> Vec<String> {
    let found = solutions(&mut level.clone(), moves);
    assert!(matches!(&found[..], [only] if only.len() == moves), "{level}{found:?}");
    found
}

fn named(name: &str) -> GameState {
    campaign().iter().find(|level| level.name() == name).unwrap().state().clone()
}

#[test]
fn a_generated_level_has_one_shortest_solution_and_nothing_to_spare() {
    let requests = (2..=8_usize, 0..=2_usize, select(&[Trail::Solid, Trail::Open]), any::<u64>());
    proptest!(ProptestConfig::with_cases(120), |((moves, arrows, trail, seed) in requests)| {
        let level = Generator::new(Size::new(7, 6).unwrap(), moves)
            .with_arrows(arrows)
            .with_trail(trail)
            .generate(&mut Rng::new(seed), &mut Budget::new())
            .unwrap();
        let answer = only_solution(&level, moves);
        assert_eq!(level.to_level_text().matches(['^', 'v', '<', '>']).count(), arrows);
        for pos in level.size().places().filter(|&pos| level.cell(pos) != Some(Cell::Empty)) {
            let mut without = level.clone();
            without.set_cell(pos, Cell::Empty).unwrap();
            assert_ne!(solutions(&mut without, moves), answer, "{pos} is needless in\n{level}");
            if let Some(shortest) = (0..=moves).map(|most| solutions(&mut without, most)).find(|found| !found.is_empty()) {
                assert_eq!(has_one_shortest_solution(&without, &mut Budget::new()), Ok(shortest.len() == 1));
            }
        }
    });
}

#[test]
fn impossible_requests_end_in_an_error() {
    let size = Size::new(9, 1).unwrap();
    let make = |generator: Generator| {
        generator.generate(&mut Rng::new(1), &mut Budget::new().with_work(10_000))
    };
    assert_eq!(make(Generator::new(size, 0)), Err(GenerateError::NoMoves));
    assert_eq!(make(Generator::new(size, usize::MAX)), Err(GenerateError::NoRoom(size)));
    assert_eq!(make(Generator::new(size, 1).with_arrows(8)), Err(GenerateError::NoRoom(size)));
    assert_eq!(make(Generator::new(size, 5)), Err(Exhausted::Work.into()));
}

#[test]
fn each_campaign_level_has_one_solution_at_par_and_none_under() {
    assert_eq!(campaign().len(), 40);
    for level in campaign() {
        let state = level.state().clone();
        only_solution(&state, level.par());
        assert!(state.size().width() <= 18 && state.size().height() <= 16, "{}", level.name());
    }
}

#[test]
fn the_levels_that_teach_an_idea_need_it() {
    let length = |state: &GameState| solve(state, &mut Budget::new()).unwrap().map(|way| way.len());
    assert_eq!(length(&named("Crossroads").with_trail(Trail::Solid)), None);
    assert_eq!(length(&named("Own Brakes").with_trail(Trail::Open)), None);
    assert!(length(&named("Wet Paint").with_trail(Trail::Open)) < length(&named("Wet Paint")));
    let no_arrow = named("Signpost").to_level_text().replace(['^', 'v', '<', '>'], " ");
    assert_eq!(reference::solve(&crate::level(&no_arrow), &mut Budget::new()), Ok(None));
}

#[test]
fn a_short_solution_on_a_large_board_takes_little_work() {
    for (width, height, arrows, trail) in
        [(255, 255, 0, Trail::Solid), (255, 20, 2, Trail::Open), (70, 200, 1, Trail::Solid)]
    {
        let size = Size::new(width, height).unwrap();
        let generator = Generator::new(size, 5).with_arrows(arrows).with_trail(trail);
        let level =
            generator.generate(&mut Rng::new(1), &mut Budget::new().with_work(20_000_000)).unwrap();
        assert_eq!((level.size(), level.trail(), only_solution(&level, 5).len()), (size, trail, 1));
    }
}
