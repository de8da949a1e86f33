use parlor_core::{Rng, Size};
use parlor_mines::{Cell, Game, LayError, Level, Rules, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{assert_even, at, board, layouts, level};

fn classic(rows: &[&str]) -> Game {
    Game::from_board(board(rows), Rules::Classic)
}

fn first_click(level: Level, rules: Rules, seed: u64) -> Game {
    let mut game = Game::new(level, rules, Rng::new(seed)).unwrap();
    game.uncover(at(0, 0));
    game
}

#[test]
fn the_levels_are_the_usual_ones() {
    let levels = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT];
    assert_eq!(levels, [level(9, 9, 10), level(16, 16, 40), level(30, 16, 99)]);
}

#[test]
fn mines_fall_evenly_among_the_layouts_that_the_rules_allow() {
    // Of nine cells, a corner click protects four, one or none.
    for (rules, layouts) in [(Rules::Modern, 10), (Rules::Classic, 28), (Rules::Strict, 36)] {
        let games = (0..3000).map(|seed| first_click(level(3, 3, 2), rules, seed));
        assert_even(games.map(|game| game.board().layout()), layouts);
    }
}

#[test]
fn a_modern_first_click_is_merely_safe_where_a_zero_has_no_room() {
    proptest!(ProptestConfig::with_cases(50), |(seed: u64)| {
        let corner =
            |mines| first_click(level(3, 3, mines), Rules::Modern, seed).board().cell(at(0, 0));
        assert_eq!(corner(5), Cell::adjacent_to(0));
        assert!(matches!(corner(6), Some(Cell::Adjacent(_))));
    });
}

#[test]
fn only_strict_rules_allow_a_board_of_mines() {
    assert!(Game::new(level(2, 2, 4), Rules::Classic, Rng::new(0)).is_err());
    assert_eq!(first_click(level(2, 2, 4), Rules::Strict, 0).status(), Status::Lost);
}

#[test]
fn a_seed_keeps_its_board() {
    let game = first_click(level(8, 2, 5), Rules::Modern, 1);
    assert_eq!(game.board().to_string(), "----------\n| 1O+O+OO|\n| 1+O+O+O|\n----------\n");
}

#[test]
fn flags_placed_before_the_first_click_stay_and_count_for_a_chord() {
    let mut game = Game::new(level(3, 2, 1), Rules::Classic, Rng::new(0)).unwrap();
    game.flag(at(0, 0));
    assert!(game.uncover(at(0, 0)).is_empty() && !game.is_laid());
    game.lay(&board(&["+OO", "OOO"]).layout()).unwrap();
    game.uncover(at(1, 1));
    game.chord(at(1, 1));
    assert_eq!(game.board(), &board(&["M1 ", "11 "]));
}

#[test]
fn a_layout_never_changes() {
    let mut game = first_click(Level::BEGINNER, Rules::Modern, 3);
    let layout = game.board().layout();
    game.undo();
    game.uncover(at(8, 8));
    assert_eq!(game.board().layout(), layout);
    assert_eq!(game.lay(&layout), Err(LayError::AlreadyLaid));
    let mut other = Game::new(Level::EXPERT, Rules::Modern, Rng::new(0)).unwrap();
    assert_eq!(other.lay(&layout), Err(LayError::OtherLevel));
}

#[test]
fn zeros_spread_but_not_through_a_flag() {
    let mut game = classic(&["OOFOO+"]);
    game.uncover(at(0, 0));
    assert_eq!(game.board(), &board(&["  FOO+"]));
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    for rows in [["+1O", "OOO"], ["M1F", "OOO"]] {
        assert!(classic(&rows).chord(at(0, 1)).is_empty());
    }
    assert_eq!(classic(&[" OO+"]).chord(at(0, 0)), [at(0, 1), at(0, 2)]);
}

#[test]
fn a_wrong_chord_uncovers_only_the_mines_that_it_hits() {
    let mut game = classic(&["+1FO+", "OOOOO"]);
    game.chord(at(0, 1));
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(game.board(), &board(&["*1F1+", "11 1O"]));
    assert!(game.flag(at(0, 4)).is_empty() && game.uncover(at(1, 4)).is_empty());
}

#[test]
fn strict_rules_neither_spread_nor_chord_and_need_the_flags() {
    let mut game = Game::from_board(board(&["OO+"]), Rules::Strict);
    assert_eq!(game.uncover(at(0, 0)).len(), 1);
    assert!(game.chord(at(0, 0)).is_empty());
    game.uncover(at(0, 1));
    assert_eq!(game.status(), Status::Playing);
    game.flag(at(0, 2));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_position_is_the_same_wherever_the_hidden_mines_are() {
    assert_eq!(classic(&["1+M", "OOO"]).position(), classic(&["1OF", "+O+"]).position());
}

#[test]
fn the_largest_boards_open_in_one_click() {
    for mines in [0, 255 * 255 - 1] {
        assert_eq!(first_click(level(255, 255, mines), Rules::Modern, 0).status(), Status::Won);
    }
}

#[test]
fn random_play_agrees_with_the_board_and_undoes_to_the_start() {
    let games = (layouts(Size::of::<3, 2>(), 1), select(&[Rules::Classic, Rules::Strict]));
    let moves = vec((0..3_usize, 0..3_usize, 0..3_usize), 0..=80);
    proptest!(ProptestConfig::with_cases(300), |((layout, rules) in games, moves in moves)| {
        let mut game = Game::from_board((&layout).into(), rules);
        let mut boards = vec![game.board().clone()];
        for (act, row, col) in moves {
            if ![Game::uncover, Game::flag, Game::chord][act](&mut game, at(row, col)).is_empty() {
                boards.push(game.board().clone());
            }
            assert_eq!(game.status() == Status::Lost, game.board().is_game_lost());
            if rules == Rules::Strict {
                assert_eq!(game.status() == Status::Won, game.board().is_game_won());
            }
        }
        while let Some(board) = boards.pop() {
            assert_eq!(game.board(), &board);
            assert_eq!(game.undo().is_some(), !boards.is_empty());
        }
    });
}

#[test]
fn a_strict_game_is_not_won_by_flags_before_its_mines_are_laid() {
    let mut game = Game::unlaid(level(1, 1, 1), Rules::Strict).unwrap();
    game.flag(at(0, 0));
    assert!(game.status() == Status::Won && game.board().is_game_won());
}
