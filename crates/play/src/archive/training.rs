//! What the trainer keeps: a log of the player's practice, and a study of each game.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Archive, rows};
use crate::review::Study;
use crate::storage::{PracticeRow, Result, StudyRow};
use crate::{GameKey, Millis, Now};

/// The causes of losses and the times of techniques are those of this many games.
const LATEST_GAMES: u32 = 200;

/// An entry of the practice log. Ratings, due dates and bests are worked out from it, so two logs
/// merge by their union.
pub trait Practice: Serialize + DeserializeOwned {
    const KIND: &str;
}

impl Archive {
    /// Like a move, it waits here for as long as it cannot be stored.
    pub fn practise<P: Practice>(&mut self, entry: &P, now: Now) {
        self.unsaved_practice.push((P::KIND.to_owned(), now.date as i64, rows::json(entry)));
        self.flush(now);
    }

    /// The last entries of one kind, from the oldest.
    pub fn practice<P: Practice>(&mut self, most: u32) -> Vec<(Millis, P)> {
        let rows = self.practice_rows(P::KIND, most);
        rows.iter()
            .filter_map(|(_, at, entry)| Some((Millis::try_from(*at).ok()?, rows::parse(entry)?)))
            .collect()
    }

    fn practice_rows(&mut self, kind: &str, most: u32) -> Vec<PracticeRow> {
        let mut rows = self.read(|storage| storage.practice(kind, most));
        rows.extend(self.unsaved_practice.iter().filter(|row| row.0 == kind).cloned());
        rows
    }

    pub(super) fn store_practice(&mut self) -> Result<()> {
        if let Some(storage) = self.storage.as_mut().filter(|_| !self.unsaved_practice.is_empty()) {
            storage.add_practice(&self.unsaved_practice)?;
            self.unsaved_practice.clear();
        }
        Ok(())
    }

    /// False if they could not be stored. Nothing is lost, since they can be made again.
    pub(crate) fn keep_studies(&mut self, studies: &[(GameKey, Study)]) -> bool {
        let row = |&(key, ref study): &(GameKey, Study)| StudyRow {
            key,
            speed: study.speed,
            efficiency: study.efficiency,
            has_drills: !study.drills.is_empty(),
            study: rows::json(study),
        };
        let rows = Vec::from_iter(studies.iter().map(row));
        self.storage.as_mut().is_some_and(|storage| storage.add_studies(&rows).is_ok())
    }

    pub(crate) fn studies(&mut self, with_drills: bool, most: u32) -> Vec<Study> {
        self.read(|storage| storage.studies(with_drills, most))
            .iter()
            .filter_map(|it| rows::parse(it))
            .collect()
    }

    pub(crate) fn latest_studies(&mut self) -> Vec<Study> {
        self.studies(false, LATEST_GAMES)
    }
}
