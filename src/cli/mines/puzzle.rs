//! `parlor mines puzzle`.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

use anyhow::Result;
use clap::Args;
use parlor_core::{Pos, Rng};
use parlor_mines::coach::{Puzzle, Technique, Theme};
use serde::Serialize;

use super::board_args::techniques;
use crate::cli::shared::{SeedArg, TimeLimit};
use crate::io::write_json;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor mines puzzle --technique 1-2-1\n  parlor mines puzzle --count 100 --seed 1 --json"
)]
pub struct PuzzleArgs {
    /// What the easiest safe cell needs [default: any]
    #[arg(long, value_name = "NAME", value_parser = techniques())]
    technique: Option<Technique>,
    /// How many to print, all different
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Print a line of JSON for each, with its answer
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    limit: TimeLimit,
}

#[derive(Serialize)]
struct Line<'a> {
    rows: Vec<&'a str>,
    mines: usize,
    technique: Technique,
    difficulty: u32,
    safe: &'a [Pos],
    mined: &'a [Pos],
}

impl PuzzleArgs {
    pub fn run(self) -> Result<()> {
        let (seed, mut out) = (self.seed.resolve(), BufWriter::new(io::stdout()));
        let mut printed = HashSet::new();
        for number in 0..self.count {
            let (rng, all) = (&mut Rng::stream(seed, number), Technique::FOR_SAFE_CELLS);
            let technique = self.technique.unwrap_or_else(|| all[rng.below(all.len())]);
            let budget = &mut self.limit.budget();
            let (puzzle, text) = loop {
                let puzzle = Puzzle::find(Theme::Technique(technique), rng, budget)?;
                let text = puzzle.position().to_string();
                if printed.insert(text.clone()) {
                    break (puzzle, text);
                }
            };
            let (mines, difficulty) = (puzzle.position().mines(), puzzle.difficulty());
            if self.json {
                let (rows, safe, mined) = (text.lines().collect(), puzzle.safe(), puzzle.mined());
                write_json(&mut out, &Line { rows, mines, technique, difficulty, safe, mined })?;
            } else {
                writeln!(
                    out,
                    "Find a safe cell. Mines: {mines}. Technique: {technique}. Difficulty: {difficulty}.\n{text}"
                )?;
                out.flush()?;
            }
        }
        Ok(())
    }
}
