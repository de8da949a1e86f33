//! What became of the games and files of an import.

use parlor_mines::replay::ReplayError;
use parlor_review::RecordingError;
use parlor_session::InvalidLog;

use crate::storage::encoding::Damage;

/// Counts what became of the games and files of an import.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub added: usize,
    /// The games that were stored already, and were brought up to date.
    pub updated: usize,
    /// The games that were stored already, and needed no change.
    pub known: usize,
    /// The games that went on differently here, and were left as they are.
    pub diverged: usize,
    /// The games that were stored as assisted, because their times or clicks are impossible.
    pub impossible: usize,
    /// The damaged games in files that were otherwise readable. These games were left out.
    pub damaged: usize,
    pub first_damage: Option<DamagedGame>,
    /// The files that could not be read. The caller, which has the files, counts these.
    pub refused: usize,
    /// The training results that were new.
    pub practice: usize,
}

/// Where a damaged game is in its file, and what is wrong with it.
#[derive(Clone, Debug, PartialEq)]
pub enum DamagedGame {
    /// A line of an export, counted from 1.
    Exported { line: usize, damage: Damage },
    /// A game in a file of replays, counted from 1.
    Replay { number: usize, fault: ReplayFault },
}

/// Why a replay cannot join the player's games.
#[derive(Clone, Debug, PartialEq)]
pub enum ReplayFault {
    /// The replay cannot be read from its file. The caller, which reads the file, finds this fault.
    File(ReplayError),
    /// The replay cannot be made into a game.
    Recording(RecordingError),
    /// The game breaks the rules or a limit.
    Log(InvalidLog),
}

impl Tally {
    /// Counts a game that was left out. Only the first such game is described.
    pub fn count_damaged(&mut self, game: DamagedGame) {
        self.damaged += 1;
        self.first_damage.get_or_insert(game);
    }

    /// Adds the counts of a later file.
    pub fn add(&mut self, later: &Self) {
        self.added += later.added;
        self.updated += later.updated;
        self.known += later.known;
        self.diverged += later.diverged;
        self.impossible += later.impossible;
        self.damaged += later.damaged;
        self.refused += later.refused;
        self.practice += later.practice;
        if self.first_damage.is_none() {
            self.first_damage.clone_from(&later.first_damage);
        }
    }
}
