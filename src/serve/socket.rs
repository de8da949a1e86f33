//! The task that carries one client's messages to a room, and the room's messages back.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use futures_util::SinkExt;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parlor_room::protocol::FromClient;
use parlor_room::{ConnectionId, Farewell};
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};

use super::client_address::ClientAddress;
use super::directory::{Mail, Outgoing, RoomHandle};
use super::gate::{SocketPass, quota};
use super::words;

/// The most bytes in a client's message. The longest that makes sense has about 300.
pub const LONGEST_MESSAGE: usize = 4096;
/// The default of 128 KiB would make 10,000 sockets take more than a gigabyte.
const BUFFER_SIZE: usize = 1024;
/// A client that sends faster than this is read more slowly, so that none of its moves is lost.
const MESSAGES: Quota = quota(500, Duration::from_millis(10));
/// A client that falls this many messages behind is dropped. A whole burst of moves must fit.
const OUTBOX_SIZE: usize = 1024;
const TIME_FOR_A_WRITE: Duration = Duration::from_secs(20);
const TIME_FOR_A_GOODBYE: Duration = Duration::from_secs(1);
/// Pings find the clients that have vanished, and keep proxies from closing a quiet socket.
const TIME_BETWEEN_PINGS: Duration = Duration::from_secs(25);
const LONGEST_SILENCE: Duration = Duration::from_secs(120);

struct Socket {
    id: ConnectionId,
    socket: WebSocket,
    room: Arc<RoomHandle>,
    pace: DefaultDirectRateLimiter,
    last_heard_at: Instant,
    /// Whether the client has asked to join or to watch. Until then, its pongs do not count.
    is_introduced: bool,
}

/// Why a socket's task ends.
enum Parting {
    /// The client has gone, or cannot be written to.
    Gone,
    SentAway(Farewell),
}

pub fn accept(
    upgrade: WebSocketUpgrade,
    room: Arc<RoomHandle>,
    address: ClientAddress,
    pass: SocketPass,
) -> Response {
    upgrade
        .max_message_size(LONGEST_MESSAGE)
        .max_frame_size(LONGEST_MESSAGE)
        .read_buffer_size(BUFFER_SIZE)
        .write_buffer_size(BUFFER_SIZE)
        .on_upgrade(async move |socket| {
            Socket::new(socket, room).run(address).await;
            drop(pass);
        })
}

impl Socket {
    fn new(socket: WebSocket, room: Arc<RoomHandle>) -> Self {
        static SOCKETS_SO_FAR: AtomicU64 = AtomicU64::new(0);
        Self {
            id: ConnectionId(SOCKETS_SO_FAR.fetch_add(1, Ordering::Relaxed)),
            socket,
            room,
            pace: RateLimiter::direct(MESSAGES),
            last_heard_at: Instant::now(),
            is_introduced: false,
        }
    }

    async fn run(mut self, address: ClientAddress) {
        let (outbox, mut outgoing) = mpsc::channel(OUTBOX_SIZE);
        self.tell_room(Mail::Connected { id: self.id, address, outbox }).await;
        let Err(parting) = self.carry(&mut outgoing).await;
        self.tell_room(Mail::Disconnected(self.id)).await;
        let _ = timeout(TIME_FOR_A_GOODBYE, self.close(parting)).await;
    }

    async fn carry(
        &mut self,
        outgoing: &mut mpsc::Receiver<Outgoing>,
    ) -> Result<std::convert::Infallible, Parting> {
        let mut pings = interval_at(Instant::now() + TIME_BETWEEN_PINGS, TIME_BETWEEN_PINGS);
        loop {
            tokio::select! {
                // Writing comes first, so that a client who sends much cannot fill its own outbox.
                biased;
                next = outgoing.recv() => match next {
                    Some(Outgoing::Text(text)) => self.write(Message::Text(text)).await?,
                    Some(Outgoing::Goodbye(farewell)) => return Err(Parting::SentAway(farewell)),
                    None if self.room.inbox.is_closed() => return Err(Parting::Gone),
                    None => return Err(Parting::SentAway(Farewell::TooSlow)),
                },
                _ = pings.tick() => self.ping().await?,
                next = self.socket.recv() => match next {
                    Some(Ok(message)) => self.read(message).await?,
                    Some(Err(error)) if is_too_long(&error) => {
                        return Err(Parting::SentAway(Farewell::TooLong));
                    }
                    Some(Err(_)) | None => return Err(Parting::Gone),
                },
            }
        }
    }

    async fn read(&mut self, message: Message) -> Result<(), Parting> {
        while self.pace.check().is_err() {
            tokio::time::sleep(MESSAGES.replenish_interval()).await;
        }
        match message {
            Message::Text(_) | Message::Binary(_) => {
                let mail = self.understand(&message.into_data());
                self.tell_room(mail).await;
            }
            Message::Close(_) => return Err(Parting::Gone),
            Message::Ping(_) | Message::Pong(_) => {}
        }
        if self.is_introduced {
            self.last_heard_at = Instant::now();
        }
        Ok(())
    }

    fn understand(&mut self, json: &[u8]) -> Mail {
        match serde_json::from_slice(json) {
            Ok(message) => {
                self.is_introduced |=
                    matches!(message, FromClient::Join { .. } | FromClient::Watch { .. });
                Mail::Heard(self.id, message)
            }
            Err(error) => Mail::Misheard(self.id, words::error_for_json(&error)),
        }
    }

    async fn ping(&mut self) -> Result<(), Parting> {
        if self.last_heard_at.elapsed() > LONGEST_SILENCE {
            return Err(Parting::SentAway(Farewell::Silent));
        }
        self.write(Message::Ping(Default::default())).await
    }

    async fn write(&mut self, message: Message) -> Result<(), Parting> {
        match timeout(TIME_FOR_A_WRITE, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Parting::Gone),
        }
    }

    /// If the room has ended, its goodbye is in the outbox, so a failure needs no answer here.
    async fn tell_room(&mut self, mail: Mail) {
        let _ = self.room.inbox.send(mail).await;
    }

    async fn close(&mut self, parting: Parting) -> Result<(), axum::Error> {
        let Parting::SentAway(farewell) = parting else { return self.socket.close().await };
        self.socket.send(Message::Text(words::goodbye_for(farewell))).await?;
        let frame = CloseFrame { code: close_code::NORMAL, reason: Utf8Bytes::default() };
        self.socket.send(Message::Close(Some(frame))).await?;
        // Closing with unread data resets the connection, and the goodbye could then be lost.
        while let Some(Ok(_)) = self.socket.recv().await {}
        Ok(())
    }
}

fn is_too_long(error: &axum::Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_)))
}
