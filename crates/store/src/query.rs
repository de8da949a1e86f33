//! Running a cached statement, and reading its rows.

use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Row, ToSql};

use crate::error::Attempt;

/// The values of a statement's parameters. Every statement takes this one type, so that the
/// functions below are compiled once and not for each statement.
pub type Values<'a> = &'a [&'a dyn ToSql];

/// Runs `statement`, and returns the number of rows that were changed.
pub fn execute(connection: &Connection, statement: &str, values: Values) -> Attempt<usize> {
    Ok(connection.prepare_cached(statement)?.execute(values)?)
}

/// The first column of the first row, or `None` if the query finds no row.
pub fn one<T: FromSql>(connection: &Connection, query: &str, values: Values) -> Attempt<Option<T>> {
    Ok(connection.prepare_cached(query)?.query_row(values, |row| row.get(0)).optional()?)
}

/// The number that `query` selects.
pub fn count(connection: &Connection, query: &str, values: Values) -> Attempt<usize> {
    Ok(one::<u32>(connection, query, values)?.unwrap_or(0) as usize)
}

/// Every row that `query` finds, each made into a value by `read`.
pub fn all<T>(
    connection: &Connection,
    query: &str,
    values: Values,
    read: fn(&Row) -> rusqlite::Result<T>,
) -> Attempt<Vec<T>> {
    let mut statement = connection.prepare_cached(query)?;
    Ok(statement.query_map(values, read)?.collect::<rusqlite::Result<_>>()?)
}
