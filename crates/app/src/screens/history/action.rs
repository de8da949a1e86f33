//! What the player can do to the table of past games.

use parlor_history::{Column, Sort, SortDirection};
use serde::{Deserialize, Serialize};

use crate::explanation::Turn;
use crate::route::{BoardChoice, HistoryFilter, LocalDay, ResultChoice};

/// A game is reviewed or deleted through the routes in its [row](super::HistoryRow).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum HistoryAction {
    /// Sorts by a column, with the latest or the best game first. If the table is already sorted by
    /// the column, the order is reversed.
    SortBy(Column),
    FilterResults(ResultChoice),
    FilterBoards(BoardChoice),
    /// Says whether to leave out other people's replays.
    FilterOwn(bool),
    SetFirstDay(Option<LocalDay>),
    SetLastDay(Option<LocalDay>),
    TurnPage(Turn),
    /// Asks for the games of every page as the text of a CSV file.
    MakeCsv,
    /// Sets [`HistoryModel::is_deleting`](super::HistoryModel::is_deleting).
    SetDeleting(bool),
}

impl HistoryAction {
    /// The filter that this action makes of `filter`. A new filter or a new order starts on its first
    /// page. A page past the end is left for the screen to correct.
    pub(super) fn applied_to(&self, filter: &HistoryFilter) -> HistoryFilter {
        let first_page = HistoryFilter { page: 0, ..filter.clone() };
        let on_page = |page| HistoryFilter { page, ..filter.clone() };
        match *self {
            Self::SortBy(column) => {
                HistoryFilter { sort: sorted_by(column, filter.sort), ..first_page }
            }
            Self::FilterResults(results) => {
                HistoryFilter { results, sort: sort_for(results, filter), ..first_page }
            }
            Self::FilterBoards(boards) => HistoryFilter { boards, ..first_page },
            Self::FilterOwn(only_own) => HistoryFilter { only_own, ..first_page },
            Self::SetFirstDay(from) => HistoryFilter { from, ..first_page },
            Self::SetLastDay(until) => HistoryFilter { until, ..first_page },
            Self::TurnPage(Turn::Back) => on_page(filter.page.saturating_sub(1)),
            Self::TurnPage(Turn::Forward) => on_page(filter.page.saturating_add(1)),
            Self::MakeCsv | Self::SetDeleting(_) => filter.clone(),
        }
    }
}

fn sorted_by(column: Column, before: Sort) -> Sort {
    let direction = if column == before.column {
        match before.direction {
            SortDirection::Ascending => SortDirection::Descending,
            SortDirection::Descending => SortDirection::Ascending,
        }
    } else if column == Column::Time {
        SortDirection::Ascending
    } else {
        SortDirection::Descending
    };
    Sort { column, direction }
}

/// A player lists the unassisted wins to see their best times. So that choice puts the fastest game
/// first, and the next choice undoes that order unless the player has picked another.
fn sort_for(results: ResultChoice, before: &HistoryFilter) -> Sort {
    let was_list_of_bests = before.results == ResultChoice::UnassistedWins
        && before.sort == HistoryFilter::FASTEST_FIRST;
    if results == ResultChoice::UnassistedWins {
        HistoryFilter::FASTEST_FIRST
    } else if was_list_of_bests {
        Sort::default()
    } else {
        before.sort
    }
}
