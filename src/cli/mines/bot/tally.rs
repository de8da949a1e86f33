//! Counts the results of a bot's games, and reports its win rate.

use std::io::{self, Write};

use crate::cli::wording::counted;
use parlor_mines::{Comparison, Score};
use serde::Serialize;

/// A line of `--per-game`.
#[derive(Serialize)]
pub struct Played {
    pub game: u64,
    pub won: bool,
    pub guesses: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against_won: Option<bool>,
}

#[derive(Default)]
pub struct Tally {
    own: Score,
    rival: Score,
    comparison: Comparison,
}

#[derive(Serialize)]
pub struct Report {
    games: u64,
    wins: u64,
    win_rate: f64,
    ci95: [f64; 2],
    seed: u64,
    interrupted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<Against>,
}

#[derive(Serialize)]
struct Against {
    strategy: String,
    wins: u64,
    difference: f64,
    ci95: [f64; 2],
}

impl Tally {
    pub fn record(&mut self, played: &Played) {
        self.own.record(played.won);
        if let Some(won) = played.against_won {
            self.rival.record(won);
            self.comparison.record(played.won, won);
        }
    }

    /// The report of the games so far, which counts as interrupted if there are fewer than
    /// `wanted`. `rival` names the strategy that the bot was compared with, if any.
    pub fn report(&self, wanted: u64, seed: u64, rival: Option<String>) -> Report {
        let Self { own, comparison, .. } = self;
        Report {
            games: own.games(),
            wins: own.wins(),
            win_rate: own.win_rate(),
            ci95: own.interval(),
            seed,
            interrupted: own.games() < wanted,
            against: rival.map(|strategy| Against {
                strategy,
                wins: self.rival.wins(),
                difference: comparison.difference(),
                ci95: comparison.interval(),
            }),
        }
    }
}

impl Report {
    pub fn print(&self, boards: &str) -> io::Result<()> {
        let points =
            |middle: f64, [low, high]: [f64; 2]| [middle, low, high].map(|share| 100.0 * share);
        let (Self { wins, seed, .. }, [rate, low, high]) = (self, points(self.win_rate, self.ci95));
        let (stopped, games) = (
            if self.interrupted { "Interrupted. " } else { "" },
            counted(self.games as usize, "game"),
        );
        writeln!(
            io::stdout(),
            "{stopped}Won {wins} of {games} ({boards}, seed {seed}).\n\
             Win rate: {rate:.2}%, with a 95% interval of {low:.2}% to {high:.2}%."
        )?;
        let Some(Against { strategy, wins, difference, ci95 }) = &self.against else {
            return Ok(());
        };
        let [gain, low, high] = points(*difference, *ci95);
        let verdict = match (low > 0.0, high < 0.0) {
            (true, _) => "It is stronger",
            (_, true) => "It is weaker",
            _ => "These games cannot tell them apart",
        };
        writeln!(
            io::stdout(),
            "Against {strategy}, which won {wins}: {gain:+.2} points, with a paired 95% interval of \
             {low:+.2} to {high:+.2}.\n{verdict}."
        )
    }
}
