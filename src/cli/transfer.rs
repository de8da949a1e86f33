//! PLACEHOLDER
#![allow(unused)]
#[derive(clap::Args)]
pub struct ExportArgs {}
impl ExportArgs {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("placeholder")
    }
}
#[derive(clap::Args)]
pub struct ImportArgs {}
impl ImportArgs {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("placeholder")
    }
}
