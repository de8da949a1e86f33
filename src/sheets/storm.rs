//! Lays out a storm, which is a run of puzzles against the clock, as a terminal [`Sheet`].

use parlor_app::screens::puzzle_board::PuzzleState;
use parlor_app::screens::storm::{StormAction, StormModel};
use parlor_app::{Action, Figure, Offer};
use parlor_text::message;

use super::puzzle_board::{cell_keys, sheet_without_keys};
use super::{Key, Part, Sheet, Tone};

pub fn sheet(model: &StormModel) -> Sheet {
    let solved = Figure::new(message!("storm-solved"), model.solved);
    let mut sheet = Sheet {
        countdown: model.time_left,
        cell_keys: Some(cell_keys(
            model.puzzle.state == PuzzleState::Open,
            |cell| Action::Storm(StormAction::Uncover(cell)),
            |cell| Action::Storm(StormAction::Flag(cell)),
        )),
        tone: tone(model),
        keys: model.offers.iter().filter_map(key_of).collect(),
        ..sheet_without_keys(&model.puzzle, solved)
    };
    if model.time_left.is_none() {
        sheet.figures.push(Figure::new(message!("storm-best"), model.best));
    }
    if let Some(guidance) = &model.guidance {
        sheet.parts.push(Part::Text(guidance.clone()));
    }
    if !model.missed.is_empty() {
        sheet.parts.push(Part::Heading(message!("storm-missed")));
        sheet.parts.push(Part::links(model.missed.iter().map(|missed| &missed.link)));
    }
    sheet
}

fn tone(model: &StormModel) -> Tone {
    if model.has_just_missed {
        Tone::Bad
    } else if model.is_new_best {
        Tone::Good
    } else {
        Tone::Neutral
    }
}

fn key_of(offer: &Offer<StormAction>) -> Option<Key> {
    let letter = match offer.action {
        StormAction::NoneIsSafe => 'x',
        StormAction::End => 'e',
        StormAction::Start | StormAction::Retry => 'n',
        StormAction::Uncover(_) | StormAction::Flag(_) => return None,
    };
    Some(Key::of_offer(letter, offer, Action::Storm))
}
