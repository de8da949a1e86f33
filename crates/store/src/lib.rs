//! Games, their logs and running totals, in SQLite. It knows rows and JSON text, and no rules.

mod error;
mod games;
mod imports;
mod logs;
mod query;
mod results;
mod schema;
mod storage;
mod totals;
mod training;

use std::time::Duration;

pub use error::Error;
use parlor_play::storage::{Result, StorageError};
use rusqlite::Connection;
use totals::Recounts;

/// How long a read waits for another Parlor to set the file up or to close it.
const READ_PATIENCE: Duration = Duration::from_secs(2);
/// How long an import or a deletion waits for another writer.
const WRITE_PATIENCE: Duration = Duration::from_secs(10);

/// Where a host keeps the database.
pub trait Home: Send {
    /// The place, the cause, and what the player can do.
    fn explain(&self, error: Error) -> String;

    /// Whether there is a database yet. Only a write makes one.
    fn exists(&self) -> bool;

    fn connect(&self) -> std::result::Result<Connection, Error>;

    /// Called whenever something has been stored.
    fn note_write(&self) {}
}

pub struct Store<H> {
    home: H,
    /// It is opened when it is needed, and again after any failure but a busy one.
    connection: Option<Connection>,
    /// Present during a transaction: the totals to count again before it ends.
    recounts: Option<Recounts>,
}

type Attempt<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy)]
enum Access {
    Read,
    /// A move never waits, since the player would feel it.
    Write,
    PatientWrite,
}

impl<H: Home> Store<H> {
    pub fn new(home: H) -> Self {
        Self { home, connection: None, recounts: None }
    }

    fn read<T: Default>(&mut self, query: impl FnOnce(&Connection) -> Attempt<T>) -> Result<T> {
        if self.connection.is_none() && !self.home.exists() {
            return Ok(T::default());
        }
        self.transact(Access::Read, |store| store.run(|connection, _| query(connection)))
    }

    fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection, &mut Recounts) -> Attempt<T>,
    ) -> Result<T> {
        self.transact(Access::Write, |store| store.run(change))
    }

    /// Does `work` in the transaction that is under way, or else in one of its own.
    fn transact<T>(
        &mut self,
        access: Access,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.is_in_transaction() {
            return work(self);
        }
        let begun = self.begin(access).map_err(|error| self.explain(error));
        let done = begun.and_then(|()| work(self)).and_then(|done| self.commit().map(|()| done));
        self.end(done.as_ref().err());
        if done.is_ok() && !matches!(access, Access::Read) {
            self.home.note_write();
        }
        done
    }

    fn is_in_transaction(&self) -> bool {
        self.recounts.is_some()
    }

    fn begin(&mut self, access: Access) -> Attempt<()> {
        // A write takes the lock at once, since a transaction that asks for it later can fail midway.
        let (statement, patience) = match access {
            Access::Read => ("BEGIN DEFERRED", READ_PATIENCE),
            Access::Write => ("BEGIN IMMEDIATE", Duration::ZERO),
            Access::PatientWrite => ("BEGIN IMMEDIATE", WRITE_PATIENCE),
        };
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => schema::prepare(self.home.connect()?, patience)?,
        };
        let connection = self.connection.insert(connection);
        connection.busy_timeout(patience)?;
        connection.prepare_cached(statement)?.execute([])?;
        // A newer Parlor may have migrated the file since it was opened.
        schema::version(connection)?;
        self.recounts = Some(Recounts::default());
        Ok(())
    }

    fn run<T>(&mut self, step: impl FnOnce(&Connection, &mut Recounts) -> Attempt<T>) -> Result<T> {
        let (Some(connection), Some(recounts)) = (&self.connection, &mut self.recounts) else {
            unreachable!("every step runs in a transaction");
        };
        step(connection, recounts).map_err(|error| self.explain(error))
    }

    fn commit(&mut self) -> Result<()> {
        self.run(|connection, recounts| {
            recounts.carry_out(connection)?;
            connection.prepare_cached("COMMIT")?.execute([])?;
            Ok(())
        })
    }

    /// Leaves no transaction open. Closing a connection rolls its transaction back.
    fn end(&mut self, failure: Option<&StorageError>) {
        self.recounts = None;
        let is_sound = failure.is_none_or(|failure| failure.is_busy);
        self.connection.take_if(|connection| !is_sound || !connection.is_autocommit());
    }

    fn explain(&self, error: Error) -> StorageError {
        StorageError { explanation: self.home.explain(error), is_busy: error == Error::Busy }
    }
}
