use parlor_app::screens::game::Command;
use parlor_app::{Settings, Tile};
use parlor_core::Pos;
use serde_json::{Value, json};

use super::testing::*;
use super::*;
use crate::join::words;

const ROWS: [&str; 2] = ["1OO", "OOO"];

fn racing() -> RoomModel {
    let mut room = playing("mines");
    hear(&mut room, round(&ROWS, json!({"mines": 2})), 0);
    room
}

fn tap(room: &mut RoomModel, row: usize, col: usize) -> Result<(), String> {
    let tap = Command::Tap(Pos::new(row, col));
    room.play(tap, &Settings::default(), 0).map_err(|refusal| refusal.to_string())
}

fn moved(seq: u64, row: usize, col: usize, shows: &str) -> Value {
    let cells = json!([{"row": row, "col": col, "shows": shows}]);
    json!({"type": "moved", "seq": seq, "state": "playing", "cells": cells})
}

fn result(rows: &[&str]) -> Value {
    let player = |name| json!({"name": name, "progress": 0.5, "clicks": 1});
    let players = ["Cy", "Bo", "Ada"].map(player);
    json!({"type": "result", "round": 1, "winner": "Cy", "rows": rows, "players": players})
}

/// Cuts the connection with three moves unanswered, and comes back to `board`.
fn sent_after_coming_back_to(board: Value) -> Vec<String> {
    let mut room = racing();
    tap(&mut room, 0, 1).unwrap();
    tap(&mut room, 0, 2).unwrap();
    room.lose_connection();
    tap(&mut room, 1, 0).unwrap();
    hear(&mut room, state("mines", json!({"round": 1, "playing": true})), 0);
    assert!(sent(&mut room).is_empty());
    hear(&mut room, board, 0);
    tap(&mut room, 1, 2).unwrap();
    sent(&mut room)
}

#[test]
fn moves_go_out_without_waiting_and_a_tap_on_a_number_chords() {
    let mut room = racing();
    tap(&mut room, 0, 1).unwrap();
    tap(&mut room, 0, 0).unwrap();
    assert_eq!(sent(&mut room), ["1 open 0 1", "2 chord 0 0"]);
    hear(&mut room, moved(1, 0, 1, "2"), 0);
    assert_eq!(room.board().unwrap().tiles[Pos::new(0, 1)], Tile::Number(2));
    assert!(room.awaits_answers());
    hear(&mut room, moved(2, 1, 0, "1"), 0);
    assert!(!room.awaits_answers());
}

#[test]
fn the_moves_that_the_server_has_not_played_are_sent_again_in_order() {
    let untouched = sent_after_coming_back_to(round(&ROWS, json!({})));
    assert_eq!(untouched, ["1 open 0 1", "2 open 0 2", "3 open 1 0", "4 open 1 2"]);
    let one_played = sent_after_coming_back_to(round(&["12O", "OOO"], json!({"seq": 1})));
    assert_eq!(one_played, ["2 open 0 2", "3 open 1 0", "4 open 1 2"]);
}

#[test]
fn old_moves_never_land_on_another_board_of_the_same_round() {
    assert_eq!(sent_after_coming_back_to(round(&["OO1", "OOO"], json!({}))), ["1 open 1 2"]);
}

#[test]
fn a_round_that_the_server_has_forgotten_is_called_off() {
    let mut room = racing();
    tap(&mut room, 0, 1).unwrap();
    hear(&mut room, json!({"type": "goodbye", "message": "Bye.", "reason": "stopping"}), 0);
    assert!(room.request(FromClient::GiveUp).is_err());
    hear(&mut room, state("mines", json!({})), 0);
    assert_eq!((room.phase(0), room.awaits_answers()), (Phase::Lobby, false));
    assert!(room.notice.unwrap().to_string().starts_with("Round 1 was called off"));
}

#[test]
fn a_mine_freezes_the_player_while_the_clock_runs_on() {
    let mut room = racing();
    let mut hit = moved(1, 1, 1, "*");
    (hit["state"], hit["frozen_for"]) = (json!("frozen"), json!(5));
    hear(&mut room, hit, 1000);
    let headline = words::headline(&room, 2500).unwrap().to_string();
    assert_eq!(headline, "That was a mine. You are frozen for 4 seconds.");
    assert_eq!(room.phase(6000), Phase::Racing);
    let race = room.race.unwrap();
    assert_eq!((race.elapsed(6000), race.mines_left()), (6000, Some(1)));
}

#[test]
fn the_standings_say_when_the_player_is_out() {
    let mut room = racing();
    let own = json!({"name": "Ada", "progress": 0.1, "wins": 0, "state": "out"});
    hear(&mut room, json!({"type": "standings", "players": [own]}), 3000);
    assert_eq!((room.phase(9000), room.race.as_ref().unwrap().elapsed(9000)), (Phase::Out, 3000));
    assert!(tap(&mut room, 0, 1).is_err());
}

#[test]
fn a_result_shows_the_mines_and_lasts_until_the_next_round() {
    let mut room = racing();
    hear(&mut room, moved(1, 0, 1, "F"), 0);
    tap(&mut room, 1, 2).unwrap();
    hear(&mut room, result(&["OO+", "+OO"]), 0);
    hear(&mut room, json!({"type": "error", "error": "No round.", "reason": "no_round"}), 0);
    assert_eq!((room.notice.clone(), room.awaits_answers()), (None, false));
    let first_row = room.board().unwrap().tiles.rows().next().unwrap();
    assert_eq!(first_row, [Tile::Number(1), Tile::WrongFlag, Tile::Mine]);
    assert_eq!(room.race_to_review(), Some((1, ["Ada".to_owned(), "Cy".to_owned()])));

    hear(&mut room, state("mines", json!({"round": 2, "playing": true})), 0);
    hear(&mut room, json!({"type": "countdown", "round": 2, "seconds": 3}), 0);
    room.take_review(1, vec![Message::of("Too late.").into()]);
    assert_eq!(room.phase(9000), Phase::Countdown { until: 3000 });
    assert!(room.board().is_none() && room.review.is_empty());
}

#[test]
fn in_a_duel_only_the_side_to_move_plays_and_loses_time() {
    let mut room = playing("tictactoe");
    hear(&mut room, round(&["..."; 3], json!({})), 0);
    hear(&mut room, turn(&["..."; 3], json!({})), 0);
    let figures = words::figures(&room, 20_000);
    let clocks: Vec<_> = figures.iter().map(|figure| figure.message().to_string()).collect();
    assert_eq!(clocks, ["Ada (X): 1:40", "Bo (O): 1:36"]);
    room.play(Command::Keypad(7), &Settings::default(), 0).unwrap();
    hear(&mut room, moved(1, 0, 0, "X"), 0);
    assert_eq!(tap(&mut room, 1, 1).unwrap_err(), "It is not your turn.");
    assert_eq!(sent(&mut room), ["1 place 0 0"]);

    hear(&mut room, turn(&["X..", "...", "..."], json!({"to_move": null, "clocks": [0, 9]})), 0);
    hear(&mut room, result(&["X..", "...", "..."]), 0);
    assert_eq!(words::footnote(&room, 0).unwrap().to_string(), "Ada ran out of time.");
}

#[test]
fn a_board_that_cannot_be_is_an_error() {
    let far = json!({"row": 9, "col": u64::MAX});
    let card =
        |row, face| json!({"cards": [{"row": row, "col": 0, "face": face, "suit": "hearts"}]});
    let far_path =
        json!({"type": "moved", "seq": 1, "state": "playing", "cells": [], "path": [far]});
    for (message, complaint) in [
        (round(&["OOO", "OO"], json!({})), "row 1 is not as long"),
        (round(&[""; 0], json!({})), "at least one row"),
        (round(&["O".repeat(5000)], json!({})), "at most 255 cells"),
        (round(&["O"; 256], json!({})), "at most 255 cells"),
        (round(&["9"], json!({})), "\"9\", which is no cell"),
        (moved(1, 2, 0, "1"), "off the board"),
        (moved(1, 0, 0, "\x1b"), "cannot be read"),
        (far_path, "off the board"),
        (result(&["O", "++"]), "row 1 is not as long"),
        (turn(&["O"], json!({"latest": far})), "off the board"),
        (turn(&["O"], json!({"line": [far]})), "off the board"),
        (turn(&["O"], card(1, "K")), "off the board"),
        (turn(&["O"], card(0, "Z")), "which is no cell"),
        (json!([]), "cannot be read"),
    ] {
        let error = try_to_hear(&mut racing(), message, 0).unwrap_err().to_string();
        assert!(error.contains(complaint) && !error.contains('\x1b'), "{error}");
    }
}

#[test]
fn huge_numbers_and_unknown_messages_do_no_harm() {
    let mut room = playing("mines");
    hear(&mut room, json!({"type": "confetti"}), 0);
    let huge = json!({"seq": u64::MAX, "mines": u64::MAX, "elapsed": 1e300, "time_left": 1e300});
    hear(&mut room, round(&ROWS, huge), 5);
    tap(&mut room, 0, 1).unwrap();
    assert_eq!(words::figures(&room, 9)[0].message().to_string(), "Mines left: 6");
}
