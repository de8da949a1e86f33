use parlor_core::Pos;
use serde_json::{Value, json};

use super::table::{Table, column};
use crate::ConnectionId;

/// Has the `players` take the `cells` by turns, a second apart.
fn take_turns(table: &mut Table, players: [ConnectionId; 2], cells: &[(usize, usize)]) {
    for (&player, &(row, col)) in players.iter().cycle().zip(cells) {
        table.wait(1000);
        assert_eq!(table.click(player, "place", Pos::new(row, col))["type"], "moved");
    }
}

#[test]
fn a_line_wins_and_the_other_player_begins_the_next_round() {
    let (mut table, ada, bo) = Table::with_round(json!({ "game": "tictactoe" }));
    let watcher = table.connect(json!({ "type": "watch" }));
    take_turns(&mut table, [ada, bo], &[(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)]);
    let turn = table.last(watcher, "turn");
    assert_eq!(turn["rows"], json!(["XXX", "OO.", "..."]));
    assert_eq!((column(&turn["line"], "col"), &turn["to_move"]), (json!([0, 1, 2]), &Value::Null));
    assert_eq!(turn["clocks"], json!([123.0, 122.0]));
    assert_eq!(table.last(watcher, "result")["winner"], "Ada");

    table.start(ada);
    take_turns(&mut table, [bo, ada], &[(1, 1), (0, 0)]);
    assert_eq!(table.last(watcher, "turn")["rows"], json!(["X..", ".O.", "..."]));
}

#[test]
fn a_full_board_is_a_draw() {
    let (mut table, ada, bo) = Table::with_round(json!({ "game": "tictactoe" }));
    let cells = [(1, 1), (0, 0), (0, 1), (2, 1), (1, 0), (1, 2), (0, 2), (2, 0), (2, 2)];
    take_turns(&mut table, [ada, bo], &cells);
    let result = table.last(bo, "result");
    assert_eq!((&result["round"], &result["winner"]), (&json!(1), &Value::Null));
}

#[test]
fn a_move_must_be_in_turn_and_on_a_free_cell() {
    let (mut table, ada, bo) = Table::with_round(json!({ "game": "tictactoe" }));
    assert_eq!(table.click(bo, "place", Pos::new(0, 0))["reason"], "not_your_turn");
    table.click(ada, "place", Pos::new(0, 0));
    table.say(ada, json!({ "type": "move", "seq": 1, "action": "place", "row": 0, "col": 0 }));
    assert_eq!(table.last(ada, "moved")["cells"], json!([]));
    for (action, row) in [("place", 0), ("place", 3), ("open", 1)] {
        assert_eq!(table.click(bo, action, Pos::new(row, 0))["reason"], "bad_move");
    }
    let cy = table.join("Cy");
    assert_eq!(table.last(cy, "error")["reason"], "room_full");
}

#[test]
fn a_player_whose_clock_runs_out_loses_even_while_away() {
    let options = json!({ "game": "tictactoe", "clock": 10, "increment": 0, "countdown": 3 });
    let (mut table, ada, bo) = Table::with_round(options);
    assert_eq!(table.click(ada, "place", Pos::new(0, 0))["reason"], "not_your_turn");
    table.wait(3000);
    take_turns(&mut table, [ada, bo], &[(0, 0)]);
    table.wait(4000);
    let bo = table.rejoin(bo);
    assert_eq!(table.last(bo, "turn")["clocks"], json!([9.0, 6.0]));
    table.disconnect(bo);
    table.wait(5999);
    assert_eq!(table.last(ada, "result"), Value::Null);
    table.wait(1);
    assert_eq!(table.last(ada, "result")["winner"], "Ada");
    assert_eq!(table.refusal(ada, json!({ "type": "start" })), "cannot_start");
}

#[test]
fn giving_up_or_being_removed_loses_the_round() {
    let (mut table, ada, _) = Table::with_round(json!({ "game": "tictactoe" }));
    table.say(ada, json!({ "type": "give_up" }));
    table.start(ada);
    table.say(ada, json!({ "type": "remove", "name": "Bo" }));
    assert_eq!(column(&json!(table.all(ada, "result")), "winner"), json!(["Bo", "Ada"]));
}

#[test]
fn mashup_shows_only_the_cards_that_were_played() {
    let (mut table, ada, bo) = Table::with_round(json!({ "game": "mashup" }));
    assert_eq!(table.last(bo, "turn")["cards"], json!([]));
    take_turns(&mut table, [ada, bo], &[(0, 0), (3, 3)]);
    assert_eq!(column(&table.last(bo, "turn")["cards"], "suit"), json!(["spades", "hearts"]));
}
