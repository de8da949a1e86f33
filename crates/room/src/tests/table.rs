//! Stands in for the server: it follows a room's instructions at once, and keeps what each client was sent.

use std::collections::BTreeMap;

use parlor_core::{Budget, Pos, Rng};
use parlor_mines::Game;
use parlor_session::{Millis, Options};
use serde_json::{Value, json};

use crate::job::{Found, JobResult};
use crate::options::RoomRequest;
use crate::{ConnectionId, Entropy, FinishedRound, Instruction, Room, SavedRoom};

/// Any date will do, so long as it is not 0.
const FIRST_MOMENT: Millis = 1_800_000_000_000;

pub struct Table {
    pub room: Room,
    pub now: Millis,
    pub host_key: Value,
    /// The JSON of the room as it was last stored.
    pub stored: String,
    stored_runs: BTreeMap<u32, String>,
    pub runs_written: usize,
    pub rounds: Vec<FinishedRound>,
    /// Whether the results of jobs wait for [`deliver_results`](Self::deliver_results).
    pub are_jobs_slow: bool,
    results_held_back: Vec<JobResult>,
    pub is_deleted: bool,
    heard: BTreeMap<ConnectionId, Vec<Value>>,
    seqs: BTreeMap<ConnectionId, u64>,
    dealt: Option<Options>,
}

fn entropy(seed: u64) -> Entropy {
    let mut rng = Rng::new(seed);
    Box::new(move || rng.next_u64())
}

impl Table {
    /// A room with these options, and with no countdown unless they give one.
    pub fn new(options: Value) -> Self {
        Self::seeded(options, 1)
    }

    pub fn seeded(mut options: Value, seed: u64) -> Self {
        options.as_object_mut().unwrap().entry("countdown").or_insert(0.into());
        let options = serde_json::from_value::<RoomRequest>(options).unwrap().check().unwrap();
        let (room, host_key) = Room::new(options, entropy(seed), FIRST_MOMENT);
        Self {
            stored: serde_json::to_string(&room.saved()).unwrap(),
            room,
            now: FIRST_MOMENT,
            host_key: json!(host_key),
            stored_runs: BTreeMap::new(),
            runs_written: 0,
            rounds: Vec::new(),
            are_jobs_slow: false,
            results_held_back: Vec::new(),
            is_deleted: false,
            heard: BTreeMap::new(),
            seqs: BTreeMap::new(),
            dealt: None,
        }
    }

    /// A room in which the host, Ada, and Bo have begun a round.
    pub fn with_round(options: Value) -> (Self, ConnectionId, ConnectionId) {
        let mut table = Self::new(options);
        let (ada, bo) = (table.join_as_host("Ada"), table.join("Bo"));
        table.start(ada);
        (table, ada, bo)
    }

    /// Starts the room again from what was stored, as after `kill -9`.
    pub fn crash(&mut self) {
        let saved: SavedRoom = serde_json::from_str(&self.stored).unwrap();
        let runs = self.stored_runs.values().map(|run| serde_json::from_str(run).unwrap());
        self.room = Room::restore(saved, runs.collect(), entropy(self.now));
        self.results_held_back.clear();
        self.wait(0);
    }

    /// A new connection, whose first message is this one.
    pub fn connect(&mut self, message: Value) -> ConnectionId {
        let client = ConnectionId(self.heard.len() as u64);
        self.heard.insert(client, Vec::new());
        self.say(client, message);
        client
    }

    pub fn join(&mut self, name: &str) -> ConnectionId {
        self.connect(json!({ "type": "join", "name": name }))
    }

    pub fn join_as_host(&mut self, name: &str) -> ConnectionId {
        self.connect(json!({ "type": "join", "name": name, "key": self.host_key }))
    }

    pub fn watch_as_host(&mut self) -> ConnectionId {
        self.connect(json!({ "type": "watch", "key": self.host_key }))
    }

    /// Takes the seat of `client` again, on a new connection.
    pub fn rejoin(&mut self, client: ConnectionId) -> ConnectionId {
        let key = self.last(client, "welcome")["key"].clone();
        let again = self.connect(json!({ "type": "join", "key": key }));
        self.seqs.insert(again, self.last(again, "round")["seq"].as_u64().unwrap_or(0));
        again
    }

    pub fn disconnect(&mut self, client: ConnectionId) {
        self.room.disconnect(client, self.now);
        self.follow_instructions();
    }

    pub fn start(&mut self, host: ConnectionId) {
        self.seqs.clear();
        self.say(host, json!({ "type": "start" }));
    }

    pub fn say(&mut self, client: ConnectionId, message: Value) {
        self.room.hear(client, serde_json::from_value(message).unwrap(), self.now);
        self.follow_instructions();
    }

    /// Says `message`, and returns the reason why the room refuses it.
    pub fn refusal(&mut self, client: ConnectionId, message: Value) -> Value {
        let errors_before = self.all(client, "error").len();
        self.say(client, message);
        self.all(client, "error")
            .get(errors_before)
            .map_or(Value::Null, |error| error["reason"].clone())
    }

    /// Sends `fields` as the client's next move, and returns the answer.
    pub fn play(&mut self, client: ConnectionId, mut fields: Value) -> Value {
        let seq = self.seqs.entry(client).or_default();
        *seq += 1;
        fields["type"] = "move".into();
        fields["seq"] = (*seq).into();
        let heard_before = self.heard[&client].len();
        self.say(client, fields);
        let is_answer = |message: &&Value| message["type"] == "moved" || message["type"] == "error";
        self.heard[&client][heard_before..].iter().find(is_answer).unwrap().clone()
    }

    pub fn click(&mut self, client: ConnectionId, action: &str, cell: Pos) -> Value {
        self.play(client, json!({ "action": action, "row": cell.row, "col": cell.col }))
    }

    /// Lets time pass, and wakes the room whenever it has asked to be woken.
    pub fn wait(&mut self, time: Millis) {
        let until = self.now + time;
        while !self.is_deleted && self.room.next_event() <= until {
            self.now = self.now.max(self.room.next_event());
            self.room.advance(self.now);
            self.follow_instructions();
        }
        self.now = until;
    }

    pub fn heard(&self, client: ConnectionId) -> &[Value] {
        &self.heard[&client]
    }

    pub fn all(&self, client: ConnectionId, kind: &str) -> Vec<&Value> {
        self.heard[&client].iter().filter(|message| message["type"] == kind).collect()
    }

    /// The latest message of this `kind` that the client was sent, or null.
    pub fn last(&self, client: ConnectionId, kind: &str) -> Value {
        self.all(client, kind).pop().cloned().unwrap_or_default()
    }

    /// One `field` of each player in the standings, once they have caught up.
    pub fn standings(&mut self, client: ConnectionId, field: &str) -> Value {
        self.wait(1000);
        column(&self.last(client, "standings")["players"], field)
    }

    /// The options of the board that was last dealt, with its secrets.
    pub fn board_options(&self) -> Options {
        self.dealt.clone().expect("a board has been dealt")
    }

    /// The game of Mines that is being raced, as it began.
    pub fn mines(&self) -> Game {
        let Options::Mines(options) = self.board_options() else { panic!("it is not Mines") };
        options.game().unwrap()
    }

    /// Opens every safe cell for `client`, a tenth of a second apart.
    pub fn clear_board(&mut self, client: ConnectionId) {
        let mut game = self.mines();
        for cell in game.level().size().places() {
            if !game.board().cells()[cell].is_mine() && !game.uncover(cell).is_empty() {
                self.wait(100);
                self.click(client, "open", cell);
            }
        }
    }

    pub fn deliver_results(&mut self) {
        for result in std::mem::take(&mut self.results_held_back) {
            if let Some(Found::Deal(deal)) = &result.found {
                self.dealt = Some(deal.setup.options.clone());
            }
            self.room.deliver(result, self.now);
        }
        self.follow_instructions();
    }

    fn follow_instructions(&mut self) {
        while let instructions = self.room.take_instructions()
            && !instructions.is_empty()
        {
            for instruction in instructions {
                self.follow(instruction);
            }
        }
    }

    fn follow(&mut self, instruction: Instruction) {
        let mut send = |to, message| self.heard.get_mut(&to).unwrap().push(message);
        match instruction {
            Instruction::Send { to, message } => {
                for client in to {
                    send(client, json!(message));
                }
            }
            Instruction::Refuse { to, refusal } => {
                send(to, json!({ "type": "error", "reason": refusal.reason() }));
            }
            Instruction::SendAway { to, farewell } => {
                send(to, json!({ "type": "goodbye", "reason": farewell }));
            }
            Instruction::Run(job) => {
                self.results_held_back.push(job.run(&mut Budget::new()));
                if !self.are_jobs_slow {
                    self.deliver_results();
                }
            }
            // A job may end just before it is stopped, so the room must be ready for its result.
            Instruction::StopJob => {}
            Instruction::Save(changes) => {
                self.stored = serde_json::to_string(&changes.room).unwrap();
                for run in &changes.runs {
                    self.stored_runs.insert(run.seat(), serde_json::to_string(run).unwrap());
                }
                if !changes.room.has_open_round() {
                    self.stored_runs.clear();
                }
                self.runs_written += changes.runs.len();
                self.rounds.extend(changes.round);
            }
            Instruction::Delete => self.is_deleted = true,
        }
    }
}

/// One `field` of each object in a `list`.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// The character for `cell` in a message's `rows`.
pub fn shown_at(message: &Value, cell: Pos) -> char {
    message["rows"][cell.row].as_str().unwrap().chars().nth(cell.col).unwrap()
}
