//! The connection to the database, and its transactions.

use std::time::Duration;

use parlor_history::storage::{Cause, Place, Result, StorageError};
use rusqlite::Connection;

use crate::error::{Attempt, Failure};
use crate::schema;
use crate::totals::Recounts;

/// How long a read waits for another Parlor to set the file up or to close it.
const READ_PATIENCE: Duration = Duration::from_secs(2);
/// How long an [`Access::PatientWrite`], such as an import or a deletion, waits for another writer.
const WRITE_PATIENCE: Duration = Duration::from_secs(10);

/// Where a host keeps the database.
pub trait Home: Send {
    /// The place that an error names.
    fn place(&self) -> Place;

    /// Whether there is a database yet. Only a write creates the database.
    fn exists(&self) -> bool;

    /// Opens the database, and creates it if there is none. [`cause_of`](crate::cause_of) turns an
    /// error of SQLite into a cause.
    fn connect(&self) -> std::result::Result<Connection, Cause>;

    /// Called whenever something has been stored.
    fn note_write(&self) {}
}

/// A storage in the SQLite database at a [`Home`].
pub struct Store<H> {
    home: H,
    /// Opened when first needed, and opened again after any failure other than a busy database.
    connection: Option<Connection>,
    /// The totals to count again before the transaction ends. `None` outside a transaction.
    recounts: Option<Recounts>,
}

/// What a transaction may do, and how long it waits for other programs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Read,
    /// A write that never waits, since the player would feel the delay in a move.
    Write,
    /// A write that waits for its turn.
    PatientWrite,
}

impl<H: Home> Store<H> {
    pub fn new(home: H) -> Self {
        Self { home, connection: None, recounts: None }
    }

    /// Runs `query`. If there is no database yet, the answer is empty and no database is created.
    pub(crate) fn read<T: Default>(
        &mut self,
        query: impl FnOnce(&Connection) -> Attempt<T>,
    ) -> Result<T> {
        if self.connection.is_none() && !self.home.exists() {
            return Ok(T::default());
        }
        self.transact(Access::Read, |store| store.run(|connection, _| query(connection)))
    }

    /// Makes `change`, or fails at once if another program is writing.
    pub(crate) fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection, &mut Recounts) -> Attempt<T>,
    ) -> Result<T> {
        self.transact(Access::Write, |store| store.run(change))
    }

    /// Does `work` in the transaction that is under way, or else in a new transaction.
    pub(crate) fn transact<T>(
        &mut self,
        access: Access,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.is_in_transaction() {
            return work(self);
        }
        let outcome = self.work_and_commit(access, work);
        self.end(outcome.as_ref().err());
        if outcome.is_ok() && access != Access::Read {
            self.home.note_write();
        }
        outcome
    }

    pub(crate) fn close_connection(&mut self) {
        self.connection = None;
    }

    fn is_in_transaction(&self) -> bool {
        self.recounts.is_some()
    }

    fn work_and_commit<T>(
        &mut self,
        access: Access,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.begin(access).map_err(|failure| self.error(failure))?;
        let value = work(self)?;
        self.commit()?;
        Ok(value)
    }

    fn begin(&mut self, access: Access) -> Attempt<()> {
        // A write takes the lock at once, since a transaction that asks later can fail midway.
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
        // A newer Parlor may have migrated the file since the connection was opened.
        schema::version(connection)?;
        self.recounts = Some(Recounts::default());
        Ok(())
    }

    /// Runs one step of the transaction that is under way.
    fn run<T>(&mut self, step: impl FnOnce(&Connection, &mut Recounts) -> Attempt<T>) -> Result<T> {
        let (Some(connection), Some(recounts)) = (&self.connection, &mut self.recounts) else {
            unreachable!("every step runs in a transaction");
        };
        step(connection, recounts).map_err(|failure| self.error(failure))
    }

    fn commit(&mut self) -> Result<()> {
        self.run(|connection, recounts| {
            recounts.carry_out(connection)?;
            connection.prepare_cached("COMMIT")?.execute([])?;
            Ok(())
        })
    }

    /// Leaves no transaction open. A transaction that was not committed is rolled back by closing
    /// the connection.
    fn end(&mut self, error: Option<&StorageError>) {
        self.recounts = None;
        let is_sound = error.is_none_or(StorageError::is_busy);
        let is_idle = self.connection.as_ref().is_some_and(Connection::is_autocommit);
        if !is_sound || !is_idle {
            self.close_connection();
        }
    }

    fn error(&self, failure: Failure) -> StorageError {
        StorageError { cause: failure.cause, place: self.home.place() }
    }
}
