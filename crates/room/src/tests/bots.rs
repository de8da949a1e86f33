use serde_json::{Value, json};

use super::table::{Table, column};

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
