use parlor_core::Pos;
use serde_json::json;
use tungstenite::Message;

use super::{Server, forgiving_race};
use crate::Sandbox;

#[test]
fn wrong_codes_bar_an_address_from_guessing_but_not_from_its_own_room() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--public-url http://example.org");
    let from = |address: &str, path: &str| {
        server.send(&format!("GET {path}"), &format!("X-Forwarded-For: {address}\r\n"), "").status
    };
    let (own, other) = (server.room(forgiving_race()), server.room(forgiving_race()));
    assert_eq!(from("192.0.2.1", &own.path("results")), 200);

    let guess = |number| from("192.0.2.1", &format!("/api/rooms/{number:010}/results"));
    let wrong_guesses = (0..300).take_while(|&number| guess(number) == 404).count();
    assert!((50..200).contains(&wrong_guesses), "{wrong_guesses}");
    assert_eq!(from("192.0.2.1", &own.path("results")), 200);
    assert_eq!(from("192.0.2.2", &other.path("results")), 200);

    // A guess is let through now and then, so on a slow machine one try may get in.
    let is_hidden = |_| {
        let room = server.room(forgiving_race());
        while guess(0) == 404 {}
        from("192.0.2.1", &room.path("results")) == 429
    };
    assert!((0..3).any(is_hidden));
}

#[test]
fn a_client_that_keeps_guessing_keys_is_sent_away() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let room = server.room(forgiving_race());
    let guess = json!({ "type": "watch", "key": "0".repeat(32) });
    let mut client = server.client(&room, guess.clone());
    for _ in 0..200 {
        client.say(guess.clone());
    }
    let texts = std::iter::from_fn(|| client.socket.read().ok()).filter(Message::is_text);
    let texts: Vec<String> = texts.map(|text| text.to_string()).collect();
    assert!(texts[0].contains("wrong_key") && texts.last().unwrap().contains("too_many_guesses"));

    // The class shares the guesser's address, and can still come in.
    server.client(&room, json!({ "type": "join", "name": "Bo" })).receive("welcome");
}

#[test]
fn a_message_that_is_not_understood_gets_an_error_and_one_too_long_a_goodbye() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let room = server.room(forgiving_race());
    let mut client = server.client(&room, json!({ "type": "chat", "text": "hello" }));
    assert!(client.receive("error")["error"].as_str().unwrap().contains("`chat`"));
    client.say(json!({ "type": "join", "name": "x".repeat(41) }));
    assert_eq!(client.receive("error")["error"], "A name has at most 40 characters.");
    client.say(json!({ "type": "join", "name": "x".repeat(5000) }));
    assert_eq!(client.receive("goodbye")["reason"], "too_long");
}

#[test]
fn a_burst_of_moves_past_the_rate_limit_is_answered_whole_and_in_order() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let [mut ada, _bo] = server.round(&server.room(forgiving_race()), "Bo");
    let rows = ada.receive("round")["rows"].clone();
    let covered = |row: usize| Some(Pos::new(row, rows[row].as_str()?.find('O')?));
    let cell = (0..16).find_map(covered).unwrap();
    for _ in 0..560 {
        ada.click("flag", cell);
    }
    for (seq, shows) in (1..=560).zip(["F", "O"].into_iter().cycle()) {
        let answer = ada.receive("moved");
        assert_eq!((&answer["seq"], &answer["cells"][0]["shows"]), (&json!(seq), &json!(shows)));
    }
}

#[test]
fn a_client_that_never_reads_holds_nobody_up() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "");
    let room = server.room(forgiving_race());
    let [mut ada, mut bo] = server.round(&room, "Bo");
    bo.receive("round");
    for _ in 0..98 {
        server.client(&room, json!({ "type": "join", "name": "🐍".repeat(40) })).receive("welcome");
    }
    ada.say(json!({ "type": "end" }));
    ada.receive("result");

    // Each answer repeats the result of a hundred players, so megabytes pile up for the deaf clients.
    let watch = json!({ "type": "watch" });
    let mut deaf_clients = [(); 2].map(|()| server.client(&room, watch.clone()));
    for client in &mut deaf_clients {
        for _ in 0..300 {
            client.say(watch.clone());
        }
    }
    ada.say(json!({ "type": "start" }));
    ada.clear_board(false);
    bo.clear_board(false);
    assert_eq!(bo.receive("result")["winner"], "Ada");
}
