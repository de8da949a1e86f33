//! Clients that say anything, in any order, in every kind of room.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::table::Table;
use crate::ConnectionId;

#[derive(Clone, Debug)]
enum Step {
    Say(Value),
    Play(Value),
    Rejoin,
    Disconnect,
    Wait(u64),
    Crash,
    /// From now on jobs are slow, or are quick again.
    SlowJobs(bool),
}

fn any_options() -> impl Strategy<Value = Value> {
    let all = vec![
        json!({ "game": "mines", "level": "beginner-8x8", "penalty": 1 }),
        json!({ "game": "mines", "countdown": 1, "penalty": 0, "time_limit": 20, "wins": 1 }),
        json!({ "game": "mines", "countdown": 1, "open_for": 60 }),
        json!({ "game": "streamline", "goal": "moves" }),
        json!({ "game": "tictactoe", "clock": 5, "countdown": 1 }),
        json!({ "game": "mashup", "size": 3 }),
    ];
    prop::sample::select(all)
}

fn any_step() -> impl Strategy<Value = Step> {
    let messages = vec![
        json!({ "type": "join", "name": "Bo" }),
        json!({ "type": "watch" }),
        json!({ "type": "leave" }),
        json!({ "type": "begin" }),
        json!({ "type": "give_up" }),
        json!({ "type": "start" }),
        json!({ "type": "start" }),
        json!({ "type": "end" }),
        json!({ "type": "add_bot", "strength": "easy" }),
        json!({ "type": "remove", "name": "Bo" }),
        json!({ "type": "remove", "name": "Bot" }),
    ];
    let actions = vec!["open", "open", "flag", "chord", "slide", "undo", "restart", "place"];
    let directions = vec!["up", "down", "left", "right"];
    let any_move = (prop::sample::select(actions), prop::sample::select(directions), 0..10, 0..10)
        .prop_map(|(action, direction, row, col)| {
            let reach = if action == "place" { 3 } else { 10 };
            json!({ "action": action, "direction": direction, "row": row % reach, "col": col % reach })
        });
    prop_oneof![
        10 => prop::sample::select(messages).prop_map(Step::Say),
        40 => any_move.prop_map(Step::Play),
        3 => Just(Step::Rejoin),
        1 => Just(Step::Disconnect),
        8 => (0..4000_u64).prop_map(Step::Wait),
        1 => Just(Step::Crash),
        4 => any::<bool>().prop_map(Step::SlowJobs),
    ]
}

/// The board that a client has pieced together from its last `round` and the answers since.
fn board_as_told(heard: &[Value]) -> Option<(Value, Vec<String>)> {
    let start = heard.iter().rposition(|message| message["type"] == "round")?;
    let mut rows: Vec<String> = serde_json::from_value(heard[start]["rows"].clone()).unwrap();
    for answer in heard[start..].iter().filter(|message| message["type"] == "moved") {
        for cell in answer["cells"].as_array().unwrap() {
            let [row, col] = ["row", "col"].map(|field| cell[field].as_u64().unwrap() as usize);
            rows[row].replace_range(col..=col, cell["shows"].as_str().unwrap());
        }
    }
    Some((heard[start]["round"].clone(), rows))
}

/// Takes the seat of `client` again, and checks that a race's board is as the client left it.
fn rejoin(table: &mut Table, client: ConnectionId, is_board_kept: bool) -> ConnectionId {
    let again = table.rejoin(client);
    let is_race = table.all(again, "turn").is_empty();
    if let (Some(left), Some(found)) =
        (board_as_told(table.heard(client)), board_as_told(table.heard(again)))
        && is_race
        && is_board_kept
        && left.0 == found.0
    {
        assert_eq!(left.1, found.1);
    }
    again
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn no_order_of_messages_breaks_a_room_or_gives_a_mine_away(
        options in any_options(),
        seed: u64,
        steps in prop::collection::vec((0..3_usize, any_step()), 0..150),
    ) {
        let mut table = Table::seeded(options, seed);
        let mut clients = [table.join_as_host("Ada"), table.join("Bo"), table.join("Cy")];
        let mut everyone = clients.to_vec();
        let mut has_crashed = false;
        table.start(clients[0]);
        for (who, step) in steps {
            let client = clients[who];
            match step {
                Step::Say(message) => table.say(client, message),
                Step::Play(fields) => drop(table.play(client, fields)),
                Step::Rejoin => {
                    clients[who] = rejoin(&mut table, client, !has_crashed);
                    everyone.push(clients[who]);
                }
                Step::Disconnect => table.disconnect(client),
                Step::Wait(time) => table.wait(time),
                Step::SlowJobs(are_slow) => {
                    table.are_jobs_slow = are_slow;
                    table.deliver_results();
                }
                Step::Crash => {
                    table.crash();
                    has_crashed = true;
                }
            }
            prop_assert!(table.room.next_event() > table.now, "the server would spin");
        }

        // Every round comes to an end, and is stored once.
        table.are_jobs_slow = false;
        table.deliver_results();
        table.wait(1_000_000);
        let host = table.watch_as_host();
        let room = table.last(host, "room");
        prop_assert_eq!((&room["playing"], &room["round"]), (&json!(false), &json!(table.rounds.len())));
        for message in everyone.iter().flat_map(|&client| table.heard(client)) {
            let tells_of_an_end = message["type"] == "result" || message["result"].is_object();
            prop_assert!(tells_of_an_end || !message.to_string().contains('+'), "{}", message);
        }
    }
}
