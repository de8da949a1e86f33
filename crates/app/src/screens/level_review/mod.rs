//! PLACEHOLDER
#![allow(clippy::all, unused)]
use super::Opened;
use crate::context::Context;
use parlor_text::Message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelReviewModel {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LevelReviewAction {
    Placeholder,
}

pub(super) const JOBS: &[crate::job::JobKind] = &[];

pub(super) fn open(_level: crate::route::LevelToReview, _context: &mut Context) -> Opened {
    Err(Message::of("placeholder"))
}
