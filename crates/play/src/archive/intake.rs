//! Games from outside on their way into the storage, where each is kept once.

use std::fmt;

use anyhow::Result;
use parlor_core::text::printable;

use super::{Archive, rows};
use crate::games::mines::Imported;
use crate::log::{Assist, Event};
use crate::review::Recording;
use crate::storage::{self, Append, Header, Storage};
use crate::table::Table;
use crate::time::DAY;
use crate::wording::counted;
use crate::{GameKey, Millis};

/// Games are stored this many at a time. More would keep other writers waiting, and fewer would
/// mean counting the streaks again more often.
const BATCH: usize = 200;
const LONGEST_SOURCE: usize = 100;

/// The games of one import.
pub struct Intake {
    source: String,
    at: Millis,
    arrivals: Vec<Arrival>,
    pub tally: Tally,
}

struct Arrival {
    header: Header,
    log: Append,
    replay: Option<Imported>,
    is_impossible: bool,
}

/// What became of a game.
#[derive(Clone, Copy)]
enum Outcome {
    Added,
    Updated,
    Known,
    Diverged,
}

/// Counts what became of the games and files of an import. It displays as a few sentences.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub added: usize,
    pub updated: usize,
    pub known: usize,
    pub diverged: usize,
    /// The games that were stored as assisted, because their times or clicks are impossible.
    pub impossible: usize,
    /// The damaged games in files that were otherwise readable, and what was wrong with the first.
    pub damaged: usize,
    pub first_damage: Option<String>,
    /// The files that could not be read.
    pub refused: usize,
    pub practice: usize,
}

impl Intake {
    /// Its games are listed as the import of `source` at the time `at`.
    pub fn new(source: &str, at: Millis) -> Self {
        let source = printable(&source.chars().take(LONGEST_SOURCE).collect::<String>());
        Self { source, at, arrivals: Vec::new(), tally: Tally::default() }
    }

    /// Takes a game of another program. If its replay has no date, it ended at `file_time`.
    pub fn add_replay(&mut self, game: &Recording, file_time: Millis) -> Result<()> {
        let table = game.to_table(file_time)?;
        self.add(&Table::verify(table.setup().clone(), table.log().to_vec())?, None);
        Ok(())
    }

    /// Takes a verified game. Its `setup`, if an export gave it, is kept to the letter, since that
    /// is how the game is known again.
    pub(super) fn add(&mut self, table: &Table, setup: Option<String>) {
        let (header, mut log) = (rows::header(table), rows::append(table, 0));
        // A game from a machine whose clock is far ahead would stay the latest of every streak.
        if let Some(result) = &mut log.result
            && result.ended > self.at.saturating_add(DAY).cast_signed()
        {
            result.ended = self.at.cast_signed();
        }
        self.arrivals.push(Arrival {
            header: Header {
                import: Some(self.at),
                setup: setup.unwrap_or(header.setup),
                ..header
            },
            log,
            replay: rows::imported(&table.setup().options).cloned(),
            is_impossible: table.is_marked_impossible(),
        });
    }

    /// Whether it is time to store the games that have been taken.
    pub fn is_full(&self) -> bool {
        self.arrivals.len() >= BATCH
    }

    /// Stores the games that have been taken: all of them, or none.
    pub(crate) fn store(&mut self, archive: &mut Archive) -> Result<()> {
        let arrivals = std::mem::take(&mut self.arrivals);
        if arrivals.is_empty() {
            return Ok(());
        }
        let mut tally = self.tally.clone();
        archive.storage()?.together(&mut |storage| {
            storage.add_import(self.at, &self.source)?;
            for arrival in &arrivals {
                tally.count(arrival.store(storage)?, arrival.is_impossible);
            }
            Ok(())
        })?;
        self.tally = tally;
        Ok(())
    }
}

impl Arrival {
    fn store(&self, storage: &mut dyn Storage) -> storage::Result<Outcome> {
        let Some(key) = self.find(storage)? else {
            storage.insert(&self.header, &self.log)?;
            return Ok(Outcome::Added);
        };
        let stored = storage.load(key)?.unwrap_or_default();
        let outcome = match &self.replay {
            Some(replay) => compare_replays(&stored.setup, replay),
            None => compare_logs(&stored.events, &self.log.events),
        };
        if let Outcome::Updated = outcome {
            storage.replace(key, &self.header, &self.log)?;
        }
        Ok(outcome)
    }

    /// The stored version of this game. A replay is known by its mines and its time, whatever file
    /// it came in, and even if the game was played in Parlor.
    fn find(&self, storage: &mut dyn Storage) -> storage::Result<Option<GameKey>> {
        match (&self.replay, &self.log.result, self.log.events.first()) {
            (Some(_), Some(result), _) if let Some(layout) = &result.layout => {
                storage.find_by_layout(layout, result.score)
            }
            (.., Some(&(began, _))) => storage.find_by_start(&self.header.setup, began),
            _ => Ok(None),
        }
    }
}

fn compare_replays(stored_setup: &str, new: &Imported) -> Outcome {
    let stored = rows::setup(stored_setup).ok();
    match stored.as_ref().and_then(|setup| rows::imported(&setup.options)) {
        Some(old) if new.mends(old) => Outcome::Updated,
        _ => Outcome::Known,
    }
}

fn compare_logs(stored: &[(i64, String)], new: &[(i64, String)]) -> Outcome {
    // An import may have put this mark at the start of either log. It is still the same game.
    let mark = rows::json(&Event::Assist(Assist::Impossible));
    let [stored, new] = [stored, new].map(|events| match events {
        [(_, first), rest @ ..] if *first == mark => rest,
        all => all,
    });
    if stored.starts_with(new) {
        Outcome::Known
    } else if new.starts_with(stored) {
        Outcome::Updated
    } else {
        Outcome::Diverged
    }
}

impl Tally {
    fn count(&mut self, outcome: Outcome, is_impossible: bool) {
        match outcome {
            Outcome::Added => self.added += 1,
            Outcome::Updated => self.updated += 1,
            Outcome::Known => self.known += 1,
            Outcome::Diverged => self.diverged += 1,
        }
        let was_stored = matches!(outcome, Outcome::Added | Outcome::Updated);
        self.impossible += usize::from(was_stored && is_impossible);
    }

    pub fn add(&mut self, other: &Self) {
        self.added += other.added;
        self.updated += other.updated;
        self.known += other.known;
        self.diverged += other.diverged;
        self.impossible += other.impossible;
        self.damaged += other.damaged;
        self.first_damage = self.first_damage.take().or_else(|| other.first_damage.clone());
        self.refused += other.refused;
        self.practice += other.practice;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Added {}", counted(self.added, "game"))?;
        if self.practice > 0 {
            write!(f, " and {}", counted(self.practice, "training result"))?;
        }
        write!(f, ".")?;
        let others = [
            (self.updated, "game", "brought up to date"),
            (self.known, "game", "here already"),
            (self.diverged, "game", "played on differently here, and left that way"),
            (self.impossible, "game", "counted as assisted, for impossible times or clicks"),
            (self.damaged, "game", "damaged, and left out"),
            (self.refused, "file", "refused"),
        ];
        for (count, noun, what) in others.into_iter().filter(|&(count, ..)| count > 0) {
            let was = if count == 1 { "was" } else { "were" };
            write!(f, " {} {was} {what}.", counted(count, noun))?;
        }
        Ok(())
    }
}
