//! `parlor mines analyze`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use parlor_core::Pos;
use parlor_mines::coach::{Proof, explain};
use parlor_mines::formats::load_position;
use parlor_mines::{Analysis, Bot, Position, SolveError, Solver};
use serde::Serialize;

use super::board_args::read_file;
use super::{map, stream};
use crate::cli::shared::TimeLimit;
use crate::io::{name_of, warn, write_json};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor mines analyze game.mine\n  echo 1OO | parlor mines analyze - --mines 1 --json"
)]
pub struct AnalyzeArgs {
    /// Board text, .mine, MBF or a game ID; - is standard input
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
        let mut analyst = Analyst::new();
        let findings = analyst.examine(&position, self.limit).with_context(|| name_of(path))?;
        // Looking for a hint never turns an answer into an error.
        let proof = explain(&position, None, &mut self.limit.budget())
            .context("there is no hint")
            .inspect_err(|error| warn(format!("{error:#}")))
            .ok();
        if self.json {
            let hint = proof.as_ref().map(|proof| proof.as_ref().map(Hint::new));
            let report = Report { hint, ..Report::new(&position, &findings) };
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

/// The solver and the bot, kept from one position to the next.
pub struct Analyst {
    solver: Solver,
    bot: Bot,
}

pub struct Findings<'a> {
    pub analysis: &'a Analysis,
    pub best: Option<Pos>,
    pub win_chance: Option<f64>,
}

impl Analyst {
    pub fn new() -> Self {
        Self { solver: Solver::new(), bot: Bot::best() }
    }

    pub fn examine(
        &mut self,
        position: &Position,
        limit: TimeLimit,
    ) -> Result<Findings<'_>, SolveError> {
        let mut budget = limit.budget();
        let analysis = self.solver.analyze(position, &mut budget)?;
        // The bot keeps several tables while the solver keeps its own, and all must fit together.
        let share = budget.memory() / 6;
        let advice = self.bot.advise(position, &mut budget.with_memory(share)).ok().flatten();
        let best = advice.map(|advice| advice.cell()).or_else(|| analysis.safest());
        Ok(Findings { analysis, best, win_chance: advice.and_then(|advice| advice.win_chance()) })
    }
}

/// An analysis, as JSON gives it.
#[derive(Serialize)]
pub struct Report<'a> {
    width: usize,
    height: usize,
    mines: usize,
    probabilities: Vec<&'a [Option<f64>]>,
    safe: Vec<Pos>,
    mined: Vec<Pos>,
    best: Option<Pos>,
    /// Known only where the rest of the game was solved.
    win_chance: Option<f64>,
    /// Left out if none was looked for or the search gave up, and `null` if no cell is safe.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Option<Hint<'a>>>,
}

#[derive(Serialize)]
struct Hint<'a> {
    cell: Pos,
    clues: &'a [Pos],
    uses_mine_count: bool,
    text: &'a str,
}

impl<'a> Hint<'a> {
    fn new(proof: &'a Proof) -> Self {
        Self {
            cell: proof.cell(),
            clues: proof.clues(),
            uses_mine_count: proof.uses_mine_count(),
            text: proof.text(),
        }
    }
}

impl<'a> Report<'a> {
    pub fn new(position: &Position, findings: &Findings<'a>) -> Self {
        let Findings { analysis, best, win_chance } = *findings;
        Self {
            width: position.size().width(),
            height: position.size().height(),
            mines: position.mines(),
            probabilities: analysis.probabilities().rows().collect(),
            safe: analysis.safe().collect(),
            mined: analysis.mined().collect(),
            best,
            win_chance,
            hint: None,
        }
    }
}
