//! The messages for the values and errors of the crates below, which have no words of their own.

mod errors;
mod lessons;
mod names;
mod store;

pub(crate) use lessons::lesson_teaching;
pub use names::theme_title;
use parlor_text::Message;

/// Something that has a name or an explanation for players.
pub trait Worded {
    fn message(&self) -> Message;
}

/// The English of a library's error, which no catalogue has.
pub fn library_error(error: &impl ToString) -> Message {
    Message::library(error.to_string())
}
