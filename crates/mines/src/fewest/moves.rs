//! From a set of chords to the clicks that make them.

use std::collections::BTreeSet;

use parlor_core::Pos;

use crate::units::Role;
use crate::{Cell, Click, Game, Layout, Rules};

/// Clicks that clear `layout` by chording `chords`, each as soon as it is uncovered.
pub(super) fn of(layout: &Layout, chords: &[Pos]) -> Vec<Click> {
    let (size, roles) = (layout.size(), layout.roles());
    let (mut game, mut clicks) = (Game::from_board(layout.into(), Rules::Classic), Vec::new());
    let mut chords = BTreeSet::from_iter(chords.iter().copied());
    let places = |wanted: fn(Role) -> bool| {
        Vec::from_iter(roles.iter().filter_map(|(pos, &role)| wanted(role).then_some(pos)))
    };
    // A group of chords starts from an opening if it has one. Lone numbers are left to the last.
    let (zeros, lone) =
        (places(|role| matches!(role, Role::Zero(_))), places(|role| role == Role::Lone));
    for start in [zeros, Vec::from_iter(chords.clone()), lone].concat() {
        let mut play = |game: &mut Game, click| {
            let changed = game.click(click);
            clicks.extend((!changed.is_empty()).then_some(click));
            changed
        };
        let mut uncovered = play(&mut game, Click::Open(start));
        while let Some(pos) = uncovered.pop() {
            let around = |game: &Game, cell| {
                Vec::from_iter(
                    size.neighbours(pos).filter(|&near| game.board().cells()[near] == cell),
                )
            };
            if chords.remove(&pos) && !around(&game, Cell::Covered).is_empty() {
                for mine in around(&game, Cell::Mine) {
                    play(&mut game, Click::Flag(mine));
                }
                uncovered.extend(play(&mut game, Click::Chord(pos)));
            }
        }
    }
    clicks
}
