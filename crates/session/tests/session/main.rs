//! Tests of sessions, through the crate's public API.

mod changes;
mod clock;
mod common;
mod following;
mod random_play;
mod refusals;
mod rooms;
mod stored;
mod undone_result;
mod verify;
