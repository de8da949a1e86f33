//! The ranking of the entrants, and its JSON.

use serde::Serialize;

use crate::player::FaultKind;
use crate::results::{Record, Results, Tally};
use crate::statistics;
use crate::tournament::Contest;

pub struct Standings {
    /// The best entrant comes first.
    pub rows: Vec<Standing>,
    pub(crate) contest: Contest,
    /// How many games each entrant of Mines, or each pair, was to play.
    pub(crate) games: u64,
    pub(crate) is_partial: bool,
}

/// One entrant's place. Its JSON is a line of `--json`.
#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    /// The index among the tournament's entrants.
    #[serde(skip)]
    pub entrant: usize,
    pub name: String,
    /// Counted from 1. Entrants with the same score share a rank.
    pub rank: usize,
    pub games: u64,
    #[serde(skip)]
    pub record: Record,
    #[serde(flatten)]
    totals: Totals,
    /// The 95% interval of the win rate or the score.
    pub ci95: [f64; 2],
    pub forfeits: u64,
    pub first_forfeit: Option<FirstForfeit>,
    pub withdrawn: bool,
    /// `None` if the entrant never answered.
    pub ms_per_answer: Option<f64>,
    /// The lead over the next entrant in the ranking. It is `None` for the last entrant, and if the
    /// two have played no board or opening in common.
    pub lead: Option<Lead>,
    /// The record against each opponent, in the order of the ranking. Mines has no opponents.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) against: Vec<HeadToHead>,
    pub seed: u64,
    pub interrupted: bool,
}

/// A record, in the words of its game.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Totals {
    Mines { wins: u64, win_rate: f64 },
    InARow { wins: u64, draws: u64, losses: u64, points: f64, score: f64 },
}

#[derive(Clone, Debug, Serialize)]
pub struct FirstForfeit {
    pub game: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opponent: Option<String>,
    pub kind: FaultKind,
    pub cause: String,
}

/// How far an entrant is ahead of the next one in the ranking, on the boards or openings that both
/// have played.
#[derive(Clone, Debug, Serialize)]
pub struct Lead {
    pub over: String,
    pub difference: f64,
    pub ci95: [f64; 2],
    /// Whether the whole interval is above 0, so that luck is an unlikely cause of the lead.
    pub significant: bool,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct HeadToHead {
    #[serde(skip)]
    pub opponent: usize,
    name: String,
    #[serde(flatten)]
    pub record: Record,
    points: f64,
}

impl Standings {
    pub fn is_mines(&self) -> bool {
        self.contest.is_mines()
    }
}

impl Results {
    pub fn standings(&self) -> Standings {
        let score = |entrant: usize| self.tallies[entrant].record.score();
        let mut ranking: Vec<usize> = (0..self.tallies.len()).collect();
        ranking.sort_by(|&one, &other| {
            let by_name = self.name_of(one).cmp(self.name_of(other));
            score(other).total_cmp(&score(one)).then(by_name)
        });
        let games = self.tournament().games();
        Standings {
            rows: (0..ranking.len()).map(|place| self.standing(&ranking, place)).collect(),
            contest: self.tournament().contest().clone(),
            games: games.end - games.start,
            is_partial: self.is_partial(),
        }
    }

    fn standing(&self, ranking: &[usize], place: usize) -> Standing {
        let entrant = ranking[place];
        let tally = &self.tallies[entrant];
        let contest = self.tournament().contest();
        let record = tally.record;
        let Record { wins, draws, losses } = record;
        let (totals, ci95) = match contest {
            Contest::Mines(_) => (
                Totals::Mines { wins, win_rate: record.score() },
                statistics::win_rate_interval(&tally.by_start),
            ),
            Contest::InARow(_) => (
                Totals::InARow {
                    wins,
                    draws,
                    losses,
                    points: record.points(),
                    score: record.score(),
                },
                statistics::score_interval(&tally.by_start),
            ),
        };
        let head_to_head = |&opponent: &usize| {
            let record = *tally.against.get(&opponent)?;
            let name = self.name_of(opponent).to_owned();
            Some(HeadToHead { opponent, name, record, points: record.points() })
        };
        let is_ahead = |other: &&Tally| other.record.score() > record.score();
        Standing {
            entrant,
            name: self.name_of(entrant).to_owned(),
            rank: 1 + self.tallies.iter().filter(is_ahead).count(),
            games: record.games(),
            record,
            totals,
            ci95,
            forfeits: tally.forfeit_count(),
            first_forfeit: self.first_forfeit(tally),
            withdrawn: tally.is_withdrawn,
            ms_per_answer: (tally.answers > 0)
                .then(|| 1000.0 * tally.time.as_secs_f64() / tally.answers as f64),
            lead: ranking.get(place + 1).and_then(|&next| self.lead(entrant, next)),
            against: ranking.iter().filter_map(head_to_head).collect(),
            seed: contest.seed(),
            interrupted: self.is_partial(),
        }
    }

    fn first_forfeit(&self, tally: &Tally) -> Option<FirstForfeit> {
        let first = tally.first_forfeit()?;
        let fault = &first.game.forfeit.as_ref()?.fault;
        Some(FirstForfeit {
            game: first.game.number,
            opponent: first.opponent().map(|opponent| self.name_of(opponent).to_owned()),
            kind: fault.kind,
            cause: fault.cause.clone(),
        })
    }

    fn lead(&self, entrant: usize, next: usize) -> Option<Lead> {
        let (own, other) = (&self.tallies[entrant].by_start, &self.tallies[next].by_start);
        let difference = match self.tournament().contest() {
            Contest::Mines(_) => statistics::win_rate_difference(own, other),
            Contest::InARow(_) => {
                let opponents = self.tallies.len() as u16 - 1;
                statistics::score_difference(own, other, 2 * opponents)
            }
        }?;
        Some(Lead {
            over: self.name_of(next).to_owned(),
            difference: difference.mean,
            ci95: difference.ci95,
            significant: difference.ci95[0] > 0.0,
        })
    }
}
