//! Rooms for tests, made of the same JSON that a server sends.

use parlor_room::protocol::ToClient;
use parlor_session::Millis;
use parlor_text::Message;
use serde_json::{Value, json};

use super::RoomModel;
use crate::join::incoming;

/// The `room` message that Ada, a guest, gets before the first round of `game`, with `changes`.
pub fn state(game: &str, changes: Value) -> Value {
    let mut options = json!({
        "game": game, "wins": 2, "countdown": 3, "time_limit": 900, "penalty": 5, "goal": "time",
        "size": 3, "in_a_row": 3, "clock": 120, "increment": 2,
    });
    options["level"] = json!(if game == "mines" { "expert" } else { "easy" });
    let state = json!({
        "type": "room", "options": options, "locked": false, "round": 0, "playing": false,
        "name": "Ada", "host": false,
    });
    changed(state, changes)
}

/// The `round` message that begins round 1 with these `rows`, with `changes`.
pub fn round(rows: &[impl AsRef<str>], changes: Value) -> Value {
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    let round = json!({
        "type": "round", "round": 1, "rows": rows, "seq": 0, "state": "playing", "elapsed": 0,
        "time_left": 900,
    });
    changed(round, changes)
}

/// A `turn` of round 1 in which Ada, who has X, is to move against Bo, with `changes`.
pub fn turn(rows: &[&str], changes: Value) -> Value {
    let turn = json!({
        "type": "turn", "round": 1, "rows": rows, "cards": [], "players": ["Ada", "Bo"],
        "clocks": [120, 95.5], "to_move": "x", "line": [],
    });
    changed(turn, changes)
}

fn changed(mut object: Value, changes: Value) -> Value {
    for (field, value) in changes.as_object().unwrap() {
        object[field] = value.clone();
    }
    object
}

pub fn room_of(state: Value) -> RoomModel {
    let Ok(Some(ToClient::Room(state))) = incoming::read(state.to_string().as_bytes()) else {
        panic!("{state} is no room");
    };
    RoomModel::new(*state, 0).unwrap()
}

/// A room in which round 1 of `game` has been started.
pub fn playing(game: &str) -> RoomModel {
    room_of(state(game, json!({"round": 1, "playing": true})))
}

pub fn try_to_hear(room: &mut RoomModel, json: Value, now: Millis) -> Result<(), Message> {
    match incoming::read(json.to_string().as_bytes())? {
        Some(message) => room.hear(message, now),
        None => Ok(()),
    }
}

#[track_caller]
pub fn hear(room: &mut RoomModel, json: Value, now: Millis) {
    try_to_hear(room, json, now).unwrap();
}

/// What the room has to send, each move as `SEQ ACTION ARGUMENTS` and any other message as JSON.
pub fn sent(room: &mut RoomModel) -> Vec<String> {
    let text_of = |message| {
        let json = serde_json::to_value(message).unwrap();
        if json["type"] != "move" {
            return json.to_string();
        }
        let fields = ["seq", "action", "row", "col", "direction"].map(|field| &json[field]);
        let given = fields.iter().filter(|value| !value.is_null());
        given.map(|value| value.to_string().replace('"', "")).collect::<Vec<_>>().join(" ")
    };
    room.take_outgoing().into_iter().map(text_of).collect()
}
