use parlor_core::{Budget, Rng};
use parlor_mines::coach::{Puzzle, Technique, Theme, contradiction, explain, technique_needed};
use parlor_mines::formats::{GameId, read_position};
use parlor_mines::{Level, NoGuess, Position, Rules, Solver, Visible};
use proptest::prelude::*;

use crate::solver::all_layouts;
use crate::{assert_even, at};

#[test]
fn a_puzzle_needs_its_theme_and_fits_a_phone() {
    let techniques = Technique::FOR_SAFE_CELLS.iter().map(|&it| Theme::Technique(it));
    for (theme, seed) in techniques.chain([Theme::Lookalike, Theme::BestGuess]).cycle().zip(0..60) {
        let puzzle = Puzzle::find(theme, &mut Rng::new(seed), &mut Budget::new()).unwrap();
        let (position, size) = (puzzle.position(), puzzle.position().size());
        let needed = explain(position, None, &mut Budget::new())
            .unwrap()
            .map(|proof| Theme::Technique(proof.technique()));
        assert_eq!(needed, matches!(theme, Theme::Technique(_)).then_some(theme), "{position}");
        assert!(
            size.width().max(size.height()) <= 10 && puzzle.safe().is_empty() == needed.is_none()
        );
        assert!(
            position
                .cells()
                .iter()
                .all(|(at, &cell)| cell != Visible::Flag || puzzle.mined().contains(&at))
        );
    }
}

#[test]
fn following_hints_on_a_board_for_a_technique_meets_it() {
    for (&technique, seed) in Technique::FOR_SAFE_CELLS.iter().cycle().zip(0..30) {
        let (start, budget) = (at(8, 8), &mut Budget::new());
        let search =
            NoGuess::new(Level::INTERMEDIATE, start).unwrap().with_technique(Some(technique));
        let layout = search.generate(&mut Rng::new(seed), budget).unwrap().into_layout();
        let (mut game, mut met) =
            (GameId::new(layout, start).unwrap().game(Rules::Modern), Vec::new());
        while let Some(proof) = explain(&game.position(), None, budget).unwrap() {
            assert_eq!(technique_needed(&game.position(), budget), Ok(Some(proof.technique())));
            met.push(proof.technique());
            game.uncover(proof.cell());
        }
        assert!(met.contains(&technique), "{technique}, seed {seed}");
    }
}

#[test]
fn every_layout_that_fits_is_drawn_equally_often() {
    let position = read_position("O1OOO\nOO2OO\nOOOOO", Some(3)).unwrap();
    let (mut solver, mut rng) = (Solver::new(), Rng::new(1));
    let draw = |_| {
        Vec::from_iter(solver.draw(&position, None, &mut rng, &mut Budget::new()).unwrap().mines())
    };
    assert_even((0..10_000).map(draw), all_layouts(&position).len());
}

#[test]
fn a_contradiction_is_found_just_where_no_layout_fits() {
    let cell = prop_oneof![2 => Just(None), 1 => (0..4_u8).prop_map(parlor_mines::Count::new)];
    proptest!(|(cells in prop::collection::vec(cell, 9))| {
        let cells = parlor_core::Grid::from_fn(parlor_core::Size::of::<3, 3>(), |at| {
            cells[3 * at.row + at.col].map_or(Visible::Covered, Visible::Number)
        });
        let with = |mines| Position::new(cells.clone(), mines).unwrap();
        let fits = (0..=9).any(|mines| !all_layouts(&with(mines)).is_empty());
        prop_assert_eq!(contradiction(&with(0), &mut Budget::new()).unwrap().is_empty(), fits);
    });
}

#[test]
fn the_good_guesses_of_an_opening_are_told_by_their_chance_of_winning() {
    let puzzle = Puzzle::of(crate::estimate::corner_one(16, 16, 40), None, &mut Budget::new())
        .unwrap()
        .unwrap();
    let is_good = |row, col| puzzle.focus().contains(&crate::at(row, col));
    // The middle is exactly as safe as a corner, but far less likely to open anything.
    assert!(is_good(0, 15) && is_good(15, 0) && !is_good(8, 8) && !is_good(0, 1));
}
