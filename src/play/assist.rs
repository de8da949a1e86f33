//! What makes a game count apart from the others, and set no record.

use serde::{Deserialize, Serialize};

use super::log::Event;
use super::{Options, Setup};

/// Help that a player had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Assist {
    Hint,
    /// The map of odds was shown.
    Odds,
    Undo,
    KnownLayout,
    ChosenSeed,
    /// The game was written to a file, where anything can be looked up.
    Save,
    /// The same daily board was tried before.
    SecondAttempt,
}

impl Assist {
    pub(super) fn of_setup(setup: &Setup) -> Option<Self> {
        match setup.options {
            Options::Deal(_) => None,
            _ if setup.options.is_practice() => Some(Self::KnownLayout),
            _ => setup.seed.chosen.then_some(Self::ChosenSeed),
        }
    }

    /// The help in an event that was not refused.
    pub(super) fn of_event(event: &Event) -> Option<Self> {
        match event {
            Event::Hint => Some(Self::Hint),
            Event::Undo => Some(Self::Undo),
            Event::Assist(assist) => Some(*assist),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Odds => "odds",
            Self::Undo => "undo",
            Self::KnownLayout => "known board",
            Self::ChosenSeed => "seed",
            Self::Save => "save",
            Self::SecondAttempt => "second try",
        }
    }
}
