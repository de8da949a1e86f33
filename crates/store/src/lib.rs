//! The [`Storage`](parlor_history::storage::Storage) of `parlor_history`, in SQLite. This crate
//! knows rows and JSON text, and no rules. A host says where the database is, with a [`Home`].
//!
//! | Module | What it holds |
//! | --- | --- |
//! | `store` | The connection and its transactions |
//! | `games`, `results`, `records`, `imports`, `training`, `settings` | The queries of the storage's traits |
//! | `logs`, `totals` | A game's events, and the running totals |
//! | `schema` | Setting a connection up, and the migrations |
//! | `storage` | The traits' methods, each of which runs a query in a transaction |
//! | `query`, `error` | Running a statement, and the cause of a failure |

mod error;
mod games;
mod imports;
mod logs;
mod query;
mod records;
mod results;
mod schema;
mod settings;
mod storage;
mod store;
#[cfg(test)]
mod tests;
mod totals;
mod training;

pub use error::cause_of;
pub use parlor_history::storage::{Cause, Place};
pub use store::{Home, Store};
