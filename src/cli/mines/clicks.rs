//! `parlor mines clicks`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::cli::wording::counted;
use anyhow::{Context, Result};
use clap::Args;
use parlor_core::text::TextError;
use parlor_core::{Budget, Pos};
use parlor_mines::formats::load_board;
use parlor_mines::replay::Replay;
use parlor_mines::{Click, FewestClicks, Layout};
use serde::Serialize;

use super::board_args::read_file;
use super::replays::has_replay_name;
use crate::cli::shared::TimeLimit;
use crate::io::{extension_of, write_json};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor mines clicks game.evf\n  parlor mines clicks board.mbf --prove --json"
)]
pub struct ClicksArgs {
    /// A board that shows its mines, a link or a replay; - is standard input
    file: PathBuf,
    /// If the board is too large to prove at once, search on up to the time limit
    #[arg(long)]
    prove: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limit: TimeLimit,
}

#[derive(Serialize)]
struct Answer {
    bbbv: usize,
    zini: usize,
    clicks: usize,
    proved: bool,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    action: &'static str,
    #[serde(flatten)]
    cell: Pos,
}

impl ClicksArgs {
    pub fn run(self) -> Result<()> {
        let (layout, budget) = (read_layout(&self.file)?, &mut self.limit.budget());
        // The first search does a fixed amount of work and has no time limit, so that there is
        // always a list to print.
        let mut fewest = FewestClicks::find(&layout, &mut Budget::new())?;
        let proof = if self.prove { fewest.prove(budget) } else { Ok(()) };
        let moves = Vec::from_iter(fewest.clicks().iter().map(|&click| Move::of(click)));
        let (bbbv, zini, proved) = (layout.bbbv(), layout.zini(), fewest.is_proved());
        let answer = Answer { bbbv, zini, clicks: moves.len(), proved, moves };
        match self.json {
            true => write_json(&mut BufWriter::new(io::stdout()), &answer)?,
            false => io::stdout().write_all(answer.text().as_bytes())?,
        }
        proof.context("this is the shortest list found, but it was not proved")
    }
}

impl Move {
    fn of(click: Click) -> Self {
        let action = match click {
            Click::Open(_) => "open",
            Click::Flag(_) => "flag",
            Click::Chord(_) => "chord",
        };
        Self { action, cell: click.pos() }
    }
}

impl Answer {
    fn text(&self) -> String {
        let Self { bbbv, zini, clicks, proved, moves } = self;
        let bound = if *proved { "and no fewer will do" } else { "the fewest found" };
        let moves = moves
            .iter()
            .map(|Move { action, cell }| format!("{action} {} {}\n", cell.row, cell.col));
        let clicks = counted(*clicks, "click");
        format!(
            "{clicks}, {bound}. 3BV is {bbbv}, and greedy ZiNi {zini}.\n{}",
            String::from_iter(moves)
        )
    }
}

fn read_layout(path: &Path) -> Result<Layout> {
    read_file(path, |bytes, format| {
        let not_a_board = match load_board(bytes, format) {
            Ok(board) => return Ok(board.layout()),
            Err(fault) => fault,
        };
        // If the file is neither a board nor a replay, its extension decides which error is shown.
        match Replay::read(bytes, Some(extension_of(path))) {
            Ok(replay) => Ok(replay.layout().clone()),
            Err(fault) if has_replay_name(path) => Err(TextError::new(fault)),
            Err(_) => Err(not_a_board),
        }
    })
}
