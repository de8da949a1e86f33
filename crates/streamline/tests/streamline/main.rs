//! Streamline through its public API.

mod levels;
mod making;
mod rules;
mod solving;

use parlor_core::Size;
use parlor_streamline::{Cell, Direction, GameState, Level, Trail};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Reads a level written with `|` between its lines.
fn level(text: &str) -> GameState {
    Level::parse(&text.replace('|', "\n")).unwrap().into_state()
}

prop_compose! {
    /// Small boards with every kind of cell, under both trail rules.
    fn states()(
        (height, width, ends) in (1..=6_usize, 1..=6_usize, any::<[Index; 2]>()),
        (kinds, trail) in (vec![0..16_usize; 36], select(&[Trail::Solid, Trail::Open])),
    ) -> GameState {
        let places = Vec::from_iter(Size::new(width, height).unwrap().places());
        let [player, goal] = ends.map(|end| *end.get(&places));
        let mut state = GameState::new(height, width, player, goal).unwrap();
        for pos in places.into_iter().filter(|&pos| pos != player && pos != goal) {
            let cell = match kinds[6 * pos.row + pos.col] {
                0..9 => Cell::Empty,
                9 | 10 => Cell::Obstacle,
                11 => Cell::Trail,
                way => Cell::Arrow(Direction::ALL[way - 12]),
            };
            state.set_cell(pos, cell).unwrap();
        }
        state.with_trail(trail)
    }
}
