//! Finding the file, and bringing its schema up to date.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use etcetera::BaseStrategy;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::{Error, Result, Store};

/// Each takes the schema one version on. One that has been released never changes.
const MIGRATIONS: [&str; 1] = [include_str!("v1.sql")];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Prlr");
/// How long to wait for another writer.
const PATIENCE: Duration = Duration::from_secs(2);

/// The file in `PARLOR_HOME`, or else in the platform's data folder, if there is one.
pub fn default_path() -> Option<PathBuf> {
    let folder = match env::var_os("PARLOR_HOME").filter(|home| !home.is_empty()) {
        Some(home) => home.into(),
        None => etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("parlor"),
    };
    Some(std::path::absolute(folder).ok()?.join("parlor.db"))
}

impl Store {
    /// Opens the file, or makes it. One that this Parlor cannot understand is left as it is.
    pub fn open(path: &Path) -> Result<Self> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(PATIENCE)?;
        // This comes first, as switching the journal changes the file.
        let found = version(&connection)?;
        use_write_ahead_log(&connection)?;
        if found < MIGRATIONS.len() {
            migrate(&mut connection)?;
        }
        Ok(Self { connection, path: path.to_owned() })
    }
}

/// The version of the schema, if it is ours and no newer than we are.
pub(super) fn version(connection: &Connection) -> Result<usize> {
    let query = "SELECT user_version, application_id, EXISTS (SELECT 1 FROM sqlite_schema)
                 FROM pragma_user_version, pragma_application_id";
    let found: (i32, i32, bool) =
        connection.prepare_cached(query)?.query_row([], |row| row.try_into())?;
    match found {
        (0, 0, false) => Ok(0),
        (version, APPLICATION_ID, _) if version > MIGRATIONS.len() as i32 => Err(Error::Newer),
        (version @ 1.., APPLICATION_ID, _) => Ok(version as usize),
        _ => Err(Error::Foreign),
    }
}

fn use_write_ahead_log(connection: &Connection) -> Result<()> {
    let start = Instant::now();
    loop {
        let switch = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL";
        match connection.execute_batch(switch).map_err(Error::from) {
            // The busy timeout does not cover this switch, which two first starts can race for.
            Err(error)
                if error.code() == Some(ErrorCode::DatabaseBusy) && start.elapsed() < PATIENCE =>
            {
                thread::sleep(Duration::from_millis(5));
            }
            outcome => return outcome,
        }
    }
}

fn migrate(connection: &mut Connection) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another Parlor may have done it while we waited.
    for migration in &MIGRATIONS[version(&transaction)?..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i32)?;
    Ok(transaction.commit()?)
}
