//! Experiments on the Mines bot and the win estimate. `docs/lab.md` says how to run them.

mod errors;
mod paired;
mod positions;
mod samples;

use std::io::Write;

use anyhow::{Result, bail};
use parlor_core::Rng;
use parlor_mines::lab::{World, begin};
use parlor_mines::{Bot, Level, Rules, Strategy};

const USAGE: &str = "usage: parlor-lab followed by one of
  paired BOT BOT BOARD SEED GAMES
  samples BOARD SEED GAMES LAYOUTS > FILE
  positions SEED GAMES > FILE
  errors BOARD SEED GAMES LAYOUTS
BOT is fast, best or deep, perhaps with an endgame's layouts and work: best:10000:5000000
BOARD is beginner, intermediate, expert or modern";

#[derive(Clone, Copy)]
struct Board {
    level: Level,
    rules: Rules,
}

impl Board {
    fn named(name: &str) -> Result<Self> {
        let (level, rules) = match name {
            "beginner" => (Level::BEGINNER, Rules::Classic),
            "intermediate" => (Level::INTERMEDIATE, Rules::Classic),
            "expert" => (Level::EXPERT, Rules::Classic),
            "modern" => (Level::EXPERT, Rules::Modern),
            _ => bail!(USAGE),
        };
        Ok(Self { level, rules })
    }

    /// A new game, with the bot's first click made.
    fn begin(self, rng: &mut Rng) -> World {
        let Self { level, rules } = self;
        let start = Bot::fast().first_click(level, rules).expect("our bots always have one");
        begin(level, rules, start, rng)
    }
}

/// Writes numbers as the 32-bit floats that the training scripts read.
fn write_row(out: &mut impl Write, numbers: impl IntoIterator<Item = f64>) -> Result<()> {
    for number in numbers {
        out.write_all(&(number as f32).to_le_bytes())?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["paired", first, second, board, seed, games] => {
            paired::run([first, second], Board::named(board)?, seed.parse()?, games.parse()?)
        }
        ["samples", board, seed, games, layouts] => {
            samples::write(Board::named(board)?, seed.parse()?, games.parse()?, layouts.parse()?)
        }
        ["positions", seed, games] => positions::write(seed.parse()?, games.parse()?),
        ["errors", board, seed, games, layouts] => {
            errors::run(Board::named(board)?, seed.parse()?, games.parse()?, layouts.parse()?)
        }
        _ => bail!(USAGE),
    }
}
