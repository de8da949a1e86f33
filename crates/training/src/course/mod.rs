//! The *course* is the lessons in their order. `lesson` lists the lessons, and `positions` holds
//! their boards. `first_game` plays the first lesson, and `run` plays any other.

mod first_game;
mod lesson;
mod positions;
mod run;

pub use first_game::{FirstGame, FirstGameStep};
pub use lesson::Lesson;
use parlor_session::Millis;
pub use run::{LessonRun, LessonStage, SavedLesson};

use crate::practice::LessonPass;

/// Which lessons the player has passed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Course {
    passed: Vec<Lesson>,
}

impl Course {
    /// How many of the latest entries [`Self::from_log`] wants.
    pub const ENTRIES_WANTED: u32 = u32::MAX;

    /// A lesson that was passed twice counts once, and an unknown lesson is ignored.
    pub fn from_log(log: &[(Millis, LessonPass)]) -> Self {
        let is_logged = |lesson: &Lesson| log.iter().any(|(_, pass)| pass.lesson == lesson.name());
        Self { passed: Lesson::ALL.into_iter().filter(is_logged).collect() }
    }

    pub fn is_passed(&self, lesson: Lesson) -> bool {
        self.passed.contains(&lesson)
    }

    pub fn passed_count(&self) -> usize {
        self.passed.len()
    }

    /// The earliest lesson that has not been passed, or `None` if every lesson has been.
    pub fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|&lesson| !self.is_passed(lesson))
    }
}
