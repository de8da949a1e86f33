//! The screens that are open, and whether anybody is at each.
//!
//! A screen that the player leaves stays open, so that Back finds it as it was.

use std::num::NonZeroUsize;

use lru::LruCache;
use parlor_history::{Archive, BEAT, GameKey};
use parlor_session::{Millis, Now};
use parlor_text::{Message, message};

use crate::context::{Context, Services};
use crate::job::FinishedJob;
use crate::protocol::{Shown, Status};
use crate::route::Route;
use crate::scheduler::ScreenId;
use crate::screens::game::{self, GameScreen};
use crate::screens::{self, OpenScreen, Opening, Reviewed, ReviewedAction, Update, foreign_action};

/// A page cannot be relied on to close what it opens, so only this many screens are kept.
const MOST_OPEN: NonZeroUsize = NonZeroUsize::new(32).unwrap();

/// A page that has sent no request for this long is taken to be closed. While a game's clock runs,
/// an open page sends a request (a *beat*) every [`BEAT`] milliseconds.
const SILENCE: Millis = 10 * BEAT;

pub struct OpenScreens {
    entries: LruCache<ScreenId, Entry>,
    last_id: u64,
    serves_pages: bool,
}

struct Entry {
    screen: Box<dyn OpenScreen>,
    /// The finished games behind the screen, if it is the review of any.
    reviewed: Option<Reviewed>,
    /// The [steady](Now::steady) time of the last request for the screen, or `None` if the player
    /// has left it.
    last_heard: Option<Millis>,
    /// The route that the screen asked for when its job ended. The player goes there when the
    /// screen is next shown.
    onward: Option<Route>,
    /// How many replies have shown the screen.
    replies: u64,
}

impl OpenScreens {
    pub fn new(entropy: u64, serves_pages: bool) -> Self {
        // A page may remember an ID from an earlier run, which must not name a screen of this run.
        // The shift keeps the IDs within the whole numbers that JavaScript can hold.
        Self { entries: LruCache::new(MOST_OPEN), last_id: entropy >> 24, serves_pages }
    }

    /// Whether the screen is open, with nobody at it.
    pub fn is_left(&self, id: ScreenId) -> bool {
        self.entries.peek(&id).is_some_and(|entry| entry.last_heard.is_none())
    }

    /// Returns the ID of the screen that shows `route`. The screen is new, unless the route leads to
    /// a game that is still open here. A new screen is taken to the `bookmark` before it starts a job.
    pub fn open(
        &mut self,
        route: Route,
        bookmark: Option<&str>,
        services: &mut Services,
        now: Now,
    ) -> Result<ScreenId, Message> {
        self.last_id += 1;
        let id = ScreenId(self.last_id);
        let (screen, reviewed) = match screens::open(route, &mut services.lend_to(id, now))? {
            Opening::Screen(screen) => (screen, None),
            Opening::Review(review) => (review.screen, review.reviewed),
            Opening::Game(game) => {
                if let Some(key) = game.key()
                    && let Some((holder, screen)) = self.screen_to_reuse(key, &services.archive)
                {
                    game.reuse(screen);
                    self.come_back_to(holder, services, now)?;
                    return Ok(holder);
                }
                (game.open(&mut services.lend_to(id, now))?, None)
            }
        };
        self.make_room(services, now);
        let last_heard = Some(now.steady);
        self.entries.put(id, Entry { screen, reviewed, last_heard, onward: None, replies: 0 });
        self.attend(id, services, now, |screen, context| {
            if let Some(bookmark) = bookmark {
                screen.restore(bookmark, context);
            }
        })?;
        Ok(id)
    }

    /// Closes the screen that was used longest ago, if no more may be open. A screen that somebody
    /// is at, such as a paused game in another tab, goes only when no screen has been left.
    fn make_room(&mut self, services: &mut Services, now: Now) {
        if self.entries.len() < MOST_OPEN.get() {
            return;
        }
        let oldest_first = || self.entries.iter().rev().map(|(&id, _)| id);
        let oldest_left = oldest_first().find(|&id| self.is_left(id));
        if let Some(id) = oldest_left.or(oldest_first().next()) {
            self.close(id, services, now);
        }
    }

    /// The screen that has the game at `key` open, if the player has left that screen or the game is
    /// not stored yet. A stored game that somebody is playing is opened a second time, as it would be
    /// by another Parlor, but a game that is not stored can be open only once.
    fn screen_to_reuse(
        &mut self,
        key: GameKey,
        archive: &Archive,
    ) -> Option<(ScreenId, &mut GameScreen)> {
        self.entries.iter_mut().find_map(|(&id, entry)| {
            let is_left = entry.last_heard.is_none();
            let screen = entry.screen.as_game()?;
            let can_reuse = screen.has_unstored_game(key, archive)
                || (is_left && screen.has_stored_game(key, archive));
            can_reuse.then_some((id, screen))
        })
    }

    /// Closes the screen that has the game at `key` open, and gives the game up. The screen
    /// `asker`, where the player asked for this, is then brought up to date.
    pub fn give_up_open_game(
        &mut self,
        key: GameKey,
        asker: ScreenId,
        services: &mut Services,
        now: Now,
    ) -> Result<(), Message> {
        if let Some((holder, _)) = self.screen_to_reuse(key, &services.archive) {
            self.close(holder, services, now);
        }
        game::give_up(key, &mut services.lend_to(asker, now))?;
        self.come_back_to(asker, services, now)
    }

    /// Lets `change` use a screen on behalf of its front end, and then lets the screen start the
    /// job that it needs.
    pub fn attend<T>(
        &mut self,
        id: ScreenId,
        services: &mut Services,
        now: Now,
        change: impl FnOnce(&mut dyn OpenScreen, &mut Context) -> T,
    ) -> Result<T, Message> {
        let entry = self.entry(id)?;
        let context = &mut services.lend_to(id, now);
        let answer = change(&mut *entry.screen, context);
        if entry.last_heard.is_some() {
            entry.last_heard = Some(now.steady);
            entry.screen.advance(context);
        } else {
            // A closing page sends its requests in no fixed order, so a move may arrive after
            // `Leave`. The move counts, but must not leave a clock running.
            entry.screen.leave(context);
        }
        Ok(answer)
    }

    pub fn deliver(&mut self, id: ScreenId, job: &FinishedJob, services: &mut Services, now: Now) {
        let Some(entry) = self.entries.peek_mut(&id) else { return };
        let context = &mut services.lend_to(id, now);
        let onward = entry.screen.receive(job, context);
        if entry.last_heard.is_some() {
            entry.onward = onward;
            entry.screen.advance(context);
        }
    }

    /// Where `action` leads from the review that the screen `id` shows.
    pub fn route_of(&mut self, id: ScreenId, action: ReviewedAction) -> Result<Route, Message> {
        self.entry(id)?.reviewed.as_ref().ok_or_else(foreign_action)?.route_of(action)
    }

    pub fn take_onward_route(&mut self, id: ScreenId) -> Option<Route> {
        self.entries.peek_mut(&id)?.onward.take()
    }

    pub fn show(
        &mut self,
        id: ScreenId,
        services: &mut Services,
        now: Now,
    ) -> Result<Shown, Message> {
        let screen = self.entry(id)?.screen.model(&mut services.lend_to(id, now));
        Ok(Shown { status: self.status(id, true, services, now)?, screen })
    }

    pub fn report(
        &mut self,
        id: ScreenId,
        services: &mut Services,
        now: Now,
    ) -> Result<Option<Update>, Message> {
        Ok(self.entry(id)?.screen.report(&mut services.lend_to(id, now)))
    }

    /// The status for a reply that shows the screen or reports its changes.
    pub fn status(
        &mut self,
        id: ScreenId,
        with_memo: bool,
        services: &mut Services,
        now: Now,
    ) -> Result<Status, Message> {
        let entry = self.entry(id)?;
        entry.replies += 1;
        let screen = &entry.screen;
        let reviewed = entry.reviewed.as_ref();
        let route = match reviewed.and_then(|reviewed| reviewed.route.clone()) {
            Some(route) => route,
            None => screen.route(&services.lend_to(id, now)),
        };
        let job = services.scheduler.job_of(id);
        Ok(Status {
            id,
            serial: entry.replies,
            title: screen.title(),
            address: route.address(),
            memo: with_memo.then(|| route.memo()).flatten(),
            bookmark: screen.bookmark(now),
            offers: reviewed.map(Reviewed::offers).unwrap_or_default(),
            job,
            is_waiting: job.is_some() && screen.is_waiting(),
            changes_in: screen.changes_in(now),
            is_timing: screen.is_timing(),
            now: now.steady,
        })
    }

    pub fn leave(&mut self, id: ScreenId, services: &mut Services, now: Now) {
        if let Some(entry) = self.entries.peek_mut(&id) {
            entry.last_heard = None;
            entry.onward = None;
            entry.screen.leave(&mut services.lend_to(id, now));
        }
    }

    pub fn leave_all(&mut self, services: &mut Services, now: Now) {
        let ids: Vec<_> = self.entries.iter().map(|(&id, _)| id).collect();
        for id in ids {
            self.leave(id, services, now);
        }
    }

    pub fn come_back_to(
        &mut self,
        id: ScreenId,
        services: &mut Services,
        now: Now,
    ) -> Result<(), Message> {
        self.entry(id)?.last_heard = Some(now.steady);
        self.attend(id, services, now, |screen, context| screen.come_back(context))
    }

    pub fn close(&mut self, id: ScreenId, services: &mut Services, now: Now) {
        self.leave(id, services, now);
        services.scheduler.stop(id);
        if let Some(entry) = self.entries.pop(&id) {
            entry.screen.close(&mut services.lend_to(id, now));
        }
    }

    pub fn beat(&mut self, id: ScreenId, services: &mut Services, now: Now) -> Result<(), Message> {
        let entry = self.entry(id)?;
        if entry.last_heard.is_some() {
            entry.last_heard = Some(now.steady);
            entry.screen.beat(&mut services.lend_to(id, now));
        }
        Ok(())
    }

    pub fn needs_beats(&self) -> bool {
        !self.serves_pages && self.timing_screens().next().is_some()
    }

    pub fn beat_all(&self, services: &mut Services, now: Now) {
        for (id, entry) in self.timing_screens() {
            entry.screen.beat(&mut services.lend_to(id, now));
        }
    }

    /// Stops the clocks of pages that have been silent for [`SILENCE`]. Each clock stops at the
    /// time of the first beat that its page missed.
    pub fn stop_clocks_of_silent_pages(&mut self, services: &mut Services, now: Now) {
        if !self.serves_pages {
            return;
        }
        for (&id, entry) in &mut self.entries {
            if let Some(heard) = entry.last_heard
                && heard + SILENCE < now.steady
                && entry.screen.is_timing()
            {
                // The page may only have stalled, so the screen is not marked as left.
                let missed_beat = Now { steady: heard + BEAT, ..now };
                entry.screen.leave(&mut services.lend_to(id, missed_beat));
            }
        }
    }

    /// The screens that somebody is at, and whose clocks are running.
    fn timing_screens(&self) -> impl Iterator<Item = (ScreenId, &Entry)> {
        let entries = self.entries.iter().map(|(&id, entry)| (id, entry));
        entries.filter(|(_, entry)| entry.last_heard.is_some() && entry.screen.is_timing())
    }

    fn entry(&mut self, id: ScreenId) -> Result<&mut Entry, Message> {
        self.entries.get_mut(&id).ok_or_else(|| message!("screen-closed"))
    }
}
