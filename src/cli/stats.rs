//! PLACEHOLDER
#![allow(unused)]
#[derive(clap::Args)]
pub struct StatsArgs {}
impl StatsArgs {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("placeholder")
    }
}
