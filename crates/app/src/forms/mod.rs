//! A game's options as fields that any front end can draw and fill in.
//!
//! A [`Form`] is a list of [`Field`]s. Each game has a file here that makes its fields from its
//! options, says which of the fields matter, and reads the options back.
//!
//! The key of a field and the value of a [`Choice`] are identifiers. Links and typed answers use
//! them, so they never change, and they are the same in every language.

mod deal;
mod field;
mod form;
mod line;
mod mines;
mod streamline;
#[cfg(test)]
pub(crate) mod tests;

pub use field::{Choice, Field, Input};
pub use form::{Form, usual};
pub use line::{Computer, NAME_KEYS, Welcome};
