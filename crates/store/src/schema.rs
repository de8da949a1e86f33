//! Setting a connection up, and bringing the file's schema up to date.

use std::time::Duration;

use parlor_play::storage::{self, VERSION};
use rusqlite::{Connection, TransactionBehavior, params};

use crate::query::{all, execute};
use crate::totals::{self, Count, Recounts};
use crate::{Attempt, Error, games, logs};

/// Each takes the schema one version on. One that has been released never changes.
const MIGRATIONS: [fn(&Connection) -> Attempt<()>; VERSION as usize] = [
    |store| Ok(store.execute_batch(include_str!("v1.sql"))?),
    |store| Ok(store.execute_batch(include_str!("v2.sql"))?),
    |store| Ok(store.execute_batch(include_str!("v3.sql"))?),
    pack_and_recount,
];
/// The store has more statements than rusqlite would keep ready, and a move must not wait for one.
const STATEMENTS_KEPT: usize = 64;
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Prlr");

/// A file that this Parlor cannot understand is left as it is.
pub fn prepare(mut connection: Connection, patience: Duration) -> Attempt<Connection> {
    connection.busy_timeout(patience)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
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
    if (1..MIGRATIONS.len()).contains(&found) {
        // This only gives room back to the disk. If it fails, new games will use that room.
        let _ = connection.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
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
        migration(&transaction)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i32)?;
    Ok(transaction.commit()?)
}

/// Version 4 packs each game's log, and counts the totals afresh from the games themselves.
fn pack_and_recount(store: &Connection) -> Attempt<()> {
    store.execute_batch(include_str!("v4.sql"))?;
    store.execute_batch("DELETE FROM totals")?;
    let mut recounts = Recounts::default();
    let query = "SELECT id, result, variant,
                        coalesce(assisted, 0), coalesce(score, 0), coalesce(ended, 0)
                 FROM games ORDER BY ended, id";
    type Row = (i64, Option<String>, Option<String>, bool, i64, i64);
    let rows: Vec<Row> = all(store, query, &[], |row| row.try_into())?;
    for (game, ending, variant, assisted, score, ended) in rows {
        let Some(stored) = games::load(store, storage::GameKey(game))? else { continue };
        let about = storage::describe(stored, ending.as_deref(), variant.as_deref());
        logs::write_packed(store, game, &about.events)?;
        let (events, began) = (about.events.len() as i64, about.events.first().map(|(at, _)| at));
        execute(
            store,
            "UPDATE games SET events = ?, began = ?, player = ?, layout = ? WHERE id = ?",
            params![events, began, about.player, about.layout, game],
        )?;
        for (subject, ending) in &about.counts {
            let count = Count { subject, assisted, ended, game, ending, score };
            totals::add(store, &mut recounts, &count)?;
        }
    }
    recounts.carry_out(store)
}
