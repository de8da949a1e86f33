//! PLACEHOLDER
#![allow(unused)]
pub fn print_and_go_back(talk: &mut super::Conversation) -> anyhow::Result<()> {
    anyhow::bail!("placeholder")
}
