use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{Event, KeyCode};
use serde_json::{Value, json};

use super::*;
use crate::join::testing::*;

struct Player {
    room: RoomModel,
    view: RoomView,
}

impl Player {
    /// Somebody in `room` who has heard `messages`, all at the time 0.
    fn new(mut room: RoomModel, messages: impl IntoIterator<Item = Value>) -> Self {
        for message in messages {
            hear(&mut room, message, 0);
        }
        let link = "http://example.org/rooms/K7QM2XWD9P".to_owned();
        Self { room, view: RoomView::new(link, Settings::default(), Theme::new(false, false)) }
    }

    /// Presses each of `keys`, and returns what is then sent.
    fn press(&mut self, keys: &str) -> Vec<String> {
        for key in keys.chars() {
            self.view.handle(&Event::Key(KeyCode::Char(key).into()), &mut self.room, 0);
        }
        sent(&mut self.room)
    }

    /// The screen, a second and a half later.
    fn draw(&mut self, width: u16, height: u16) -> TestBackend {
        let mut terminal = ratatui::Terminal::new(TestBackend::new(width, height)).unwrap();
        self.view.follow(&mut self.room);
        terminal.draw(|frame| self.view.draw(frame, &self.room, 1500)).unwrap();
        terminal.backend().clone()
    }
}

fn standings(state: &str) -> Value {
    json!({"type": "standings", "players": [
        {"name": "小明小明小明小明小明小明", "progress": 0.58, "wins": 1, "state": state},
        {"name": "Ada", "progress": 0.29, "wins": 0, "state": state, "host": true},
        {"name": "Bot", "progress": 0.04, "wins": 0, "state": state, "bot": "medium"},
        {"name": "Zoe\u{308}", "progress": 0, "wins": 0, "state": state, "away": true},
    ]})
}

fn lobby() -> Player {
    Player::new(room_of(state("mines", json!({"host": true}))), [standings("waiting")])
}

fn expert() -> Player {
    let mut rows = vec!["O".repeat(30); 16];
    rows[0].replace_range(..5, "01*2F");
    let board = round(&rows, json!({"mines": 99, "state": "frozen", "frozen_for": 5}));
    Player::new(playing("mines"), [board, standings("playing")])
}

fn streamline() -> Player {
    let rows = ["..O X", "X  ^ ", "   @ "];
    Player::new(playing("streamline"), [round(&rows, json!({"par": 6, "moves": 1}))])
}

fn mashup() -> Player {
    let cards = json!([{"row": 0, "col": 1, "face": "10", "suit": "hearts"}]);
    let rows = [".O.", "...", "..."];
    let turn = turn(&rows, json!({"cards": cards, "latest": {"row": 0, "col": 1}}));
    Player::new(playing("mashup"), [round(&rows, json!({})), turn])
}

fn results() -> Player {
    let result = json!({
        "type": "result", "round": 1, "winner": "小明", "rows": ["O+O", "OOO"], "players": [
            {"name": "小明", "seconds": 9.31, "progress": 1, "clicks": 24, "mines_hit": 0},
            {"name": "Ada", "progress": 0.5, "clicks": 7, "mines_hit": 2},
        ],
    });
    let mut player = Player::new(playing("mines"), [result]);
    player.room.take_review(1, vec![Message::of("The review comes here.").into()]);
    player.press("v");
    player
}

#[test]
fn each_screen_looks_as_it_did() {
    insta::assert_snapshot!("lobby", lobby().draw(80, 24));
    insta::assert_snapshot!("expert", expert().draw(80, 24));
    insta::assert_snapshot!("streamline", streamline().draw(80, 24));
    insta::assert_snapshot!("mashup", mashup().draw(80, 24));
    insta::assert_snapshot!("results", results().draw(80, 24));
}

#[test]
fn expert_fits_beside_the_standings() {
    let mut player = expert();
    assert!(player.draw(80, 24).to_string().contains("29%"));
    assert_eq!(player.view.input.geometry.cells().count(), 30 * 16);
}

#[test]
fn in_a_crowd_the_player_keeps_a_line() {
    let line = |name: String| json!({"name": name, "progress": 0, "wins": 0, "state": "playing"});
    let names = (1..100).map(|number| format!("P{number}")).chain(["Ada".to_owned()]);
    let mut player = expert();
    hear(
        &mut player.room,
        json!({"type": "standings", "players": Vec::from_iter(names.map(line))}),
        0,
    );
    let screen = player.draw(80, 24).to_string();
    assert!(screen.contains("P1 ") && screen.contains("Ada") && !screen.contains("P99"));
}

#[test]
fn every_screen_survives_every_size_in_ascii() {
    for mut player in [lobby(), expert(), streamline(), mashup(), results()] {
        player.view.theme = Theme::new(true, false);
        for keys in ["", "?"] {
            player.press(keys);
            for (width, height) in [(1, 1), (2, 30), (90, 2), (9, 5), (25, 7), (61, 12), (200, 60)]
            {
                let screen = player.draw(width, height).to_string();
                assert!(screen.is_ascii(), "{screen}");
            }
        }
    }
}

#[test]
fn the_keys_of_a_game_alone_make_the_moves() {
    assert_eq!(expert().press(" kfH "), ["1 open 8 15", "2 flag 7 15", "3 open 7 11"]);
    assert_eq!(streamline().press("sur"), ["1 slide down", "2 undo", "3 restart"]);
    assert_eq!(mashup().press("h "), ["1 place 1 0"]);
}

#[test]
fn only_y_gives_up() {
    assert!(expert().press("g gn").is_empty());
    assert_eq!(expert().press("gy"), [r#"{"type":"give_up"}"#]);
}

#[test]
fn only_the_host_has_the_hosts_keys() {
    assert_eq!(lobby().press("bhy"), [r#"{"strength":"best","type":"add_bot"}"#]);
    assert_eq!(lobby().press("xly"), [r#"{"name":"Bot","type":"remove"}"#]);
    assert_eq!(lobby().press("on"), [r#"{"locked":true,"type":"lock"}"#, r#"{"type":"start"}"#]);
    assert!(expert().press("byxyeyon").is_empty());
}
