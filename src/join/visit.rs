//! A stay in a room, which carries messages between the model and the network.

use std::time::{Duration, Instant};

use anyhow::Result;
use parlor_room::protocol::{FromClient, ToClient};
use parlor_text::Message;

use super::network::{Event, Network};
use super::socket::News;
use super::{Guest, RoomModel, RoomUrl, review};
use crate::clock::now;

/// A large room sends its standings once a second.
const TIME_FOR_STANDINGS: Duration = Duration::from_millis(1500);
/// How long leaving may wait for the last messages to go out.
const TIME_TO_LEAVE: Duration = Duration::from_secs(1);

/// A stay in a room, for a front end whose player's input has the type `I`.
pub struct Visit<I> {
    pub room: RoomModel,
    pub url: RoomUrl,
    greeting: FromClient,
    /// The last round whose review was asked for.
    reviewed_round: Option<u32>,
    network: Network<I>,
}

impl<I: Send + 'static> Visit<I> {
    /// Comes into the room, or says why that is not possible.
    pub fn enter(url: RoomUrl, guest: &Guest) -> Result<Self> {
        let mut network = Network::start(&url)?;
        let (state, key) = guest.come_in(&url, &mut network)?;
        let room = RoomModel::new(state, now().steady)?;
        let greeting = guest.greeting(key);
        let mut visit = Self { room, url, greeting, reviewed_round: None, network };
        // The standings are the last of what a newcomer is sent, so the first screen is then whole.
        let deadline = Instant::now() + TIME_FOR_STANDINGS;
        while let Some(news) = visit.network.news_before(deadline) {
            let is_last = matches!(news, News::Heard(ToClient::Standings { .. }));
            visit.take_news(news)?;
            if is_last {
                break;
            }
        }
        Ok(visit)
    }

    /// A function by which another thread gives [`wait`](Self::wait) the player's input.
    pub fn input_sender(&self) -> impl Fn(I) + Send + 'static {
        let inbox = self.network.to_inbox.clone();
        move |input| drop(inbox.send(Event::Input(input)))
    }

    /// Sends what the model has to send, and waits for one event, for at most `patience`. Returns
    /// the event if it is the player's input. Any other event changes the model.
    pub fn wait(&mut self, patience: Duration) -> Result<Option<I>, Message> {
        self.send_outgoing();
        self.order_review();
        let Ok(event) = self.network.inbox.recv_timeout(patience) else { return Ok(None) };
        match event {
            Event::Input(input) => return Ok(Some(input)),
            Event::Review { round, paragraphs } => self.room.take_review(round, paragraphs),
            Event::News(news) => self.take_news(news)?,
        }
        Ok(None)
    }

    /// Closes the socket. The seat stays the player's.
    pub fn leave(mut self) {
        self.send_outgoing();
        if self.network.outbox.take().is_none() {
            return;
        }
        let deadline = Instant::now() + TIME_TO_LEAVE;
        while let Some(news) = self.network.news_before(deadline) {
            if !matches!(news, News::Heard(_)) {
                break;
            }
        }
    }

    fn take_news(&mut self, news: News) -> Result<(), Message> {
        match news {
            News::Connected(outbox) => {
                self.network.outbox = Some(outbox);
                self.network.send(self.greeting.clone());
            }
            News::Heard(message) => self.room.hear(message, now().steady)?,
            News::Lost(_) | News::Closed => {
                self.network.outbox = None;
                self.room.lose_connection();
            }
            News::Failed(cause) => return Err(cause),
        }
        Ok(())
    }

    fn send_outgoing(&mut self) {
        for message in self.room.take_outgoing() {
            self.network.send(message);
        }
    }

    fn order_review(&mut self) {
        let Some((round, names)) = self.room.race_to_review() else { return };
        if self.reviewed_round.replace(round) == Some(round) {
            return;
        }
        let (url, inbox) = (self.url.clone(), self.network.to_inbox.clone());
        self.network.spawn(async move {
            let paragraphs = review::fetch(&url, round, names).await;
            let _ = inbox.send(Event::Review { round, paragraphs });
        });
    }
}
