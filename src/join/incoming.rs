//! Reads what the server sends. Every text that leaves this file is short, and safe to print.

use hyper::StatusCode;
use parlor_core::text::printable;
use parlor_room::protocol::ToClient;
use parlor_text::{Message, message};
use serde_json::Value;

/// The most bytes in a message. The longest real one, with 100 expert boards, has about 60,000.
pub const LONGEST_MESSAGE: usize = 256 << 10;

/// Longer texts are cut. A row that is too long for a board is still too long after the cut.
const LONGEST_TEXT: usize = 300;

/// The messages that a terminal has a use for. A later server may send others.
const KNOWN_TYPES: [&str; 10] = [
    "welcome",
    "room",
    "standings",
    "countdown",
    "round",
    "moved",
    "turn",
    "result",
    "error",
    "goodbye",
];

/// The message in `json`, or `None` if it is of a type that is to be skipped.
pub fn read(json: &[u8]) -> Result<Option<ToClient>, Message> {
    let unreadable = |error: serde_json::Error| not_understood(error.to_string());
    let mut value: Value = serde_json::from_slice(json).map_err(unreadable)?;
    if value["type"].as_str().is_some_and(|name| !KNOWN_TYPES.contains(&name)) {
        return Ok(None);
    }
    make_printable(&mut value);
    serde_json::from_value(value).map(Some).map_err(unreadable)
}

pub fn not_understood(cause: impl Into<parlor_text::Argument>) -> Message {
    message!("join-not-understood", cause = cause)
}

/// Why the server has refused a request: its own sentence if `body` has one, or else the status.
pub fn refusal_in(status: StatusCode, body: &[u8]) -> Message {
    let body: Value = serde_json::from_slice(body).unwrap_or_default();
    match body["error"].as_str() {
        Some(sentence) => Message::of(short_and_printable(sentence)),
        None => message!("join-status", status = status.to_string()),
    }
}

fn make_printable(value: &mut Value) {
    match value {
        Value::String(text) => *text = short_and_printable(text),
        Value::Array(items) => items.iter_mut().for_each(make_printable),
        Value::Object(fields) => fields.values_mut().for_each(make_printable),
        _ => {}
    }
}

fn short_and_printable(text: &str) -> String {
    printable(text).chars().take(LONGEST_TEXT).collect()
}
