//! Lays out the list of lessons as a terminal [`Sheet`], with a key for the next lesson.

use parlor_app::screens::course::CourseModel;

use super::{Key, Part, Sheet};

pub fn sheet(model: &CourseModel) -> Sheet {
    let mut sheet = Sheet {
        headline: Some(model.headline.clone()),
        parts: vec![Part::links(model.lessons.iter().map(|lesson| &lesson.link))],
        ..Sheet::default()
    };
    if let Some(start) = &model.start {
        sheet.keys.push(Key::of_link('p', start).main(true));
    }
    sheet
}
