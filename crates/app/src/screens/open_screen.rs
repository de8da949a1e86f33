//! What the application needs of a screen that is open.

use parlor_session::{Millis, Now};
use parlor_text::{Message, message};
use serde::Serialize;

use super::game::{GameScreen, MoveReport};
use super::mines_review::ReviewScene;
use super::{Action, Screen};
use crate::context::Context;
use crate::job::FinishedJob;
use crate::route::Route;

/// A screen's state. Each screen implements the first three methods, and those of the rest that it
/// has a use for.
pub(crate) trait OpenScreen: Send {
    fn title(&self) -> Message;

    /// The route that opens the screen again as it stands.
    fn route(&self, context: &Context) -> Route;

    fn model(&mut self, context: &mut Context) -> Screen;

    /// Carries out one of the screen's own actions. An action that cannot be taken just now is
    /// ignored, since the front end may have been showing an older model when it sent the action.
    fn act(&mut self, _action: Action, _context: &mut Context) -> Result<Outcome, Message> {
        Err(foreign_action())
    }

    /// What has changed since the screen's last model or report. With `None`, the front end gets the
    /// whole model.
    fn report(&mut self, _context: &mut Context) -> Option<Update> {
        None
    }

    // Jobs and time.

    /// Starts the job that the screen needs next, and does what is due by now. It is called after
    /// every request and every result, for as long as the player is at the screen.
    fn advance(&mut self, _context: &mut Context) {}

    /// Takes in the result of the screen's job. Returns the route that this leads to, if any.
    fn receive(&mut self, _job: &FinishedJob, _context: &mut Context) -> Option<Route> {
        None
    }

    /// Whether the player can do little until the screen's job has ended. This is false for a job
    /// that only prepares what comes later.
    fn is_waiting(&self) -> bool {
        true
    }

    /// How long it is until the screen changes by itself.
    fn changes_in(&self, _now: Now) -> Option<Millis> {
        None
    }

    // Coming and going.

    /// What a reload would lose: how far the player has come on this screen, as text that
    /// [`restore`](Self::restore) can read. It goes with every reply, so it is kept small.
    fn bookmark(&self, _now: Now) -> Option<String> {
        None
    }

    /// Takes a screen that has just been opened to its `bookmark`. A bookmark that does not fit is
    /// passed over, since another version of Parlor may have written it.
    fn restore(&mut self, _bookmark: &str, _context: &mut Context) {}

    /// The player has gone elsewhere. A job that is running goes on, and its result is received.
    fn leave(&mut self, _context: &mut Context) {}

    /// The player is back, and the store may have changed in the meantime.
    fn come_back(&mut self, _context: &mut Context) {}

    /// The screen, which has been left, is not needed again.
    fn close(self: Box<Self>, _context: &mut Context) {}

    /// Whether a game's clock is running.
    fn is_timing(&self) -> bool {
        false
    }

    /// Stores the time on the game's running clock, in case the program ends without warning.
    fn beat(&self, _context: &mut Context) {}

    /// Lets the application find the screen that has a game open already.
    fn as_game(&mut self) -> Option<&mut GameScreen> {
        None
    }
}

/// What the application is to do once a screen has carried out an action.
#[allow(clippy::large_enum_variant, reason = "an outcome is returned once, and never stored")]
pub(crate) enum Outcome {
    /// The player stays, and the screen is shown again.
    Stay,
    /// The player goes on to another screen.
    Go(Route),
    Link(String),
    File(SavedFile),
    Text(String),
}

/// The part of a model that has changed, for a screen whose whole model is too large to send often.
pub(crate) enum Update {
    Move(Box<MoveReport>),
    Scene(Box<ReviewScene>),
}

/// A file that the player has asked for.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SavedFile {
    pub bytes: Vec<u8>,
}

/// The refusal of an action that belongs to another screen.
pub(crate) fn foreign_action() -> Message {
    message!("screen-foreign-action")
}
