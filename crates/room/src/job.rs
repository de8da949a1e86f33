//! The searches that a room needs. The server runs them away from the room's messages.

use parlor_core::{Budget, Pos, Rng};
use parlor_mines::{Grade, Level, NoGuess, Rules};
use parlor_session::mines::{Source, game_id};
use parlor_session::{Options, Seed, Setup, streamline};
use parlor_tictactoe::{Position, Strength, choose_move};

use crate::bots::{self, Plan};
use crate::options::{GameOptions, StreamlineLevel};
use crate::seats::SeatId;

/// A search, as plain data. It may hold a seed, so it is for the server alone.
#[derive(Debug)]
pub struct Job {
    /// Counts the room's jobs, so that a result which comes too late can be dropped.
    pub(crate) number: u64,
    pub(crate) seed: u64,
    pub(crate) search: Search,
}

#[derive(Debug)]
pub(crate) enum Search {
    /// Makes the board of a race, and plans how each of the bots plays it.
    Deal { game: GameOptions, bots: Vec<(SeatId, Strength)> },
    /// Chooses a bot's move in tic-tac-toe or Mashup.
    Reply { position: Position, strength: Strength },
}

/// What a job found, on its way back to [`Room::deliver`](crate::Room::deliver).
pub struct JobResult {
    pub(crate) number: u64,
    /// `None` if the budget ran out.
    pub(crate) found: Option<Found>,
}

pub(crate) enum Found {
    Deal(Deal),
    Reply(Pos),
}

pub(crate) struct Deal {
    pub setup: Setup,
    pub plans: Vec<(SeatId, Plan)>,
}

impl Job {
    /// Whether the job chooses a bot's move, which can take far longer than dealing a board.
    pub fn is_for_a_bots_move(&self) -> bool {
        matches!(self.search, Search::Reply { .. })
    }

    /// The result to deliver if the job cannot be run to its end.
    pub fn failure(&self) -> JobResult {
        JobResult { number: self.number, found: None }
    }

    pub fn run(self, budget: &mut Budget) -> JobResult {
        let rng = &mut Rng::new(self.seed);
        let found = match self.search {
            Search::Deal { game: GameOptions::Mines { level, grade, .. }, bots } => {
                deal_mines(level.level(), grade, &bots, rng, budget).map(Found::Deal)
            }
            Search::Deal { game: GameOptions::Streamline { level, .. }, bots } => {
                deal_streamline(level, &bots, rng, budget).map(Found::Deal)
            }
            Search::Deal { .. } => None,
            Search::Reply { position, strength } => {
                choose_move(&position, strength, rng, budget).ok().flatten().map(Found::Reply)
            }
        };
        JobResult { number: self.number, found }
    }
}

fn deal_mines(
    level: Level,
    grade: Option<Grade>,
    bots: &[(SeatId, Strength)],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Deal> {
    let start = level.size().centre();
    let generator = NoGuess::new(level, start).ok()?.with_grade(grade);
    let id = loop {
        let id = game_id(generator.generate(rng, budget).ok()?.into_layout(), Some(start));
        // Now and then the opening alone clears a small board, which leaves nothing to race for.
        if !id.game(Rules::Classic).board().is_game_won() {
            break id;
        }
    };
    let mut plans = Vec::new();
    if !bots.is_empty() {
        let way = bots::way_through_mines(id.game(Rules::Classic), budget)?;
        plans.extend(bots.iter().map(|&(seat, bot)| (seat, bots::plan_mines(&way, bot, rng))));
    }
    Some(Deal {
        setup: setup_of(Options::mines(Rules::Classic, Source::Room(id.to_string()))),
        plans,
    })
}

fn deal_streamline(
    level: StreamlineLevel,
    bots: &[(SeatId, Strength)],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Deal> {
    let level = level.generator().generate(rng, budget).ok()?;
    let mut plans = Vec::new();
    for &(seat, strength) in bots {
        plans.push((seat, bots::plan_streamline(level.clone(), strength, rng, budget)?));
    }
    Some(Deal { setup: setup_of(Options::Streamline(streamline::Options::given(&level))), plans })
}

/// The options hold the whole board, so the seed decides nothing. It is 0, and not the job's seed,
/// because the players are given their games once the round is over.
fn setup_of(options: Options) -> Setup {
    Setup { options, seed: Seed::new(None, 0) }
}
