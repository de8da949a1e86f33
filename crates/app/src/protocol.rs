//! What passes between a front end and the application. The page sends and gets these as JSON,
//! which is internal and may change in any release.

use parlor_session::Millis;
use parlor_text::Message;
use serde::{Deserialize, Serialize};

use crate::parts::Offer;
use crate::route::Route;
use crate::scheduler::{JobId, ScreenId};
use crate::screens::game::MoveReport;
use crate::screens::mines_review::ReviewScene;
use crate::screens::{Action, ReviewedAction, SavedFile, Screen};
use crate::settings::Settings;
use crate::transfers::Receipt;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Opens a new screen.
    #[serde(skip)]
    Open(Route),
    /// Shows what a page's address names.
    Visit(Visit),
    Act {
        screen: ScreenId,
        action: Action,
    },
    /// Shows the whole of a screen as it stands now.
    Show(ScreenId),
    /// Updates a model that the front end already has, after the screen's job has ended or its
    /// `changes_in` time has passed. A game or a review may answer with only what has changed.
    Refresh(ScreenId),
    /// Says that the player has gone elsewhere, and may come back.
    Leave(ScreenId),
    /// Shows a screen that the player has come back to, with what has changed in the store.
    Return(ScreenId),
    /// Says that the player will not come back.
    Close(ScreenId),
    /// Says that the screen is still on show. While a game's clock runs, a page sends it every
    /// [`BEAT`](parlor_history::BEAT) milliseconds. The clock of a page that falls silent is
    /// stopped.
    Beat(ScreenId),
    /// Changes nothing. A page sends it after an export, for the warnings that the response carries.
    CollectWarnings,
    /// Stores a game that the player has finished in a live room, given as its link's address.
    KeepRace(String),
    /// Changes a setting, from any screen.
    Set {
        key: String,
        value: String,
    },
}

/// A visit to an address. The fields after the address are from the replies that the page last
/// had there, so that a reload or Back finds the screen as it was.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Visit {
    pub address: String,
    pub screen: Option<ScreenId>,
    pub memo: Option<String>,
    pub bookmark: Option<String>,
}

impl Visit {
    /// The first visit to `address`.
    pub fn at(address: &str) -> Self {
        Self { address: address.to_owned(), ..Self::default() }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Response {
    pub reply: Reply,
    /// The store's warnings that the player has not been shown yet.
    pub warnings: Vec<Message>,
    pub settings: Settings,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum Reply {
    Done,
    /// Why the request was refused, as a clause. Nothing has changed.
    Error(
        #[serde(serialize_with = "as_sentence")]
        #[cfg_attr(test, ts(type = "string"))]
        Message,
    ),
    /// A whole screen. If an action has led to another screen, the ID is that screen's.
    Screen(Box<Shown>),
    /// What a move has changed in a game, in place of the whole screen.
    Moved {
        status: Box<Status>,
        report: Box<MoveReport>,
    },
    /// The scene that a review of Mines has stepped to. The rest of the screen has not changed, and
    /// is left out.
    Stepped {
        status: Box<Status>,
        scene: Box<ReviewScene>,
    },
    /// A link for the player to share, as the part of an address after its `#`.
    Link(String),
    /// A file for the front end to write.
    File(SavedFile),
    /// A long text for the page to save. As a file's list of bytes, its JSON would be many times
    /// as large.
    Text(String),
    /// What became of a file that a page has sent to be imported.
    Imported(Box<Receipt>),
    HandedOver(HandOver),
}

/// What became of the game in a [`Request::KeepRace`].
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum HandOver {
    /// The game is in the store, where it may have been already.
    Kept,
    /// The game cannot be stored just now, so the page is to keep it for another try.
    Later,
    /// The game can never be stored, for the reason in this sentence.
    Refused(Message),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shown {
    pub status: Status,
    pub screen: Screen,
}

/// What a front end needs to know of any screen, whatever the screen shows.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Status {
    pub id: ScreenId,
    /// Counts the replies that have shown this screen. A [`MoveReport`] or a [`ReviewScene`] applies
    /// only to the model of the reply before it, so a page that finds a gap must ask for the whole
    /// screen.
    pub serial: u64,
    pub title: Message,
    /// The address that opens the screen again as it stands.
    pub address: String,
    /// What the address leaves out. See [`Route::memo`]. A [`Reply::Stepped`] has none, and the
    /// memo of the reply before it still holds.
    pub memo: Option<String>,
    /// How far the player has come on the screen, such as the step of a review. A page that is
    /// reloaded hands the bookmark back, and only the screen can read it.
    pub bookmark: Option<String>,
    /// What can be done with the game behind a review. Other screens have no such offers.
    pub offers: Vec<Offer<ReviewedAction>>,
    /// The screen's running job, if it has one. There is more to show when the job has ended.
    pub job: Option<JobId>,
    /// Whether the player can do little until that job has ended.
    pub is_waiting: bool,
    /// How long it is until the screen changes by itself, and is to be shown again.
    pub changes_in: Option<Millis>,
    /// Whether a game's clock is running, so that a page must keep sending [`Request::Beat`].
    pub is_timing: bool,
    /// The time of this reply on the host's steady clock, which never jumps and which times games.
    pub now: Millis,
}

/// The page shows an error on its own, and so gets it as a sentence.
fn as_sentence<S: serde::Serializer>(error: &Message, serializer: S) -> Result<S::Ok, S::Error> {
    error.clone().sentence().serialize(serializer)
}
