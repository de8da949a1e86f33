use parlor_core::Budget;
use parlor_session::Options;
use parlor_streamline::{Direction, GameState, Level, solve};
use serde_json::{Value, json};

use super::table::{Table, column};
use crate::ConnectionId;

fn level_of(table: &Table) -> GameState {
    let Options::Streamline(options) = table.board_options() else {
        panic!("it is not Streamline")
    };
    Level::parse(&options.level().unwrap().text).unwrap().into_state()
}

fn shortest_way(level: &GameState) -> Option<Vec<Direction>> {
    solve(level, &mut Budget::new()).unwrap()
}

/// A way through `level` that leaves the shortest way somewhere, and so is longer.
fn longer_way(level: &GameState) -> Option<Vec<Direction>> {
    let (mut state, mut way) = (level.clone(), Vec::new());
    for best in shortest_way(level)? {
        for other in Direction::ALL.into_iter().filter(|&other| other != best) {
            let mut strayed = state.clone();
            if strayed.slide(other).is_some()
                && let Some(rest) = shortest_way(&strayed)
            {
                return Some([way, vec![other], rest].concat());
            }
        }
        state.slide(best);
        way.push(best);
    }
    None
}

fn follow(table: &mut Table, client: ConnectionId, way: &[Direction]) -> Value {
    let mut answer = Value::Null;
    for direction in way {
        table.wait(100);
        answer = table.play(client, json!({ "action": "slide", "direction": direction }));
    }
    answer
}

#[test]
fn the_goal_decides_whether_time_or_moves_win() {
    for (goal, winner) in [("time", "Ada"), ("moves", "Bo")] {
        let (mut table, ada, bo) = Table::with_round(json!({ "game": "streamline", "goal": goal }));
        let long_way = loop {
            match longer_way(&level_of(&table)) {
                Some(way) => break way,
                None => table.say(ada, json!({ "type": "end" })),
            }
            table.start(ada);
        };
        let short_way = shortest_way(&level_of(&table)).unwrap();
        assert_eq!(table.last(bo, "round")["par"], short_way.len());
        assert_eq!(follow(&mut table, ada, &long_way)["state"], "finished");
        follow(&mut table, bo, &short_way);
        assert_eq!(table.last(bo, "result")["winner"], winner);
    }
}

#[test]
fn moves_that_are_taken_back_do_not_count() {
    let (mut table, ada, bo) = Table::with_round(json!({ "game": "streamline", "goal": "moves" }));
    let way = shortest_way(&level_of(&table)).unwrap();
    let start = table.last(ada, "round")["rows"].clone();
    let slid = follow(&mut table, ada, &way[..3]);
    assert_eq!(column(&slid["cells"], "shows").as_array().unwrap().last().unwrap(), "O");
    assert_eq!(column(&slid["cells"], "col"), column(&slid["path"], "col"));
    assert_eq!(table.play(ada, json!({ "action": "undo" }))["moves"], 2);
    assert_eq!(table.play(ada, json!({ "action": "restart" }))["moves"], 0);
    let ada = table.rejoin(ada);
    assert_eq!(table.last(ada, "round")["rows"], start);

    follow(&mut table, ada, &way);
    table.say(bo, json!({ "type": "give_up" }));
    let result = table.last(ada, "result");
    assert_eq!((&result["players"][0]["moves"], &result["rows"]), (&json!(6), &start));
}
