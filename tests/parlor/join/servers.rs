//! The servers that `parlor join` is tried against, all on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::thread;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::Sandbox;

/// A `parlor serve`, which is killed when it is dropped.
pub struct Server {
    child: Child,
    pub address: String,
}

pub struct Room {
    pub url: String,
    pub host_key: String,
}

impl Server {
    pub fn start(sandbox: &Sandbox) -> Self {
        Self::start_at(sandbox, "127.0.0.1:0")
    }

    pub fn start_at(sandbox: &Sandbox, address: &str) -> Self {
        let mut command = sandbox.command(&format!("serve --listen {address}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: url.trim_start_matches("http://").trim_end_matches('/').to_owned() }
    }

    /// Makes a room that has `options`, and no countdown.
    pub fn room(&self, mut options: Value) -> Room {
        options["countdown"] = json!(0);
        let (body, host) = (options.to_string(), &self.address);
        let mut stream = TcpStream::connect(host).unwrap();
        let head =
            format!("POST /api/rooms HTTP/1.0\r\nHost: {host}\r\nContent-Length: {}", body.len());
        write!(stream, "{head}\r\nContent-Type: application/json\r\n\r\n{body}").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        let room: Value = serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap();
        let text = |field: &str| room[field].as_str().unwrap().to_owned();
        Room { url: text("url"), host_key: text("host_key") }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// One connection to a made-up server.
pub struct Mock(WebSocket<TcpStream>);

impl Mock {
    /// Has `script` play the server, with a function that accepts the next connection. Returns the
    /// link to its room.
    pub fn serve(script: impl FnOnce(&dyn Fn() -> Self) + Send + 'static) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/rooms/MOCK", listener.local_addr().unwrap());
        let accept = move || Self(tungstenite::accept(listener.accept().unwrap().0).unwrap());
        thread::spawn(move || script(&accept));
        url
    }

    pub fn send(&mut self, message: Value) -> &mut Self {
        // A client that has been sent nonsense may have hung up already.
        let _ = self.0.send(Message::text(message.to_string()));
        self
    }

    pub fn read(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                return serde_json::from_str(&text).unwrap();
            }
        }
    }

    /// Seats the client as `name` in a round of Mines that has these `rows`, after `seq` moves.
    pub fn deal(&mut self, name: &str, rows: &[&str], seq: u64) -> &mut Self {
        let options = json!({
            "game": "mines", "level": "beginner", "penalty": 5, "time_limit": 900, "wins": 2,
            "countdown": 0,
        });
        self.send(json!({"type": "welcome", "name": name, "key": "secret"}));
        self.send(json!({
            "type": "room", "options": options, "locked": false, "round": 1, "playing": true,
            "name": name, "host": false,
        }));
        self.send(json!({
            "type": "round", "round": 1, "rows": rows, "seq": seq, "state": "playing",
            "elapsed": 0, "time_left": 900, "mines": 1,
        }));
        let own = json!({"name": name, "progress": 0, "wins": 0, "state": "playing"});
        self.send(json!({"type": "standings", "players": [own]}))
    }

    pub fn wait_for_hang_up(&mut self) {
        while self.0.read().is_ok() {}
    }
}
