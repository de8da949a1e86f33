//! What is drawn of the trainer's first screen.

use parlor_session::Millis;
use parlor_text::{Message, message};
use parlor_training::{Advice, DeckCounts, Lesson};
use serde::Serialize;

use super::record::TrainingRecord;
use super::suggestion::Suggestion;
use crate::parts::Link;
use crate::route::Route;
use crate::screens::course::CourseModel;
use crate::screens::rating::RatingModel;
use crate::screens::themes::RatedTheme;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrainModel {
    pub advice: Suggestion,
    pub course: CourseModel,
    /// From the easiest.
    pub themes: Vec<RatedTheme>,
    pub puzzle_rating: RatingModel,
    pub drills: DeckCounts,
    /// `None` if the player has never played a storm.
    pub best_storm: Option<usize>,
    pub win_in_rating: RatingModel,
    pub links: TrainLinks,
    /// Says that some games are not counted yet.
    pub backlog_note: Option<Message>,
}

/// The way to each exercise. Each link's detail sums up how the player stands there.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrainLinks {
    pub course: Link,
    pub puzzles: Link,
    pub mistakes: Link,
    pub storm: Link,
    pub themes: Link,
    pub technique_games: Link,
    pub win_in: Link,
}

impl TrainModel {
    pub(super) fn of(record: &TrainingRecord, backlog_note: Option<Message>, date: Millis) -> Self {
        let drills = record.deck.counts(date);
        let advice = Advice::with_course(
            &record.course,
            &record.skill,
            &record.evidence,
            drills.due,
            record.has_results,
        );
        Self {
            advice: Suggestion::of(advice, &record.course),
            course: CourseModel::of(&record.course),
            themes: RatedTheme::all(&record.skill),
            puzzle_rating: record.skill.overall().into(),
            drills,
            best_storm: record.best_storm,
            win_in_rating: record.win_in_skill.rating().into(),
            links: TrainLinks::of(record, drills),
            backlog_note,
        }
    }
}

impl TrainLinks {
    /// Every link, in the order in which to list them.
    pub fn all(&self) -> [&Link; 7] {
        let Self { course, puzzles, mistakes, storm, themes, technique_games, win_in } = self;
        [course, puzzles, mistakes, storm, themes, technique_games, win_in]
    }

    fn of(record: &TrainingRecord, drills: DeckCounts) -> Self {
        let passed = record.course.passed_count();
        let puzzle_rating = RatingModel::from(record.skill.overall()).words;
        let win_in_rating = RatingModel::from(record.win_in_skill.rating()).words;
        let DeckCounts { due, later, known } = drills;
        let storm_detail = match record.best_storm {
            Some(best) => message!("train-storm-with-best", best = best),
            None => message!("train-storm"),
        };
        Self {
            course: Link::new(message!("course-title"), Route::Course).with_detail(message!(
                "train-course",
                passed = passed,
                count = Lesson::ALL.len()
            )),
            puzzles: Link::new(message!("puzzles-title"), Route::Puzzles(None))
                .with_detail(message!("train-puzzles", rating = puzzle_rating)),
            mistakes: Link::new(message!("mistakes-title"), Route::Mistakes(Vec::new()))
                .with_detail(message!("train-mistakes", due = due, later = later, known = known)),
            storm: Link::new(message!("storm-title"), Route::Storm).with_detail(storm_detail),
            themes: Link::new(message!("themes-title"), Route::Themes)
                .with_detail(message!("train-themes")),
            technique_games: Link::new(message!("technique-games-title"), Route::TechniqueGames)
                .with_detail(message!("train-technique-games")),
            win_in: Link::new(message!("train-win-in-label"), Route::WinIn(None))
                .with_detail(message!("train-win-in", rating = win_in_rating)),
        }
    }
}
