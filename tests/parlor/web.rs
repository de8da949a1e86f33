//! The server's routes, over a real socket.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::Sandbox;

struct Server {
    child: Child,
    host: String,
    token: String,
    sandbox: Sandbox,
}

impl Server {
    fn start() -> Self {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command("web --port 0 --no-open");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let parts: Vec<_> = address.split('/').collect();
        Self { child, host: parts[2].to_owned(), token: parts[3].to_owned(), sandbox }
    }

    /// The status, the head and the body of the answer to a raw request.
    fn send(&self, request: &str, headers: &str, body: &[u8]) -> (u16, String, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = format!(
            "{request} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        // The server may refuse a body, and hang up, before it has all of it.
        let _ = stream.write_all(&[head.as_bytes(), body].concat());
        let mut answer = Vec::new();
        let _ = stream.read_to_end(&mut answer);
        let answer = String::from_utf8(answer).unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.to_owned(), body.to_owned())
    }

    fn request(&self, method: &str, path: &str, body: &[u8]) -> (u16, String, String) {
        self.send(
            &format!("{method} /{}/{path}", self.token),
            &format!("Host: {}\r\n", self.host),
            body,
        )
    }

    /// The reply to a request of the page.
    fn ask(&self, request: Value) -> Value {
        let (status, _, answer) =
            self.request("POST", "internal/request", request.to_string().as_bytes());
        assert_eq!(status, 200, "{answer}");
        serde_json::from_str::<Value>(&answer).unwrap()["reply"]["value"].take()
    }

    /// Opens the screen at `address`, and returns the screen's ID.
    fn open(&self, address: &str) -> Value {
        self.ask(json!({ "visit": { "address": address } }))["status"]["id"].take()
    }

    fn act(&self, game: &Value, action: Value) -> Value {
        self.ask(json!({ "act": { "screen": game, "action": { "game": action } } }))
    }

    fn play(&self, game: &Value, command: Value) -> Value {
        self.act(game, json!({ "command": command }))
    }

    /// The whole model of a game.
    fn model(&self, game: &Value) -> Value {
        self.ask(json!({ "return": game }))["screen"]["model"].take()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn tap(row: usize, col: usize) -> Value {
    json!({ "tap": { "row": row, "col": col } })
}

#[test]
fn the_page_is_served_with_a_strict_policy_and_nothing_else_is() {
    let server = Server::start();
    assert!(server.host.starts_with("127.0.0.1:") && server.token.len() == 32);
    let (status, head, page) = server.request("GET", "", b"");
    assert!(status == 200 && head.contains("default-src 'none'") && page.contains("<title>Parlor"));
    assert!(server.request("GET", "js/main.js", b"").1.contains("text/javascript"));
    for path in ["../Cargo.toml", "js/../index.html", "package.json"] {
        assert_eq!(server.request("GET", path, b"").0, 404, "{path}");
    }
}

#[test]
fn the_token_the_host_and_the_origin_must_all_be_right() {
    let server = Server::start();
    let (own, route) =
        (format!("Host: {}\r\n", server.host), format!("POST /{}/internal/wait/1", server.token));
    for request in ["GET /", "GET /js/main.js", "POST /wrong/internal/wait/1"] {
        assert_eq!(server.send(request, &own, b"").0, 401, "{request}");
    }
    for headers in [
        "Host: elsewhere.test\r\n".to_owned(),
        format!("{own}Origin: http://elsewhere.test\r\n"),
        format!("{own}Origin: null\r\n"),
    ] {
        assert_eq!(server.send(&route, &headers, b"").0, 403, "{headers}");
    }
    assert_eq!(
        server.send(&route, &format!("{own}Origin: http://{}\r\n", server.host), b"").0,
        200
    );
}

#[test]
fn bad_and_oversized_requests_are_refused_in_words() {
    let server = Server::start();
    assert_eq!(server.request("POST", "internal/request", &vec![b' '; (1 << 20) + 1]).0, 413);
    let refusals = [
        ("internal/request", "{", "not understood"),
        ("internal/request", r#"{"show":7}"#, "no longer open"),
        ("internal/request", r#"{"visit":{"address":"9x9:m12"}}"#, "hex digits"),
        (
            "internal/file?name=cut.rmv&written=0&chosen=0&files=1&is_for_review=true",
            "*rmv",
            "Cannot review cut.rmv",
        ),
    ];
    for (path, body, complaint) in refusals {
        let (.., said) = server.request("POST", path, body.as_bytes());
        assert!(said.contains(complaint), "{said}");
    }
}

#[test]
fn no_answer_tells_where_the_hidden_mines_are() {
    let server = Server::start();
    let answers = ["3x2:u44", "3x2:u0c"].map(|id| {
        let game = server.open(id);
        let report = server.play(&game, tap(0, 0))["report"].take();
        assert_eq!(server.act(&game, json!("review")), "A game can be reviewed once it is over.");
        let mut model = server.model(&game);
        model["clock"].take();
        [report, model]
    });
    assert_eq!(answers[0], answers[1]);
}

#[test]
fn a_flag_on_the_largest_board_is_answered_with_one_cell() {
    let server = Server::start();
    let game = server.open("game=mines&width=255&height=255&mines=9000");
    let answer = server.play(&game, json!({ "play": { "flag": { "row": 1, "col": 2 } } }));
    assert_eq!(answer["report"]["cells"], json!([[257, 0]]));
    assert_eq!(answer["report"]["happenings"], json!(["flagged"]));
    assert!(answer.to_string().len() < 2000, "{answer}");
}

#[test]
fn a_search_holds_up_no_other_request_and_can_be_cancelled() {
    let server = Server::start();
    // No board of this size can be cleared without a guess, so the search never ends by itself.
    let game = server.open("game=mines&width=3&height=2&mines=1&board=no-guess");
    let wait = format!("internal/wait/{}", server.play(&game, tap(0, 0))["status"]["job"]);
    std::thread::scope(|scope| {
        scope.spawn(|| assert_eq!(server.request("POST", &wait, b"").0, 200));
        assert!(server.open("/").is_number());
        server.play(&game, json!("cancel"));
        assert_eq!(server.model(&game)["answer"]["words"], json!([["Cancelled."]]));
    });
}

#[test]
fn a_game_begun_in_the_browser_goes_on_in_the_terminal_and_back() {
    let server = Server::start();
    let game = server.open("4x3:u804");
    server.play(&game, tap(0, 3));
    assert!(server.sandbox.run("mines --resume", "f 0 0\n").contains("0  F 1 . ."));
    assert_eq!(server.model(&game)["board"]["hidden"], true);
    server.play(&game, json!("resume"));
    assert_eq!(server.model(&game)["board"]["palette"][0]["name"], "flag");
}

#[test]
fn a_busy_port_is_a_clear_error() {
    let server = Server::start();
    let port = server.host.rsplit(':').next().unwrap();
    server.sandbox.assert_refuses(
        &format!("web --no-open --port {port}"),
        2,
        &format!("cannot listen on port {port}"),
    );
}

#[cfg(unix)]
#[test]
fn a_signal_loses_no_move_that_waits_for_a_lock() {
    // The server rightly ignores a hang-up if these tests were started with `nohup`.
    for signal in ["INT", "TERM"] {
        let mut server = Server::start();
        let game = server.open("game=tictactoe&opponent=friend");
        server.play(&game, tap(0, 0));
        let lock = server.sandbox.lock_store();
        server.play(&game, tap(1, 1));
        crate::store::end_while_locked(&mut server.child, signal, lock);
        assert_eq!(server.sandbox.stored_events(), 2, "{signal}");
    }
}
