use parlor_session::DAY;
use serde_json::{Value, json};

use super::table::{Table, column};
use crate::ConnectionId;

/// A round that the teacher has opened for three days, in a room that is still empty.
fn homework() -> (Table, ConnectionId) {
    let mut table =
        Table::new(json!({ "game": "mines", "open_for": 3 * 24 * 3600, "countdown": 3 }));
    let teacher = table.watch_as_host();
    table.start(teacher);
    (table, teacher)
}

fn begin(table: &mut Table, pupil: ConnectionId) {
    table.say(pupil, json!({ "type": "begin" }));
    table.wait(3000);
}

#[test]
fn each_player_takes_the_round_once_on_their_own_clock() {
    let (mut table, teacher) = homework();
    let bo = table.join("Bo");
    table.wait(DAY);
    assert_eq!(table.last(bo, "round"), Value::Null);
    begin(&mut table, bo);
    table.wait(5000);
    table.clear_board(bo);
    assert_eq!(table.refusal(bo, json!({ "type": "begin" })), "cannot_begin");

    table.wait(DAY);
    let cy = table.join("Cy");
    begin(&mut table, cy);
    table.clear_board(cy);
    assert_eq!(table.last(cy, "round")["rows"], table.last(bo, "round")["rows"]);
    assert_eq!(table.last(teacher, "result"), Value::Null);

    table.wait(DAY);
    let result = table.last(teacher, "result");
    assert_eq!(column(&result["players"], "name"), json!(["Cy", "Bo"]));
    let seconds = |place: usize| result["players"][place]["seconds"].as_f64().unwrap();
    assert!((seconds(1) - seconds(0) - 5.0).abs() < 1e-9);
}

#[test]
fn a_crash_loses_no_finished_try_and_gives_nobody_a_second() {
    let (mut table, _) = homework();
    let (bo, cy) = (table.join("Bo"), table.join("Cy"));
    begin(&mut table, bo);
    table.clear_board(bo);
    begin(&mut table, cy);
    table.crash();
    table.wait(10_000);

    let (bo, cy) = (table.rejoin(bo), table.rejoin(cy));
    assert_eq!(table.last(bo, "round")["state"], "finished");
    assert_eq!(table.last(cy, "round")["elapsed"], 10.0);
    assert_eq!(table.refusal(cy, json!({ "type": "begin" })), "cannot_begin");
}

#[test]
fn a_round_that_closed_while_the_server_was_down_has_its_result() {
    let (mut table, _) = homework();
    let bo = table.join("Bo");
    begin(&mut table, bo);
    table.clear_board(bo);
    table.crash();
    table.now += 16 * DAY;
    let bo = table.rejoin(bo);
    assert_eq!(table.last(bo, "room")["result"]["winner"], "Bo");
    assert!(table.rounds.len() == 1 && !table.is_deleted);
}

#[test]
fn a_teacher_who_has_watched_cannot_take_the_round() {
    let (mut table, _) = homework();
    let bo = table.join("Bo");
    begin(&mut table, bo);
    table.wait(1000);
    let teacher = table.join_as_host("Ada");
    assert_eq!(table.last(teacher, "error")["reason"], "has_seen_boards");
}

#[test]
fn a_late_try_has_only_the_time_until_the_round_closes() {
    let (mut table, _) = homework();
    let bo = table.join("Bo");
    table.wait(3 * DAY - 10_000);
    begin(&mut table, bo);
    assert_eq!(table.last(bo, "round")["time_left"], 7.0);
}

#[test]
fn a_try_is_stored_twice_however_many_others_come() {
    let (mut table, teacher) = homework();
    for number in 0..10 {
        let pupil = table.join(&format!("Pupil {number}"));
        begin(&mut table, pupil);
        table.clear_board(pupil);
    }
    assert_eq!(table.runs_written, 20);

    table.say(teacher, json!({ "type": "remove", "name": "Pupil 3" }));
    table.crash();
    table.wait(3 * DAY);
    assert_eq!(table.rounds[0].players.len(), 9);
}
