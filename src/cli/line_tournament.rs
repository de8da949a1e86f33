//! `parlor tictactoe tournament`.

use anyhow::Result;
use clap::Args;
use parlor_core::Size;
use parlor_tictactoe::{Side, Strength};
use parlor_tournament::{Contest, Openings, OwnBot};

use super::exit::bad_argument;
use super::line_solve::empty_board;
use super::shared::{SeedArg, one_of};
use super::tournament::TournamentArgs;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  parlor tictactoe tournament --program 'ada=python3 ada.py' --strength medium --strength best\n  parlor tictactoe tournament --entrants class.txt --size 5x5 --in-a-row 4 --seed 1 --report report"
)]
pub struct LineTournamentArgs {
    /// Enter one of our bots; give it again for another
    #[arg(long, ignore_case = true, value_parser = one_of::<Strength>(&["easy", "medium", "best"]))]
    strength: Vec<Strength>,
    #[command(flatten)]
    tournament: TournamentArgs,
    /// The board, of up to 64 cells
    #[arg(long, value_name = "WxH", default_value = "3x3")]
    size: Size,
    /// The length of a winning line [default: the board's shorter side]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u8).range(1..=64))]
    in_a_row: Option<u8>,
    /// How many games each pair plays
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Begin each game with this many random moves, so that the games differ [default: 2, or 1 on 3x3]
    #[arg(long, value_name = "N")]
    opening_moves: Option<usize>,
    #[command(flatten)]
    seed: SeedArg,
}

impl LineTournamentArgs {
    pub fn run(self) -> Result<()> {
        let shorter_side = self.size.width().min(self.size.height());
        let in_a_row = self.in_a_row.map_or(shorter_side, usize::from);
        let board = empty_board(self.size, in_a_row, Side::First)?;
        let openings = Openings::new(board, self.opening_moves, self.seed.resolve_short())
            .map_err(|error| bad_argument(format!("--opening-moves: {error}")))?;
        let own_bots: Vec<OwnBot> = self.strength.iter().copied().map(OwnBot::InARow).collect();
        let entered = self.tournament.enter(Contest::InARow(openings), &own_bots, 0..self.games)?;
        self.tournament.run(&entered, |_, _| Ok(Vec::new()))
    }
}
