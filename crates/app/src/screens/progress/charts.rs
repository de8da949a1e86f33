//! Charts as values. Each front end works out its own scale and axes.

use parlor_mines::coach::Theme;
use parlor_review::{Loss, Sightings};
use parlor_session::Millis;
use parlor_text::{Argument, Message, message};
use parlor_training::{Evidence, FEWEST_CASES};
use serde::Serialize;

use crate::words::{Worded, theme_title};

const MOST_POINTS: usize = 40;
pub(super) const FEWEST_POINTS: usize = 3;

/// One game is either won or lost, so a point of the win rate needs several games.
const FEWEST_GAMES_PER_RATE: usize = 5;

/// How one measure has changed over time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineChart {
    pub heading: Message,
    /// The latest value and what a point stands for.
    pub note: Message,
    pub unit: ChartUnit,
    /// From the oldest. There are at least three points.
    pub points: Vec<ChartPoint>,
}

/// The mean of a run of games or puzzles. All the runs of a chart are equally long.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChartPoint {
    /// When the run ended.
    pub at: Millis,
    pub value: f64,
    /// The value with its unit.
    pub words: Message,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BarChart {
    pub heading: Message,
    /// What was counted.
    pub note: Message,
    pub unit: ChartUnit,
    pub bars: Vec<ChartBar>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChartBar {
    pub label: Message,
    pub value: f64,
    /// The value with its unit.
    pub words: Message,
}

/// What the values of a chart are in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ChartUnit {
    Seconds,
    /// 3BV a second.
    Speed,
    Percent,
    RatingPoints,
    Games,
}

/// What a line chart shows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Measure {
    Time,
    Speed,
    Efficiency,
    WinRate,
    Accuracy,
    Rating,
}

/// The value of a measure in one game, or after one puzzle.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub at: Millis,
    pub value: f64,
}

impl ChartUnit {
    fn words(self, value: f64) -> Message {
        match self {
            Self::Seconds => message!("seconds", seconds = Argument::decimal(value, 1)),
            Self::Speed => Message::of(Argument::decimal(value, 2)),
            Self::Percent => message!("percent", percent = Argument::decimal(value, 0)),
            Self::RatingPoints => Message::of(Argument::decimal(value, 0)),
            Self::Games => message!("count-games", count = value as usize),
        }
    }
}

impl Measure {
    fn heading(self) -> Message {
        match self {
            Self::Time => message!("progress-time"),
            Self::Speed => message!("progress-speed"),
            Self::Efficiency => message!("progress-efficiency"),
            Self::WinRate => message!("progress-win-rate"),
            Self::Accuracy => message!("progress-accuracy"),
            Self::Rating => message!("progress-puzzle-rating"),
        }
    }

    fn unit(self) -> ChartUnit {
        match self {
            Self::Time => ChartUnit::Seconds,
            Self::Speed => ChartUnit::Speed,
            Self::Efficiency | Self::WinRate | Self::Accuracy => ChartUnit::Percent,
            Self::Rating => ChartUnit::RatingPoints,
        }
    }

    /// What the samples are taken from. The catalogues choose their wording by this word.
    fn sampled(self) -> &'static str {
        match self {
            Self::Time | Self::Speed | Self::Efficiency => "wins",
            Self::WinRate | Self::Accuracy => "games",
            Self::Rating => "puzzles",
        }
    }

    fn fewest_samples_per_point(self) -> usize {
        if self == Self::WinRate { FEWEST_GAMES_PER_RATE } else { 1 }
    }
}

impl LineChart {
    /// The `samples` come from the oldest. If they do not divide into equal runs, the oldest few are
    /// left out. `None` if there are too few samples.
    pub(super) fn of(measure: Measure, samples: &[Sample]) -> Option<Self> {
        let heading = measure.heading();
        let unit = measure.unit();
        let sampled = measure.sampled();
        let run = samples.len().div_ceil(MOST_POINTS).max(measure.fewest_samples_per_point());
        if samples.len() < FEWEST_POINTS * run {
            return None;
        }

        let points: Vec<_> =
            samples.rchunks_exact(run).rev().map(|run| ChartPoint::mean_of(run, unit)).collect();
        let latest = points[points.len() - 1].words.clone();
        let note = match run {
            1 => message!("progress-lately", value = latest),
            _ => message!("progress-lately-mean", value = latest, sampled = sampled, count = run),
        };
        Some(Self { heading, note, unit, points })
    }
}

impl ChartPoint {
    fn mean_of(run: &[Sample], unit: ChartUnit) -> Self {
        let value = run.iter().map(|sample| sample.value).sum::<f64>() / run.len() as f64;
        Self { at: run[run.len() - 1].at, value, words: unit.words(value) }
    }
}

impl BarChart {
    /// How many games were lost for each cause. `None` if no game was lost.
    pub(super) fn of_losses(evidence: &Evidence) -> Option<Self> {
        let unit = ChartUnit::Games;
        let mut bars = Vec::new();
        for loss in Loss::ALL {
            let games = evidence.losses.iter().filter(|&&cause| cause == loss).count();
            if games > 0 {
                let value = games as f64;
                bars.push(ChartBar { label: loss.message(), value, words: unit.words(value) });
            }
        }
        let heading = message!("progress-losses");
        let note = message!("progress-losses-note", games = evidence.games);
        (!bars.is_empty()).then_some(Self { heading, note, unit, bars })
    }

    /// The mean time that the player took to see each technique. `None` if no technique has been
    /// seen often enough.
    pub(super) fn of_sightings(evidence: &Evidence) -> Option<Self> {
        let bar = |seen: &Sightings| ChartBar {
            label: theme_title(Theme::Technique(seen.technique)),
            value: seen.seconds(),
            words: message!(
                "progress-sighting",
                seconds = Argument::decimal(seen.seconds(), 1),
                times = seen.found,
            ),
        };
        let bars: Vec<_> = evidence.timed_techniques().map(bar).collect();
        let heading = message!("progress-sightings");
        let note = message!("progress-sightings-note", fewest = FEWEST_CASES);
        (!bars.is_empty()).then_some(Self { heading, note, unit: ChartUnit::Seconds, bars })
    }
}
