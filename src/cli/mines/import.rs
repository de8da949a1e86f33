//! PLACEHOLDER
#![allow(unused)]
#[derive(clap::Args)]
pub struct ImportArgs {}
impl ImportArgs {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("placeholder")
    }
}
