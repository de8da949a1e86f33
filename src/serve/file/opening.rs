//! Opening the rooms' file, or making it.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use anyhow::{Context, Result, bail};
use rusqlite::Connection;

/// Marks an SQLite file as ours: "PrlR".
const APPLICATION_ID: u32 = u32::from_be_bytes(*b"PrlR");
/// The steps that bring a file up to date. The file's `user_version` counts those that it has had,
/// and stands for the tables and for the JSON in them.
const MIGRATIONS: [&str; 1] = [include_str!("v1.sql")];

/// Takes the lock that keeps a second server from the same file. The operating system lets go of
/// the lock when this process ends, however it ends.
pub fn lock(path: &Path) -> Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let lock = create_private(&path.with_extension("lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => {
            bail!("another `parlor serve` is using it; give each server a PARLOR_HOME of its own")
        }
        Err(TryLockError::Error(error)) => Err(error).context("cannot lock it"),
    }
}

pub fn connect(path: &Path) -> Result<Connection> {
    create_private(path)?;
    let mut connection = Connection::open(path)?;
    let number = |pragma| connection.pragma_query_value(None, pragma, |row| row.get::<_, u32>(0));
    let version = number("user_version")? as usize;
    let is_empty = number("schema_version")? == 0;
    if !is_empty && number("application_id")? != APPLICATION_ID {
        bail!("it is not a file of Parlor's rooms");
    }
    let Some(missing_steps) = MIGRATIONS.get(version..) else {
        bail!("a newer Parlor has written it, so upgrade this one");
    };

    // With these settings a commit outlasts `kill -9`, and a deleted room leaves no names behind.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
    )?;
    let transaction = connection.transaction()?;
    for step in missing_steps {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    transaction.commit()?;
    Ok(connection)
}

/// Opens a file. If the file is new, other users cannot read it, since it holds names and codes.
fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).read(true).open(path)
}
