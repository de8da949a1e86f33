//! The filter of the history, and the page of games that the filter finds.

use parlor_history::{Archive, Filter, PastGame, Search};
use parlor_session::{Ending, Kind};
use parlor_text::{Message, message};

use super::{FilterMenu, HistoryAction, HistoryLabels, HistoryModel, HistoryRow};
use crate::context::Context;
use crate::explanation::Turn;
use crate::job::FinishedJob;
use crate::parts::Offer;
use crate::route::{BoardChoice, HistoryFilter, LocalDay, ResultChoice, Route};
use crate::screens::backlog::Backlog;
use crate::screens::numbered_boards::in_address_order;
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};

const GAMES_PER_PAGE: u32 = 30;

/// The store is read when something changes, and not whenever the screen is shown.
#[derive(Default)]
struct HistoryScreen {
    filter: HistoryFilter,
    /// The choices of board that have games.
    played: Vec<BoardChoice>,
    games_found: usize,
    /// The games on the filter's page.
    games: Vec<PastGame>,
    is_deleting: bool,
    backlog: Backlog,
}

pub(in crate::screens) fn open(mut filter: HistoryFilter, context: &mut Context) -> Opened {
    if let BoardChoice::Numbered(number) = filter.boards {
        filter.boards = board_numbered(number, context.archive);
    }
    let mut screen = HistoryScreen { filter, ..HistoryScreen::default() };
    screen.load_all(context.archive);
    Ok(Box::new(screen))
}

/// The board that has this `number`, or every board of Mines if no board has the number.
fn board_numbered(number: usize, archive: &mut Archive) -> BoardChoice {
    let variants = in_address_order(&archive.results().variants());
    match number.checked_sub(1).and_then(|index| variants.get(index)) {
        Some(&variant) => BoardChoice::Mines(variant),
        None => BoardChoice::Game(Kind::Mines),
    }
}

/// All the games, then Mines and each of its boards, and then each other game that has been played.
fn played_boards(archive: &mut Archive) -> Vec<BoardChoice> {
    let mut boards = vec![BoardChoice::All];
    // Imported games are not in the totals of Mines, so its boards tell whether it has games.
    let variants = archive.results().variants();
    if !variants.is_empty() {
        boards.push(BoardChoice::Game(Kind::Mines));
        boards.extend(variants.iter().map(|played| BoardChoice::Mines(played.variant)));
    }
    for totals in archive.results().totals().games {
        if totals.game != Kind::Mines {
            boards.push(BoardChoice::Game(totals.game));
        }
    }
    boards
}

/// Converts the screen's `filter` into the filter that the archive searches by.
fn archive_filter(filter: &HistoryFilter) -> Filter {
    let mut wanted = Filter {
        ending: match filter.results {
            ResultChoice::All => None,
            ResultChoice::Won | ResultChoice::UnassistedWins => Some(Ending::Won),
            ResultChoice::Lost => Some(Ending::Lost),
            ResultChoice::Drawn => Some(Ending::Drawn),
        },
        unassisted: filter.results == ResultChoice::UnassistedWins,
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

impl HistoryScreen {
    fn load_all(&mut self, archive: &mut Archive) {
        self.played = played_boards(archive);
        self.load_games(archive);
    }

    fn load_games(&mut self, archive: &mut Archive) {
        self.games_found = archive.past().count(&archive_filter(&self.filter));
        // The page may be past the end, as when the last game on the last page has been deleted.
        self.filter.page = self.filter.page.min(self.page_count() - 1);
        self.load_page(archive);
    }

    fn load_page(&mut self, archive: &mut Archive) {
        let search = Search {
            filter: archive_filter(&self.filter),
            sort: self.filter.sort,
            page: self.filter.page,
            page_size: GAMES_PER_PAGE,
        };
        self.games = archive.past().search(&search).games;
    }

    /// Even an empty table has one page.
    fn page_count(&self) -> u32 {
        let games = u32::try_from(self.games_found).unwrap_or(u32::MAX);
        games.div_ceil(GAMES_PER_PAGE).max(1)
    }
}

impl OpenScreen for HistoryScreen {
    fn title(&self) -> Message {
        message!("history-title")
    }

    fn route(&self, _: &Context) -> Route {
        Route::History(self.filter.clone())
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        let filter = &self.filter;
        let page = filter.page + 1;
        let pages = self.page_count();
        let turn = |turn, label| Offer::new(HistoryAction::TurnPage(turn), label);
        Screen::History(HistoryModel {
            rows: self.games.iter().map(|game| HistoryRow::of(game, filter)).collect(),
            games_found: self.games_found,
            page,
            summary: match self.games_found {
                0 => message!("history-none-fits"),
                games => message!("history-found", games = games, page = page, pages = pages),
            },
            page_back: turn(Turn::Back, message!("history-page-back")).when(page > 1),
            page_on: turn(Turn::Forward, message!("history-page-on")).when(page < pages),
            sort: filter.sort,
            results: FilterMenu::of_results(filter.results),
            boards: FilterMenu::of_boards(&self.played, filter.boards),
            first_day: filter.from.map(|day| day.date),
            last_day: filter.until.map(|day| day.date),
            is_deleting: self.is_deleting,
            backlog_note: self.backlog.note(),
            labels: HistoryLabels::default(),
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::History(action) = action else { return Err(foreign_action()) };
        if let HistoryAction::SetDeleting(is_deleting) = action {
            self.is_deleting = is_deleting;
        }
        self.filter = action.applied_to(&self.filter);
        self.load_games(context.archive);
        Ok(Outcome::Stay)
    }

    fn advance(&mut self, context: &mut Context) {
        self.backlog.start_next(context);
    }

    fn receive(&mut self, job: &FinishedJob, context: &mut Context) -> Option<Route> {
        if self.backlog.receive(job, context).is_some() {
            self.load_page(context.archive);
        }
        None
    }

    fn is_waiting(&self) -> bool {
        self.backlog.is_nearly_done()
    }

    fn come_back(&mut self, context: &mut Context) {
        self.backlog.look_again();
        self.load_all(context.archive);
    }
}
