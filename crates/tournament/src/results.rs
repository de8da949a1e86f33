//! The counts of a tournament's games. They are the same in whatever order the games arrive.

use std::collections::BTreeMap;
use std::ops::AddAssign;
use std::time::Duration;

use serde::Serialize;

use crate::game::{Outcome, PlayedGame};
use crate::player::{Fault, FaultKind};
use crate::tournament::{Contest, Tournament};

/// The most games of one entrant that are kept for the report, which must judge each of them.
const MOST_KEPT_IN_MINES: usize = 1000;
const MOST_KEPT_IN_A_ROW: usize = 200;
/// On large boards fewer games are kept, so that they have at most this many cells together.
const MOST_KEPT_CELLS: usize = 500_000;
/// The most forfeits of one kind that are kept for an entrant. A few positions are enough for its
/// author to see what sets the fault off.
const MOST_KEPT_OF_A_FAULT: usize = 3;

pub struct Results {
    tournament: Tournament,
    /// One for each entrant, in the order of entry.
    pub(crate) tallies: Vec<Tally>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Record {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

/// All that is known of one entrant.
#[derive(Default)]
pub(crate) struct Tally {
    pub record: Record,
    /// The record against each opponent, by the opponent's index.
    pub against: BTreeMap<usize, Record>,
    /// The score from each *start*, which is a board in Mines and an opening in k in a row.
    pub by_start: Vec<StartScore>,
    pub answers: u64,
    pub time: Duration,
    pub forfeits: BTreeMap<FaultKind, Forfeits>,
    pub is_withdrawn: bool,
    /// The first of the games that were played to the end and not won.
    pub kept: BTreeMap<GameKey, SeatedGame>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StartScore {
    pub games: u16,
    pub half_points: u16,
}

/// The forfeits of one kind.
#[derive(Default)]
pub(crate) struct Forfeits {
    pub count: u64,
    pub first: BTreeMap<GameKey, SeatedGame>,
}

/// A game, as one of its players had it.
#[derive(Clone, Debug)]
pub(crate) struct SeatedGame {
    pub game: PlayedGame,
    pub seat: usize,
}

/// Puts an entrant's games in order: by number, and then by opponent.
pub(crate) type GameKey = (u64, Option<usize>);

impl Results {
    pub fn new(tournament: Tournament) -> Self {
        let tallies = tournament.entrants().iter().map(|_| Tally::default()).collect();
        Self { tournament, tallies }
    }

    pub fn tournament(&self) -> &Tournament {
        &self.tournament
    }

    pub fn record(&mut self, game: &PlayedGame) {
        let contest = self.tournament.contest();
        let start = (game.number - self.tournament.games().start) / contest.games_per_start();
        for (index, seat) in game.seats.iter().enumerate() {
            let tally = &mut self.tallies[seat.entrant];
            tally.record += seat.outcome;
            if let Some(opponent) = game.opponent_of(index) {
                *tally.against.entry(opponent).or_default() += seat.outcome;
            }
            tally.add_score(start as usize, seat.outcome);
            tally.answers += seat.answers;
            tally.time += seat.time;

            if seat.outcome != Outcome::Win {
                let seated = SeatedGame { game: game.clone(), seat: index };
                match &game.forfeit {
                    Some(forfeit) => tally.add_forfeit(&forfeit.fault, seated),
                    None => keep_first(&mut tally.kept, seated, most_kept(contest)),
                }
            }
        }
    }

    /// Whether some of the tournament's games have no result.
    pub fn is_partial(&self) -> bool {
        let seats_per_game = if self.tournament.contest().is_mines() { 1 } else { 2 };
        let seats: u64 = self.tallies.iter().map(|tally| tally.record.games()).sum();
        seats / seats_per_game < self.tournament.game_count()
    }

    pub(crate) fn name_of(&self, entrant: usize) -> &str {
        &self.tournament.entrants()[entrant].name
    }
}

fn most_kept(contest: &Contest) -> usize {
    match contest {
        Contest::Mines(boards) => {
            MOST_KEPT_IN_MINES.min(MOST_KEPT_CELLS / boards.level().size().area())
        }
        Contest::InARow(_) => MOST_KEPT_IN_A_ROW,
    }
}

impl Tally {
    pub fn forfeit_count(&self) -> u64 {
        self.forfeits.values().map(|forfeits| forfeits.count).sum()
    }

    pub fn first_forfeit(&self) -> Option<&SeatedGame> {
        self.forfeits
            .values()
            .flat_map(|forfeits| forfeits.first.values())
            .min_by_key(|first| first.key())
    }

    fn add_score(&mut self, start: usize, outcome: Outcome) {
        if self.by_start.len() <= start {
            self.by_start.resize(start + 1, StartScore::default());
        }
        self.by_start[start].games += 1;
        self.by_start[start].half_points += outcome.half_points();
    }

    fn add_forfeit(&mut self, fault: &Fault, game: SeatedGame) {
        self.is_withdrawn |= fault.is_withdrawn;
        let forfeits = self.forfeits.entry(fault.kind).or_default();
        forfeits.count += 1;
        keep_first(&mut forfeits.first, game, MOST_KEPT_OF_A_FAULT);
    }
}

/// Adds `game` to the `kept` games, of which only the first `most` stay.
fn keep_first(kept: &mut BTreeMap<GameKey, SeatedGame>, game: SeatedGame, most: usize) {
    kept.insert(game.key(), game);
    if kept.len() > most {
        kept.pop_last();
    }
}

impl SeatedGame {
    pub fn entrant(&self) -> usize {
        self.game.seats[self.seat].entrant
    }

    pub fn opponent(&self) -> Option<usize> {
        self.game.opponent_of(self.seat)
    }

    pub fn key(&self) -> GameKey {
        (self.game.number, self.opponent())
    }
}

impl Record {
    pub fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// A win is a point, and a draw is a half.
    pub fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    /// The points for each game, or 0 before the first game. In Mines this is the win rate.
    pub fn score(self) -> f64 {
        self.points() / self.games().max(1) as f64
    }
}

impl AddAssign<Outcome> for Record {
    fn add_assign(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Loss => self.losses += 1,
        }
    }
}
