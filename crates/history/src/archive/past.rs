//! The finished games of every kind, as a table that filters, sorts and pages.

use parlor_session::{Ending, Kind, Millis, Options, Setup, streamline};
use parlor_tictactoe::Side;
use serde::{Deserialize, Serialize};

use super::{Archive, Player};
use crate::json;
use crate::storage::{GameKey, ResultFilter, ResultRow, Scope, Sort};
use crate::subject::{Score, Subject, Variant};

/// The kinds of game that have results. The dealer has none.
const SCORED_KINDS: [Kind; 4] = [Kind::Mines, Kind::Streamline, Kind::Tictactoe, Kind::Mashup];
const USUAL_PAGE_SIZE: u32 = 30;

/// The archive's finished games.
pub struct PastGames<'a> {
    pub(super) archive: &'a mut Archive,
}

/// One row of the table of finished games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PastGame {
    pub key: GameKey,
    pub kind: Kind,
    /// In tic-tac-toe and Mashup, this is how the round ended for the first player.
    pub ending: Ending,
    pub assisted: bool,
    /// `None` unless the game is of Mines.
    pub variant: Option<Variant>,
    /// The level of Streamline's campaign, counted from 1.
    pub campaign_level: Option<usize>,
    /// The name in a replay, which may be empty, or the first player of tic-tac-toe or Mashup.
    /// `None` for any other game.
    pub player: Option<String>,
    /// The second player of tic-tac-toe or Mashup.
    pub opponent: Option<String>,
    /// Whether the game was played in Parlor, or by a player who is known to be the user.
    pub is_own: bool,
    pub score: Score,
    /// When the game ended.
    pub ended: Millis,
    /// [3BV](parlor_session::mines::Pace) a second, in a game of Mines that took any time.
    pub speed: Option<f64>,
    /// 3BV a click, in a game of Mines that had a click.
    pub efficiency: Option<f64>,
}

/// Which finished games are wanted. The default is every game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Filter {
    pub kind: Option<Kind>,
    /// Only games of Mines have a variant, so no game passes with a variant and another kind.
    /// The user's own [imported games of the level](Variant::imported_counterpart) pass too.
    pub variant: Option<Variant>,
    pub ending: Option<Ending>,
    /// Whether to leave out assisted games.
    pub unassisted: bool,
    /// Whether to leave out the replays of players who are not known to be the user.
    pub own: bool,
    /// Only games that ended at or after this time.
    pub from: Option<Millis>,
    /// Only games that ended before this time. To include a whole day, give the start of the next.
    pub until: Option<Millis>,
}

/// A request for one page of the table. The default is the latest 30 games of every kind.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Search {
    pub filter: Filter,
    pub sort: Sort,
    /// Counted from 0.
    pub page: u32,
    pub page_size: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PastPage {
    pub games: Vec<PastGame>,
    /// Whether the next page has games.
    pub has_more: bool,
}

impl Default for Search {
    fn default() -> Self {
        Self {
            filter: Filter::default(),
            sort: Sort::default(),
            page: 0,
            page_size: USUAL_PAGE_SIZE,
        }
    }
}

impl PastGames<'_> {
    /// A search that is sorted by date reads the games in order from an index, and stops at the end
    /// of its page. Any other sort looks at every game that passes the filter.
    pub fn search(&mut self, search: &Search) -> PastPage {
        let skip = search.page.saturating_mul(search.page_size);
        // One game beyond the page tells whether there is a next page.
        let most = search.page_size.saturating_add(1);
        let mut games = self.read(&search.filter.to_stored(), search.sort, skip, most);
        let has_more = games.len() > search.page_size as usize;
        games.truncate(search.page_size as usize);
        PastPage { games, has_more }
    }

    /// How many games pass `filter`.
    pub fn count(&mut self, filter: &Filter) -> usize {
        self.archive.read(|storage| storage.count_results(&filter.to_stored()))
    }

    /// The finished game at `key`.
    pub fn get(&mut self, key: GameKey) -> Option<PastGame> {
        let key = self.archive.queue.real_key(key);
        let filter = ResultFilter { scope: Scope::Game(key), ..Filter::default().to_stored() };
        self.read(&filter, Sort::default(), 0, 1).pop()
    }

    /// The game that ended last, of those that pass `filter`.
    pub fn latest(&mut self, filter: &Filter) -> Option<PastGame> {
        self.read(&filter.to_stored(), Sort::default(), 0, 1).pop()
    }

    /// The game of Mines that ended last.
    pub fn latest_of_mines(&mut self) -> Option<PastGame> {
        self.latest(&Filter { kind: Some(Kind::Mines), ..Filter::default() })
    }

    /// The user's best unassisted win at the variant of Mines, or the level of the campaign, that
    /// `options` are for. Other games have no best.
    pub fn best_like(&mut self, options: &Options) -> Option<PastGame> {
        match Subject::with_record(options)? {
            Subject::Mines(variant) => self.archive.results().records(variant).time,
            Subject::Campaign(number) => {
                let wins = Filter {
                    kind: Some(Kind::Streamline),
                    ending: Some(Ending::Won),
                    unassisted: true,
                    ..Filter::default()
                };
                let games = self.all(&wins, Sort::default()).into_iter();
                games
                    .filter(|game| game.campaign_level == Some(number))
                    .min_by_key(|game| game.score)
            }
            _ => None,
        }
    }

    /// Every game that passes `filter`.
    pub fn all(&mut self, filter: &Filter, sort: Sort) -> Vec<PastGame> {
        self.read(&filter.to_stored(), sort, 0, u32::MAX)
    }

    /// At most `most` of the user's latest unassisted games of a variant, oldest first. The names
    /// in replays are left out, since finding the names reads every imported game.
    pub fn recent(&mut self, variant: Variant, most: u32) -> Vec<PastGame> {
        let filter = Filter { variant: Some(variant), ..Filter::default() };
        self.recent_in(filter.to_stored().scope, most)
    }

    /// As [`recent`](Self::recent), but without imported games. People mostly keep the replays of
    /// their wins, so only the games that were played here tell how often they win.
    pub fn recent_played_here(&mut self, variant: Variant, most: u32) -> Vec<PastGame> {
        if variant.imported {
            return Vec::new();
        }
        self.recent_in(Scope::Variant { variant: json::write(&variant), counterpart: None }, most)
    }

    fn recent_in(&mut self, scope: Scope, most: u32) -> Vec<PastGame> {
        let filter = Filter { unassisted: true, own: true, ..Filter::default() };
        let filter = ResultFilter { scope, ..filter.to_stored() };
        let rows = self.archive.read(|storage| storage.results(&filter, Sort::default(), 0, most));
        rows.iter().rev().filter_map(|row| PastGame::from_row(row, &[])).collect()
    }

    pub(super) fn read(
        &mut self,
        filter: &ResultFilter,
        sort: Sort,
        skip: u32,
        most: u32,
    ) -> Vec<PastGame> {
        let rows = self.archive.read(|storage| storage.results(filter, sort, skip, most));
        let has_replays = rows.iter().any(|row| row.player.is_some());
        let players = if has_replays { self.archive.imports().players() } else { Vec::new() };
        rows.iter().filter_map(|row| PastGame::from_row(row, &players)).collect()
    }
}

impl Filter {
    pub(super) fn to_stored(self) -> ResultFilter {
        let scope = match (self.kind, self.variant) {
            (None | Some(Kind::Mines), Some(variant)) => Scope::Variant {
                variant: json::write(&variant),
                counterpart: variant.imported_counterpart().as_ref().map(json::write),
            },
            (Some(_), Some(_)) => Scope::Kinds(Vec::new()),
            (Some(kind), None) => Scope::Kinds(vec![json::name_of(kind)]),
            (None, None) => Scope::Kinds(SCORED_KINDS.map(json::name_of).to_vec()),
        };
        ResultFilter {
            scope,
            ending: self.ending.map(json::name_of),
            unassisted: self.unassisted,
            own: self.own,
            from: self.from,
            until: self.until,
        }
    }
}

impl PastGame {
    /// `None` if the row's kind or ending is damaged.
    pub(super) fn from_row(row: &ResultRow, players: &[Player]) -> Option<Self> {
        let kind = json::from_name(&row.kind)?;
        let player = players.iter().find(|player| Some(&player.key) == row.player.as_ref());
        let mut game = Self {
            key: row.key,
            kind,
            ending: json::from_name(&row.ending)?,
            assisted: row.assisted,
            variant: row.variant.as_deref().and_then(json::read),
            campaign_level: None,
            player: player.map(|player| player.name.clone()),
            opponent: None,
            is_own: row.is_own,
            score: Score::from_stored(kind, row.score),
            ended: row.ended.max(0).cast_unsigned(),
            speed: row.speed,
            efficiency: row.efficiency,
        };
        match row.setup.as_deref().and_then(json::read::<Setup>).map(|setup| setup.options) {
            Some(Options::Streamline(streamline::Options::Campaign { number, .. })) => {
                game.campaign_level = Some(number);
            }
            Some(Options::Tictactoe(round) | Options::Mashup(round)) => {
                game.player = Some(round.name(Side::First));
                game.opponent = Some(round.name(Side::Second));
            }
            _ => {}
        }
        Some(game)
    }
}
