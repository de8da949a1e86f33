//! The next thing to do in the trainer.

use parlor_mines::coach::Theme;
use parlor_text::{Message, message};
use parlor_training::{Advice, Course, Lesson};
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
    /// Follows the advice. While too little is known to give any, a player who has begun the course
    /// goes on with it.
    pub(super) fn of(advice: Advice, course: &Course) -> Self {
        if advice == Advice::TooFewTries
            && course.passed_count() > 0
            && let Some(lesson) = course.next_lesson()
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

fn lesson_of(theme: Theme) -> Lesson {
    Lesson::teaching(theme).unwrap_or(Lesson::Reduction)
}
