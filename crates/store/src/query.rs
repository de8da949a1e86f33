//! Helpers that run a cached statement and read its rows.

use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Row, ToSql};

use crate::Attempt;

/// One type for the values of every query, so that the code below is compiled once and not for each.
pub type Values<'a> = &'a [&'a dyn ToSql];

/// Gives the number of rows that were changed.
pub fn execute(connection: &Connection, statement: &str, values: Values) -> Attempt<usize> {
    Ok(connection.prepare_cached(statement)?.execute(values)?)
}

/// The first column of the first row, if there is one.
pub fn one<T: FromSql>(connection: &Connection, query: &str, values: Values) -> Attempt<Option<T>> {
    Ok(connection.prepare_cached(query)?.query_row(values, |row| row.get(0)).optional()?)
}

pub fn count(connection: &Connection, query: &str, values: Values) -> Attempt<usize> {
    Ok(one::<u32>(connection, query, values)?.unwrap_or(0) as usize)
}

pub fn all<T>(
    connection: &Connection,
    query: &str,
    values: Values,
    read: fn(&Row) -> rusqlite::Result<T>,
) -> Attempt<Vec<T>> {
    let mut statement = connection.prepare_cached(query)?;
    Ok(statement.query_map(values, read)?.collect::<rusqlite::Result<_>>()?)
}
