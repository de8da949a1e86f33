//! PLACEHOLDER
#![allow(clippy::all, unused)]
use super::Opened;
use crate::context::Context;
use parlor_text::Message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DeletionModel {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DeletionAction {
    Placeholder,
}

pub(super) fn open(_games: parlor_history::Selection, _context: &mut Context) -> Opened {
    Err(Message::of("placeholder"))
}
