use std::collections::HashMap;

use parlor_core::{Pos, Rng, SizeError};
use parlor_streamline::{Cell, Direction, GameState, StateError};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{level, states};

#[test]
fn a_new_board_is_empty_and_open_and_checks_its_arguments() {
    let (corner, outside) = (Pos::new(0, 0), Pos::new(2, 0));
    assert_eq!(GameState::new(2, 3, corner, Pos::new(1, 2)), Ok(level("2 3 open|0 0|1 2")));
    assert_eq!(GameState::new(2, 3, outside, corner), Err(StateError::OffBoard(outside)));
    assert_eq!(GameState::new(2, 3, corner, outside), Err(StateError::OffBoard(outside)));
    assert_eq!(GameState::new(0, 3, corner, corner), Err(SizeError::Empty.into()));
    assert!(GameState::new(1, 1, corner, corner).unwrap().level_passed());
}

#[test]
fn only_an_empty_cell_goes_on_the_player_or_the_goal() {
    let mut state = level("1 3|0 0|0 2");
    for pos in [state.player(), state.goal()] {
        assert_eq!(state.set_cell(pos, Cell::Trail), Err(StateError::Occupied(pos)));
        assert_eq!(state.set_cell(pos, Cell::Empty), Ok(()));
    }
    let outside = Pos::new(0, 3);
    assert_eq!(state.set_cell(outside, Cell::Empty), Err(StateError::OffBoard(outside)));
    assert_eq!(state.cell(outside), None);
}

#[test]
fn obstacles_go_on_empty_cells_or_not_at_all() {
    let mut state = level("2 4|0 0|0 3| .> |X   ");
    let before = state.clone();
    assert!(!state.add_random_obstacles(4, &mut Rng::new(1)));
    assert_eq!(state, before);
    assert!(state.add_random_obstacles(3, &mut Rng::new(1)));
    assert_eq!(state, level("2 4|0 0|0 3| .> |XXXX"));
    assert_ne!(state, before);
}

#[test]
fn every_pair_of_obstacles_is_equally_likely() {
    let (mut rng, mut counts) = (Rng::new(2), HashMap::new());
    for _ in 0..6000 {
        let mut state = level("2 3|1 0|0 2");
        assert!(state.add_random_obstacles(2, &mut rng));
        *counts.entry(state).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
}

#[test]
fn a_rotation_turns_the_player_the_goal_and_the_arrows() {
    let mut state = level("2 3|1 0|0 2|X^ | .<");
    state.rotate_clockwise();
    assert_eq!(state, level("3 2|0 0|2 1| X|.>|^ "));
}

#[test]
fn each_kind_of_cell_does_its_part_in_a_slide() {
    for (case, before, after) in [
        ("edge", "2 4|0 0|1 0|    ", "2 4|0 3|1 0|... "),
        ("obstacle", "2 4|0 0|1 0|   X", "2 4|0 2|1 0|.. X"),
        ("goal", "1 4|0 0|0 2|    ", "1 4|0 2|0 2|..  "),
        ("solid trail", "2 4|0 0|1 0|  . ", "2 4|0 1|1 0|. . "),
        ("open trail", "2 4 open|0 0|1 0|  . ", "2 4 open|0 3|1 0|... "),
        ("arrow", "2 3|0 0|1 0| v |   ", "2 3|1 1|1 0|.. |   "),
        ("blocked arrow", "2 3|0 0|1 0| ^ ", "2 3|0 1|1 0|.  "),
        ("back to the start", "2 3 open|0 0|1 0|  <", "2 3 open|0 0|1 0| .."),
    ] {
        let mut state = level(before);
        assert!(state.move_right().is_some(), "{case}");
        assert_eq!(state, level(after), "{case}");
    }
}

#[test]
fn a_path_lists_every_place_in_turn() {
    let slide = level("2 3 open|0 0|1 0|  <").move_right().unwrap();
    assert_eq!(slide.path(), [0, 1, 2, 1, 0].map(|col| Pos::new(0, col)));
}

#[test]
fn a_passed_level_takes_no_move_and_draws_the_player_over_the_goal() {
    let mut state = level("1 3|0 1|0 1");
    assert_eq!(state.move_right(), None);
    assert_eq!(state.to_string(), "---------\n|   O   |\n---------\n");
}

#[test]
fn a_slide_equals_rotating_moving_right_and_rotating_back() {
    let rotate = |state: &mut GameState, turns| (0..turns).for_each(|_| state.rotate_clockwise());
    proptest!(ProptestConfig::with_cases(1000), |(start in states())| {
        let mut round = start.clone();
        rotate(&mut round, 4);
        assert_eq!(round, start, "four rotations are none");
        let ways = [Direction::Right, Direction::Up, Direction::Left, Direction::Down];
        for (turns, direction) in ways.into_iter().enumerate() {
            let (mut slid, mut rotated) = (start.clone(), start.clone());
            assert_eq!(slid.slide(direction).is_some(), slid != start);
            rotate(&mut rotated, turns);
            rotated.move_right();
            rotate(&mut rotated, 4 - turns);
            assert_eq!(slid, rotated, "{direction} on\n{start}");
        }
    });
}

#[test]
fn undo_restores_every_earlier_state() {
    let moves = vec(select(&Direction::ALL), 0..=24);
    proptest!(ProptestConfig::with_cases(1000), |(mut state in states(), moves in moves)| {
        let mut history = Vec::new();
        for direction in moves {
            let before = state.clone();
            history.extend(state.slide(direction).map(|slide| (slide, before)));
        }
        for (slide, before) in history.into_iter().rev() {
            state.undo(&slide);
            assert_eq!(state, before);
        }
    });
}

#[test]
fn undoing_a_foreign_slide_leaves_a_valid_state() {
    proptest!(ProptestConfig::with_cases(100), |(states in vec(states(), 1..60))| {
        let slides = Vec::from_iter(states.iter().filter_map(|state| state.clone().move_right()));
        for mut state in states {
            for slide in &slides {
                state.undo(slide);
                assert_eq!(state.cell(state.player()), Some(Cell::Empty));
                assert_eq!(state.cell(state.goal()), Some(Cell::Empty));
            }
        }
    });
}
