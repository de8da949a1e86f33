use parlor_session::DAY;
use serde_json::{Value, json};

use super::table::Table;

fn mines() -> Table {
    Table::new(json!({ "game": "mines" }))
}

#[test]
fn only_the_host_runs_the_room() {
    let mut table = mines();
    let (_, bo) = (table.join_as_host("Ada"), table.join("Bo"));
    let watcher = table.connect(json!({ "type": "watch" }));
    let stranger = table.connect(json!({ "type": "watch", "key": "wrong" }));
    assert_eq!(table.last(stranger, "error")["reason"], "wrong_key");
    for client in [bo, watcher, stranger] {
        for message in [
            json!({ "type": "start" }),
            json!({ "type": "end" }),
            json!({ "type": "add_bot" }),
            json!({ "type": "remove", "name": "Bo" }),
            json!({ "type": "lock", "locked": true }),
            json!({ "type": "close" }),
        ] {
            assert_eq!(table.refusal(client, message), "not_host");
        }
    }
    assert!(table.all(stranger, "standings").is_empty() && !table.is_deleted);
}

#[test]
fn a_name_that_is_taken_gets_a_number_and_not_the_seat() {
    let mut table = mines();
    let (first, second) = (table.join("Bo"), table.join(" bo "));
    assert_eq!(table.last(second, "welcome")["name"], "bo 2");
    assert_eq!(table.standings(first, "name"), json!(["Bo", "bo 2"]));
    assert_eq!(table.refusal(first, json!({ "type": "join", "name": "Cy" })), "already_seated");
}

#[test]
fn a_key_takes_its_seat_from_the_older_connection() {
    let mut table = mines();
    let bo = table.join("Bo");
    let again = table.rejoin(bo);
    assert_eq!(table.last(bo, "goodbye")["reason"], "replaced");
    assert_eq!(table.last(again, "welcome"), table.last(bo, "welcome"));
    table.disconnect(bo);
    assert_eq!(table.standings(again, "away"), json!([null]));
}

#[test]
fn a_locked_room_lets_in_only_those_with_a_key() {
    let mut table = mines();
    let (host, bo) = (table.watch_as_host(), table.join("Bo"));
    table.say(host, json!({ "type": "lock", "locked": true }));
    table.crash();
    for message in [json!({ "type": "join", "name": "Cy" }), json!({ "type": "watch" })] {
        let stranger = table.connect(message);
        assert_eq!(table.heard(stranger), [json!({ "type": "error", "reason": "locked" })]);
    }
    let bo = table.rejoin(bo);
    assert_eq!(table.last(bo, "room")["locked"], true);
}

#[test]
fn a_removed_player_loses_the_seat_and_the_key() {
    let (mut table, ada, bo) = Table::with_round(json!({ "game": "mines" }));
    table.say(ada, json!({ "type": "remove", "name": "Bo" }));
    assert_eq!(table.last(bo, "goodbye")["reason"], "removed");
    let again = table.rejoin(bo);
    assert_eq!(table.last(again, "error")["reason"], "wrong_key");
    assert_eq!(table.refusal(ada, json!({ "type": "remove", "name": "Ada" })), "cannot_remove");

    table.clear_board(ada);
    assert_eq!(table.last(ada, "result")["players"].as_array().unwrap().len(), 1);
}

#[test]
fn a_race_has_a_hundred_seats() {
    let mut table = mines();
    let clients: Vec<_> = (0..101).map(|number| table.join(&format!("Pupil {number}"))).collect();
    assert_eq!(table.last(clients[99], "welcome")["name"], "Pupil 99");
    assert_eq!(table.last(clients[100], "error")["reason"], "room_full");

    table.say(clients[0], json!({ "type": "leave" }));
    assert_eq!(table.last(clients[0], "room")["name"], Value::Null);
    assert_eq!(table.refusal(clients[100], json!({ "type": "join", "name": "Cy" })), Value::Null);
}

#[test]
fn no_key_is_stored_or_sent_to_anyone_else() {
    let (mut table, ada, bo) = Table::with_round(json!({ "game": "mines" }));
    table.clear_board(ada);
    table.clear_board(bo);
    for (owner, other) in [(ada, bo), (bo, ada)] {
        let key = table.last(owner, "welcome")["key"].as_str().unwrap().to_owned();
        assert_eq!(key.len(), 32);
        assert!(!json!(table.heard(other)).to_string().contains(&key));
        assert!(!table.stored.contains(&key));
    }
}

#[test]
fn a_room_expires_two_weeks_after_it_was_last_used() {
    let mut table = mines();
    table.wait(13 * DAY);
    table.join("Bo");
    table.wait(14 * DAY - 1);
    assert!(!table.is_deleted);
    table.wait(1);
    assert!(table.is_deleted);
}
