//! The list of lessons while it is open.

use parlor_text::{Message, message};
use parlor_training::Course;

use super::CourseModel;
use crate::context::Context;
use crate::route::Route;
use crate::screens::{OpenScreen, Opened, Screen};

struct CourseScreen {
    course: Course,
}

pub(crate) fn open(context: &mut Context) -> Opened {
    Ok(Box::new(CourseScreen { course: context.archive.training().course() }))
}

impl OpenScreen for CourseScreen {
    fn title(&self) -> Message {
        message!("course-title")
    }

    fn route(&self, _: &Context) -> Route {
        Route::Course
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        Screen::Course(CourseModel::of(&self.course))
    }

    fn come_back(&mut self, context: &mut Context) {
        self.course = context.archive.training().course();
    }
}
