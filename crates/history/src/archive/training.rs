//! The practice log, which lists all that the player has done in the trainer, and the ratings, due
//! dates and best scores that follow from it.

use parlor_session::{DAY, Millis, Now};
use parlor_training::{Course, Deck, Practice, Skill, Storm, WinInSkill};
use serde::{Deserialize, Serialize};

use super::Archive;
use crate::json;
use crate::storage::PracticeRow;

/// How many of the latest records of help are searched. Nobody asks for this many hints in a day.
const HELPS_SEARCHED: u32 = 1000;

/// The archive's practice log. Entries that are still waiting to be stored count too.
pub struct Training<'a> {
    pub(super) archive: &'a mut Archive,
}

/// A record of help with a level that can be played again. A player who was shown the way still
/// knows the way after a restart, so the help counts for every try until a day has passed.
#[derive(Serialize, Deserialize)]
pub(crate) struct Help {
    /// The text of the level at its start.
    level: String,
}

impl Practice for Help {
    const KIND: &str = "help";
}

impl Training<'_> {
    /// Adds an entry to the log, and flushes the archive. Like a move, the entry waits in the queue
    /// for as long as it cannot be stored.
    pub fn practise<P: Practice>(&mut self, entry: &P, now: Now) {
        self.archive.queue.add_practice(PracticeRow {
            kind: P::KIND.to_owned(),
            at: now.date.cast_signed(),
            json: json::write(entry),
        });
        self.archive.flush(now);
    }

    /// The player's ratings at puzzles of Mines.
    pub fn skill(&mut self) -> Skill {
        Skill::from_log(&self.entries(Skill::ENTRIES_WANTED))
    }

    /// The *drills*, which are positions to practise from the player's own games. The deck has the
    /// drills that have been tried, and new drills from the latest games.
    pub fn deck(&mut self) -> Deck {
        let mut deck = Deck::from_log(&self.entries(Deck::ENTRIES_WANTED));
        deck.add_studies(&self.archive.studies().latest_with_drills(deck.studies_wanted()));
        deck
    }

    /// The lessons that have been passed.
    pub fn course(&mut self) -> Course {
        Course::from_log(&self.entries(Course::ENTRIES_WANTED))
    }

    /// A [`Storm`], or round of puzzles against the clock, that has yet to start, and that knows
    /// the player's [best score](Storm::best).
    pub fn storm(&mut self) -> Storm {
        Storm::from_log(&self.entries(Storm::ENTRIES_WANTED))
    }

    /// The player's rating at win-in-N puzzles.
    pub fn win_in_skill(&mut self) -> WinInSkill {
        WinInSkill::from_log(&self.entries(WinInSkill::ENTRIES_WANTED))
    }

    /// Notes that the player was shown the way through a level. The `level` is the text that
    /// [`Game::repeatable_level`](parlor_session::Game::repeatable_level) gives. For a board of
    /// Mines, it is the game's [`layout`](parlor_session::Game::layout).
    pub fn note_help(&mut self, level: String, now: Now) {
        self.practise(&Help { level }, now);
    }

    /// Whether the player was shown the way through `level` within the last day.
    pub fn was_helped(&mut self, level: &str, now: Now) -> bool {
        let helps = self.entries::<Help>(HELPS_SEARCHED);
        helps.iter().any(|(at, help)| at + DAY > now.date && help.level == level)
    }

    /// The latest `most` stored entries of one kind and any that are waiting, oldest first, each
    /// with its date. A damaged entry is left out.
    fn entries<P: Practice>(&mut self, most: u32) -> Vec<(Millis, P)> {
        let stored = self.archive.read(|storage| storage.practice(P::KIND, most));
        let waiting =
            self.archive.queue.waiting_practice().iter().filter(|row| row.kind == P::KIND);
        let dated_entry =
            |row: &PracticeRow| Some((Millis::try_from(row.at).ok()?, json::read(&row.json)?));
        stored.iter().chain(waiting).filter_map(dated_entry).collect()
    }
}
