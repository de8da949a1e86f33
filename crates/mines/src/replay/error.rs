//! Why a replay was refused.

use std::fmt::Display;

use parlor_core::text::TextError;

/// A fault in a replay file. It displays as the byte offset or line, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ReplayError(Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("byte offset {offset}: {cause}")]
    Binary { offset: usize, cause: String },
    #[error(transparent)]
    Text(TextError),
}

impl ReplayError {
    pub(super) fn at_byte(offset: usize, cause: impl Display) -> Self {
        Self(Fault::Binary { offset, cause: cause.to_string() })
    }

    pub(super) fn in_text(error: TextError) -> Self {
        Self(Fault::Text(error))
    }
}
