//! Reading an export a piece at a time. The file is read twice: its checksum comes last, so the
//! whole file is checked before anything is stored.

use std::io::{Read, Seek};

use parlor_session::{Millis, Session};
use parlor_training::Practice;

use super::file::{FileFault, Game, Head, Line, Reader};
use super::{DamagedGame, Intake, Tally, TransferProgress};
use crate::archive::{Archive, Help};
use crate::storage::encoding::{self, Damage};
use crate::storage::{self, PracticeRow, Storage};
use crate::trouble::ArchiveError;

/// The bytes of JSON that one step reads, rounded up to a whole line. Importing that much takes a
/// few tenths of a second.
const PIECE: usize = 8 << 20;

/// Why an import ended before the end of its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// The file failed the check, and nothing was stored.
    Refused(FileFault),
    /// The file passed the check, but the import stopped after adding this many games.
    Stopped { added: usize, cause: Interruption },
}

/// What stopped an import whose file had passed the check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Interruption {
    /// The file has changed since the check, or can no longer be read.
    File(FileFault),
    Archive(ArchiveError),
}

/// Reads an exported file into the archive, one [`step`](Self::step) at a time.
pub struct Import<R> {
    /// `None` once the import is over.
    reader: Option<Reader<R>>,
    is_checked: bool,
    intake: Intake,
    /// The games that have been taken in, out of the games that the check has found.
    progress: TransferProgress,
}

impl<R: Read + Seek> Import<R> {
    /// The file's games will be listed as the import of `source` at the time `at`.
    pub fn new(file: R, source: &str, at: Millis) -> Result<Self, ImportError> {
        Ok(Self {
            reader: Some(Reader::new(file).map_err(ImportError::Refused)?),
            is_checked: false,
            intake: Intake::new(source, at),
            progress: TransferProgress::default(),
        })
    }

    pub fn progress(&self) -> TransferProgress {
        self.progress
    }

    pub fn tally(&self) -> &Tally {
        &self.intake.tally
    }

    /// Does the next piece of the work, and returns whether any work is left. An error ends the
    /// import.
    pub fn step(&mut self, archive: &mut Archive) -> Result<bool, ImportError> {
        let Some(mut reader) = self.reader.take() else { return Ok(false) };
        if self.is_checked {
            let has_more = self
                .store_piece(&mut reader, archive)
                .map_err(|cause| ImportError::Stopped { added: self.tally().added, cause })?;
            self.reader = has_more.then_some(reader);
        } else if self.check_piece(&mut reader).map_err(ImportError::Refused)? {
            self.reader = Some(reader);
        } else {
            self.is_checked = true;
            self.reader = Some(reader.start_again().map_err(ImportError::Refused)?);
        }
        Ok(self.reader.is_some())
    }

    /// Checks the next piece of the file, and returns whether more is left.
    fn check_piece(&mut self, reader: &mut Reader<R>) -> Result<bool, FileFault> {
        let mut length = 0;
        while length < PIECE {
            match reader.next_line()? {
                Some(Line::Head(_)) => {}
                Some(Line::Game(_)) => self.progress.total += 1,
                None => return Ok(false),
            }
            length += reader.line_length();
        }
        Ok(true)
    }

    /// Stores the next piece of the file, and returns whether more is left.
    fn store_piece(
        &mut self,
        reader: &mut Reader<R>,
        archive: &mut Archive,
    ) -> Result<bool, Interruption> {
        let mut length = 0;
        let mut has_more = true;
        while has_more && length < PIECE && !self.intake.is_full() {
            match reader.next_line().map_err(Interruption::File)? {
                Some(Line::Head(head)) => {
                    self.take_head(&head, archive).map_err(Interruption::Archive)?
                }
                Some(Line::Game(game)) => self.take_game(game, reader.line_number()),
                None => has_more = false,
            }
            length += reader.line_length();
        }
        self.intake.store(archive).map_err(Interruption::Archive)?;
        Ok(has_more)
    }

    fn take_head(&mut self, head: &Head, archive: &mut Archive) -> Result<(), ArchiveError> {
        let mut new_results = 0;
        archive.storage()?.together(&mut |storage| {
            new_results = store_head(head, storage)?;
            Ok(())
        })?;
        self.intake.tally.practice += new_results;
        Ok(())
    }

    /// A game that is refused does not keep the other games out, because one damaged game in a
    /// store must not spoil the store's only backup.
    fn take_game(&mut self, game: Game, line: usize) {
        self.progress.done += 1;
        match verify(&game) {
            Ok(session) => self.intake.add(&session, Some(game.setup)),
            Err(damage) => self.intake.tally.count_damaged(DamagedGame::Exported { line, damage }),
        }
    }
}

fn verify(game: &Game) -> Result<Session, Damage> {
    let setup = encoding::read_setup(&game.setup)?;
    let log = encoding::read_log(&game.events)?;
    Session::verify(setup, log).map_err(Damage::Log)
}

/// Stores the settings, players and practice entries of `head`, and returns how many training
/// results were new. A setting, or an answer about a player, that the storage already has is kept.
fn store_head(head: &Head, storage: &mut dyn Storage) -> storage::Result<usize> {
    let chosen_here = storage.settings()?;
    for (key, value) in &head.settings {
        if chosen_here.iter().all(|(chosen_key, _)| chosen_key != key) {
            storage.set_setting(key, value)?;
        }
    }
    let players_here = storage.players()?;
    for (player, is_own) in &head.players {
        if !players_here.iter().any(|row| row.key == *player && row.is_own.is_some()) {
            storage.set_own(player, *is_own)?;
        }
    }
    // A record of help is in the practice log, but is not a result that the player would count.
    let (helps, results): (Vec<PracticeRow>, Vec<PracticeRow>) =
        head.practice.iter().cloned().partition(|entry| entry.kind == Help::KIND);
    storage.add_practice(&helps)?;
    storage.add_practice(&results)
}
