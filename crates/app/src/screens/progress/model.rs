//! The player's progress, as a front end draws it, and how that is worked out from the archive.

use parlor_history::{Archive, Filter, PastGame, PlayedVariant, Score, Variant};
use parlor_review::Sightings;
use parlor_session::{Ending, Kind, Millis};
use parlor_text::{Message, message};
use parlor_training::{Advice, DeckCounts, Skill};
use serde::Serialize;

use super::charts::{BarChart, LineChart, Measure, Sample};
use crate::parts::{Figure, Link};
use crate::route::{HistoryFilter, Route};
use crate::screens::advice::AdviceModel;
use crate::screens::numbered_boards::in_address_order;
use crate::screens::rating::RatingModel;
use crate::words::Worded;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProgressModel {
    /// The rating at puzzles, the best score in a storm (a run of puzzles against the clock), and
    /// how many drills of the player's mistakes have been learnt.
    pub figures: Vec<Figure>,
    pub advice: AdviceModel,
    /// Says that some imported games do not count until the user has said whose they are.
    pub unanswered_note: Option<Message>,
    pub past_games: Link,
    /// `None` if nothing has been imported.
    pub imports: Option<Link>,
    pub losses: BarChart,
    pub sightings: BarChart,
    pub rating: LineChart,
    pub over_time: BoardCharts,
    /// Says that the charts do not count every game yet.
    pub backlog_note: Option<Message>,
}

/// The charts of the user's unassisted games on one board of Mines.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardCharts {
    /// `None` if there is no such game on any board. There are then no charts either.
    pub board: Option<Variant>,
    pub heading: Message,
    pub note: Message,
    /// The time, the 3BV/s and the efficiency of the wins, and the win rate.
    pub charts: Vec<LineChart>,
    /// The ways to the charts of the other boards.
    pub other_boards: Vec<Link>,
}

impl ProgressModel {
    /// The charts are of the board that has this `number`, or else of the board that was played last.
    pub(super) fn load(number: Option<usize>, archive: &mut Archive, date: Millis) -> Self {
        let skill = archive.training().skill();
        let studies = archive.studies().latest();
        let sightings = Sightings::total(&studies);
        let drills = archive.training().deck().counts(date);
        let has_imports = !archive.imports().batches().is_empty();
        let rating_samples: Vec<_> = (skill.history().iter())
            .map(|point| Sample { at: point.date, value: point.rating })
            .collect();
        let all_games = Route::History(HistoryFilter::default());
        Self {
            figures: figures(&skill, archive.training().storm().best(), drills),
            advice: AdviceModel::of(Advice::of(&skill, &sightings, drills.due)),
            unanswered_note: unanswered_note(archive),
            past_games: Link::new(message!("history-title"), all_games),
            imports: has_imports
                .then(|| Link::new(message!("imports-title"), Route::Imports(None))),
            losses: BarChart::of_losses(&studies),
            sightings: BarChart::of_sightings(&sightings),
            rating: LineChart::of(Measure::Rating, &rating_samples),
            over_time: BoardCharts::load(number, archive),
            backlog_note: None,
        }
    }
}

fn figures(skill: &Skill, best_storm: Option<usize>, drills: DeckCounts) -> Vec<Figure> {
    let known = message!("part-of-whole", part = drills.known, whole = drills.total());
    vec![
        Figure::new(message!("progress-rating"), RatingModel::from(skill.overall()).words),
        Figure::new(message!("progress-best-storm"), best_storm.unwrap_or(0)),
        Figure::new(message!("progress-mistakes-known"), known),
    ]
}

fn unanswered_note(archive: &mut Archive) -> Option<Message> {
    let players = archive.imports().players();
    let unanswered = players.iter().filter(|player| player.is_own.is_none());
    let games: usize = unanswered.map(|player| player.games).sum();
    (games > 0).then(|| message!("progress-unanswered", games = games))
}

impl BoardCharts {
    fn load(number: Option<usize>, archive: &mut Archive) -> Self {
        let played = archive.results().variants();
        let numbered = in_address_order(&played);
        let chosen = number.and_then(|number| numbered.get(number).copied());
        let Some(board) = chosen.or_else(|| board_played_last(archive)) else {
            return Self {
                board: None,
                heading: message!("progress-over-time"),
                note: message!("progress-no-board"),
                charts: Vec::new(),
                other_boards: Vec::new(),
            };
        };
        let games = archive.past().charted(board);
        let others = played.iter().filter(|other| other.variant != board);
        Self {
            board: Some(board),
            heading: message!("progress-over-time-on", board = board.message()),
            note: message!("progress-latest-games", games = games.len()),
            charts: vec![
                chart(Measure::Time, &games, winning_seconds),
                chart(Measure::Speed, &games, |game| game.speed.filter(|_| is_won(game))),
                chart(Measure::Efficiency, &games, winning_efficiency),
                chart(Measure::WinRate, &games, |game| {
                    Some(if is_won(game) { 100.0 } else { 0.0 })
                }),
            ],
            other_boards: others
                .filter(|other| other.own_unassisted > 0)
                .map(|other| link_to_board(other, &numbered))
                .collect(),
        }
    }
}

fn board_played_last(archive: &mut Archive) -> Option<Variant> {
    let charted =
        Filter { kind: Some(Kind::Mines), unassisted: true, own: true, ..Filter::default() };
    archive.past().latest(&charted)?.variant
}

fn link_to_board(played: &PlayedVariant, numbered: &[Variant]) -> Link {
    let number = numbered.iter().position(|&variant| variant == played.variant);
    Link::new(played.variant.message(), Route::Progress(number))
        .with_detail(message!("count-games", count = played.own_unassisted))
}

/// The chart of the `games` that have a value.
fn chart(measure: Measure, games: &[PastGame], value: fn(&PastGame) -> Option<f64>) -> LineChart {
    let sample = |game: &PastGame| Some(Sample { at: game.ended, value: value(game)? });
    let samples: Vec<_> = games.iter().filter_map(sample).collect();
    LineChart::of(measure, &samples)
}

fn is_won(game: &PastGame) -> bool {
    game.ending == Ending::Won
}

fn winning_seconds(game: &PastGame) -> Option<f64> {
    match game.score {
        Score::Time(millis) if is_won(game) => Some(millis as f64 / 1000.0),
        _ => None,
    }
}

/// The efficiency of a win, in percent.
fn winning_efficiency(game: &PastGame) -> Option<f64> {
    game.efficiency.filter(|_| is_won(game)).map(|share| 100.0 * share)
}
