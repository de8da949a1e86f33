//! Lays out a lesson as a terminal [`Sheet`].

use parlor_app::Figure;
use parlor_app::screens::lesson::LessonModel;
use parlor_text::message;

use super::puzzle_board::explained_sheet;
use super::{Part, Sheet};

pub fn sheet(model: &LessonModel) -> Sheet {
    let count = message!("part-of-whole", part = model.solved, whole = model.to_solve);
    let solved = Figure::new(message!("lesson-solved"), count);
    let mut sheet = explained_sheet(&model.puzzle, solved, &model.offers);
    if let Some(guidance) = &model.guidance {
        sheet.parts.push(Part::Text(guidance.clone()));
    }
    if let Some(link) = &model.more_puzzles {
        sheet.parts.push(Part::links([link]));
    }
    sheet
}
