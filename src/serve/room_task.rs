//! The task that runs one room. It passes the room its mail and the time, and does what the room
//! asks for.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::extract::ws::Utf8Bytes;
use parlor_room::options::Options;
use parlor_room::{
    ConnectionId, Farewell, FinishedRound, Job, Key, Refusal, Room, SavedRoom, Task,
};
use parlor_session::Millis;
use tokio::sync::mpsc;
use tracing::{error, info};

use super::client_address::ClientAddress;
use super::code::Code;
use super::directory::{Mail, RoomHandle};
use super::file::{RoomId, StoredRoom};
use super::outbox::Outbox;
use super::{Server, now, secret_number, words};

/// While this much mail waits for a room, its sockets read no more.
const INBOX_SIZE: usize = 256;
/// How long a room waits before it tries again to store itself, as after the disk was full.
const TIME_BETWEEN_TRIES: Millis = 5_000;

struct RoomTask {
    server: Arc<Server>,
    handle: Arc<RoomHandle>,
    room: Room,
    connections: HashMap<ConnectionId, Connection>,
    /// The rounds that could not be stored yet.
    unsaved_rounds: Vec<FinishedRound>,
    /// When to try again, if the room could not be stored.
    save_again_at: Option<Millis>,
}

struct Connection {
    address: ClientAddress,
    outbox: Outbox,
}

/// Makes a room, stores it and starts its task. Returns the room and its host's key.
pub async fn create(server: &Arc<Server>, options: Options) -> Result<(Arc<RoomHandle>, Key)> {
    let (room, host_key) = Room::new(options, Box::new(secret_number), now());
    let code = Code::new(server.code_prefix, secret_number());
    let id = server.file.add_room(&code, room.saved()).await?;
    info!(room = id.0, game = ?options.game.kind(), "room made");
    Ok((start(server, id, code, room), host_key))
}

/// Starts the task of a room that was stored before the server started.
pub fn resume(server: &Arc<Server>, stored: StoredRoom) {
    start(server, stored.id, stored.code, Room::restore(stored.room, Box::new(secret_number)));
}

fn start(server: &Arc<Server>, id: RoomId, code: Code, room: Room) -> Arc<RoomHandle> {
    let (inbox, mail) = mpsc::channel(INBOX_SIZE);
    let handle = Arc::new(RoomHandle::new(id, code, room.options(), inbox));
    server.rooms.insert(Arc::clone(&handle));
    let task = RoomTask {
        server: Arc::clone(server),
        handle: Arc::clone(&handle),
        room,
        connections: HashMap::new(),
        unsaved_rounds: Vec::new(),
        save_again_at: None,
    };
    tokio::spawn(task.run(mail));
    handle
}

impl RoomTask {
    async fn run(mut self, mut inbox: mpsc::Receiver<Mail>) {
        loop {
            let wake_at = self.room.next_event().min(self.save_again_at.unwrap_or(Millis::MAX));
            let wait = Duration::from_millis(wake_at.saturating_sub(now()));
            match tokio::time::timeout(wait, inbox.recv()).await.ok().flatten() {
                Some(Mail::Connected { id, address, outbox }) => {
                    self.connections.insert(id, Connection { address, outbox });
                }
                // A connection that was sent away may still have messages in the inbox.
                Some(Mail::Heard(id, _)) if !self.connections.contains_key(&id) => {}
                Some(Mail::Heard(id, message)) => self.room.hear(id, message, now()),
                Some(Mail::Misheard(id, error)) => self.post(id, error),
                Some(Mail::Disconnected(id)) => drop(self.forget(id)),
                Some(Mail::Found(result)) => self.room.deliver(*result, now()),
                Some(Mail::Stop(_done)) => return self.stop().await,
                None => self.room.advance(now()),
            }
            if self.do_tasks().await.is_break() {
                return;
            }
            if self.save_again_at.is_some_and(|at| at <= now()) {
                self.save(self.room.saved()).await;
            }
        }
    }

    /// Does what the room has asked for. Breaks if the room has been deleted.
    async fn do_tasks(&mut self) -> ControlFlow<()> {
        // Dropping a slow client can give the room more to ask for.
        while let tasks = self.room.take_tasks()
            && !tasks.is_empty()
        {
            for task in tasks {
                match task {
                    Task::Send { to, message } => {
                        let text = words::json_of(&message);
                        for id in to {
                            self.post(id, text.clone());
                        }
                    }
                    Task::Refuse { to, refusal } => self.refuse(to, &refusal),
                    Task::SendAway { to, farewell } => self.send_away(to, farewell),
                    Task::Run(job) => self.start_job(job),
                    Task::Save { room, round } => {
                        if let Some(FinishedRound { number, players, .. }) = &round {
                            let (room, players) = (self.handle.id.0, players.len());
                            info!(room, round = number, players, "round ended");
                        }
                        self.unsaved_rounds.extend(round);
                        self.save(*room).await;
                    }
                    Task::Delete => {
                        self.delete().await;
                        return ControlFlow::Break(());
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// A client that has fallen too far behind is sent away, and catches up when it comes back.
    fn post(&mut self, id: ConnectionId, text: Utf8Bytes) {
        if self.connections.get(&id).is_some_and(|client| client.outbox.post(text).is_err()) {
            self.send_away(id, Farewell::TooSlow);
        }
    }

    fn forget(&mut self, id: ConnectionId) -> Option<Connection> {
        self.room.disconnect(id, now());
        self.connections.remove(&id)
    }

    fn send_away(&mut self, id: ConnectionId, farewell: Farewell) {
        if let Some(connection) = self.forget(id) {
            connection.outbox.say_goodbye(farewell);
        }
    }

    fn send_everyone_away(&mut self, farewell: Farewell) {
        for (_, connection) in self.connections.drain() {
            connection.outbox.say_goodbye(farewell);
        }
    }

    fn refuse(&mut self, id: ConnectionId, refusal: &Refusal) {
        self.post(id, words::error_for(refusal));
        if *refusal == Refusal::WrongKey
            && let Some(&Connection { address, .. }) = self.connections.get(&id)
        {
            self.server.gate.count_wrong_guess(address);
            if self.server.gate.is_barred(address) {
                self.send_away(id, Farewell::TooManyGuesses);
            }
        }
    }

    fn start_job(&self, job: Job) {
        let (server, handle) = (Arc::clone(&self.server), Arc::clone(&self.handle));
        let failure = job.failure();
        tokio::spawn(async move {
            let result = server.play_workers.run(|budget| job.run(budget)).await;
            let _ = handle.inbox.send(Mail::Found(Box::new(result.unwrap_or(failure)))).await;
        });
    }

    /// If the room cannot be stored, play goes on, and the rounds are kept for the next try.
    async fn save(&mut self, room: SavedRoom) {
        let saving = self.server.file.save_room(self.handle.id, room, self.unsaved_rounds.clone());
        match saving.await {
            Ok(()) => {
                self.unsaved_rounds.clear();
                self.save_again_at = None;
            }
            Err(cause) => {
                error!(
                    room = self.handle.id.0,
                    cause = format!("{cause:#}"),
                    "cannot store a room"
                );
                self.save_again_at = Some(now() + TIME_BETWEEN_TRIES);
            }
        }
    }

    async fn stop(&mut self) {
        if self.room.has_open_round() || self.save_again_at.is_some() {
            self.save(self.room.saved()).await;
        }
        self.send_everyone_away(Farewell::Stopping);
    }

    async fn delete(&mut self) {
        let room = self.handle.id.0;
        self.server.rooms.remove(&self.handle.code);
        match self.server.file.delete_room(self.handle.id).await {
            Ok(()) => info!(room, "room deleted"),
            Err(cause) => error!(room, cause = format!("{cause:#}"), "cannot delete a room"),
        }
        self.send_everyone_away(Farewell::Closed);
    }
}
