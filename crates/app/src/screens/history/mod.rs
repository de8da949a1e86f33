//! The past games of every kind, as a table that filters, sorts and pages.

mod action;
mod csv_file;
mod model;
mod search;
mod state;
#[cfg(test)]
mod tests;

pub use action::HistoryAction;
pub use csv_file::games_as_csv;
pub use model::{FilterChoice, FilterMenu, HistoryLabels, HistoryModel, HistoryRow};
pub(super) use state::open;
