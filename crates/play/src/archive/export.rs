//! Writing an export a piece at a time, so that its size does not matter.

use std::io::Write;

use anyhow::{Result, bail};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use super::export_file::{Game, Head};
use super::{Archive, rows};
use crate::storage::{self, PracticeRow, Storage, StorageError, StoredGame};
use crate::wording::counted;
use crate::{GameKey, Now};

/// The bytes of JSON in one piece of an export, rounded up to a whole line. Writing them takes a
/// few hundredths of a second.
const PIECE: usize = 2 << 20;
/// The practice log is read this many entries at a time.
const PRACTICE_PAGE: u32 = 50;
/// A head takes no more practice once it has this many bytes. The rest go in further heads.
const PRACTICE_PER_HEAD: usize = 6 << 20;
/// The default level takes twice as long, for a file that is a twentieth smaller.
const EFFORT: Compression = Compression::new(3);

/// An export under way.
pub struct Export {
    file: GzEncoder<Vec<u8>>,
    stage: Stage,
    /// The games whose moves were waiting to be stored when it began.
    waiting: Vec<(Option<GameKey>, StoredGame)>,
    last_practice: Option<PracticeRow>,
    last_game: GameKey,
    written: usize,
    stored: usize,
    /// The first failure to read. What could be read is exported all the same.
    trouble: Option<StorageError>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    FirstHead,
    MorePractice,
    StoredGames,
    WaitingGames,
    Done,
}

impl Archive {
    pub fn begin_export(&mut self) -> Result<Export> {
        Ok(Export {
            stored: self.storage()?.count_games().unwrap_or(0),
            file: GzEncoder::new(Vec::new(), EFFORT),
            stage: Stage::FirstHead,
            waiting: self.waiting_games().collect(),
            last_practice: None,
            last_game: GameKey::default(),
            written: 0,
            trouble: None,
        })
    }

    /// The next bytes of the file, or `None` after the last.
    pub fn export_more(&mut self, export: &mut Export) -> Result<Option<Vec<u8>>> {
        if export.stage == Stage::Done {
            return Ok(None);
        }
        let mut length = 0;
        while length < PIECE && export.stage != Stage::Done {
            length += match export.stage {
                Stage::FirstHead => {
                    let unsaved = self.unsaved_practice.clone();
                    export.write_first_head(self.storage()?, unsaved)?
                }
                Stage::MorePractice => export.write_head(self.storage()?, Head::new())?,
                Stage::StoredGames => export.write_stored_game(self.storage()?)?,
                Stage::WaitingGames | Stage::Done => export.write_end()?,
            };
        }
        Ok(Some(std::mem::take(export.file.get_mut())))
    }

    /// Notes that `export` has reached the player, and warns if it is not whole.
    pub fn finish_export(&mut self, export: &Export, now: Now) {
        if let Some(trouble) = &export.trouble {
            let games = counted(export.written, "game");
            self.warn(format!(
                "The export has only {games}, since the rest cannot be read: {trouble}"
            ));
        } else if let Some(storage) = self.storage.as_mut().filter(|_| export.stored > 0) {
            // The backup is made whether or not that can be noted.
            let _ = storage.mark_backup(now.date, export.last_game);
        }
    }
}

impl Export {
    /// How many games have been written, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.written, self.stored.max(self.written))
    }

    /// Why the file lacks some of what is stored, if it does.
    pub fn shortfall(&self) -> Option<&StorageError> {
        self.trouble.as_ref()
    }

    fn write_first_head(
        &mut self,
        storage: &mut dyn Storage,
        practice: Vec<PracticeRow>,
    ) -> Result<usize> {
        let settings = self.attempt(storage.settings());
        let players = self.attempt(storage.players()).into_iter();
        let players = players.filter_map(|row| Some((row.player, row.is_own?))).collect();
        self.write_head(storage, Head { settings, practice, players, ..Head::new() })
    }

    fn write_head(&mut self, storage: &mut dyn Storage, mut head: Head) -> Result<usize> {
        self.stage = Stage::MorePractice;
        let mut bytes = 0;
        while bytes < PRACTICE_PER_HEAD {
            let page = storage.practice_after(self.last_practice.as_ref(), PRACTICE_PAGE);
            let page = self.attempt(page);
            let Some(last) = page.last() else {
                self.stage = Stage::StoredGames;
                break;
            };
            self.last_practice = Some(last.clone());
            bytes += rows::json(&page).len();
            head.practice.extend(page);
        }
        self.write(&head)
    }

    fn write_stored_game(&mut self, storage: &mut dyn Storage) -> Result<usize> {
        let Some(key) = self.attempt(storage.key_after(self.last_game)) else {
            self.stage = Stage::WaitingGames;
            return Ok(0);
        };
        self.last_game = key;
        let Some(game) = self.attempt(storage.load(key)) else { return Ok(0) };
        let is_further_on = |(own, waiting): &(Option<GameKey>, StoredGame)| {
            *own == Some(key) && waiting.events.starts_with(&game.events)
        };
        if game.events.is_empty() || self.waiting.iter().any(is_further_on) {
            return Ok(0);
        }
        self.write_game(game)
    }

    fn write_end(&mut self) -> Result<usize> {
        self.stage = Stage::Done;
        for (_, game) in std::mem::take(&mut self.waiting) {
            self.write_game(game)?;
        }
        if let Some(trouble) = self.trouble.as_ref().filter(|_| self.written == 0) {
            bail!("cannot export: {trouble}");
        }
        self.file.try_finish()?;
        Ok(0)
    }

    fn write_game(&mut self, StoredGame { setup, events, .. }: StoredGame) -> Result<usize> {
        self.written += 1;
        self.write(&Game { setup, events })
    }

    /// Writes `line` as JSON, and returns its length in bytes.
    fn write(&mut self, line: &impl Serialize) -> Result<usize> {
        let line = rows::json(line) + "\n";
        self.file.write_all(line.as_bytes())?;
        Ok(line.len())
    }

    fn attempt<T: Default>(&mut self, read: storage::Result<T>) -> T {
        read.unwrap_or_else(|trouble| {
            self.trouble.get_or_insert(trouble);
            T::default()
        })
    }
}
