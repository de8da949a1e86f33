use std::collections::{BTreeMap, BTreeSet};

use parlor_core::Pos;
use parlor_tictactoe::Strength;
use parlor_tournament::{Contest, OwnBot, table};

use crate::{Bot, first_cell, openings, play, results_of};

fn alike(count: usize) -> Vec<(&'static str, Bot)> {
    ["a", "b", "c", "d", "e", "f"][..count].iter().map(|&name| (name, first_cell as Bot)).collect()
}

#[test]
fn each_pair_plays_each_opening_from_both_sides() {
    for count in 2..=6 {
        let (_, games) = play(Contest::InARow(openings("5x4", 4, 3)), &alike(count), &[], 26);
        let mut sides_by_opening: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for game in &games {
            let sides = (game.seats[0].entrant, game.seats[1].entrant);
            sides_by_opening.entry(game.moves[..3].to_vec()).or_default().insert(sides);
        }
        assert_eq!(games.len(), 26 * count * (count - 1) / 2);
        assert_eq!(sides_by_opening.len(), 13);
        assert!(sides_by_opening.values().all(|sides| sides.len() == count * (count - 1)));
    }
}

#[test]
fn with_an_odd_number_of_games_everyone_begins_about_equally_often() {
    let (_, games) = play(Contest::InARow(openings("3x3", 3, 0)), &alike(5), &[], 1);
    for entrant in 0..5 {
        assert_eq!(games.iter().filter(|game| game.seats[0].entrant == entrant).count(), 2);
    }
}

#[test]
fn no_opening_ends_a_game() {
    for (size, in_a_row, length) in [("3x3", 3, 8), ("4x1", 2, 3), ("2x2", 1, 2), ("8x8", 4, 63)] {
        let openings = openings(size, in_a_row, length);
        for game in 0..100 {
            let position = openings.positions(&openings.opening_of(game)).pop().unwrap();
            assert!(position.moves().next().is_some(), "{size}, game {game}");
        }
    }
}

#[test]
fn a_seed_keeps_its_openings() {
    let opening = |game| openings("5x5", 4, 2).opening_of(game);
    assert_eq!(opening(0), [Pos::new(2, 1), Pos::new(1, 1)]);
    assert_eq!(opening(1), opening(0));
    assert_ne!(opening(2), opening(0));
}

#[test]
fn best_never_loses_and_the_cross_table_adds_up_to_the_points() {
    let own_bots = [Strength::Easy, Strength::Best].map(OwnBot::InARow);
    let played = play(Contest::InARow(openings("3x3", 3, 0)), &alike(1), &own_bots, 30);
    let standings = results_of(played).standings();
    assert_eq!((&*standings.rows[0].name, standings.rows[0].record.losses), ("best", 0));

    let rows = table::cross_table(&standings).unwrap();
    let points = |row: usize, column: usize| rows[row][column].parse::<f64>().unwrap_or(0.0);
    for (row, standing) in (1..).zip(&standings.rows) {
        assert_eq!(
            (1..=3).map(|column| points(row, column)).sum::<f64>(),
            standing.record.points()
        );
        assert_eq!(points(row, row % 3 + 1) + points(row % 3 + 1, row), 30.0);
    }
}

#[test]
fn a_wrong_answer_is_a_loss_and_the_opponent_s_win() {
    let cases: [(Bot, &str); 3] = [
        (|_| Ok(vec![Pos::new(3, 0)]), "chose (3,0), which is off the board"),
        (|_| Ok(vec![Pos::new(0, 0)]), "chose (0,0), which is taken"),
        (|_| Ok(vec![Pos::new(0, 0), Pos::new(1, 1)]), "chose 2 cells, where one is expected"),
    ];
    for (bot, cause) in cases {
        let bots = [("wrong", bot), ("right", first_cell)];
        let played = play(Contest::InARow(openings("3x3", 3, 0)), &bots, &[], 4);
        let standings = results_of(played).standings();
        let [right, wrong] = &standings.rows[..] else { panic!("expected two rows") };
        assert_eq!((right.record.wins, right.forfeits), (4, 0));
        assert_eq!((wrong.record.losses, wrong.forfeits), (4, 4));
        let sentence =
            format!("wrong forfeited 4 games, first in game 0 against right: it {cause}");
        assert_eq!(table::first_forfeits(&standings), [sentence]);
    }
}

#[test]
fn a_single_game_gives_no_lead_since_no_opening_was_played_from_both_sides() {
    let own_bots = [Strength::Best, Strength::Easy].map(OwnBot::InARow);
    let played = play(Contest::InARow(openings("3x3", 3, 0)), &[], &own_bots, 1);
    assert!(results_of(played).standings().rows[0].lead.is_none());
}
