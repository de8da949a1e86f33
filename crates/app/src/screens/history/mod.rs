//! The past games of every kind, as a table that filters, sorts and pages.

mod action;
mod model;
mod state;
#[cfg(test)]
mod tests;

pub use action::HistoryAction;
pub use model::{FilterChoice, FilterMenu, HistoryLabels, HistoryModel, HistoryRow};
pub(super) use state::open;
