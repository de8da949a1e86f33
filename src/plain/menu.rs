//! PLACEHOLDER
#![allow(unused)]
pub fn take_turn(talk: &mut super::Conversation) -> anyhow::Result<()> {
    anyhow::bail!("placeholder")
}
