//! The messages that are waiting to be written to one client. Posting never waits, so a slow client
//! holds no room up.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::extract::ws::Utf8Bytes;
use parlor_room::Farewell;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

/// The most bytes that may wait. The longest message, with a hundred boards, has about 70,000.
const MOST_BYTES: usize = 512 * 1024;

pub enum Outgoing {
    Text(Utf8Bytes),
    Goodbye(Farewell),
}

/// The room's end.
pub struct Outbox {
    sender: UnboundedSender<Outgoing>,
    bytes_waiting: Arc<AtomicUsize>,
}

/// The socket's end.
pub struct OutboxReader {
    receiver: UnboundedReceiver<Outgoing>,
    bytes_waiting: Arc<AtomicUsize>,
}

/// The client has fallen too far behind.
#[derive(Debug, PartialEq)]
pub struct Full;

pub fn new() -> (Outbox, OutboxReader) {
    let (sender, receiver) = mpsc::unbounded_channel();
    let bytes_waiting = Arc::default();
    (
        Outbox { sender, bytes_waiting: Arc::clone(&bytes_waiting) },
        OutboxReader { receiver, bytes_waiting },
    )
}

impl Outbox {
    /// If the socket has closed, the text is dropped. The room hears of that from the socket.
    pub fn post(&self, text: Utf8Bytes) -> Result<(), Full> {
        if self.bytes_waiting.fetch_add(text.len(), Ordering::Relaxed) > MOST_BYTES {
            return Err(Full);
        }
        let _ = self.sender.send(Outgoing::Text(text));
        Ok(())
    }

    /// Has the socket closed once the messages before this one are written.
    pub fn say_goodbye(self, farewell: Farewell) {
        let _ = self.sender.send(Outgoing::Goodbye(farewell));
    }
}

impl OutboxReader {
    /// The next thing to write, or `None` if the room has ended without a goodbye.
    pub async fn next(&mut self) -> Option<Outgoing> {
        let outgoing = self.receiver.recv().await?;
        if let Outgoing::Text(text) = &outgoing {
            self.bytes_waiting.fetch_sub(text.len(), Ordering::Relaxed);
        }
        Some(outgoing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn only_the_bytes_that_are_still_waiting_count() {
        let (outbox, mut reader) = new();
        let text = Utf8Bytes::from("x".repeat(MOST_BYTES / 2 + 1));
        for _ in 0..10 {
            assert_eq!(outbox.post(text.clone()), Ok(()));
            reader.next().await;
        }
        assert_eq!([(); 3].map(|()| outbox.post(text.clone())), [Ok(()), Ok(()), Err(Full)]);
    }
}
