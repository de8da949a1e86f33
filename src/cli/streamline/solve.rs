//! `parlor streamline solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use parlor_core::{Grid, Pos};
use parlor_streamline::{Direction, GOAL_CHAR, GameState, PLAYER_CHAR, Trail, solve};
use serde::Serialize;

use super::{read_level, trail_rule};
use crate::cli::shared::TimeLimit;
use crate::io::{name_of, write_json};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor streamline solve level1\n  parlor streamline solve level1 --trail open --json"
)]
pub struct SolveArgs {
    /// A level file; - is standard input
    file: PathBuf,
    /// Whether the snake's own trail stops it [default: what the file says]
    #[arg(long, ignore_case = true, value_parser = trail_rule())]
    trail: Option<Trail>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limit: TimeLimit,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum Report {
    Solved { moves: String },
    Unsolvable,
    Unknown,
}

impl SolveArgs {
    pub fn run(self) -> Result<()> {
        let level = read_level(&self.file, self.trail)?;
        let outcome = solve(&level, &mut self.limit.budget());
        if self.json {
            let report = match &outcome {
                Ok(Some(moves)) => Report::Solved { moves: letters(moves) },
                Ok(None) => Report::Unsolvable,
                Err(_) => Report::Unknown,
            };
            write_json(&mut io::stdout(), &report)?;
        } else if let Ok(solution) = &outcome {
            io::stdout().write_all(describe(&level, solution.as_deref()).as_bytes())?;
        }
        outcome.map(drop).with_context(|| format!("{}: the answer is unknown", name_of(&self.file)))
    }
}

fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

fn describe(level: &GameState, solution: Option<&[Direction]>) -> String {
    // The frame does not show the rule, and a copy of this text must read back as the same level.
    let rule = if level.trail() == Trail::Open { "The level has an open trail.\n" } else { "" };
    let text = match solution {
        None => format!("{level}There is no solution.\n"),
        Some([]) => format!("{level}The snake is already on the goal.\n"),
        Some(moves) => {
            let unit = if moves.len() == 1 { "move" } else { "moves" };
            format!("{}Solved in {} {unit}: {}\n", draw(level, moves), moves.len(), letters(moves))
        }
    };
    text + rule
}

/// The framed board with the path on it. Where a move starts stands its number's last digit.
fn draw(level: &GameState, moves: &[Direction]) -> String {
    let size = level.size();
    let mut symbols = level.cells().map(|cell| cell.symbol());
    // What stands in the gap to the left of each place.
    let mut gaps = Grid::filled(size, ' ');
    let mut state = level.clone();
    for (number, slide) in (1..).zip(moves.iter().filter_map(|&way| state.slide(way))) {
        symbols[slide.path()[0]] = char::from(b'0' + (number % 10_usize) as u8);
        for (&from, &to) in slide.path().iter().zip(&slide.path()[1..]) {
            let stroke = if from.row == to.row { '-' } else { '|' };
            if stroke == '-' {
                gaps[Pos::new(to.row, to.col.max(from.col))] = stroke;
            }
            symbols[to] = match symbols[to] {
                ' ' | '.' => stroke,
                other @ ('-' | '|') if other != stroke => '+',
                kept => kept,
            };
        }
    }
    (symbols[level.player()], symbols[level.goal()]) = (PLAYER_CHAR, GOAL_CHAR);
    let border = "-".repeat(2 * size.width() + 3);
    let rows = gaps.rows().zip(symbols.rows()).map(|(gaps, symbols)| {
        let row: String = gaps.iter().zip(symbols).flat_map(<[_; 2]>::from).collect();
        format!("|{row} |\n")
    });
    format!("{border}\n{}{border}\n", rows.collect::<String>())
}
