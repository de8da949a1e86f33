use parlor_core::Pos;
use serde_json::{Value, json};

use super::table::{Table, column};
use crate::ConnectionId;

/// A room of these `bots` alone, whose first round a host has watched to its end.
fn race_of_bots(options: Value, bots: &[&str], seed: u64) -> Value {
    let mut table = Table::seeded(options, seed);
    let host = table.watch_as_host();
    for strength in bots {
        table.say(host, json!({ "type": "add_bot", "strength": strength }));
    }
    table.start(host);
    table.wait(900_000);
    table.last(host, "result")
}

#[test]
fn a_stronger_bot_is_quicker_and_none_is_quicker_than_a_person_can_be() {
    let races = [
        (json!({ "game": "mines", "level": "intermediate" }), 10.0),
        (json!({ "game": "streamline", "level": "medium" }), 5.0),
    ];
    for (options, quickest) in races {
        for seed in 0..5 {
            let result = race_of_bots(options.clone(), &["easy", "best", "medium"], seed);
            assert_eq!(column(&result["players"], "bot"), json!(["best", "medium", "easy"]));
            assert_eq!(column(&result["players"], "progress"), json!([1.0, 1.0, 1.0]));
            assert!(result["players"][0]["seconds"].as_f64().unwrap() > quickest, "{result}");
        }
    }
}

#[test]
fn a_person_who_has_finished_does_not_wait_for_a_bot() {
    let mut table = Table::new(json!({ "game": "mines", "level": "intermediate" }));
    let ada = table.join_as_host("Ada");
    table.say(ada, json!({ "type": "add_bot", "strength": "easy" }));
    table.start(ada);
    table.clear_board(ada);
    let players = &table.last(ada, "result")["players"];
    assert_eq!(column(players, "name"), json!(["Ada", "Bot"]));
    assert!(players[1]["seconds"].as_f64().unwrap() > 60.0);
}

#[test]
fn the_best_bots_draw_at_tic_tac_toe_and_do_not_lose_on_time() {
    for clock in [1, 120] {
        let options = json!({ "game": "tictactoe", "clock": clock, "increment": 0 });
        let result = race_of_bots(options, &["best", "best"], 1);
        assert_eq!(result["winner"], Value::Null);
        assert_eq!(column(&result["players"], "clicks"), json!([5, 4]));
    }
}

/// A round of tic-tac-toe in which Ada has moved, and the bot's search has not come back.
fn waiting_for_a_bot() -> (Table, ConnectionId) {
    let mut table = Table::new(json!({ "game": "tictactoe", "clock": 5, "increment": 0 }));
    let ada = table.join_as_host("Ada");
    table.say(ada, json!({ "type": "add_bot" }));
    table.are_jobs_slow = true;
    table.start(ada);
    table.click(ada, "place", Pos::new(0, 0));
    (table, ada)
}

#[test]
fn a_bot_does_not_lose_on_time_because_the_server_is_busy() {
    let (mut table, ada) = waiting_for_a_bot();
    table.wait(60_000);
    table.deliver_results();
    let turn = table.last(ada, "turn");
    assert_eq!((&turn["to_move"], &turn["clocks"]), (&json!("x"), &json!([5.0, 4.5])));
}

#[test]
fn a_bots_move_for_an_earlier_round_is_dropped() {
    let (mut table, ada) = waiting_for_a_bot();
    for _ in 0..2 {
        table.say(ada, json!({ "type": "end" }));
        table.start(ada);
    }
    table.deliver_results();
    table.wait(4000);
    assert_eq!(table.last(ada, "turn")["rows"], json!(["...", "...", "..."]));
}
