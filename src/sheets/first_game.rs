//! Lays out the first lesson's game as a terminal [`Sheet`].

use parlor_app::Action;
use parlor_app::screens::first_game::{FirstGameAction, FirstGameModel};

use super::puzzle_board::{cell_keys, mines_left_figure};
use super::{Boards, Key, Part, Sheet, Tone};

pub fn sheet(model: &FirstGameModel) -> Sheet {
    Sheet {
        figures: vec![mines_left_figure(model.mines_left)],
        boards: Boards::One(model.board.clone()),
        cell_keys: Some(cell_keys(
            !model.is_won,
            |cell| Action::FirstGame(FirstGameAction::Uncover(cell)),
            |cell| Action::FirstGame(FirstGameAction::Flag(cell)),
        )),
        headline: Some(model.headline.clone()),
        tone: if model.is_won { Tone::Good } else { Tone::Neutral },
        parts: vec![Part::Explanation(model.explanation.clone())],
        keys: vec![Key::of_offer('n', &model.next_lesson, Action::FirstGame)],
        ..Sheet::default()
    }
}
