//! Rust's errors as Python's.

use anyhow::{Context, Error};
use parlor_core::Exhausted;
use pyo3::PyErr;
use pyo3::exceptions::{PyMemoryError, PyTimeoutError, PyValueError};
use serde::de::DeserializeOwned;

pub struct Fault(Error);

pub type Result<T> = std::result::Result<T, Fault>;

impl<E: Into<Error>> From<E> for Fault {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

/// All but a limit that was reached is bad input.
impl From<Fault> for PyErr {
    fn from(Fault(error): Fault) -> Self {
        let (text, limit) = (format!("{error:#}"), exhausted(&error));
        error.downcast().unwrap_or_else(|_| match limit {
            Some(Exhausted::Memory) => PyMemoryError::new_err(text),
            Some(_) => PyTimeoutError::new_err(text),
            None => PyValueError::new_err(text),
        })
    }
}

pub fn exhausted(error: &Error) -> Option<Exhausted> {
    error.chain().find_map(|cause| cause.downcast_ref().copied())
}

/// The variant of an enum that has this name in JSON.
pub fn named<T: DeserializeOwned>(argument: &'static str, name: &str) -> anyhow::Result<T> {
    serde_json::from_value(name.into()).context(argument)
}
