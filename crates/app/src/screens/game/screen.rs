//! The game's screen as the application sees it: its actions, its search and its saving.

use parlor_history::{Archive, GameKey, SavedSession};
use parlor_session::{Ending, Now};
use parlor_text::{Message, message};
use serde::{Deserialize, Serialize};

use super::actions::{GameAction, TimedCommand};
use super::drawing::Drawing;
use super::games::title_of;
use super::reporting::{Changes, Reporter};
use super::searches::Need;
use super::series::Series;
use super::win_standing::WinStanding;
use super::{onward, sharing};
use crate::context::Context;
use crate::job::FinishedJob;
use crate::route::Route;
use crate::screens::{Action, OpenScreen, Outcome, Screen, Update, foreign_action};

pub(crate) struct GameScreen {
    series: Series,
    reporter: Reporter,
    /// What the screen's job is searching for, if the screen has a job.
    search: Option<SearchFor>,
}

/// What a search is to find, and for which game and state of the board. When any of these changes,
/// the running search is out of date and is stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
struct SearchFor {
    need: Need,
    game_number: u64,
    revision: u64,
}

/// What is on show that the game's log does not hold.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Bookmark {
    wants_odds: bool,
    win_standing: Option<WinStanding>,
}

impl GameScreen {
    pub(super) fn new(saved: SavedSession, context: &mut Context) -> Self {
        let series = Series::new(saved, context);
        let mut screen = Self { series, reporter: Reporter::default(), search: None };
        screen.save(context);
        screen
    }

    /// Whether the game on show is stored under `key`.
    pub fn has_stored_game(&self, key: GameKey, archive: &Archive) -> bool {
        self.series.game.saved.key(archive) == Some(key)
    }

    /// Whether the game on show is waiting for its first write, and is listed under `key` until then.
    pub fn has_unstored_game(&self, key: GameKey, archive: &Archive) -> bool {
        let saved = &self.series.game.saved;
        saved.key(archive).is_none() && saved.slot().provisional_key() == key
    }

    /// Tells a player who asked for a game at some level that this is not a new game.
    pub fn say_that_game_goes_on(&mut self) {
        self.series.game.say(message!("game-goes-on"));
    }

    fn carry_out(&mut self, action: GameAction, context: &mut Context) -> Result<Outcome, Message> {
        match action {
            GameAction::Command(command) => {
                self.series.command(command, context.now.steady, context)
            }
            GameAction::Commands(commands) => {
                for TimedCommand { command, at, trail } in commands {
                    // A page's clock may be a little ahead of the host's.
                    let at = at.min(context.now.steady);
                    self.series.game.track(&trail, at);
                    self.series.command(command, at, context);
                }
            }
            GameAction::TakeOver { seed, commands } => {
                self.series.take_over(seed, &commands, context)?;
            }
            GameAction::Review => return onward::review(&self.series, context).map(Outcome::Go),
            GameAction::ReviewRace => {
                return onward::race_review(&self.series, context).map(Outcome::Go);
            }
            GameAction::Share => return onward::share(&self.series, context).map(Outcome::Go),
            GameAction::RaceBest => {
                return onward::race_best(&self.series, context).map(Outcome::Go);
            }
            GameAction::Levels => return Ok(Outcome::Go(Route::Campaign)),
            GameAction::Link => return sharing::link(&mut self.series, context).map(Outcome::Link),
            GameAction::MakeFile { extension } => {
                return sharing::file(self.series.game.session(), &extension).map(Outcome::File);
            }
            GameAction::NoteSaved => sharing::note_saved(&mut self.series, context),
        }
        Ok(Outcome::Stay)
    }

    fn save(&mut self, context: &mut Context) {
        self.series.enqueue(context);
        context.archive.flush(context.now);
    }
}

fn drawing<'a>(series: &'a Series, context: &Context) -> Drawing<'a> {
    let saved = &series.game.saved;
    Drawing {
        game: &series.game,
        game_number: series.game_number,
        elapsed: saved.session.elapsed(saved.time(context.now.steady)),
        can_go_back: series.can_go_back(),
        shows_live_figures: context.settings.live_figures,
    }
}

impl OpenScreen for GameScreen {
    fn title(&self) -> Message {
        title_of(self.series.game.session()).message()
    }

    fn route(&self, context: &Context) -> Route {
        self.series.route(context.archive)
    }

    fn model(&mut self, context: &mut Context) -> Screen {
        self.series.game.changes = Changes::default();
        Screen::Game(self.reporter.whole_model(&drawing(&self.series, context)))
    }

    fn report(&mut self, context: &mut Context) -> Option<Update> {
        let changes = std::mem::take(&mut self.series.game.changes);
        let report = self.reporter.report(&drawing(&self.series, context), changes)?;
        Some(Update::Move(report.into()))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::Game(action) = action else { return Err(foreign_action()) };
        let outcome = self.carry_out(action, context);
        self.save(context);
        outcome
    }

    fn advance(&mut self, context: &mut Context) {
        let game = &mut self.series.game;
        game.reload_if_overtaken(context);
        let wanted = game.need(context).map(|need| SearchFor {
            need,
            game_number: self.series.game_number,
            revision: game.revision,
        });
        if wanted == self.search {
            return;
        }
        self.search = wanted;
        match wanted {
            Some(search) => search.need.start_search(game.session(), context),
            None => context.stop_job(),
        }
    }

    fn receive(&mut self, job: &FinishedJob, context: &mut Context) -> Option<Route> {
        self.search = None;
        self.series.game.receive(job, context);
        self.save(context);
        None
    }

    /// Unlike other screens, a game stops its search when the player leaves.
    fn leave(&mut self, context: &mut Context) {
        self.search = None;
        context.stop_job();
        self.series.leave(context);
        self.save(context);
    }

    fn come_back(&mut self, context: &mut Context) {
        let saved = &mut self.series.game.saved;
        saved.check_writers(context.archive);
        // The player may have been to the level's review, which shows the shortest way.
        saved.check_earlier_tries(context.archive, context.now);
        self.save(context);
    }

    fn bookmark(&self, _now: Now) -> Option<String> {
        let game = &self.series.game;
        let bookmark =
            Bookmark { wants_odds: game.advice.wants_odds(), win_standing: game.win_standing };
        serde_json::to_string(&bookmark).ok().filter(|_| bookmark != Bookmark::default())
    }

    fn restore(&mut self, bookmark: &str, _context: &mut Context) {
        let Ok(bookmark) = serde_json::from_str::<Bookmark>(bookmark) else { return };
        let game = &mut self.series.game;
        // Switching the odds on has made the game assisted. A bookmark must not show them for free.
        if bookmark.wants_odds && game.session().is_assisted() && !game.advice.wants_odds() {
            game.advice.toggle_odds();
        }
        if game.session().game().ending() == Some(Ending::Won) {
            game.win_standing = bookmark.win_standing;
        }
    }

    fn close(self: Box<Self>, context: &mut Context) {
        self.series.game.saved.close(context.archive);
        context.archive.flush(context.now);
    }

    fn is_timing(&self) -> bool {
        self.series.sessions().any(|saved| saved.session.is_timing())
    }

    fn beat(&self, context: &mut Context) {
        for saved in self.series.sessions() {
            saved.mark_seen(context.archive, context.now);
        }
    }

    fn as_game(&mut self) -> Option<&mut GameScreen> {
        Some(self)
    }
}
