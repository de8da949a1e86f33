//! Games, their logs and running totals, in SQLite. It knows rows and JSON text, and no rules.

mod error;
mod games;
mod schema;
mod totals;
mod training;

use std::time::Duration;

pub use error::Error;
use parlor_play::GameKey;
use parlor_play::storage::{Claim, Result, StorageError};
use rusqlite::{Connection, Transaction, TransactionBehavior};

/// How long a read waits for another Parlor to set the file up or to close it.
const PATIENCE: Duration = Duration::from_secs(2);

/// Where a host keeps the database.
pub trait Home: Send {
    /// The place, the cause, and what the player can do.
    fn explain(&self, error: Error) -> String;

    /// Whether there is a database yet. Only a write makes one.
    fn exists(&self) -> bool;

    fn connect(&self) -> std::result::Result<Connection, Error>;

    fn claim(&self, key: GameKey) -> Claim;

    fn is_claimed(&self, key: GameKey) -> bool;
}

pub struct Store<H> {
    home: H,
    /// It is opened when it is needed, and again after any failure but a busy one.
    connection: Option<Connection>,
}

type Attempt<T> = std::result::Result<T, Error>;

impl<H: Home> Store<H> {
    pub fn new(home: H) -> Self {
        Self { home, connection: None }
    }

    fn read<T: Default>(&mut self, query: impl FnOnce(&Transaction) -> Attempt<T>) -> Result<T> {
        if self.connection.is_none() && !self.home.exists() {
            return Ok(T::default());
        }
        self.transact(TransactionBehavior::Deferred, PATIENCE, |_, reading| query(reading))
    }

    /// It takes the write lock at once, since a transaction that asks for it later can fail midway.
    fn write<T>(&mut self, change: impl FnOnce(&H, &Transaction) -> Attempt<T>) -> Result<T> {
        self.transact(TransactionBehavior::Immediate, Duration::ZERO, change)
    }

    fn transact<T>(
        &mut self,
        behaviour: TransactionBehavior,
        patience: Duration,
        work: impl FnOnce(&H, &Transaction) -> Attempt<T>,
    ) -> Result<T> {
        let attempt = || {
            let connection = match self.connection.take() {
                Some(connection) => connection,
                None => schema::prepare(self.home.connect()?, patience)?,
            };
            let connection = self.connection.insert(connection);
            connection.busy_timeout(patience)?;
            let transaction = connection.transaction_with_behavior(behaviour)?;
            // A newer Parlor may have migrated the file since it was opened.
            schema::version(&transaction)?;
            let done = work(&self.home, &transaction)?;
            transaction.commit()?;
            Ok(done)
        };
        attempt().map_err(|error: Error| {
            self.connection.take_if(|_| error != Error::Busy);
            StorageError { explanation: self.home.explain(error), is_busy: error == Error::Busy }
        })
    }
}
