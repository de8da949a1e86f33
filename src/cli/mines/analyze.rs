//! `parlor mines analyze`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use parlor_mines::coach::explain;
use parlor_mines::formats::load_position;

use super::board_args::read_file;
use super::findings::{Analyzer, Report};
use super::{map, stream};
use crate::cli::shared::TimeLimit;
use crate::io::{name_of, warn, write_json};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor mines analyze game.mine\n  echo 1OO | parlor mines analyze - --mines 1 --json"
)]
pub struct AnalyzeArgs {
    /// A board as text or in a file of any kind, or a link; - is standard input
    #[arg(required_unless_present = "stream")]
    file: Option<PathBuf>,
    /// The number of mines on the whole board, if the file does not give it
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    mines: Option<usize>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Answer each input line, {"mines":1,"rows":["1OO"]}, with a line of JSON
    #[arg(long, conflicts_with_all = ["file", "mines"])]
    stream: bool,
    #[command(flatten)]
    limit: TimeLimit,
}

impl AnalyzeArgs {
    pub fn run(self) -> Result<()> {
        let Some(path) = &self.file else { return stream::serve(self.limit) };
        let position = read_file(path, |bytes, format| load_position(bytes, format, self.mines))?;
        let mut analyzer = Analyzer::new();
        let findings = analyzer.analyze(&position, self.limit).with_context(|| name_of(path))?;
        // Looking for a hint never turns an answer into an error.
        let proof = explain(&position, None, &mut self.limit.budget())
            .context("there is no hint")
            .inspect_err(|error| warn(format!("{error:#}")))
            .ok();
        if self.json {
            let mut report = Report::new(&position, &findings);
            if let Some(proof) = &proof {
                report = report.with_hint(proof.as_ref());
            }
            write_json(&mut BufWriter::new(io::stdout()), &report)?;
        } else {
            let mut text = map::draw(&position, &findings);
            if let Some(proof) = proof.flatten() {
                let wrapping = textwrap::Options::new(78).subsequent_indent("  ");
                text += &(textwrap::fill(&format!("Hint: {}", proof.text()), wrapping) + "\n");
            }
            anstream::stdout().write_all(text.as_bytes())?;
        }
        Ok(())
    }
}
