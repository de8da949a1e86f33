use serde_json::{Value, json};

use crate::options::{InvalidRequest, RoomRequest};

fn check(request: Value) -> Result<Value, InvalidRequest> {
    serde_json::from_value::<RoomRequest>(request).unwrap().check().map(|options| json!(options))
}

#[test]
fn only_the_game_is_needed() {
    let mines = json!({
        "game": "mines", "level": "beginner", "grade": null, "penalty": 5.0, "time_limit": 900.0,
        "open_for": null, "wins": 2, "countdown": 3.0,
    });
    let mashup = json!({
        "game": "mashup", "size": 4, "in_a_row": 4, "clock": 120.0, "increment": 2.0, "wins": 2,
        "countdown": 3.0,
    });
    assert_eq!(check(json!({ "game": "mines" })), Ok(mines));
    assert_eq!(check(json!({ "game": "mashup" })), Ok(mashup));
}

#[test]
fn no_option_is_silently_changed_or_ignored() {
    for (request, fault) in [
        (json!({ "game": "mines", "wins": 0 }), "wins"),
        (json!({ "game": "mines", "penalty": -1 }), "penalty"),
        (json!({ "game": "mines", "countdown": 1e300 }), "countdown"),
        (json!({ "game": "mines", "level": "hard" }), "hard"),
        (json!({ "game": "mines", "goal": "moves" }), "goal"),
        (json!({ "game": "streamline", "penalty": 5 }), "penalty"),
        (json!({ "game": "tictactoe", "open_for": 60 }), "open_for"),
        (json!({ "game": "tictactoe", "size": u64::MAX }), "Size"),
    ] {
        let error = format!("{:?}", check(request).unwrap_err());
        assert!(error.contains(fault), "{error}");
    }
}
