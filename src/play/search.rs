//! Work that may take a while, kept off the table so that a front end can run it on any thread.

use anyhow::Result;
use parlor_core::{Budget, Exhausted, Pos};

use super::Move;
use super::log::Chance;
use super::view::Tip;

/// A search that owns all that it needs.
pub struct Search<T>(Box<Work<T>>);

type Work<T> = dyn FnOnce(&mut Budget) -> Result<T> + Send;

impl<T: 'static> Search<T> {
    pub fn new(work: impl FnOnce(&mut Budget) -> Result<T> + Send + 'static) -> Self {
        Self(Box::new(work))
    }

    pub fn run(self, budget: &mut Budget) -> Result<T> {
        self.0(budget)
    }

    pub(super) fn map<U: 'static>(self, convert: fn(T) -> U) -> Search<U> {
        Search::new(move |budget| self.0(budget).map(convert))
    }
}

/// Why a search stopped short, if that is what lies behind `error`.
pub fn exhaustion(error: &anyhow::Error) -> Option<Exhausted> {
    error.chain().find_map(|cause| cause.downcast_ref()).copied()
}

/// What a table searches for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Want {
    /// The chance that must fall before this move, or before any.
    Chance(Option<Move>),
    Hint,
    Odds,
}

pub(super) enum Found {
    Chance(Chance),
    Tips(Vec<Tip>),
    Odds(Vec<(Pos, f64)>),
}

/// Tells one task from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub(super) revision: u64,
    pub(super) want: Want,
}

impl Ticket {
    /// Whether the task only advises, so that play need not wait for it.
    pub fn is_advice(self) -> bool {
        matches!(self.want, Want::Hint | Want::Odds)
    }
}

/// A search that a table is waiting for.
pub struct Task {
    pub ticket: Ticket,
    pub(super) search: Search<Found>,
}

#[cfg(feature = "web")]
impl Task {
    /// Whether play cannot go on until it is done.
    pub fn is_chance(&self) -> bool {
        matches!(self.ticket.want, Want::Chance(_))
    }

    /// Whether a move has been made that waits for it.
    pub fn holds_a_move(&self) -> bool {
        matches!(self.ticket.want, Want::Chance(Some(_)))
    }
}

impl Task {
    pub fn run(self, budget: &mut Budget) -> Finished {
        Finished { ticket: self.ticket, found: self.search.0(budget) }
    }
}

/// A task's result, to be delivered to its table.
pub struct Finished {
    pub ticket: Ticket,
    pub(super) found: Result<Found>,
}
