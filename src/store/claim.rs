//! Telling a game that is being played from one that was left.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::Store;

/// Marks a game as being played. It is a file lock, so it ends with its process, however that ends.
pub struct Claim {
    file: File,
    path: PathBuf,
}

impl Store {
    /// `None` where files cannot be locked, which is no reason to stop saving.
    pub fn claim(&self, game: i64) -> Option<Claim> {
        Claim::take(&self.path, game)
    }

    pub fn is_claimed(&self, game: i64) -> bool {
        self.claim(game).is_some_and(|claim| claim.is_shared())
    }
}

impl Claim {
    pub(super) fn take(database: &Path, game: i64) -> Option<Self> {
        let folder = database.with_file_name("playing");
        fs::create_dir_all(&folder).ok()?;
        let path = folder.join(game.to_string());
        let file = File::options().read(true).append(true).create(true).open(&path).ok()?;
        file.lock_shared().ok()?;
        Some(Self { file, path })
    }

    /// Lets go, and tells whether somebody else still holds on.
    fn is_shared(&self) -> bool {
        self.file.unlock().is_ok() && matches!(self.file.try_lock(), Err(TryLockError::WouldBlock))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if !self.is_shared() {
            // A file that stays behind is empty and unlocked, and so does no harm.
            let _ = fs::remove_file(&self.path);
        }
    }
}
