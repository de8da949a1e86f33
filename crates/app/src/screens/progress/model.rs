//! The player's progress, as a front end draws it, and how that is worked out from the archive.

use parlor_history::{Archive, Variant};
use parlor_mines::{Level, Rules};
use parlor_session::Options;
use parlor_session::mines::{LEVELS, Source};
use parlor_text::{Message, message};
use parlor_training::{Advice, DeckCounts, Evidence, Skill};
use serde::Serialize;

use super::charts::{BarChart, LineChart, Measure, Sample};
use super::{BoardCharts, LevelRecords};
use crate::context::Context;
use crate::parts::{Figure, Link};
use crate::route::{HistoryFilter, Route};
use crate::screens::advice::AdviceModel;
use crate::screens::rating::RatingModel;
use crate::screens::storm;
use crate::words::Worded;

/// A chart that would be empty is `None`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProgressModel {
    /// The level that was played last comes first.
    pub levels: Vec<LevelRecords>,
    /// Takes the place of the levels, until there is one.
    pub invitation: Option<Invitation>,
    pub past_games: Link,
    pub statistics: Link,
    /// `None` if nothing has been imported.
    pub imports: Option<Link>,
    /// Says that some imported games do not count until the user has said whose they are.
    pub unanswered_note: Option<Message>,
    pub advice: AdviceModel,
    pub losses: Option<BarChart>,
    pub sightings: Option<BarChart>,
    /// Says that the advice and the bar charts do not count every game yet.
    pub backlog_note: Option<Message>,
    pub over_time: Option<BoardCharts>,
    /// The rating at puzzles, the best score in a storm (a run of puzzles against the clock), and
    /// how many drills of the player's mistakes have been learnt. Each is left out until it has
    /// something to count.
    pub figures: Vec<Figure>,
    pub rating: Option<LineChart>,
}

/// Tells a newcomer what will be here, and leads to a first game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Invitation {
    pub headline: Message,
    pub words: Message,
    /// A game at each level.
    pub games: Vec<Link>,
}

impl ProgressModel {
    /// The charts over time are of the `charted` board, or else of the board that was played last.
    pub(super) fn load(charted: Option<Variant>, context: &mut Context) -> Self {
        let date = context.now.date;
        let best_storm = storm::best_score(context);
        let archive = &mut *context.archive;
        let levels = LevelRecords::list(&archive.results().variants(), archive);
        let skill = archive.training().skill().on(date);
        let evidence = Evidence::of(&archive.studies().latest());
        let drills = archive.training().deck().counts(date);
        let has_imports = !archive.imports().batches().is_empty();
        let rating_samples: Vec<_> = (skill.history().iter())
            .map(|point| Sample { at: point.date, value: point.rating })
            .collect();
        let course = archive.training().course();
        let has_results = archive.results().has_played_mines();
        let advice = Advice::with_course(&course, &skill, &evidence, drills.due, has_results);
        let all_games = Route::History(HistoryFilter::default());
        Self {
            invitation: levels.is_empty().then(Invitation::new),
            past_games: Link::new(message!("history-title"), all_games),
            statistics: Link::new(message!("statistics-title"), Route::Statistics),
            imports: has_imports
                .then(|| Link::new(message!("imports-title"), Route::Imports(None))),
            unanswered_note: unanswered_note(archive),
            advice: AdviceModel::of(advice),
            losses: BarChart::of_losses(&evidence),
            sightings: BarChart::of_sightings(&evidence),
            backlog_note: None,
            over_time: BoardCharts::load(&levels, charted, archive),
            figures: figures(&skill, best_storm, drills),
            rating: LineChart::of(Measure::Rating, &rating_samples),
            levels,
        }
    }
}

impl Invitation {
    fn new() -> Self {
        let game = |level: Level| {
            let options = Options::mines(Rules::Modern, Source::Random(level));
            let name = message!("capitalized", words = level.message());
            Link::new(name, Route::Play { options, seed: None })
        };
        Self {
            headline: message!("progress-invitation"),
            words: message!("progress-invitation-words"),
            games: LEVELS.map(game).to_vec(),
        }
    }
}

fn figures(skill: &Skill, best_storm: Option<usize>, drills: DeckCounts) -> Vec<Figure> {
    let mut figures = Vec::new();
    if !skill.history().is_empty() {
        let rating = RatingModel::from(skill.overall()).words;
        figures.push(Figure::new(message!("progress-rating"), rating));
    }
    if let Some(solved) = best_storm {
        figures.push(Figure::new(message!("progress-best-storm"), solved));
    }
    if drills.total() > 0 {
        let known = message!("part-of-whole", part = drills.known, whole = drills.total());
        figures.push(Figure::new(message!("progress-mistakes-known"), known));
    }
    figures
}

fn unanswered_note(archive: &mut Archive) -> Option<Message> {
    let players = archive.imports().players();
    let unanswered = players.iter().filter(|player| player.is_own.is_none());
    let games: usize = unanswered.map(|player| player.games).sum();
    (games > 0).then(|| message!("progress-unanswered", games = games))
}
