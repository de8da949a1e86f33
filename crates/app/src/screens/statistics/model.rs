//! The statistics as numbers. Assisted games are counted apart, in the fields that say so.

use parlor_history::{
    Archive, EndingCounts, GameTotals, LevelProgress, LevelTotals, MinesTotals, RecentWins, Totals,
    Variant,
};
use parlor_session::{Kind, Millis};
use parlor_text::{Message, message};
use serde::Serialize;

use super::tables::{self, StatisticsTable};
use crate::parts::Link;
use crate::route::{HistoryFilter, Route};
use crate::words::Worded;

const MOST_RECENT_TIMES: u32 = 30;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StatisticsModel {
    pub games: Vec<GameRow>,
    /// The variants of Mines that have an unassisted game.
    pub boards: Vec<BoardRow>,
    /// `None` until a level has been passed.
    pub campaign: Option<CampaignRow>,
    pub players: Vec<PlayerRow>,
    /// The rows above in words, for a front end that only lists them. A table with no rows is left
    /// out, so there are no tables before the first result.
    pub tables: Vec<StatisticsTable>,
    /// `None` until a game of Mines has been won without help.
    pub recent_times: Option<RecentTimes>,
    pub past_games: Link,
}

/// The results in one kind of game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameRow {
    pub kind: Kind,
    pub results: EndingCounts,
    /// `None` if every game was assisted.
    pub win_percent: Option<f64>,
    pub streak: u32,
    pub best_streak: u32,
    pub assisted: EndingCounts,
}

/// The results in one variant of Mines.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardRow {
    pub variant: Variant,
    pub results: EndingCounts,
    pub win_percent: f64,
    pub best_time: Option<Millis>,
    /// The best time of a game in which no flag was placed.
    pub best_time_without_flags: Option<Millis>,
}

/// How many levels of Streamline's campaign the player has passed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CampaignRow {
    pub levels: usize,
    /// This count includes the levels that were passed at par.
    pub passed: usize,
    pub at_par: usize,
}

/// The results of one named player, in tic-tac-toe or in Mashup.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PlayerResultsRow"))]
pub struct PlayerRow {
    pub name: String,
    pub kind: Kind,
    pub results: EndingCounts,
    pub assisted: EndingCounts,
}

/// The latest unassisted winning times, in the variant of Mines that was won last.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecentTimes {
    pub title: Message,
    /// Oldest first. There is at least one time.
    pub times: Vec<Millis>,
}

impl StatisticsModel {
    pub fn load(archive: &mut Archive) -> Self {
        let totals = archive.results().totals();
        Self::new(&totals, archive.results().recent_wins(MOST_RECENT_TIMES))
    }

    pub(super) fn new(totals: &Totals, recent_wins: Option<RecentWins>) -> Self {
        let games: Vec<_> = totals.games.iter().map(GameRow::new).collect();
        let boards: Vec<_> = totals.boards().filter_map(BoardRow::new).collect();
        let campaign = CampaignRow::new(&totals.campaign);
        let players: Vec<_> = totals.players.iter().map(PlayerRow::new).collect();

        let mut tables = vec![
            tables::best_times(&boards),
            tables::games(&games),
            tables::campaign(campaign.as_slice()),
            tables::players(&players),
        ];
        tables.retain(|table| !table.rows.is_empty());

        let history = Route::History(HistoryFilter::default());
        Self {
            games,
            boards,
            campaign,
            players,
            tables,
            recent_times: recent_wins.map(RecentTimes::new),
            past_games: Link::new(message!("statistics-past-games"), history),
        }
    }
}

impl GameRow {
    fn new(totals: &GameTotals) -> Self {
        let results = totals.results;
        Self {
            kind: totals.game,
            results: results.unassisted,
            win_percent: win_percent(results.unassisted),
            streak: results.streak,
            best_streak: results.best_streak,
            assisted: results.assisted,
        }
    }
}

impl BoardRow {
    /// `None` if every game of the variant was assisted.
    fn new(totals: &MinesTotals) -> Option<Self> {
        let results = totals.results.unassisted;
        let to_millis = |stored: i64| stored.max(0).cast_unsigned();
        Some(Self {
            variant: totals.variant,
            results,
            win_percent: win_percent(results)?,
            best_time: totals.best_ms.map(to_millis),
            best_time_without_flags: totals.best_no_flags_ms.map(to_millis),
        })
    }
}

impl CampaignRow {
    fn new(levels: &[LevelTotals]) -> Option<Self> {
        let count = |progress| levels.iter().filter(|level| level.progress() == progress).count();
        let at_par = count(LevelProgress::AtPar);
        let passed = at_par + count(LevelProgress::Passed);
        (passed > 0).then_some(Self { levels: levels.len(), passed, at_par })
    }
}

impl PlayerRow {
    fn new(totals: &GameTotals) -> Self {
        Self {
            name: totals.name.clone(),
            kind: totals.game,
            results: totals.results.unassisted,
            assisted: totals.results.assisted,
        }
    }
}

impl RecentTimes {
    fn new(wins: RecentWins) -> Self {
        let board = match wins.variant {
            Some(variant) => variant.message(),
            None => Kind::Mines.message(),
        };
        Self { title: message!("statistics-recent-times", board = board), times: wins.times }
    }
}

/// `None` if no game has been played.
fn win_percent(results: EndingCounts) -> Option<f64> {
    (results.played > 0).then(|| 100.0 * f64::from(results.won) / results.played as f64)
}
