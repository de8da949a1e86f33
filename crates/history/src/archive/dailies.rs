//! How the daily boards of Mines and the daily levels of Streamline have gone.

use parlor_session::{Ending, Options};

use super::{Filter, PastGame, Results};
use crate::json;
use crate::storage::{ResultFilter, Scope, Sort};
use crate::subject::Variant;

/// The best result of a day is looked for among this many of its latest games.
const MOST_TRIES: u32 = 1000;

/// How one daily game stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Daily {
    /// The day's best result: a win if there is one, unassisted if possible, and with the lowest
    /// score. `None` if no game of the day has ended. In Mines, only this level and its rules count.
    pub today: Option<PastGame>,
    /// The days in a row with an unassisted win. The run may end yesterday, since today can still be
    /// won. In Mines, the daily board of any level counts.
    pub streak: usize,
}

impl Results<'_> {
    /// How the daily game with these `options` stands on the UTC day `today`, counted from 1970. The
    /// day in the options does not matter.
    pub fn daily(&mut self, options: &Options, today: u64) -> Daily {
        let variant = match options {
            Options::Mines(mines) => Variant::of(mines),
            _ => None,
        };
        let kind = json::name_of(options.kind());
        let days_won = self.archive.read(|storage| storage.days_won(&kind, today));
        let scope = Scope::Daily { kind, day: today };
        let filter = ResultFilter { scope, ..Filter::default().to_stored() };
        let mut games = self.archive.past().read(&filter, Sort::default(), 0, MOST_TRIES);
        games.retain(|game| game.variant == variant);
        let best_first = |game: &PastGame| (game.ending != Ending::Won, game.assisted, game.score);
        Daily { today: games.into_iter().min_by_key(best_first), streak: streak(&days_won, today) }
    }
}

/// `days_won` starts with the latest day, which is `today` at the latest.
fn streak(days_won: &[u64], today: u64) -> usize {
    match days_won.chunk_by(|later, earlier| *later == earlier + 1).next() {
        Some(latest_run) if latest_run[0] + 1 >= today => latest_run.len(),
        _ => 0,
    }
}
