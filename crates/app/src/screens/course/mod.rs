//! The course: the list of lessons, and which of them the player has passed.

mod lessons;
mod model;
mod state;

pub(super) use lessons::{link_after, picture_of_lesson, picture_of_theme};
pub use model::{CourseLesson, CourseModel};
pub(super) use state::open;
