//! PLACEHOLDER
#![allow(clippy::all, unused)]
use super::Opened;
use crate::context::Context;
use parlor_text::Message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrainModel {}

pub(super) fn open(_context: &mut Context) -> Opened {
    Err(Message::of("placeholder"))
}
