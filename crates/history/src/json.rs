//! Values as the JSON text that the storage holds, and back.

use parlor_core::text::printable;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The most characters of a parser's complaint that are kept.
const LONGEST_COMPLAINT: usize = 200;

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have no maps, and so always have JSON")
}

/// The value in `text`, or `None` if the text is damaged or comes from a later release.
pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

/// The name that a plain variant of an enum has in JSON, without the quotes.
pub fn name_of(variant: impl Serialize) -> String {
    write(&variant).replace('"', "")
}

/// The plain variant of an enum that [`name_of`] gives this `name`.
pub fn from_name<T: DeserializeOwned>(name: &str) -> Option<T> {
    read(&write(&name))
}

/// The parser's English description of `error`, made safe to show. The description can quote any
/// amount of a file from outside, control characters included.
pub fn complaint(error: &serde_json::Error) -> String {
    let start: String = error.to_string().chars().take(LONGEST_COMPLAINT).collect();
    printable(&start)
}
