//! From the filter of the history to a search of the archive.

use parlor_history::{Archive, Filter};
use parlor_session::{Ending, Kind};

use crate::route::{BoardChoice, HistoryFilter, LocalDay, ResultChoice};
use crate::screens::numbered_boards::in_address_order;

/// The `filter`, with any board that it names by number looked up. A number that no board has
/// stands for every board of Mines.
pub(super) fn with_known_board(filter: HistoryFilter, archive: &mut Archive) -> HistoryFilter {
    let BoardChoice::Numbered(number) = filter.boards else { return filter };
    let variants = in_address_order(&archive.results().variants());
    let boards = match number.checked_sub(1).and_then(|index| variants.get(index)) {
        Some(&variant) => BoardChoice::Mines(variant),
        None => BoardChoice::Game(Kind::Mines),
    };
    HistoryFilter { boards, ..filter }
}

/// Converts the screen's `filter` into the filter that the archive searches by.
pub(super) fn archive_filter(filter: &HistoryFilter) -> Filter {
    let mut wanted = Filter {
        ending: match filter.results {
            ResultChoice::All => None,
            ResultChoice::Won | ResultChoice::UnassistedWins => Some(Ending::Won),
            ResultChoice::Lost => Some(Ending::Lost),
            ResultChoice::Drawn => Some(Ending::Drawn),
        },
        unassisted: filter.results == ResultChoice::UnassistedWins,
        own: filter.only_own,
        from: filter.from.map(LocalDay::start),
        until: filter.until.map(LocalDay::end),
        ..Filter::default()
    };
    match filter.boards {
        BoardChoice::Game(kind) => wanted.kind = Some(kind),
        BoardChoice::Mines(variant) => wanted.variant = Some(variant),
        BoardChoice::All | BoardChoice::Numbered(_) => {}
    }
    wanted
}
