use std::fs;

use parlor_core::Pos;
use serde_json::{Value, json};

use super::{Server, forgiving_race};
use crate::Sandbox;

#[test]
fn a_round_that_has_ended_outlasts_a_kill_and_so_do_the_seats() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let room = server.room(forgiving_race());
    let [mut ada, mut bo] = server.round(&room, "Bo");
    bo.clear_board(false);
    ada.clear_board(false);
    let players = ada.receive("result")["players"].clone();
    drop(server);

    let server = Server::start(&sandbox, "");
    let kept = &server.get(&room.path("results")).json()["rounds"][0];
    assert_eq!(
        (&kept["winner"], &kept["players"][1]["seconds"]),
        (&json!("Bo"), &players[1]["seconds"])
    );
    let mut ada = server.client(&room, json!({ "type": "join", "key": room.host_key }));
    assert_eq!(ada.receive("standings")["players"][0]["wins"], 1);
}

#[test]
fn a_closed_room_leaves_no_name_in_any_file() {
    let sandbox = Sandbox::new();
    let has_name = || {
        let files = fs::read_dir(sandbox.0.path().join("home")).unwrap();
        let mut contents = files.map(|file| fs::read(file.unwrap().path()).unwrap());
        contents.any(|bytes| String::from_utf8_lossy(&bytes).contains("小明"))
    };
    let server = Server::start(&sandbox, "");
    let room = server.room(forgiving_race());
    let [mut ada, mut guest] = server.round(&room, "小明");
    guest.clear_board(false);
    ada.clear_board(false);
    ada.receive("result");
    assert!(has_name());

    ada.say(json!({ "type": "close" }));
    assert_eq!(guest.receive("goodbye")["reason"], "closed");
    assert!(!has_name());
    drop(server);
    assert_eq!(Server::start(&sandbox, "").get(&room.path("results")).status, 404);
}

#[cfg(unix)]
#[test]
fn a_clean_stop_says_goodbye_keeps_an_open_round_and_logs_no_secret() {
    let sandbox = Sandbox::new();
    let mut server = Server::start(&sandbox, "");
    let room = server.room(json!({ "game": "mines", "level": "expert", "open_for": 3600 }));
    let join = json!({ "type": "join", "name": "Ada", "key": room.host_key });
    let mut ada = server.client(&room, join.clone());
    ada.say(json!({ "type": "start" }));
    while ada.receive("room")["playing"] == false {}
    ada.say(json!({ "type": "begin" }));
    ada.receive("round");
    ada.click("flag", Pos::new(0, 0));
    ada.receive("moved");

    let pid = server.child.id().to_string();
    assert!(std::process::Command::new("kill").arg(pid).status().unwrap().success());
    assert_eq!(ada.receive("goodbye")["reason"], "stopping");
    drop(ada);
    assert!(server.child.wait().unwrap().success());

    let log = sandbox.read("log");
    let events: Vec<Value> =
        crate::json_lines(&log).iter().map(|line| line["message"].clone()).collect();
    assert_eq!(events, ["listening", "room made", "stopping", "stopped"]);
    assert!([&room.host_key, &room.code, "Ada"].iter().all(|secret| !log.contains(secret)));

    let server = Server::start(&sandbox, "");
    assert_eq!(server.client(&room, join).receive("round")["seq"], 1);
}

#[test]
fn a_room_that_cannot_be_read_is_left_in_the_file_and_stops_no_other() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let rooms = [(); 2].map(|()| server.room(forgiving_race()));
    drop(server);
    let file = rusqlite::Connection::open(sandbox.0.path().join("home/rooms.db")).unwrap();
    file.execute("UPDATE rooms SET room = '{' WHERE id = 1", []).unwrap();

    let server = Server::start(&sandbox, "");
    assert_eq!(rooms.map(|room| server.get(&room.path("results")).status), [404, 200]);
    assert_eq!(file.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0)), Ok(2));
}

#[test]
fn a_second_server_is_refused_the_same_port_or_file() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    sandbox.assert_refuses(&format!("serve --listen {}", server.host), 2, "cannot listen on");
    sandbox.assert_refuses("serve --listen 127.0.0.1:0", 1, "rooms.db: another `parlor serve`");
}

/// Plays every kind of room into the fixture that later versions must read. Run it only for a new
/// version of the file, and leave the older fixtures as they are.
#[test]
#[ignore = "it writes a fixture"]
fn make_rooms_fixture() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");

    let room = server.room(forgiving_race());
    let [mut ada, mut bo] = server.round(&room, "小明");
    ada.clear_board(false);
    bo.clear_board(true);
    ada.receive("result");
    server.get(&room.path("results"));

    for game in ["streamline", "tictactoe", "mashup"] {
        let [mut ada, mut bo] = server.round(&server.room(json!({ "game": game })), "Bo");
        ada.receive("round");
        let action = if game == "streamline" { "slide" } else { "place" };
        ada.say(json!({ "type": "move", "seq": 1, "action": action, "direction": "up", "row": 1, "col": 1 }));
        ada.receive("moved");
        bo.say(json!({ "type": "give_up" }));
        if game == "streamline" {
            ada.say(json!({ "type": "give_up" }));
        }
        ada.receive("result");
    }

    let room = server
        .room(json!({ "game": "mines", "level": "intermediate", "penalty": 0, "open_for": 86400 }));
    let mut ada =
        server.client(&room, json!({ "type": "join", "name": "Ada", "key": room.host_key }));
    ada.say(json!({ "type": "add_bot", "strength": "easy" }));
    ada.say(json!({ "type": "start" }));
    while ada.receive("room")["playing"] == false {}
    ada.say(json!({ "type": "begin" }));
    ada.clear_board(true);
    drop(server);

    let file = rusqlite::Connection::open(sandbox.0.path().join("home/rooms.db")).unwrap();
    let version: u32 = file.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap();
    let path = format!("{}/tests/parlor/fixtures/rooms-v{version}.db", env!("CARGO_MANIFEST_DIR"));
    assert_eq!(file.execute("VACUUM INTO ?", [path]), Ok(0));
}
