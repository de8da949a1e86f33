//! The user's records, and how a new win compares with them.
//!
//! Only unassisted wins count. A variant of Mines shares its bests with the user's
//! [imported games of its level](Variant::imported_counterpart). Its streaks count only the games
//! that were played here, because people keep the replays of their wins and not of their losses.

use parlor_session::{Ending, Kind, Session};

use super::{PastGame, Results};
use crate::json;
use crate::storage::{self, Measure, Storage, StoredResult, TotalRow};
use crate::subject::{Score, Subject, Variant};

/// The user's best wins at one variant of Mines. Each is `None` until there is such a win.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    pub time: Option<PastGame>,
    pub speed: Option<PastGame>,
    pub efficiency: Option<PastGame>,
    /// The wins in a row, up to the latest game.
    pub streak: u32,
    pub best_streak: u32,
}

/// How a new win compares with the wins before it. The bests and the streaks do not count the new
/// win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub best_score: Option<Score>,
    /// The most 3BV a second, in Mines.
    pub best_speed: Option<f64>,
    /// The most 3BV a click, in Mines.
    pub best_efficiency: Option<f64>,
    /// The wins in a row, to which the new win adds one.
    pub streak: u32,
    pub best_streak: u32,
    /// The place of the new win by its score. The best place is 1, and equal scores share a place.
    pub rank: usize,
    /// How many wins there are, including the new win.
    pub wins: usize,
}

impl Results<'_> {
    pub fn records(&mut self, variant: Variant) -> Records {
        self.archive.read(|storage| Records::read(storage, variant))
    }

    /// How the session's win compares with the earlier wins at its variant of Mines, or at its level
    /// of the campaign. `None` unless the session is an unassisted win of such a game, and the
    /// storage can be read.
    ///
    /// A win counts from the moment that it is queued. So ask before the winning move goes to
    /// [`SavedSession::enqueue`](crate::SavedSession::enqueue), or the win is compared with itself.
    pub fn standing(&mut self, session: &Session) -> Option<Standing> {
        let result = session.result()?;
        if result.ending != Ending::Won || result.assist.is_some() {
            return None;
        }
        let subject = Subject::with_record(&session.setup().options)?;
        let score = Score::of(session)?;
        let mut standing =
            self.archive.read(|storage| Standing::read(storage, &subject, score).map(Some))?;

        let kind = session.setup().options.kind();
        let subject = json::write(&subject);
        for waiting in self.archive.queue.waiting_results() {
            if !waiting.assisted && waiting.counts.iter().any(|count| count.subject == subject) {
                standing.add_earlier(waiting, kind, score);
            }
        }
        Some(standing)
    }
}

impl Records {
    fn read(storage: &mut dyn Storage, variant: Variant) -> storage::Result<Self> {
        let total = if variant.imported {
            TotalRow::default()
        } else {
            unassisted_total(storage, &Subject::Mines(variant))?
        };
        let variants = variant.with_counterpart();
        let mut best = |measure| -> storage::Result<_> {
            Ok(storage.best_win(&variants, measure)?.and_then(|row| PastGame::from_row(&row, &[])))
        };
        Ok(Self {
            time: best(Measure::Time)?,
            speed: best(Measure::Speed)?,
            efficiency: best(Measure::Efficiency)?,
            streak: total.streak,
            best_streak: total.best_streak,
        })
    }
}

impl Standing {
    /// The standing of a win with this `score` among the stored games.
    fn read(storage: &mut dyn Storage, subject: &Subject, score: Score) -> storage::Result<Self> {
        if let &Subject::Mines(variant) = subject {
            let records = Records::read(storage, variant)?;
            let wins =
                storage.count_wins_of_variants(&variant.with_counterpart(), score.to_stored())?;
            return Ok(Self {
                best_score: records.time.map(|game| game.score),
                best_speed: records.speed.and_then(|game| game.speed),
                best_efficiency: records.efficiency.and_then(|game| game.efficiency),
                streak: records.streak,
                best_streak: records.best_streak,
                rank: wins.better + 1,
                wins: wins.all + 1,
            });
        }
        let total = unassisted_total(storage, subject)?;
        let wins = storage.count_wins_of_subject(&json::write(subject), score.to_stored())?;
        Ok(Self {
            best_score: total.best_score.map(|moves| Score::from_stored(Kind::Streamline, moves)),
            best_speed: None,
            best_efficiency: None,
            streak: total.streak,
            best_streak: total.best_streak,
            rank: wins.better + 1,
            wins: wins.all + 1,
        })
    }

    /// Counts a game that ended after the stored games, and before the win with `new_score`.
    fn add_earlier(&mut self, earlier: &StoredResult, kind: Kind, new_score: Score) {
        if earlier.ending != json::name_of(Ending::Won) {
            self.streak = 0;
            return;
        }
        let score = Score::from_stored(kind, earlier.score);
        self.best_score = Some(self.best_score.map_or(score, |best| best.min(score)));
        self.best_speed = higher(self.best_speed, earlier.speed);
        self.best_efficiency = higher(self.best_efficiency, earlier.efficiency);
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        self.wins += 1;
        if score < new_score {
            self.rank += 1;
        }
    }
}

fn unassisted_total(storage: &mut dyn Storage, subject: &Subject) -> storage::Result<TotalRow> {
    Ok(storage.unassisted_total(&json::write(subject))?.unwrap_or_default())
}

fn higher(first: Option<f64>, second: Option<f64>) -> Option<f64> {
    first.into_iter().chain(second).reduce(f64::max)
}
