//! Lays out the drills of the player's mistakes as a terminal [`Sheet`].

use parlor_app::Figure;
use parlor_app::screens::mistakes::MistakesModel;
use parlor_text::message;

use super::puzzle_board::explained_sheet;
use super::{Part, Sheet};

pub fn sheet(model: &MistakesModel) -> Sheet {
    let due = Figure::new(message!("mistakes-due"), model.drills.due);
    let mut sheet = explained_sheet(&model.puzzle, due, &model.offers);
    if let Some(guidance) = &model.guidance {
        sheet.parts.push(Part::Text(guidance.clone()));
    }
    if let Some(outcome) = &model.outcome {
        sheet.parts.push(Part::Note(outcome.clone()));
    }
    sheet
}
