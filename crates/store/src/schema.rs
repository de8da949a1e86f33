//! Setting a connection up, and bringing the file's schema up to date.

use std::time::Duration;

use parlor_play::storage::VERSION;
use rusqlite::{Connection, TransactionBehavior};

use crate::{Attempt, Error};

/// Each takes the schema one version on. One that has been released never changes.
const MIGRATIONS: [&str; VERSION as usize] =
    [include_str!("v1.sql"), include_str!("v2.sql"), include_str!("v3.sql")];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Prlr");

/// A file that this Parlor cannot understand is left as it is.
pub fn prepare(mut connection: Connection, patience: Duration) -> Attempt<Connection> {
    connection.busy_timeout(patience)?;
    // This comes first, as switching the journal changes the file.
    let found = version(&connection)?;
    let journal =
        connection.query_row("PRAGMA journal_mode = WAL", [], |row| row.get::<_, String>(0));
    // The busy timeout does not cover the switch, so a Parlor that loses a race for it goes on without.
    let is_wal = match journal.map_err(Error::from) {
        Err(Error::Busy) => false,
        journal => journal? == "wal",
    };
    // Only in WAL mode is the lighter syncing safe. On macOS, only the full kind reaches the disk.
    connection.pragma_update(None, "synchronous", if is_wal { "NORMAL" } else { "FULL" })?;
    connection.pragma_update(
        None,
        if is_wal { "checkpoint_fullfsync" } else { "fullfsync" },
        true,
    )?;
    if found < MIGRATIONS.len() {
        migrate(&mut connection)?;
    }
    Ok(connection)
}

/// The version of the schema, if it is ours and no newer than we are.
pub fn version(connection: &Connection) -> Attempt<usize> {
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

fn migrate(connection: &mut Connection) -> Attempt<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another Parlor may have done it while we waited.
    for migration in &MIGRATIONS[version(&transaction)?..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i32)?;
    Ok(transaction.commit()?)
}
