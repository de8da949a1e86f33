//! What is drawn of the course.

use parlor_text::{Message, message};
use parlor_training::{Course, Lesson};
use serde::Serialize;

use super::picture_of_lesson;
use crate::board::Board;
use crate::parts::Link;
use crate::route::Route;
use crate::words::{Worded, lesson_teaching};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CourseModel {
    pub headline: Message,
    /// How many of the lessons have been passed.
    pub progress: Message,
    /// The way to the earliest lesson that has not been passed, or else to the puzzles.
    pub start: Link,
    /// In the order of the course.
    pub lessons: Vec<CourseLesson>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CourseLesson {
    pub lesson: Lesson,
    pub title: Message,
    /// The idea of the lesson, in a sentence or two.
    pub teaching: Message,
    pub is_passed: bool,
    /// Whether [`CourseModel::start`] leads to this lesson.
    pub is_next: bool,
    pub picture: Board,
    /// The link to the lesson, labelled with the lesson's number and title.
    pub link: Link,
}

impl CourseModel {
    pub(crate) fn of(course: &Course) -> Self {
        let next = course.next_lesson();
        let headline = match next {
            Some(lesson) => message!("course-next", lesson = lesson.message()),
            None => message!("course-all-passed"),
        };
        let start = match next {
            Some(lesson) => Link::new(message!("course-start"), Route::Lesson(lesson)),
            None => Link::new(message!("puzzles-title"), Route::Puzzles(None)),
        };
        let progress =
            message!("course-progress", passed = course.passed_count(), count = Lesson::ALL.len());
        let lessons = Lesson::ALL.map(|lesson| CourseLesson::of(lesson, course));
        Self { headline, progress, start, lessons: lessons.into() }
    }
}

impl CourseLesson {
    fn of(lesson: Lesson, course: &Course) -> Self {
        let is_passed = course.is_passed(lesson);
        let label =
            message!("course-numbered-lesson", number = lesson.number(), title = lesson.message());
        let mut link = Link::new(label, Route::Lesson(lesson));
        if is_passed {
            link = link.with_detail(message!("course-passed"));
        }
        Self {
            lesson,
            title: lesson.message(),
            teaching: lesson_teaching(lesson),
            is_passed,
            is_next: course.next_lesson() == Some(lesson),
            picture: picture_of_lesson(lesson),
            link,
        }
    }
}
