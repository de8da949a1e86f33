//! Lays out the list of lessons as a terminal [`Sheet`], with a key for the next lesson.

use parlor_app::screens::course::CourseModel;

use super::{Key, Part, Sheet};

pub fn sheet(model: &CourseModel) -> Sheet {
    Sheet {
        headline: Some(model.headline.clone()),
        parts: vec![Part::links(model.lessons.iter().map(|lesson| &lesson.link))],
        keys: vec![Key::of_link('p', &model.start).main(true)],
        ..Sheet::default()
    }
}
