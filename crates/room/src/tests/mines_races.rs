use parlor_core::Pos;
use parlor_mines::{Cell, Game};
use parlor_session::Session;
use serde_json::{Value, json};

use super::table::{Table, column, shown_at};

fn intermediate() -> Value {
    json!({ "game": "mines", "level": "intermediate" })
}

pub fn first_cell(game: &Game, wanted: Cell) -> Pos {
    game.board().cells().iter().find(|&(_, &cell)| cell == wanted).unwrap().0
}

#[test]
fn everyone_gets_the_same_opening_when_the_countdown_ends() {
    let (mut table, ada, bo) = Table::with_round(json!({ "game": "mines", "countdown": 3 }));
    assert_eq!(table.last(bo, "countdown")["seconds"], 3.0);
    table.wait(2999);
    assert_eq!(table.last(bo, "round"), Value::Null);
    assert_eq!(table.click(bo, "open", Pos::new(0, 0))["reason"], "not_playing");
    table.wait(1);
    assert_eq!(table.all(ada, "round"), table.all(bo, "round"));
    assert_eq!(table.all(bo, "round").len(), 1);
    assert_eq!(shown_at(&table.last(bo, "round"), Pos::new(4, 4)), '0');
}

#[test]
fn the_first_to_two_wins_is_the_champion_and_a_rematch_begins_at_nothing() {
    let (mut table, ada, bo) = Table::with_round(intermediate());
    let mut outcomes = Vec::new();
    for [first, second] in [[ada, bo], [bo, ada], [bo, ada]] {
        table.clear_board(first);
        assert_eq!(table.last(ada, "room")["playing"], true);
        table.clear_board(second);
        let result = table.last(ada, "result");
        outcomes.push(json!([result["round"], result["winner"], result["champion"]]));
        outcomes.push(table.standings(ada, "wins"));
        table.start(ada);
    }
    let expected =
        json!([[1, "Ada", null], [1, 0], [2, "Bo", null], [1, 1], [3, "Bo", "Bo"], [2, 1]]);
    assert_eq!(json!(outcomes), expected);
    assert_eq!(table.standings(ada, "wins"), json!([0, 0]));
    assert_eq!(table.last(ada, "round")["round"], 4);
}

#[test]
fn the_server_keeps_the_time_and_counts_the_clicks() {
    let (mut table, ada, bo) = Table::with_round(intermediate());
    table.clear_board(ada);
    let clicks = table.all(ada, "moved").len();
    table.say(bo, json!({ "type": "give_up" }));
    let players = &table.last(bo, "result")["players"];
    assert_eq!(column(players, "seconds"), json!([clicks as f64 / 10.0, null]));
    assert_eq!(column(players, "clicks"), json!([clicks, 0]));

    // The winner's game is a session like any other, with the same time.
    let game = &table.rounds[0].players[0].1.0;
    let verified = Session::verify(game.setup().clone(), game.log().to_vec()).unwrap();
    assert_eq!(verified.result().unwrap().elapsed, 100 * clicks as u64);
    assert!(!verified.is_assisted());
}

#[test]
fn a_mine_stays_shown_and_freezes_the_player() {
    let (mut table, ada, _) = Table::with_round(intermediate());
    let game = table.mines();
    let (mine, safe) = (first_cell(&game, Cell::Mine), first_cell(&game, Cell::Covered));
    let answer = table.click(ada, "open", mine);
    assert_eq!(answer["cells"], json!([{ "row": mine.row, "col": mine.col, "shows": "*" }]));
    assert_eq!((&answer["state"], &answer["frozen_for"]), (&json!("frozen"), &json!(5.0)));

    table.wait(4999);
    assert_eq!(table.click(ada, "open", safe)["cells"], json!([]));
    let ada = table.rejoin(ada);
    assert_eq!(table.last(ada, "round")["frozen_for"], 0.001);
    assert_eq!(shown_at(&table.last(ada, "round"), mine), '*');

    table.wait(1);
    for action in ["flag", "open"] {
        let answer = table.click(ada, action, mine);
        assert_eq!((&answer["cells"], &answer["state"]), (&json!([]), &json!("playing")));
    }
    table.clear_board(ada);
    assert_eq!(table.standings(ada, "state"), json!(["finished", "playing"]));
    assert_eq!(table.standings(ada, "mines_hit"), json!([1, null]));
}

/// A 1 with its mine, and at least two safe cells around it, that are all covered.
pub fn one_to_chord(game: &Game) -> (Pos, Pos, Vec<Pos>) {
    let cells = game.board().cells();
    let around = |number, wanted| {
        cells.size().neighbours(number).filter(|&cell| cells[cell] == wanted).collect::<Vec<_>>()
    };
    let mut ones = cells.size().places().filter(|&cell| cells[cell].symbol() == '1');
    let one = ones.find(|&one| around(one, Cell::Covered).len() >= 2).unwrap();
    (one, around(one, Cell::Mine)[0], around(one, Cell::Covered))
}

#[test]
fn a_mine_that_was_hit_counts_as_a_flag_for_a_chord() {
    let (mut table, ada, _) =
        Table::with_round(json!({ "game": "mines", "level": "expert", "penalty": 0 }));
    let (one, mine, safe) = one_to_chord(&table.mines());
    assert_eq!(table.click(ada, "open", mine)["state"], "playing");
    assert!(table.click(ada, "chord", one)["cells"].as_array().unwrap().len() >= safe.len());
}

#[test]
fn a_chord_with_a_wrong_flag_shows_the_mine_and_opens_the_rest() {
    let (mut table, ada, _) = Table::with_round(json!({ "game": "mines", "level": "expert" }));
    let (one, mine, safe) = one_to_chord(&table.mines());
    table.click(ada, "flag", safe[0]);
    assert_eq!(table.click(ada, "chord", one)["state"], "frozen");
    let ada = table.rejoin(ada);
    let board = table.last(ada, "round");
    assert_eq!((shown_at(&board, mine), shown_at(&board, safe[0])), ('*', 'F'));
    assert!(shown_at(&board, safe[1]).is_ascii_digit());
}

#[test]
fn a_move_is_played_once_and_only_in_its_own_round() {
    let (mut table, ada, _) = Table::with_round(intermediate());
    let Pos { row, col } = first_cell(&table.mines(), Cell::Mine);
    let flag = |seq, round| json!({ "type": "move", "seq": seq, "round": round, "action": "flag", "row": row, "col": col });
    for seq in [1, 1, 2, 1, 2] {
        table.say(ada, flag(seq, 1));
    }
    let shown: Value =
        table.all(ada, "moved").iter().map(|answer| column(&answer["cells"], "shows")).collect();
    assert_eq!(shown, json!([["F"], [], ["O"], [], []]));
    assert_eq!(table.refusal(ada, flag(3, 2)), "no_round");
    assert_eq!(table.refusal(ada, flag(0, 1)), "bad_move");
}

#[test]
fn a_bad_move_is_refused_and_leaves_its_seq_free() {
    let (mut table, ada, _) = Table::with_round(intermediate());
    for fields in [
        json!({ "action": "open", "row": 16, "col": 0 }),
        json!({ "action": "open", "row": u64::MAX, "col": u64::MAX }),
        json!({ "action": "open", "row": 0 }),
        json!({ "action": "undo" }),
        json!({ "action": "slide", "direction": "up" }),
    ] {
        assert_eq!(table.play(ada, fields)["reason"], "bad_move");
    }
    let ada = table.rejoin(ada);
    assert_eq!(table.last(ada, "round")["seq"], 0);
}

#[test]
fn a_latecomer_gets_the_board_with_the_clock_running() {
    let (mut table, ada, _) = Table::with_round(intermediate());
    table.wait(7000);
    let cy = table.join("Cy");
    assert_eq!(table.all(cy, "round").len(), 1);
    assert_eq!(table.last(cy, "round")["rows"], table.last(ada, "round")["rows"]);
    assert_eq!(table.last(cy, "round")["elapsed"], 7.0);
}

#[test]
fn the_round_ends_when_time_is_up_and_the_furthest_comes_first() {
    let (mut table, ada, bo) =
        Table::with_round(json!({ "game": "mines", "level": "expert", "time_limit": 60 }));
    table.click(bo, "open", first_cell(&table.mines(), Cell::Covered));
    table.wait(59_999);
    assert_eq!(table.last(ada, "result"), Value::Null);
    table.wait(1);
    let result = table.last(ada, "result");
    assert_eq!(
        (&result["winner"], column(&result["players"], "name")),
        (&Value::Null, json!(["Bo", "Ada"]))
    );
}

#[test]
fn nobody_waits_long_for_a_player_who_has_gone_or_fallen_silent() {
    for (has_gone, patience) in [(true, 30_000), (false, 120_000)] {
        let (mut table, ada, bo) = Table::with_round(intermediate());
        if has_gone {
            table.disconnect(bo);
        }
        table.wait(300_000);
        table.clear_board(ada);
        table.wait(patience - 1);
        assert_eq!(table.last(ada, "result"), Value::Null);
        table.wait(1);
        assert_eq!(table.last(ada, "result")["winner"], "Ada");
    }
}

#[test]
fn a_slow_player_who_keeps_moving_may_finish() {
    let (mut table, ada, bo) = Table::with_round(intermediate());
    table.clear_board(ada);
    for _ in 0..4 {
        table.wait(100_000);
        table.click(bo, "flag", first_cell(&table.mines(), Cell::Mine));
    }
    table.clear_board(bo);
    assert!(table.last(ada, "result")["players"][1]["seconds"].as_f64().unwrap() > 400.0);
}

#[test]
fn a_crash_voids_the_round_under_way_and_keeps_the_wins() {
    let (mut table, ada, bo) = Table::with_round(intermediate());
    table.clear_board(bo);
    table.say(ada, json!({ "type": "end" }));
    table.start(ada);
    table.crash();
    let (ada, bo) = (table.rejoin(ada), table.rejoin(bo));
    assert_eq!(table.last(bo, "room")["playing"], false);
    table.start(ada);
    assert_eq!(table.last(bo, "round")["round"], 2);
    assert_eq!(table.standings(bo, "wins"), json!([0, 1]));
}

#[test]
fn only_a_host_with_no_seat_sees_the_boards() {
    let mut table = Table::new(intermediate());
    let (teacher, bo, cy) = (table.watch_as_host(), table.join("Bo"), table.join("Cy"));
    let watcher = table.connect(json!({ "type": "watch" }));
    table.start(teacher);
    table.wait(1000);
    assert_eq!(column(&table.last(teacher, "boards")["boards"], "name"), json!(["Bo", "Cy"]));

    let mine = first_cell(&table.mines(), Cell::Mine);
    table.click(cy, "flag", mine);
    table.wait(1000);
    let changed = &table.last(teacher, "boards")["boards"];
    assert_eq!((column(changed, "name"), shown_at(&changed[0], mine)), (json!(["Cy"]), 'F'));
    assert!([bo, cy, watcher].iter().all(|&client| table.all(client, "boards").is_empty()));

    // Having seen the boards, the host must wait for the next round to play.
    let too_soon = table.join_as_host("Ada");
    assert_eq!(table.last(too_soon, "error")["reason"], "has_seen_boards");
    table.say(teacher, json!({ "type": "end" }));
    let seated_teacher = table.join_as_host("Ada");
    let boards_so_far = table.all(teacher, "boards").len();
    table.start(teacher);
    table.clear_board(bo);
    assert_eq!(table.last(seated_teacher, "round")["round"], 2);
    assert_eq!(table.all(teacher, "boards").len(), boards_so_far);
    assert_eq!(table.refusal(seated_teacher, json!({ "type": "leave" })), "round_under_way");
}

#[test]
fn the_standings_come_at_most_four_times_a_second_and_end_up_right() {
    let (mut table, ada, bo) = Table::with_round(intermediate());
    let began_at = table.now;
    table.clear_board(bo);
    let most = 1 + (table.now - began_at) as usize / 250;
    assert!((most / 2..=most).contains(&table.all(ada, "standings").len()));
    assert_eq!(table.standings(ada, "progress"), json!([1.0, 0.0]));
}

#[test]
fn a_frozen_player_is_not_idle_and_their_clicks_count() {
    let (mut table, ada, bo) = Table::with_round(json!({ "game": "mines", "penalty": 200 }));
    let mine = first_cell(&table.mines(), Cell::Mine);
    table.click(bo, "open", mine);
    table.click(bo, "open", mine);
    table.clear_board(ada);
    table.wait(200_000);
    table.clear_board(bo);
    let players = &table.last(ada, "result")["players"];
    assert_eq!(column(players, "progress"), json!([1.0, 1.0]));
    assert_eq!(players[1]["clicks"], table.all(bo, "moved").len());
}

#[test]
fn a_round_that_ends_in_its_countdown_is_not_counted() {
    for game in ["mines", "tictactoe"] {
        let (mut table, ada, bo) = Table::with_round(json!({ "game": game, "countdown": 3 }));
        table.say(ada, json!({ "type": "end" }));
        assert!(table.rounds.is_empty() && table.last(bo, "room")["playing"] == false);
        table.start(ada);
        assert_eq!(table.last(bo, "countdown")["round"], 1);
    }
}

#[test]
fn a_player_who_missed_the_result_is_sent_it_once() {
    let (mut table, ada, bo) = Table::with_round(intermediate());
    table.disconnect(bo);
    table.say(ada, json!({ "type": "end" }));
    let bo = table.rejoin(bo);
    assert_eq!(table.all(bo, "result"), table.all(ada, "result"));
    let bo = table.rejoin(bo);
    assert_eq!(table.last(bo, "result"), Value::Null);
}

#[test]
fn a_newcomer_does_not_inherit_the_standing_of_a_name() {
    let (mut table, ada, bo) = Table::with_round(intermediate());
    table.clear_board(bo);
    table.say(ada, json!({ "type": "end" }));
    table.say(bo, json!({ "type": "leave" }));
    table.join("Bo");
    assert_eq!(table.standings(ada, "state"), json!(["out", "waiting"]));
}
