//! Setting a connection up, and bringing the file's schema up to date.

use std::time::Duration;

use parlor_history::storage::{self, Cause, GameKey, PlayerKey, VERSION};
use rusqlite::{Connection, TransactionBehavior, params};

use crate::error::{Attempt, cause_of};
use crate::query::{all, execute};
use crate::totals::{self, Count, Recounts};
use crate::{games, logs};

/// Each migration takes the schema to the next version. A migration that has been released never
/// changes.
const MIGRATIONS: [fn(&Connection) -> Attempt<()>; VERSION as usize] = [
    |connection| Ok(connection.execute_batch(include_str!("v1.sql"))?),
    |connection| Ok(connection.execute_batch(include_str!("v2.sql"))?),
    |connection| Ok(connection.execute_batch(include_str!("v3.sql"))?),
    pack_and_recount,
];
/// How many prepared statements are cached. The store has more statements than rusqlite's default
/// cache holds, and a move must not wait for a statement to be prepared again.
const STATEMENTS_KEPT: usize = 64;
/// The number in the file's header that marks the database as Parlor's.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Prlr");

/// Makes a new connection ready for use. A file that this Parlor cannot understand is left as it
/// is.
pub fn prepare(mut connection: Connection, patience: Duration) -> Attempt<Connection> {
    connection.busy_timeout(patience)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
    // The version is checked first, because switching the journal mode changes the file.
    let found = version(&connection)?;
    set_journal_mode(&connection)?;
    if found < MIGRATIONS.len() {
        migrate(&mut connection)?;
    }
    if (1..MIGRATIONS.len()).contains(&found) {
        // This only gives the disk back the room that the migration freed. If the vacuum fails, new
        // games will use that room.
        let _ = connection.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
    }
    Ok(connection)
}

/// Switches to WAL mode if possible, and chooses the lightest syncing that is safe in the mode.
fn set_journal_mode(connection: &Connection) -> Attempt<()> {
    let mode = connection.query_row("PRAGMA journal_mode = WAL", [], |row| row.get::<_, String>(0));
    // The busy timeout does not cover the switch. So a Parlor that loses the race to switch goes on
    // without WAL mode.
    let is_wal = match mode.map_err(cause_of) {
        Err(Cause::Busy) => false,
        mode => mode? == "wal",
    };
    // On macOS, a sync reaches the disk only if it is a `fullfsync`.
    if is_wal {
        connection.pragma_update(None, "synchronous", "NORMAL")?;
        connection.pragma_update(None, "checkpoint_fullfsync", true)?;
    } else {
        connection.pragma_update(None, "synchronous", "FULL")?;
        connection.pragma_update(None, "fullfsync", true)?;
    }
    Ok(())
}

/// The version of the file's schema, which is 0 for an empty file. This fails if the file is
/// another program's, or was written by a newer Parlor.
pub fn version(connection: &Connection) -> Attempt<usize> {
    let query = "SELECT user_version, application_id, EXISTS (SELECT 1 FROM sqlite_schema)
                 FROM pragma_user_version, pragma_application_id";
    let (version, application, has_tables): (i32, i32, bool) =
        connection.prepare_cached(query)?.query_row([], |row| row.try_into())?;
    if version == 0 && application == 0 && !has_tables {
        Ok(0)
    } else if application != APPLICATION_ID || version < 1 {
        Err(Cause::Foreign.into())
    } else if version as usize > MIGRATIONS.len() {
        Err(Cause::Newer.into())
    } else {
        Ok(version as usize)
    }
}

fn migrate(connection: &mut Connection) -> Attempt<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // The version is read again, since another Parlor may have migrated the file during the wait
    // for the lock.
    for migration in &MIGRATIONS[version(&transaction)?..] {
        migration(&transaction)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i32)?;
    Ok(transaction.commit()?)
}

/// Version 4 packs each game's log, and works out its figures and the totals afresh from the logs.
fn pack_and_recount(connection: &Connection) -> Attempt<()> {
    connection.execute_batch(include_str!("v4.sql"))?;
    connection.execute_batch("DELETE FROM totals")?;
    let mut recounts = Recounts::default();
    let query = "SELECT id, result, variant,
                        coalesce(assisted, 0), coalesce(score, 0), coalesce(ended, 0)
                 FROM games ORDER BY ended, id";
    type Row = (i64, Option<String>, Option<String>, bool, i64, i64);
    let rows: Vec<Row> = all(connection, query, &[], |row| row.try_into())?;
    for (game, ending, variant, assisted, score, ended) in rows {
        let Some(stored) = games::load(connection, GameKey(game))? else { continue };
        let description = storage::describe(stored, ending.as_deref(), variant.as_deref());
        logs::write_packed(connection, game, &description.events)?;
        execute(
            connection,
            "UPDATE games SET events = ?, began = ?, day = ?, player = ?, layout = ?, speed = ?,
                              efficiency = ?
             WHERE id = ?",
            params![
                description.events.len() as i64,
                description.events.first().map(|event| event.at),
                description.day.map(u64::cast_signed),
                description.player.as_ref().map(PlayerKey::as_str),
                description.layout,
                description.speed,
                description.efficiency,
                game,
            ],
        )?;
        for row in &description.counts {
            let count =
                Count { subject: &row.subject, assisted, ended, game, ending: &row.ending, score };
            totals::add(connection, &mut recounts, &count)?;
        }
    }
    recounts.carry_out(connection)
}
