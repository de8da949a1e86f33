//! PLACEHOLDER
#![allow(unused)]
use super::Conversation;
use anyhow::Result;
/// Asks for the names that `options` lack, and opens the game, unless the input ends first.
pub fn introduce_and_open(
    talk: &mut Conversation,
    options: parlor_session::Options,
    seed: Option<parlor_session::Seed>,
) -> Result<()> {
    anyhow::bail!("placeholder")
}
/// Plays the game on show until the player leaves it or goes on to another screen.
pub fn play(talk: &mut Conversation) -> Result<()> {
    anyhow::bail!("placeholder")
}
