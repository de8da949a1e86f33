//! Why a game cannot be shared, and why a link's games cannot be read.

use parlor_share::{ReadError, WriteError};
use parlor_text::{Message, message};

use super::Worded;

impl Worded for WriteError {
    fn message(&self) -> Message {
        match self {
            Self::NotOver => message!("sharing-not-over"),
            Self::NotAGame => message!("sharing-not-a-game"),
            Self::TooLong => message!("sharing-too-long"),
            Self::UnknownOption => message!("sharing-unknown-option"),
        }
    }
}

impl Worded for ReadError {
    fn message(&self) -> Message {
        match self {
            Self::NoHeading => message!("sharing-link-no-heading"),
            &Self::CutShort { found, expected } => {
                message!("sharing-link-cut-short", missing = expected - found)
            }
            Self::Changed => message!("sharing-link-changed"),
            Self::Newer => message!("sharing-link-newer"),
            Self::TooLong => message!("sharing-link-too-long"),
            Self::Malformed => message!("sharing-link-malformed"),
            Self::Log(error) => message!("sharing-link-unsound", cause = error.message()),
            Self::NotOver => message!("sharing-link-not-over"),
        }
    }
}

/// One sentence after another, where a model has room for only one message.
pub(crate) fn two_sentences(first: Message, second: Message) -> Message {
    message!("sharing-two-sentences", first = first, second = second)
}
