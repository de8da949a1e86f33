//! Experiments on the Mines bot. `docs/mines-bot.md` says how to run them.

mod paired;
mod samples;

use anyhow::{Result, bail};
use parlor_core::Rng;
use parlor_mines::lab::World;
use parlor_mines::{Bot, Level, Rules, Strategy};

const USAGE: &str =
    "usage: paired BOT BOT BOARD SEED GAMES, or samples BOARD SEED GAMES LAYOUTS > FILE
  BOT is fast, best or deep, perhaps with an endgame's layouts and work: best:10000:5000000
  BOARD is beginner, intermediate, expert or modern";

#[derive(Clone, Copy)]
struct Board(Level, Rules);

impl Board {
    fn named(name: &str) -> Result<Self> {
        Ok(match name {
            "beginner" => Self(Level::BEGINNER, Rules::Classic),
            "intermediate" => Self(Level::INTERMEDIATE, Rules::Classic),
            "expert" => Self(Level::EXPERT, Rules::Classic),
            "modern" => Self(Level::EXPERT, Rules::Modern),
            _ => bail!(USAGE),
        })
    }

    fn begin(self, rng: &mut Rng) -> World {
        let start = Bot::fast().first_click(self.0, self.1).expect("our bots always have one");
        World::new(self.0, self.1, start, rng)
    }
}

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["paired", first, second, board, seed, games] => {
            paired::run([first, second], Board::named(board)?, seed.parse()?, games.parse()?)
        }
        ["samples", board, seed, games, layouts] => {
            samples::write(Board::named(board)?, seed.parse()?, games.parse()?, layouts.parse()?)
        }
        _ => bail!(USAGE),
    }
}
