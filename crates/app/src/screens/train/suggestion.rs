//! The next thing to do in the trainer.

use parlor_history::Archive;
use parlor_mines::coach::Theme;
use parlor_session::Millis;
use parlor_text::{Message, message};
use parlor_training::{Advice, Course, Evidence, Lesson};
use serde::Serialize;

use crate::board::Board;
use crate::parts::Link;
use crate::route::Route;
use crate::screens::advice::AdviceModel;
use crate::screens::course::picture_of_lesson;
use crate::words::{Worded, theme_title};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Suggestion {
    /// The name of the lesson, the technique or the exercise.
    pub title: Message,
    /// Why it comes next.
    pub headline: Message,
    pub picture: Board,
    pub link: Link,
}

impl Suggestion {
    /// The suggestion for a screen that does not study the player's games itself.
    pub(in crate::screens) fn load(archive: &mut Archive, date: Millis) -> Self {
        let course = archive.training().course();
        let skill = archive.training().skill().on(date);
        let evidence = Evidence::of(&archive.studies().latest());
        let drills_due = archive.training().deck().counts(date).due;
        let has_results = archive.results().has_played_mines();
        let advice = Advice::with_course(&course, &skill, &evidence, drills_due, has_results);

        // Games that have not been studied may show a weakness, so it is too early to say that
        // nothing was found. The next lesson claims no such thing.
        let says_nothing_was_found = match advice {
            Advice::TooFewTries => lesson_to_go_on_with(&course).is_none(),
            Advice::PractiseSpeed => true,
            _ => false,
        };
        if says_nothing_was_found && archive.studies().count_unstudied() > 0 {
            return Self::of_unstudied_games();
        }
        Self::of(advice, &course)
    }

    /// Leads to the trainer, which studies the games and then gives its advice.
    fn of_unstudied_games() -> Self {
        Self {
            title: message!("train-unstudied-title"),
            headline: message!("train-unstudied"),
            picture: picture_of_lesson(Lesson::Reduction),
            link: Link::new(message!("train-unstudied-link"), Route::Train),
        }
    }

    /// Follows the advice. While too little is known to give any, a player who has begun the course
    /// goes on with it.
    pub(super) fn of(advice: Advice, course: &Course) -> Self {
        if advice == Advice::TooFewTries
            && let Some(lesson) = lesson_to_go_on_with(course)
        {
            return Self {
                title: lesson.message(),
                headline: message!(
                    "train-next-lesson",
                    number = lesson.number(),
                    count = Lesson::ALL.len()
                ),
                picture: picture_of_lesson(lesson),
                link: Link::new(message!("course-next-lesson"), Route::Lesson(lesson)),
            };
        }

        let AdviceModel { mut headline, link, .. } = AdviceModel::of(advice);
        if advice == Advice::TooFewTries {
            headline = message!("train-find-your-level");
        }
        // An exercise that has no single technique borrows the picture of a lesson.
        let (title, pictured) = match link.route {
            Route::Lesson(lesson) => (lesson.message(), lesson),
            Route::Puzzles(Some(theme)) => (theme_title(theme), lesson_of(theme)),
            Route::Mistakes(_) => (message!("mistakes-title"), Lesson::Reduction),
            Route::Storm => (message!("storm-title"), Lesson::OneTwo),
            _ => (message!("puzzles-title"), Lesson::OneTwoOne),
        };
        Self { title, headline, picture: picture_of_lesson(pictured), link }
    }
}

/// `None` unless the course is begun and unfinished.
fn lesson_to_go_on_with(course: &Course) -> Option<Lesson> {
    course.next_lesson().filter(|_| course.passed_count() > 0)
}

fn lesson_of(theme: Theme) -> Lesson {
    Lesson::teaching(theme).unwrap_or(Lesson::Reduction)
}
