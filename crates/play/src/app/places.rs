//! Addresses, and the rooms that front ends have open.

use anyhow::{Context, Result};
use serde::Serialize;

use super::{App, GameRequest, OpenId, ReviewRequest};
use crate::job::{Found, Work};
use crate::rooms::{self, Act, Desk, Mistakes, Panel, Room};
use crate::{Failure, GameKey, Job, Now};

/// What an address has opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "id", rename_all = "snake_case")]
pub enum Place {
    Room(OpenId),
    Game(OpenId),
    Review(OpenId),
}

impl App {
    /// Opens a room, or with `play/LINK` a game, or with `review/KEY` the review of a stored one.
    pub fn enter(&mut self, address: &str, now: Now) -> Result<Place> {
        let number = |prefix: &str| address.strip_prefix(prefix)?.parse::<u64>().ok();
        if let Some(link) = address.strip_prefix("play/") {
            return self.open_requested(GameRequest::Link(link.to_owned()), now).map(Place::Game);
        }
        if let Some(key) = number("review/") {
            let recording = self.recording(ReviewRequest::Stored(GameKey(key as i64)))?;
            return self.review(recording).map(Place::Review);
        }
        let review = number("train/mistakes/").map(|id| self.reviews.peek(&OpenId(id)));
        let drills = review.map(|report| report.map(|it| it.drills.clone()).unwrap_or_default());
        let desk = &mut Desk { archive: &mut self.archive, rng: &mut self.fresh_seeds, now };
        let room = match drills {
            Some(drills) => Box::new(Mistakes::new(drills, desk)),
            None => rooms::open(address.trim_end_matches('/'), desk)?,
        };
        let id = self.next_id();
        self.rooms.push(id, room).into_iter().for_each(|(oldest, _)| self.scheduler.stop(oldest));
        self.visit(id, now, &mut |_, _| ()).map(|()| Place::Room(id))
    }

    /// The address at which the mistakes of a review are drilled.
    pub fn drills_of(review: OpenId) -> String {
        format!("train/mistakes/{}", review.0)
    }

    pub fn act(&mut self, id: OpenId, act: Act, now: Now) -> Result<()> {
        self.visit(id, now, &mut |room, desk| room.act(act.clone(), desk))
    }

    pub fn panel(&mut self, id: OpenId, now: Now) -> Result<Panel> {
        let mut panel = Panel::default();
        self.visit(id, now, &mut |room, desk| panel = room.panel(desk)).map(|()| panel)
    }

    pub fn close_room(&mut self, id: OpenId) {
        self.rooms.pop(&id);
        self.scheduler.stop(id);
    }

    pub(super) fn deliver_to_room(&mut self, id: OpenId, found: Result<Found, Failure>, now: Now) {
        let mut done = match found {
            Ok(Found::Room(done)) => Some(Ok(done)),
            other => other.err().map(Err),
        };
        _ = self.visit(id, now, &mut |room, desk| {
            done.take().into_iter().for_each(|it| room.take(it, desk))
        });
    }

    /// Lets `call` use a room, and then schedules what that needs.
    fn visit(
        &mut self,
        id: OpenId,
        now: Now,
        call: &mut dyn FnMut(&mut dyn Room, &mut Desk),
    ) -> Result<()> {
        let room = self
            .rooms
            .get_mut(&id)
            .context("that page is no longer open here, so load it again")?;
        let desk = &mut Desk { archive: &mut self.archive, rng: &mut self.fresh_seeds, now };
        call(&mut **room, desk);
        if room.has_moved_on() {
            self.scheduler.stop(id);
        }
        if let Some(task) = self.scheduler.job_of(id).is_none().then(|| room.task(desk)).flatten() {
            self.scheduler.start(id, None, || Job(Work::Room(task).into()));
        }
        Ok(())
    }
}
