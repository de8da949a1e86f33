//! The statistics of the finished games: their totals, the best scores and the latest wins.

use parlor_session::{Ending, Kind, Millis, Session};
use serde::{Deserialize, Serialize};

use super::{Archive, Filter};
use crate::json;
use crate::storage::CountRow;
use crate::subject::{Score, Subject, Variant};
use crate::totals::Totals;

/// What the archive's finished games add up to.
pub struct Results<'a> {
    pub(super) archive: &'a mut Archive,
}

/// A [`Variant`] that the statistics can show, and how many finished games it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayedVariant {
    pub variant: Variant,
    /// Every finished game, including assisted games and other people's replays.
    pub games: usize,
    /// The user's own unassisted games.
    pub own_unassisted: usize,
}

/// The user's latest unassisted wins of one variant of Mines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RecentWins {
    /// `None` if the stored variant is damaged.
    pub variant: Option<Variant>,
    /// Oldest first.
    pub times: Vec<Millis>,
}

impl Results<'_> {
    pub fn totals(&mut self) -> Totals {
        Totals::from_rows(&self.archive.read(|storage| storage.totals()))
    }

    /// The variants that have finished games, smallest board first.
    pub fn variants(&mut self) -> Vec<PlayedVariant> {
        let mut variants = Vec::new();
        for board in self.totals().boards() {
            let variant = board.variant;
            let unassisted = board.results.unassisted.played as usize;
            // The totals of an imported variant count every player's replays.
            let own_unassisted = if variant.imported {
                let filter = Filter {
                    variant: Some(variant),
                    unassisted: true,
                    own: true,
                    ..Filter::default()
                };
                self.archive.past().count(&filter)
            } else {
                unassisted
            };
            let games = unassisted + board.results.assisted.played as usize;
            variants.push(PlayedVariant { variant, games, own_unassisted });
        }
        variants.sort_by_key(|played| {
            let level = played.variant.level;
            (level.size().width() * level.size().height(), level.mines())
        });
        variants
    }

    /// The times of at most `most` unassisted wins of Mines, all of the same variant as the user's
    /// latest such win. `None` if there is no such win.
    pub fn recent_wins(&mut self, most: u32) -> Option<RecentWins> {
        let kind = json::name_of(Kind::Mines);
        let wins = self.archive.read(|storage| storage.latest_wins(&kind, most));
        Some(RecentWins {
            variant: wins.first()?.variant.as_deref().and_then(json::read),
            times: wins.iter().rev().map(|win| win.score.max(0).cast_unsigned()).collect(),
        })
    }

    /// The first level of the campaign that has not been passed, counted from 1. `None` once every
    /// level has been passed.
    pub fn first_level_not_passed(&mut self) -> Option<usize> {
        self.totals().campaign.iter().find(|level| !level.passed).map(|level| level.level)
    }

    /// The best unassisted score for the session's variant of Mines or its level of the campaign.
    /// `None` before the first such win, and for any other game. This reads one row.
    ///
    /// A win counts from the moment that it is queued. So to tell whether a win is a new record,
    /// ask before the winning move goes to [`SavedSession::enqueue`](crate::SavedSession::enqueue),
    /// and compare the answer with [`Score::of`].
    pub fn best_score(&mut self, session: &Session) -> Option<Score> {
        let options = &session.setup().options;
        let subject = json::write(&Subject::with_record(options)?);
        let stored = self.archive.read(|storage| storage.best_score(&subject));
        let best = self.waiting_win_scores(subject).chain(stored).min()?;
        Some(Score::from_stored(options.kind(), best))
    }

    /// The place of the session's win among the unassisted wins of its variant or its level of the
    /// campaign. The best place is 1, and equal scores share a place. The answer is the same before
    /// and after the win is stored.
    ///
    /// `None` unless the session is an unassisted win of such a game, and the storage can be read.
    pub fn rank(&mut self, session: &Session) -> Option<usize> {
        let result = session.result()?;
        if result.ending != Ending::Won || result.assist.is_some() {
            return None;
        }
        let subject = json::write(&Subject::with_record(&session.setup().options)?);
        let score = Score::of(session)?.to_stored();
        let better =
            self.archive.read(|storage| storage.count_better_wins(&subject, score).map(Some));
        Some(better? + 1)
    }

    /// The scores of the unassisted wins for `subject`, the JSON of a [`Subject`], that are still
    /// in the write queue.
    fn waiting_win_scores(&self, subject: String) -> impl Iterator<Item = i64> {
        let win = CountRow { subject, ending: json::name_of(Ending::Won) };
        let results = self.archive.queue.waiting_results();
        results
            .filter(move |result| !result.assisted && result.counts.contains(&win))
            .map(|result| result.score)
    }
}
