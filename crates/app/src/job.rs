//! Work that may take a while, as plain data that any thread or Web Worker can run.

use std::error::Error;

use parlor_core::{Budget, Exhausted};
use parlor_text::{Message, message};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

/// One kind of slow work. The type holds all that the work needs to know.
pub(crate) trait Search: Serialize + DeserializeOwned {
    /// Tells this kind of search from every other.
    const NAME: &str;

    type Found: Serialize + DeserializeOwned;

    fn run(self, budget: &mut Budget) -> Result<Self::Found, Failure>;
}

/// A search on its way to the thread or worker that runs it.
///
/// It may hold hidden mines, so it is for the host alone, and never for a page to show.
#[derive(Serialize, Deserialize)]
pub struct Job {
    name: String,
    search: Box<RawValue>,
}

/// What a job found, on its way back to the application.
#[derive(Serialize, Deserialize)]
pub struct JobResult(Result<Box<RawValue>, Failure>);

/// Why a search found nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Failure {
    pub reason: Message,
    /// Whether the search ran out of time or memory.
    pub is_exhausted: bool,
}

/// A job that has ended, for the screen that started it.
pub(crate) struct FinishedJob {
    pub name: &'static str,
    pub result: JobResult,
}

/// How to run the jobs of one [`Search`]. Each screen lists the kinds that it starts.
pub(crate) struct JobKind {
    name: &'static str,
    run: fn(&RawValue, &mut Budget) -> Result<Box<RawValue>, Failure>,
}

impl Job {
    pub(crate) fn new<S: Search>(search: &S) -> Self {
        let search = to_raw_value(search).expect("a search is plain data");
        Self { name: S::NAME.to_owned(), search }
    }

    /// Runs the job as the one of `kinds` that has its name.
    pub(crate) fn run_as_one_of<'a>(
        &self,
        kinds: impl IntoIterator<Item = &'a JobKind>,
        budget: &mut Budget,
    ) -> JobResult {
        match kinds.into_iter().find(|kind| kind.name == self.name) {
            Some(kind) => JobResult((kind.run)(&self.search, budget)),
            None => JobResult::failed(message!("job-unknown", name = self.name.as_str())),
        }
    }
}

impl JobKind {
    pub const fn of<S: Search>() -> Self {
        Self { name: S::NAME, run: run_search::<S> }
    }

    #[cfg(test)]
    pub fn name(&self) -> &'static str {
        self.name
    }
}

fn run_search<S: Search>(search: &RawValue, budget: &mut Budget) -> Result<Box<RawValue>, Failure> {
    let found = serde_json::from_str::<S>(search.get())?.run(budget)?;
    Ok(to_raw_value(&found)?)
}

impl JobResult {
    /// The result of a job that the host could not run to its end.
    pub fn failed(failure: impl Into<Failure>) -> Self {
        Self(Err(failure.into()))
    }
}

impl FinishedJob {
    /// What the job found, or `None` if the job was another kind of search than `S`.
    pub fn result_of<S: Search>(&self) -> Option<Result<S::Found, Failure>> {
        if self.name != S::NAME {
            return None;
        }
        Some(match &self.result.0 {
            Ok(found) => serde_json::from_str(found.get()).map_err(Failure::from),
            Err(failure) => Err(failure.clone()),
        })
    }
}

/// Lets a search use `?` on a [`Message`], and on the errors of the libraries.
impl<E: Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        let error: &(dyn Error + 'static) = &error;
        if let Some(reason) = error.downcast_ref::<Message>() {
            return Self { reason: reason.clone(), is_exhausted: false };
        }
        let causes: Vec<_> = std::iter::successors(Some(error), |&cause| cause.source()).collect();
        let words: Vec<_> = causes.iter().map(ToString::to_string).collect();
        Self {
            reason: Message::library(words.join(": ")),
            is_exhausted: causes.iter().any(|cause| cause.is::<Exhausted>()),
        }
    }
}
