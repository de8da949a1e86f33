//! The studies of finished games of Mines.
//!
//! A *study* is what the trainer and the charts need to know of one game. Making a study takes a
//! search, so a background job makes it once, and the archive keeps it. A screen asks for
//! [`Studies::unstudied`], has a job run [`UnstudiedGames::study`], and passes the job's result to
//! [`Studies::keep`].

use parlor_core::{Budget, Exhausted};
use parlor_review::{Choices, Study};
use serde::{Deserialize, Serialize};

use super::{Archive, PastGame};
use crate::json;
use crate::storage::{GameKey, StoredGame, StudyRow, encoding};
use crate::trouble::ArchiveError;

/// How many of the latest games' studies are read for the trainer's statistics, such as the causes
/// of losses.
const LATEST_GAMES: u32 = 200;

/// The archive's studies. Only the user's own games are studied.
pub struct Studies<'a> {
    pub(super) archive: &'a mut Archive,
}

/// Games that have no study yet, as plain data that any thread or Web Worker can be sent.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UnstudiedGames {
    games: Vec<(GameKey, StoredGame)>,
}

/// The studies that a job has made, on their way back to the archive.
#[derive(Serialize, Deserialize)]
pub struct NewStudies {
    studies: Vec<(GameKey, Study)>,
}

/// The part of a [`Study`] that is read for thousands of games at a time. Reading the positions of
/// their drills would take most of the time.
#[derive(Deserialize)]
struct StudiedChoices {
    choices: Option<Choices>,
}

impl Studies<'_> {
    /// Each of `games` whose study knows what the player's choices were worth, with that worth.
    pub fn choices_in<'g>(&mut self, games: &'g [PastGame]) -> Vec<(&'g PastGame, Choices)> {
        let keys: Vec<GameKey> = games.iter().map(|game| game.key).collect();
        let studies = self.archive.read(|storage| storage.studies_of(&keys));
        let with_choices = |(game, study): (_, Option<String>)| {
            Some((game, json::read::<StudiedChoices>(&study?)?.choices?))
        };
        games.iter().zip(studies).filter_map(with_choices).collect()
    }

    /// The studies of the latest games, latest first.
    pub fn latest(&mut self) -> Vec<Study> {
        let studies = self.archive.read(|storage| storage.studies(LATEST_GAMES));
        studies.iter().filter_map(|study| json::read(study)).collect()
    }

    /// At most `most` of the studies that have drills, latest first.
    pub(super) fn latest_with_drills(&mut self, most: u32) -> Vec<Study> {
        let studies = self.archive.read(|storage| storage.studies_with_drills(most));
        studies.iter().filter_map(|study| json::read(study)).collect()
    }

    pub fn count_unstudied(&mut self) -> usize {
        self.archive.read(|storage| storage.count_unstudied())
    }

    /// At most `most` of the latest games that have no study, or `None` if there are no such games.
    pub fn unstudied(&mut self, most: u32) -> Option<UnstudiedGames> {
        let games = self.archive.read(|storage| storage.unstudied(most));
        if games.is_empty() { None } else { Some(UnstudiedGames { games }) }
    }

    /// Stores the studies without waiting for another writer. A failure loses nothing, since the
    /// games stay unstudied, but the caller should then stop asking for more games.
    pub fn keep(&mut self, new: &NewStudies) -> Result<(), ArchiveError> {
        let mut rows = Vec::new();
        for (key, study) in &new.studies {
            rows.push(StudyRow {
                key: *key,
                has_drills: !study.drills.is_empty(),
                json: json::write(study),
            });
        }
        Ok(self.archive.storage()?.add_studies(&rows)?)
    }
}

impl UnstudiedGames {
    /// Studies every game. A damaged game gets an empty study, so that it is not tried again.
    pub fn study(&self, budget: &mut Budget) -> Result<NewStudies, Exhausted> {
        let mut studies = Vec::new();
        for (key, game) in &self.games {
            let study = match encoding::restore(game) {
                Ok(session) => Study::of(&session, budget)?,
                Err(_) => Study::default(),
            };
            studies.push((*key, study));
        }
        Ok(NewStudies { studies })
    }
}

impl NewStudies {
    /// The studies, latest game first.
    pub fn studies(&self) -> impl Iterator<Item = &Study> {
        self.studies.iter().map(|(_, study)| study)
    }
}
