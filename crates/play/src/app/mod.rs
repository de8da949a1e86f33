//! The games, reviews and rooms that front ends have open, over one archive and one scheduler.

mod advice;
mod open_game;
mod places;
mod presence;
mod requests;
mod reviews;
mod saved_table;
mod scheduler;
#[cfg(test)]
pub(crate) mod tests;
mod transfers;
mod uploads;

use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use lru::LruCache;
use open_game::OpenGame;
use parlor_core::{Budget, Phrase, Rng};
pub use places::Place;
pub use presence::BEAT;
use presence::Presence;
pub use requests::{GameRequest, Request, Response, ReviewRequest};
use saved_table::SavedTable;
use scheduler::Scheduler;
pub use scheduler::{JobId, OpenId, Order};
pub use uploads::{Label, Upload};

use crate::archive::{Archive, Saving, Tally};
use crate::games::{Seed, Setup, streamline};
use crate::job::Work;
use crate::log::{Assist, Event, LogEntry};
use crate::menu::{Form, Lobby};
use crate::review::Report;
use crate::rooms::Room;
use crate::settings::Settings;
use crate::stats::{Stats, Totals};
use crate::storage::{Search, Storage};
use crate::{Command, Ending, Failure, GameKey, Job, JobResult, Kind, Millis, Now, Options, View};

/// A page cannot be relied on to close what it opens, so only this many games are kept open, and
/// as many reviews and rooms.
const MOST_OPEN: NonZeroUsize = NonZeroUsize::new(16).unwrap();
const GAME_CLOSED: &str = "that game is no longer open here";

pub struct App {
    archive: Archive,
    /// The seed that the player chose for every game.
    chosen_seed: Option<u64>,
    fresh_seeds: Rng,
    games: LruCache<OpenId, OpenGame>,
    /// Each fills in as its jobs are done.
    reviews: LruCache<OpenId, Report>,
    rooms: LruCache<OpenId, Box<dyn Room>>,
    /// What became of the files that a page sent together, by the time at which they were chosen.
    uploads: LruCache<Millis, Tally>,
    opened: u64,
    scheduler: Scheduler,
    /// `None` until a front end that follows the settings asks for them.
    settings: Option<Form>,
}

impl App {
    /// With no `storage`, nothing is kept. `entropy` seeds the games that have no chosen seed.
    pub fn new(storage: Option<Box<dyn Storage>>, chosen_seed: Option<u64>, entropy: u64) -> Self {
        Self {
            archive: Archive::new(storage),
            chosen_seed,
            fresh_seeds: Rng::new(chosen_seed.unwrap_or(entropy)),
            games: LruCache::new(MOST_OPEN),
            reviews: LruCache::new(MOST_OPEN),
            rooms: LruCache::new(MOST_OPEN),
            uploads: LruCache::new(MOST_OPEN),
            // A page may remember a name from an earlier run, which must not name another game.
            opened: entropy >> 24,
            scheduler: Scheduler::default(),
            settings: None,
        }
    }

    pub fn lobby(&mut self) -> Lobby {
        Lobby::new(&mut self.archive, self.settings.clone().unwrap_or_else(Form::settings))
    }

    /// Reads the settings from the store, and follows them from now on.
    pub fn load_settings(&mut self) -> &Form {
        let form = self.settings.get_or_insert_with(Form::settings);
        for (key, value) in self.archive.read(|storage| storage.settings()) {
            // One that this Parlor does not know stays in the store.
            let _ = form.set(&key, &value);
        }
        form
    }

    pub fn set_setting(&mut self, key: &str, value: &str) -> Result<()> {
        let form = self.settings.get_or_insert_with(Form::settings);
        form.set(key, value).map_err(anyhow::Error::msg)?;
        self.archive.set_setting(key, form.value(key));
        Ok(())
    }

    /// Lets go of the storage's file until it is next needed.
    pub fn close_storage(&mut self) {
        self.archive.disconnect();
    }

    pub fn stats(&mut self) -> Stats {
        Stats::new(&mut self.archive)
    }

    pub fn totals(&mut self) -> Totals {
        Totals::new(&mut self.archive)
    }

    /// The latest game that can be continued, of one kind or of any.
    pub fn latest_unfinished(&mut self, kind: Option<Kind>) -> Option<GameKey> {
        let is_of_kind = |setup: &Setup| kind.is_none_or(|kind| kind == setup.options.kind());
        self.archive.latest_unfinished(&is_of_kind)
    }

    /// The latest game that can be continued, of those that a command line with `options` describes.
    pub fn unfinished_at(&mut self, options: &Options, now: Now) -> Option<GameKey> {
        let mut options = options.clone();
        options.move_daily_to(now.day());
        self.archive.latest_unfinished(&|setup| options.describes(&setup.options))
    }

    /// Gives up a stored game. The player must have agreed to a question that names it.
    pub fn give_up(&mut self, key: GameKey, now: Now) -> Result<()> {
        let id = self.resume(key, now)?;
        self.update(id, Presence::Left, now, |game, _| game.saved.table.give_up(now.date))
    }

    /// The game of Mines that ended last.
    pub fn last_mines_game(&mut self) -> Option<GameKey> {
        let latest = Search { most: 1, ..Search::default() };
        self.archive.read(|storage| storage.past(&latest)).pop().map(|game| game.key)
    }

    /// The first level of the campaign that has not been passed, or level 1 once all have.
    pub fn next_level(&mut self) -> Option<Options> {
        let open = self.totals().campaign.into_iter().find(|level| !level.passed);
        streamline::Options::campaign(open.map_or(1, |open| open.level)).map(Options::Streamline)
    }

    pub fn seed(&mut self) -> Seed {
        Seed::new(self.chosen_seed, self.fresh_seeds.next_u64())
    }

    /// Goes on with the unfinished game at the level of `options`, or else begins one. A daily
    /// board is today's.
    pub fn start(&mut self, options: Options, now: Now) -> Result<OpenId> {
        self.start_seeded(options, None, now)
    }

    fn start_seeded(
        &mut self,
        mut options: Options,
        seed: Option<Seed>,
        now: Now,
    ) -> Result<OpenId> {
        options.move_daily_to(now.day());
        let setup = Setup { options, seed: seed.unwrap_or_else(|| self.seed()) };
        // A chosen seed names one board, and no other game of its series will do.
        let is_wanted = |other: &Setup| {
            other.is_same_level(&setup) && (!setup.seed.chosen || other.seed == setup.seed)
        };
        let Some(key) = self.archive.latest_unfinished(&is_wanted) else {
            let saved = SavedTable::new(setup, &mut self.archive)?;
            return self.open(saved, now);
        };
        let id = self.resume(key, now)?;
        self.update(id, Presence::Here, now, |game, _| game.say_that_it_goes_on())?;
        Ok(id)
    }

    /// Goes on with a stored game. If it was left with its clock running, it comes back paused.
    pub fn resume(&mut self, key: GameKey, now: Now) -> Result<OpenId> {
        let key = self.archive.real_key(key);
        // A game that is still open here is reused if nobody is at it, or if it is not stored yet.
        let is_wanted = |game: &OpenGame| match self.archive.key(game.saved.slot) {
            Some(own) => own == key && game.presence == Presence::Left,
            None => game.saved.slot.provisional_key() == key,
        };
        if let Some((&id, _)) = self.games.iter().find(|(_, game)| is_wanted(game)) {
            return self.catch_up(id, now).map(|()| id);
        }
        SavedTable::load(key, &mut self.archive, now).and_then(|saved| self.open(saved, now))
    }

    /// Carries out `command`, which the front end saw at the steady time `at`.
    pub fn play(&mut self, id: OpenId, command: Command, at: Millis, now: Now) -> Result<()> {
        self.update(id, Presence::Here, now, |game, archive| {
            game.command(command, at, archive, now)
        })
    }

    /// Takes in the moves that another writer has added to the game.
    pub fn catch_up(&mut self, id: OpenId, now: Now) -> Result<()> {
        self.update(id, Presence::Here, now, |game, archive| archive.check_writers(game.saved.slot))
    }

    /// Stops the game's clock and its job. The game stays unfinished.
    pub fn leave(&mut self, id: OpenId, now: Now) -> Result<()> {
        self.update(id, Presence::Left, now, |game, archive| game.leave(archive, now))
    }

    pub fn view(&self, id: OpenId, now: Now) -> Result<View> {
        Ok(self.game(id)?.view(now))
    }

    /// The view's message and ending, without the cost of its board.
    pub fn glance(&self, id: OpenId) -> Result<(&[Phrase], Option<Ending>)> {
        self.game(id).map(|game| (&game.message[..], game.table().game().ending()))
    }

    /// Rises whenever another game takes the place of this one.
    pub fn round(&self, id: OpenId) -> Result<u64> {
        Ok(self.game(id)?.round)
    }

    /// Why the game cannot go on, if a search that it needed has failed.
    pub fn failure(&self, id: OpenId) -> Option<Failure> {
        self.game(id).ok()?.failure.clone()
    }

    /// Hands `write` the game as a file with this extension. Once written, the game is assisted.
    pub fn save_file(
        &mut self,
        id: OpenId,
        extension: &str,
        now: Now,
        write: impl FnOnce(&[u8]) -> Result<()>,
    ) -> Result<()> {
        let file = self.game(id)?.table().game().file(extension).map_err(anyhow::Error::msg)?;
        write(&file).context("not saved")?;
        self.update(id, Presence::Here, now, |game, archive| {
            game.saved.table.add_assist(Assist::Save, game.saved.time(now.steady));
            if let Some(level) = game.table().game().repeatable_level() {
                archive.note_help(level, now);
            }
        })
    }

    /// The job that a game or a review is waiting for.
    pub fn job(&self, id: OpenId) -> Option<JobId> {
        self.scheduler.job_of(id)
    }

    /// The jobs that the host is to start and stop. It asks after every call that takes the time.
    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.scheduler.orders)
    }

    pub fn deliver(&mut self, job: JobId, JobResult(found): JobResult, now: Now) {
        let Some(id) = self.scheduler.finish(job) else { return };
        if self.reviews.contains(&id) {
            return self.fill_in(id, found);
        }
        if self.rooms.contains(&id) {
            return self.deliver_to_room(id, found, now);
        }
        _ = self.change(id, now, |game, archive| game.deliver(found, archive, now));
    }

    /// Runs every job on this thread, as a host with no other work can.
    pub fn run_jobs(&mut self, now: Now) {
        while let Some(order) = self.scheduler.orders.pop() {
            if let Order::Start(id, job) = order {
                self.deliver(id, job.run(&mut Budget::new()), now);
            }
        }
    }

    /// Whether moves are waiting to be stored. If so, the host calls [`retry`](Self::retry) now
    /// and then.
    pub fn saving(&self) -> Saving {
        self.archive.saving
    }

    pub fn retry(&mut self, now: Now) -> Saving {
        self.archive.flush(now);
        self.saving()
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        self.archive.take_warnings()
    }

    fn game(&self, id: OpenId) -> Result<&OpenGame> {
        self.games.peek(&id).context(GAME_CLOSED)
    }

    fn settings(&self) -> Settings {
        self.settings.as_ref().map(Settings::of).unwrap_or_default()
    }

    fn next_id(&mut self) -> OpenId {
        self.opened += 1;
        OpenId(self.opened)
    }

    fn open(&mut self, saved: SavedTable, now: Now) -> Result<OpenId> {
        let game = OpenGame::new(saved, self.fresh_seeds.next_u64(), &mut self.archive, now);
        let id = self.next_id();
        if let Some((oldest, mut game)) = self.games.push(id, game) {
            self.scheduler.stop(oldest);
            game.leave(&mut self.archive, now);
            game.saved.close(&mut self.archive);
        }
        self.change(id, now, |_, _| ()).map(|()| id)
    }

    /// As [`change`](Self::change), once it is noted who is at the game.
    fn update(
        &mut self,
        id: OpenId,
        presence: Presence,
        now: Now,
        act: impl FnOnce(&mut OpenGame, &mut Archive),
    ) -> Result<()> {
        self.games.get_mut(&id).context(GAME_CLOSED)?.presence = presence;
        self.change(id, now, act)
    }

    /// Lets `act` change a game, and then saves it and schedules what it needs.
    fn change(
        &mut self,
        id: OpenId,
        now: Now,
        act: impl FnOnce(&mut OpenGame, &mut Archive),
    ) -> Result<()> {
        let settings = self.settings();
        let (game, archive) = (self.games.get_mut(&id).context(GAME_CLOSED)?, &mut self.archive);
        game.settings = settings;
        act(game, archive);
        game.enqueue(archive, now);
        archive.flush(now);
        let is_attended = game.presence != Presence::Left;
        if let Some(key) = archive.overtaken(game.saved.slot).filter(|_| is_attended) {
            game.reload(key, archive, now);
            archive.flush(now);
        }
        match game.need().filter(|_| is_attended) {
            Some(need) => self.scheduler.start(id, Some((game.revision, need)), || {
                let matters = |entry: &&LogEntry| !matches!(entry.event, Event::Pointer(_));
                let log = game.table().log().iter().filter(matters).cloned().collect();
                let setup = game.table().setup().clone();
                Job(Work::Search { setup, log, need }.into())
            }),
            None => self.scheduler.stop(id),
        }
        Ok(())
    }
}
