//! The thread that talks to the server, and the one inbox that a front end waits on.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Instant;

use anyhow::Result;
use parlor_room::protocol::FromClient;
use parlor_text::Paragraph;
use tokio::runtime::{self, Runtime};
use tokio::sync::mpsc::UnboundedSender;

use super::RoomUrl;
use super::socket::{self, News};

/// When this many events are waiting, their senders wait too, so a flood cannot fill the memory.
const INBOX_SIZE: usize = 64;

/// Everything that a front end waits for comes through one inbox, so that nothing is polled.
pub enum Event<I> {
    Input(I),
    News(News),
    Review { round: u32, paragraphs: Vec<Paragraph> },
}

pub struct Network<I> {
    /// `None` only while the network is being dropped.
    runtime: Option<Runtime>,
    /// `None` while there is no socket.
    pub outbox: Option<UnboundedSender<FromClient>>,
    pub inbox: Receiver<Event<I>>,
    pub to_inbox: SyncSender<Event<I>>,
}

impl<I: Send + 'static> Network<I> {
    pub fn start(url: &RoomUrl) -> Result<Self> {
        let runtime =
            runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let (to_inbox, inbox) = mpsc::sync_channel(INBOX_SIZE);
        let reports = to_inbox.clone();
        runtime.spawn(socket::keep_open(url.clone(), move |news| {
            drop(reports.send(Event::News(news)))
        }));
        Ok(Self { runtime: Some(runtime), outbox: None, inbox, to_inbox })
    }

    /// The next news of the socket, or `None` once `deadline` has passed. Other events are dropped.
    pub fn news_before(&self, deadline: Instant) -> Option<News> {
        loop {
            let time_left = deadline.checked_duration_since(Instant::now())?;
            if let Event::News(news) = self.inbox.recv_timeout(time_left).ok()? {
                return Some(news);
            }
        }
    }

    /// If the socket has just failed, `message` is dropped. The model sends its moves again.
    pub fn send(&self, message: FromClient) {
        if let Some(outbox) = &self.outbox {
            let _ = outbox.send(message);
        }
    }

    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        if let Some(runtime) = &self.runtime {
            runtime.spawn(task);
        }
    }
}

impl<I> Drop for Network<I> {
    /// Dropping the runtime would wait for a review's search, or for the look-up of a name.
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}
