//! The games that the menu can start, and the options that each is first offered with.

use parlor_history::Archive;
use parlor_mines::{Level, Rules};
use parlor_session::mines::Source;
use parlor_session::{Kind, Options, streamline};
use parlor_streamline::Trail;
use parlor_text::{Message, message};
use parlor_tictactoe::Side;
use serde::{Deserialize, Serialize};

use crate::forms::{Form, usual};
use crate::words::Worded;

/// A game that can be started, as the menu lists it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomeGame {
    pub entry: GameEntry,
    pub kind: Kind,
    pub name: Message,
    pub about: Message,
    pub form: Form,
}

/// Names an entry of the menu that starts a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum GameEntry {
    Mines,
    Streamline,
    Tictactoe,
    Mashup,
    Dealer,
    StrictMines,
    OpenStreamline,
}

impl HomeGame {
    pub(super) fn new(entry: GameEntry, form: Form) -> Self {
        Self { entry, kind: form.kind(), name: entry.name(), about: entry.about(), form }
    }
}

impl GameEntry {
    pub(super) const ALL: [Self; 7] = [
        Self::Mines,
        Self::Streamline,
        Self::Tictactoe,
        Self::Mashup,
        Self::Dealer,
        Self::StrictMines,
        Self::OpenStreamline,
    ];

    /// The main entry of a kind of game, which is never `StrictMines` or `OpenStreamline`.
    pub fn of(kind: Kind) -> Self {
        match kind {
            Kind::Mines => Self::Mines,
            Kind::Streamline => Self::Streamline,
            Kind::Tictactoe => Self::Tictactoe,
            Kind::Mashup => Self::Mashup,
            Kind::Deal => Self::Dealer,
        }
    }

    pub(super) fn is_exercise(self) -> bool {
        matches!(self, Self::StrictMines | Self::OpenStreamline)
    }

    /// The entry's form before the player has changed any field.
    pub(super) fn first_form(self, archive: &mut Archive) -> Form {
        match self {
            Self::Mines => form_as_last_played(Kind::Mines, archive),
            Self::Streamline => {
                let levels = archive.results().totals().campaign;
                let mut form = form_as_last_played(Kind::Streamline, archive);
                form.skip_passed_levels(|number| levels[number - 1].passed);
                form
            }
            Self::Tictactoe => form_as_last_played(Kind::Tictactoe, archive),
            Self::Mashup => form_as_last_played(Kind::Mashup, archive),
            Self::Dealer => form_as_last_played(Kind::Deal, archive),
            Self::StrictMines => {
                Form::new(&Options::mines(Rules::Strict, Source::Random(Level::BEGINNER)))
            }
            Self::OpenStreamline => {
                let level = streamline::Options::random(None, None, Trail::Open);
                Form::new(&Options::Streamline(level))
            }
        }
    }

    fn name(self) -> Message {
        match self {
            Self::Mines => Kind::Mines.message(),
            Self::Streamline => Kind::Streamline.message(),
            Self::Tictactoe => Kind::Tictactoe.message(),
            Self::Mashup => Kind::Mashup.message(),
            Self::Dealer => Kind::Deal.message(),
            Self::StrictMines => message!("home-strict-mines"),
            Self::OpenStreamline => message!("home-open-streamline"),
        }
    }

    fn about(self) -> Message {
        match self {
            Self::Mines => message!("home-mines-about"),
            Self::Streamline => message!("home-streamline-about"),
            Self::Tictactoe => message!("home-tictactoe-about"),
            Self::Mashup => message!("home-mashup-about"),
            Self::Dealer => message!("home-dealer-about"),
            Self::StrictMines => message!("home-strict-mines-about"),
            Self::OpenStreamline => message!("home-open-streamline-about"),
        }
    }
}

fn form_as_last_played(kind: Kind, archive: &mut Archive) -> Form {
    match archive.games().last_options(kind) {
        Some(options) => form_for_new_match(options),
        None => Form::new(&usual(kind)),
    }
}

/// The players take turns to start the rounds of a match, so the starter of the latest round says
/// nothing of what the player prefers.
pub(super) fn form_for_new_match(mut last_played: Options) -> Form {
    if let Some(round) = last_played.round_mut() {
        round.starter = Side::First;
    }
    Form::new(&last_played)
}
