//! PLACEHOLDER
#![allow(unused)]
#[derive(clap::Args)]
pub struct ReviewArgs {}
impl ReviewArgs {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("placeholder")
    }
}
