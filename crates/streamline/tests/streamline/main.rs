//! Streamline through its public API.

mod levels;
mod making;
mod rules;
mod solving;

use parlor_core::{Pos, Rng};
use parlor_streamline::{Cell, Direction, GameState, Level, Trail};

/// Reads a level written with `|` between its lines.
fn level(text: &str) -> GameState {
    Level::parse(&text.replace('|', "\n")).unwrap().into_state()
}

/// Small boards with every kind of cell, under both trail rules.
fn random_states(count: u64) -> impl Iterator<Item = GameState> {
    (0..count).map(|seed| {
        let mut rng = Rng::new(seed);
        let (height, width) = (1 + rng.below(6), 1 + rng.below(6));
        let [player, goal] = [(); 2].map(|()| Pos::new(rng.below(height), rng.below(width)));
        let mut state = GameState::new(height, width, player, goal).unwrap();
        for pos in state.size().places().filter(|&pos| pos != player && pos != goal) {
            let cell = match rng.below(16) {
                way @ 0..4 => Cell::Arrow(Direction::ALL[way]),
                4 | 5 => Cell::Obstacle,
                6 => Cell::Trail,
                _ => Cell::Empty,
            };
            state.set_cell(pos, cell).unwrap();
        }
        state.with_trail([Trail::Solid, Trail::Open][rng.below(2)])
    })
}
