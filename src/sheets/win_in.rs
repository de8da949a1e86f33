//! Lays out the win-in-N puzzles as a terminal [`Sheet`].

use parlor_app::screens::win_in::{WinInAction, WinInCommand, WinInModel, WinInStage};
use parlor_app::{Action, Offer};
use parlor_text::message;

use super::{Boards, CellKeys, Key, Part, Sheet, Tone};

pub fn sheet(model: &WinInModel) -> Sheet {
    let mut parts: Vec<Part> = model.correction.iter().cloned().map(Part::Text).collect();
    if let Some(note) = &model.note {
        parts.push(Part::Note(note.clone()));
        parts.push(Part::links(&model.other_lengths));
    }
    Sheet {
        figures: model.figures.clone(),
        boards: Boards::One(model.board.clone()),
        cell_keys: Some(CellKeys {
            label: message!("win-in-key-play"),
            enabled: matches!(model.stage, WinInStage::Playing { .. }),
            tap: |cell| Action::WinIn(WinInAction::Play(cell)),
            flag: None,
            drag: None,
        }),
        headline: model.headline.clone(),
        tone: match model.stage {
            WinInStage::Over { is_solved: true, .. } => Tone::Good,
            WinInStage::Over { is_solved: false, .. } => Tone::Bad,
            _ => Tone::Neutral,
        },
        parts,
        keys: model.offers.iter().map(key).collect(),
        ..Sheet::default()
    }
}

fn key(offer: &Offer<WinInCommand>) -> Key {
    let letter = match offer.action {
        WinInCommand::GiveUp => 's',
        WinInCommand::Analyse => 'a',
        WinInCommand::Next => 'n',
    };
    Key::of_offer(letter, offer, |command| Action::WinIn(WinInAction::Command(command)))
}
