//! PLACEHOLDER
#![allow(clippy::all, unused)]
use super::Opened;
use crate::context::Context;
use parlor_text::Message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameModel {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum GameAction {
    Placeholder,
}

pub(super) const JOBS: &[crate::job::JobKind] = &[];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveReport {}
impl GameModel {
    pub fn apply(&mut self, _report: MoveReport) {}
}
pub(super) fn start(
    _options: parlor_session::Options,
    _seed: Option<parlor_session::Seed>,
    _context: &mut Context,
) -> Opened {
    Err(Message::of("placeholder"))
}

pub(super) fn resume(_key: parlor_history::GameKey, _context: &mut Context) -> Opened {
    Err(Message::of("placeholder"))
}
