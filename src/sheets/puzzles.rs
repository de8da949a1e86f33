//! Lays out the rated puzzles as a terminal [`Sheet`].

use parlor_app::Figure;
use parlor_app::screens::puzzles::PuzzlesModel;
use parlor_text::message;

use super::puzzle_board::explained_sheet;
use super::{Part, Sheet};

pub fn sheet(model: &PuzzlesModel) -> Sheet {
    let rating = Figure::new(message!("puzzles-rating"), model.rating.words.clone());
    let mut sheet = explained_sheet(&model.puzzle, rating, &model.offers);
    if let Some(guidance) = &model.guidance {
        sheet.parts.push(Part::Text(guidance.clone()));
    }
    if let Some(outcome) = &model.outcome {
        sheet.parts.push(Part::Note(outcome.note.clone()));
        sheet.parts.push(Part::links(&outcome.lesson));
    }
    sheet
}
