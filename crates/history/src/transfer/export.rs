//! Writing an export a piece at a time, so that its size does not matter.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use parlor_session::Now;
use serde::Serialize;

use super::TransferProgress;
use super::file::{Game, Head};
use crate::archive::Archive;
use crate::json;
use crate::queue::WaitingGame;
use crate::storage::{self, GameKey, PracticeRow, Storage, StorageError, StoredGame};
use crate::trouble::{ArchiveError, Warning};

/// The bytes of JSON in one piece of an export, rounded up to a whole line. Writing a piece takes a
/// few hundredths of a second.
const PIECE: usize = 2 << 20;
/// The practice log is read this many entries at a time.
const PRACTICE_PAGE: u32 = 50;
/// A [`Head`], the line that holds what is not a game, takes no more practice entries once it has
/// this many bytes. The rest go in further heads.
const PRACTICE_PER_HEAD: usize = 6 << 20;
/// The default level of compression takes twice as long, for a file that is a twentieth smaller.
const EFFORT: Compression = Compression::new(3);

/// An export under way: one file with all of the player's games, settings and practice, including
/// the moves that could not be stored yet.
pub struct Export {
    file: GzEncoder<Vec<u8>>,
    stage: Stage,
    /// The games whose moves were waiting to be stored when the export began.
    waiting: Vec<WaitingGame>,
    /// The last practice entry and the last game that have been read from the storage.
    last_practice: Option<PracticeRow>,
    last_game: GameKey,
    games_written: usize,
    /// How many games the storage had when the export began.
    games_stored: usize,
    /// The first failure to read. Whatever can be read is exported all the same.
    shortfall: Option<StorageError>,
}

/// What is to be written next.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    FirstHead,
    MorePractice,
    StoredGames,
    WaitingGames,
    Done,
}

impl Export {
    /// This fails only if the archive has no storage.
    pub fn begin(archive: &mut Archive) -> Result<Self, ArchiveError> {
        Ok(Self {
            games_stored: archive.storage()?.count_games().unwrap_or(0),
            file: GzEncoder::new(Vec::new(), EFFORT),
            stage: Stage::FirstHead,
            waiting: archive.queue.waiting_games(),
            last_practice: None,
            last_game: GameKey::default(),
            games_written: 0,
            shortfall: None,
        })
    }

    /// The next bytes of the file, or `None` after the last bytes. This fails if the storage cannot
    /// be read and the file would have no game at all.
    pub fn next_piece(&mut self, archive: &mut Archive) -> Result<Option<Vec<u8>>, ArchiveError> {
        if self.stage == Stage::Done {
            return Ok(None);
        }
        let mut length = 0;
        while length < PIECE {
            length += match self.stage {
                Stage::FirstHead => {
                    let waiting_practice = archive.queue.waiting_practice().to_vec();
                    self.write_first_head(archive.storage()?, waiting_practice)
                }
                Stage::MorePractice => self.write_head(archive.storage()?, Head::empty()),
                Stage::StoredGames => self.write_stored_game(archive.storage()?),
                Stage::WaitingGames | Stage::Done => {
                    self.write_end()?;
                    break;
                }
            };
        }
        Ok(Some(std::mem::take(self.file.get_mut())))
    }

    /// Notes that the file has reached the player as a backup, or warns that the file is not whole.
    pub fn finish(&self, archive: &mut Archive, now: Now) {
        if let Some(error) = &self.shortfall {
            archive.warn(Warning::ExportIncomplete {
                games: self.games_written,
                error: error.clone(),
            });
        } else if self.games_stored > 0
            && let Ok(storage) = archive.storage()
        {
            // The player has the backup, whether or not the storage can note that.
            let _ = storage.mark_backup(now.date, self.last_game);
        }
    }

    pub fn progress(&self) -> TransferProgress {
        TransferProgress {
            done: self.games_written,
            total: self.games_stored.max(self.games_written),
        }
    }

    /// Why the file lacks some of what is stored, or `None` if nothing is missing so far.
    pub fn shortfall(&self) -> Option<&StorageError> {
        self.shortfall.as_ref()
    }
}

/// The stages. A method that returns a number returns the bytes of JSON that it wrote.
impl Export {
    fn write_first_head(&mut self, storage: &mut dyn Storage, practice: Vec<PracticeRow>) -> usize {
        let settings = self.or_empty(storage.settings());
        let players = self.or_empty(storage.players());
        let players = players.into_iter().filter_map(|row| Some((row.key, row.is_own?))).collect();
        self.write_head(storage, Head { settings, practice, players, ..Head::empty() })
    }

    /// Writes `head` with as many more entries of the practice log as one head takes.
    fn write_head(&mut self, storage: &mut dyn Storage, mut head: Head) -> usize {
        self.stage = Stage::MorePractice;
        let mut bytes = 0;
        while bytes < PRACTICE_PER_HEAD {
            let page = storage.practice_after(self.last_practice.as_ref(), PRACTICE_PAGE);
            let page = self.or_empty(page);
            let Some(last) = page.last() else {
                self.stage = Stage::StoredGames;
                break;
            };
            self.last_practice = Some(last.clone());
            bytes += json::write(&page).len();
            head.practice.extend(page);
        }
        self.write_line(&head)
    }

    /// Writes the next stored game, unless a waiting game will be written in its place.
    fn write_stored_game(&mut self, storage: &mut dyn Storage) -> usize {
        let Some(key) = self.or_empty(storage.key_after(self.last_game)) else {
            self.stage = Stage::WaitingGames;
            return 0;
        };
        self.last_game = key;
        let Some(game) = self.or_empty(storage.load(key)) else { return 0 };
        let continues_game = |waiting: &WaitingGame| {
            waiting.key == Some(key) && waiting.game.events.starts_with(&game.events)
        };
        if game.events.is_empty() || self.waiting.iter().any(continues_game) {
            return 0;
        }
        self.write_game(game)
    }

    /// Writes the waiting games, and ends the file.
    fn write_end(&mut self) -> Result<(), StorageError> {
        self.stage = Stage::Done;
        for waiting in std::mem::take(&mut self.waiting) {
            self.write_game(waiting.game);
        }
        if self.games_written == 0
            && let Some(error) = &self.shortfall
        {
            return Err(error.clone());
        }
        self.file.try_finish().expect("writing to memory cannot fail");
        Ok(())
    }

    fn write_game(&mut self, StoredGame { setup, events, .. }: StoredGame) -> usize {
        self.games_written += 1;
        self.write_line(&Game { setup, events })
    }

    fn write_line(&mut self, value: &impl Serialize) -> usize {
        let line = json::write(value) + "\n";
        self.file.write_all(line.as_bytes()).expect("writing to memory cannot fail");
        line.len()
    }

    /// What was `read`, or an empty value if the read failed. The first failure is kept in
    /// `shortfall`.
    fn or_empty<T: Default>(&mut self, read: storage::Result<T>) -> T {
        read.unwrap_or_else(|error| {
            self.shortfall.get_or_insert(error);
            T::default()
        })
    }
}
