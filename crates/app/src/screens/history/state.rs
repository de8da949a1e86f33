//! The filter of the history, and the page of games that the filter finds.

use parlor_history::{Archive, PastGame, Search};
use parlor_session::Kind;
use parlor_text::{Message, message};

use super::search::{archive_filter, with_known_board};
use super::{FilterMenu, HistoryAction, HistoryLabels, HistoryModel, HistoryRow, games_as_csv};
use crate::context::Context;
use crate::explanation::Turn;
use crate::parts::Offer;
use crate::route::{BoardChoice, HistoryFilter, Route};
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
}

pub(in crate::screens) fn open(filter: HistoryFilter, context: &mut Context) -> Opened {
    let filter = with_known_board(filter, context.archive);
    let mut screen = HistoryScreen { filter, ..HistoryScreen::default() };
    screen.load_all(context.archive);
    Ok(Box::new(screen))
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

impl HistoryScreen {
    fn load_all(&mut self, archive: &mut Archive) {
        self.played = played_boards(archive);
        self.load_games(archive);
    }

    fn load_games(&mut self, archive: &mut Archive) {
        self.games_found = archive.past().count(&archive_filter(&self.filter));
        // The page may be past the end, as when the last game on the last page has been deleted.
        self.filter.page = self.filter.page.min(self.page_count() - 1);
        let search = Search {
            filter: archive_filter(&self.filter),
            sort: self.filter.sort,
            page: self.filter.page,
            page_size: GAMES_PER_PAGE,
        };
        self.games = archive.past().search(&search).games;
    }

    /// Only imported games can be somebody else's.
    fn offers_player_filter(&self) -> bool {
        let is_imported = |boards: &BoardChoice| matches!(boards, BoardChoice::Mines(variant) if variant.imported);
        self.filter.only_own || self.played.iter().any(is_imported)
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
                0 if self.played == [BoardChoice::All] => message!("history-none-yet"),
                0 => message!("history-none-fits"),
                games => message!("history-found", games = games, page = page, pages = pages),
            },
            page_back: turn(Turn::Back, message!("history-page-back")).when(page > 1),
            page_on: turn(Turn::Forward, message!("history-page-on")).when(page < pages),
            sort: filter.sort,
            results: FilterMenu::of_results(filter.results),
            boards: FilterMenu::of_boards(&self.played, filter.boards),
            players: self.offers_player_filter().then(|| FilterMenu::of_players(filter.only_own)),
            first_day: filter.from.map(|day| day.date),
            last_day: filter.until.map(|day| day.date),
            is_deleting: self.is_deleting,
            save: Offer::new(HistoryAction::MakeCsv, message!("history-save-csv"))
                .when(self.games_found > 0),
            filter_text: filter.parts().trim_start_matches('/').to_owned(),
            labels: HistoryLabels::default(),
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::History(action) = action else { return Err(foreign_action()) };
        match action {
            HistoryAction::MakeCsv => {
                return Ok(Outcome::Text(games_as_csv(self.filter.clone(), context.archive)));
            }
            HistoryAction::SetDeleting(is_deleting) => self.is_deleting = is_deleting,
            _ => {}
        }
        self.filter = action.applied_to(&self.filter);
        self.load_games(context.archive);
        Ok(Outcome::Stay)
    }

    fn come_back(&mut self, context: &mut Context) {
        self.load_all(context.archive);
    }
}
