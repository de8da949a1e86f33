//! Reading an export a piece at a time. The whole file is checked before anything is stored, since
//! its checksum comes last.

use std::io::{Read, Seek};

use anyhow::{Context, Result};

use super::export_file::{Game, Head, Line, Reader, excerpt};
use super::help::Help;
use super::{Archive, Intake, Practice, Tally, rows};
use crate::Millis;
use crate::storage::{self, PracticeRow, Storage};
use crate::table::Table;
use crate::wording::counted;

/// The bytes of JSON that one step reads, rounded up to a whole line. Importing them takes a few
/// tenths of a second.
const PIECE: usize = 8 << 20;

/// An import under way.
pub struct Import<R> {
    /// `None` once the import is over.
    reader: Option<Reader<R>>,
    is_checked: bool,
    intake: Intake,
    /// The games that the check has found, and those of them that have been taken in.
    found: usize,
    taken: usize,
}

impl<R: Read + Seek> Import<R> {
    /// Its games are listed as the import of `source` at the time `at`.
    pub fn new(file: R, source: &str, at: Millis) -> Result<Self> {
        let (reader, intake) = (Some(Reader::new(file)?), Intake::new(source, at));
        Ok(Self { reader, is_checked: false, intake, found: 0, taken: 0 })
    }

    /// How many games have been taken in, and how many have been found so far.
    pub fn progress(&self) -> (usize, usize) {
        (self.taken, self.found)
    }

    pub fn tally(&self) -> &Tally {
        &self.intake.tally
    }

    /// Does the next piece of the work, and says whether any is left.
    pub(crate) fn step(&mut self, archive: &mut Archive) -> Result<bool> {
        let Some(mut reader) = self.reader.take() else { return Ok(false) };
        if self.is_checked {
            let is_more = self.take_piece(&mut reader, archive).with_context(|| {
                format!("it stopped after adding {}", counted(self.tally().added, "game"))
            })?;
            self.reader = is_more.then_some(reader);
        } else {
            self.is_checked = !self.check_piece(&mut reader)?;
            self.reader = Some(if self.is_checked { reader.start_again()? } else { reader });
        }
        Ok(self.reader.is_some())
    }

    /// Checks the next piece of the file, and returns whether more is left.
    fn check_piece(&mut self, reader: &mut Reader<R>) -> Result<bool> {
        let mut length = 0;
        while length < PIECE {
            let Some(line) = reader.next_line()? else { return Ok(false) };
            self.found += usize::from(matches!(line, Line::Game(_)));
            length += reader.line_length();
        }
        Ok(true)
    }

    /// Stores the next piece of the file, and returns whether more is left.
    fn take_piece(&mut self, reader: &mut Reader<R>, archive: &mut Archive) -> Result<bool> {
        let (mut length, mut is_more) = (0, true);
        while is_more && length < PIECE && !self.intake.is_full() {
            match reader.next_line()? {
                Some(Line::Head(head)) => self.take_head(&head, archive.storage()?)?,
                Some(Line::Game(game)) => self.take_game(game, reader.line_number()),
                None => is_more = false,
            }
            length += reader.line_length();
        }
        self.intake.store(archive)?;
        Ok(is_more)
    }

    fn take_head(&mut self, head: &Head, storage: &mut dyn Storage) -> Result<()> {
        let mut added = 0;
        storage.together(&mut |storage| {
            added = store_head(head, storage)?;
            Ok(())
        })?;
        self.intake.tally.practice += added;
        Ok(())
    }

    /// A game that is refused does not keep the others out: one damaged game in a store must not
    /// spoil its only backup.
    fn take_game(&mut self, Game { setup, events }: Game, line: usize) {
        self.taken += 1;
        let verify = || Table::verify(rows::setup(&setup)?, rows::entries(&events)?);
        match verify() {
            Ok(table) => self.intake.add(&table, Some(setup)),
            Err(fault) => {
                let fault = format!("line {line}: {}", excerpt(&format!("{fault:#}")));
                self.intake.tally.damaged += 1;
                self.intake.tally.first_damage.get_or_insert(fault);
            }
        }
    }
}

/// Stores the settings, players and training results of `head`, and returns how many results were
/// new. A setting or an answer that the store already has is kept.
fn store_head(head: &Head, storage: &mut dyn Storage) -> storage::Result<usize> {
    let chosen = storage.settings()?;
    for (key, value) in &head.settings {
        if chosen.iter().all(|(own, _)| own != key) {
            storage.set_setting(key, value)?;
        }
    }
    let answered = storage.players()?;
    for (player, is_own) in &head.players {
        if !answered.iter().any(|row| row.player == *player && row.is_own.is_some()) {
            storage.set_own(player, *is_own)?;
        }
    }
    let (helps, results): (Vec<PracticeRow>, _) =
        head.practice.iter().cloned().partition(|(kind, ..)| kind == Help::KIND);
    storage.add_practice(&helps)?;
    storage.add_practice(&results)
}
