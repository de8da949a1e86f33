//! The charts of one level of Mines over time.

use parlor_history::{Archive, PastGame, Variant};
use parlor_session::Ending;
use parlor_text::{Message, message};
use serde::Serialize;

use super::charts::{FEWEST_POINTS, LineChart, Measure, Sample};
use super::choices::{accuracy_chart, win_rates};
use super::levels::{LevelRecords, winning_time};
use crate::words::Worded;

/// The charts go back this many games.
const CHARTED_GAMES: u32 = 2000;

/// The charts of the user's unassisted games at one level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardCharts {
    pub heading: Message,
    /// Every level that can be charted.
    pub boards: Vec<ChartedBoard>,
    /// The index of the board on show.
    pub chosen: usize,
    /// Which games are charted, or how many wins the charts need.
    pub note: Message,
    /// How often the player should win, how often the coach would, and how often the player did.
    pub win_rates: Option<Message>,
    /// The time, the 3BV/s and the efficiency of the wins, the accuracy of all the games, and the
    /// win rate of those that were played here. A chart with too few games is left out.
    pub charts: Vec<LineChart>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChartedBoard {
    pub variant: Variant,
    pub name: Message,
}

impl BoardCharts {
    /// The charts of the level that has the games of `wanted`, or else of the first level. `None` if
    /// there are no levels.
    pub(super) fn load(
        levels: &[LevelRecords],
        wanted: Option<Variant>,
        archive: &mut Archive,
    ) -> Option<Self> {
        let has_wanted_games = |level: &LevelRecords| {
            wanted.is_some_and(|wanted| {
                level.variant == wanted || level.variant.imported_counterpart() == Some(wanted)
            })
        };
        let chosen = levels.iter().position(has_wanted_games).unwrap_or(0);
        let variant = levels.get(chosen)?.variant;
        let games = archive.past().recent(variant, CHARTED_GAMES);
        let played_here = archive.past().recent_played_here(variant, CHARTED_GAMES);
        let choices = archive.studies().choices_in(&games);
        let wins: Vec<_> =
            games.iter().filter(|game| game.ending == Ending::Won).cloned().collect();
        let charts = [
            chart(Measure::Time, &wins, |game| Some(winning_time(game)? as f64 / 1000.0)),
            chart(Measure::Speed, &wins, |game| game.speed),
            chart(Measure::Efficiency, &wins, |game| Some(100.0 * game.efficiency?)),
            accuracy_chart(&choices),
            chart(Measure::WinRate, &played_here, |game| {
                Some(if game.ending == Ending::Won { 100.0 } else { 0.0 })
            }),
        ];
        let board = |level: &LevelRecords| ChartedBoard {
            variant: level.variant,
            name: level.variant.message(),
        };
        Some(Self {
            heading: message!("progress-over-time"),
            boards: levels.iter().map(board).collect(),
            chosen,
            note: if wins.len() < FEWEST_POINTS {
                message!("progress-too-few-wins", wins = wins.len(), needed = FEWEST_POINTS)
            } else {
                message!("progress-latest-games", games = games.len())
            },
            win_rates: win_rates(&choices),
            charts: charts.into_iter().flatten().collect(),
        })
    }
}

/// The chart of the `games` that have a value.
fn chart(
    measure: Measure,
    games: &[PastGame],
    value: fn(&PastGame) -> Option<f64>,
) -> Option<LineChart> {
    let sample = |game: &PastGame| Some(Sample { at: game.ended, value: value(game)? });
    let samples: Vec<_> = games.iter().filter_map(sample).collect();
    LineChart::of(measure, &samples)
}
