//! What the open screens share, and what one of them may use while it handles a request.

use parlor_core::Rng;
use parlor_history::{Archive, GameKey};
use parlor_session::{Now, Seed};

use crate::drafts::Drafts;
use crate::job::Search;
use crate::scheduler::{Scheduler, ScreenId};
use crate::settings::Settings;

/// The parts of the application that belong to no single screen.
pub(crate) struct Services {
    pub archive: Archive,
    pub settings: Settings,
    pub drafts: Drafts,
    pub seeds: Seeds,
    pub scheduler: Scheduler,
    /// A game that a screen could not give up by itself, because another screen has the game open.
    pub game_to_give_up: Option<GameKey>,
}

/// The [`Services`], lent to one screen at one moment.
pub(crate) struct Context<'a> {
    pub archive: &'a mut Archive,
    pub settings: &'a mut Settings,
    pub seeds: &'a mut Seeds,
    pub game_to_give_up: &'a mut Option<GameKey>,
    pub now: Now,
    drafts: &'a mut Drafts,
    scheduler: &'a mut Scheduler,
    screen: ScreenId,
}

/// The source of all chance in the application, so that a chosen seed repeats a whole run.
pub(crate) struct Seeds {
    /// The seed that the player chose for every game.
    chosen: Option<u64>,
    pub rng: Rng,
}

impl Services {
    pub fn lend_to(&mut self, screen: ScreenId, now: Now) -> Context<'_> {
        let Self { archive, settings, drafts, seeds, scheduler, game_to_give_up } = self;
        Context { archive, settings, seeds, game_to_give_up, now, drafts, scheduler, screen }
    }
}

impl Context<'_> {
    /// Starts `search` as this screen's job, in place of any job that is running. The result comes
    /// to [`OpenScreen::receive`](crate::screens::OpenScreen::receive).
    pub fn start_job(&mut self, search: &impl Search) {
        self.scheduler.start(self.screen, search);
    }

    /// Stops this screen's job, if it has one. No result comes.
    pub fn stop_job(&mut self) {
        self.scheduler.stop(self.screen);
    }

    /// See [`Drafts::read`].
    pub fn read_draft(&mut self, name: &str) -> Option<String> {
        self.drafts.read(name, self.archive)
    }

    pub fn write_draft(&mut self, name: &str, text: &str) {
        self.drafts.write(name, text, self.archive, self.now);
    }

    pub fn has_job(&self) -> bool {
        self.scheduler.job_of(self.screen).is_some()
    }
}

impl Seeds {
    pub fn new(chosen: Option<u64>, entropy: u64) -> Self {
        Self { chosen, rng: Rng::new(chosen.unwrap_or(entropy)) }
    }

    /// The seed of the first game on a screen. The seeds of the screen's later games follow from
    /// it.
    pub fn for_first_game(&mut self) -> Seed {
        Seed::new(self.chosen, self.rng.next_u64())
    }
}
