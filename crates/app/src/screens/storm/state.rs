//! The storm, a run of puzzles against the clock, while it is open. The clock runs on while the
//! player is at another screen, and while Parlor is closed, so that leaving buys no time to think.

use parlor_session::{Millis, Now};
use parlor_text::{Message, message};
use parlor_training::{Response, SavedStorm, Storm, StormScore};

use super::{StormAction, StormModel};
use crate::context::Context;
use crate::job::FinishedJob;
use crate::route::Route;
use crate::screens::exercise_draft::ExerciseDraft;
use crate::screens::puzzle_board::MakeBareProblem;
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};

struct StormScreen {
    storm: Storm,
    draft: ExerciseDraft,
    /// Why a puzzle could not be made, the last time that this failed.
    failure: Option<Message>,
}

pub(crate) fn open(context: &mut Context) -> Opened {
    let storm = context.archive.training().storm();
    Ok(Box::new(StormScreen { storm, draft: ExerciseDraft::at(&Route::Storm), failure: None }))
}

/// The player's best score, or `None` before the first storm. A storm that the player walked away
/// from counts, although its score is stored only at the next visit.
pub(crate) fn best_score(context: &mut Context) -> Option<usize> {
    let unfinished: Option<SavedStorm> = ExerciseDraft::at(&Route::Storm).read(context);
    context.archive.training().storm().best().max(unfinished.map(|storm| storm.solved()))
}

impl StormScreen {
    /// Reads the best score again, since another screen may have raised it.
    fn read_best(&mut self, context: &mut Context) {
        self.storm.count_best(context.archive.training().storm().best());
    }

    /// Takes over what another screen has made of the running storm.
    fn catch_up(&mut self, context: &mut Context) {
        if self.draft.has_changed_elsewhere(context) {
            self.storm.resume(self.draft.read(context), context.now);
            self.read_best(context);
        }
    }

    /// Ends the storm if its time is up, and brings this screen and the storm's draft into step.
    fn share_storm(&mut self, context: &mut Context) {
        // Results stay on show until the player starts again.
        if self.storm.is_running() || self.storm.tally().is_none() {
            self.catch_up(context);
        }
        keep(self.storm.watch_clock(context.now), context);
        self.draft.keep(self.storm.save(), context);
    }

    fn start(&mut self, context: &mut Context) -> Option<StormScore> {
        self.read_best(context);
        self.storm.start(context.now)
    }
}

/// Stores the score of a storm, if one has just ended.
fn keep(score: Option<StormScore>, context: &mut Context) {
    if let Some(score) = score {
        context.archive.training().practise(&score, context.now);
    }
}

impl OpenScreen for StormScreen {
    fn title(&self) -> Message {
        message!("storm-title")
    }

    fn route(&self, _: &Context) -> Route {
        Route::Storm
    }

    fn model(&mut self, context: &mut Context) -> Screen {
        Screen::Storm(StormModel::of(&self.storm, self.failure.as_ref(), context.now))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::Storm(action) = action else { return Err(foreign_action()) };
        let now = context.now;
        self.catch_up(context);
        keep(self.storm.watch_clock(now), context);
        let score = match action {
            StormAction::Start => self.start(context),
            StormAction::Uncover(cell) => self.storm.respond(Response::Uncover(cell), now),
            StormAction::Flag(cell) => self.storm.respond(Response::Flag(cell), now),
            StormAction::NoneIsSafe => self.storm.respond(Response::NoneIsSafe, now),
            StormAction::End => self.storm.end(),
            StormAction::Retry => {
                self.storm.go_on();
                None
            }
        };
        keep(score, context);
        Ok(Outcome::Stay)
    }

    fn advance(&mut self, context: &mut Context) {
        self.share_storm(context);
        if let Some(order) = self.storm.next_order(&mut context.seeds.rng) {
            context.start_job(&MakeBareProblem { order });
        }
    }

    fn receive(&mut self, job: &FinishedJob, _: &mut Context) -> Option<Route> {
        match job.result_of::<MakeBareProblem>()? {
            Ok(problem) => self.storm.receive(problem),
            Err(failure) => {
                self.storm.order_failed();
                self.failure = Some(failure.reason);
            }
        }
        None
    }

    fn is_waiting(&self) -> bool {
        self.storm.is_running() && self.storm.attempt().is_none()
    }

    fn changes_in(&self, now: Now) -> Option<Millis> {
        self.storm.time_left(now)
    }

    fn bookmark(&self, _: Now) -> Option<String> {
        serde_json::to_string(&self.storm.save()?).ok()
    }

    fn restore(&mut self, bookmark: &str, context: &mut Context) {
        if let Ok(storm) = serde_json::from_str(bookmark)
            && self.draft.allows(&storm, context)
        {
            self.storm.resume(Some(storm), context.now);
        }
    }

    /// An answer may arrive after the player has left, and `advance` is then not called.
    fn leave(&mut self, context: &mut Context) {
        self.share_storm(context);
    }

    fn come_back(&mut self, context: &mut Context) {
        if self.storm.tally().is_none() {
            self.read_best(context);
        }
    }
}
