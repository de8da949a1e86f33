//! Telling a game that is being played from one that was left.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use parlor_play::GameKey;

/// Marks a game as being played. It is a file lock, so it ends with its process, however that ends.
pub struct FileClaim {
    file: File,
    path: PathBuf,
}

impl FileClaim {
    pub fn take(home: &Path, GameKey(game): GameKey) -> Option<Self> {
        let folder = home.join("playing");
        fs::create_dir_all(&folder).ok()?;
        let path = folder.join(game.to_string());
        let file = File::options().read(true).append(true).create(true).open(&path).ok()?;
        file.lock_shared().ok()?;
        Some(Self { file, path })
    }

    /// Lets go, and tells whether somebody else still holds on.
    pub fn is_shared(&self) -> bool {
        self.file.unlock().is_ok() && matches!(self.file.try_lock(), Err(TryLockError::WouldBlock))
    }
}

impl Drop for FileClaim {
    fn drop(&mut self) {
        if !self.is_shared() {
            // A file that stays behind is empty and unlocked, and so does no harm.
            let _ = fs::remove_file(&self.path);
        }
    }
}
