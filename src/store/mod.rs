//! The store's file on this machine.

#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::{env, fs};

use etcetera::BaseStrategy;
use parlor_history::storage::{Cause, Place, Storage};
use parlor_store::{Home, Store, cause_of};
use parlor_text::message;
use rusqlite::Connection;

use crate::io::{name_of, warn};

/// The folder for Parlor's files: `PARLOR_HOME`, or else one in the platform's data folder.
pub fn home_folder() -> Option<PathBuf> {
    let data =
        || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("parlor"));
    let folder = env::var_os("PARLOR_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    folder.or_else(data).and_then(|folder| std::path::absolute(folder).ok())
}

/// The player's own store, in the [`home_folder`].
pub fn open() -> Option<Box<dyn Storage>> {
    let folder = home_folder();
    if folder.is_none() {
        warn(message!("host-no-data-folder"));
    }
    folder.map(in_folder)
}

pub fn in_folder(folder: PathBuf) -> Box<dyn Storage> {
    Box::new(Store::new(Folder(folder)))
}

struct Folder(PathBuf);

impl Folder {
    fn file(&self) -> PathBuf {
        self.0.join("parlor.db")
    }
}

impl Home for Folder {
    fn place(&self) -> Place {
        Place::File(name_of(&self.file()))
    }

    fn exists(&self) -> bool {
        // If the check itself fails, the file may well be there, so it counts as existing.
        self.file().try_exists().unwrap_or(true)
    }

    fn connect(&self) -> Result<Connection, Cause> {
        fs::create_dir_all(&self.0)?;
        Connection::open(self.file()).map_err(cause_of)
    }
}
