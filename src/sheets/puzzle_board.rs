//! The layout and the keys that the screens with puzzles of Mines share.

use parlor_app::screens::puzzle_board::{PuzzleAction, PuzzleModel, PuzzleState};
use parlor_app::{Action, Figure, Offer};
use parlor_core::Pos;
use parlor_text::message;

use super::{Boards, CellKeys, Key, Part, Sheet, Tone};

/// The [`Sheet`] of a puzzle that is explained afterwards. The screen's own `figure` comes first.
pub fn explained_sheet(
    puzzle: &PuzzleModel,
    figure: Figure,
    offers: &[Offer<PuzzleAction>],
) -> Sheet {
    let key_of = |offer: &Offer<PuzzleAction>| {
        Some(Key::of_offer(letter_of(offer.action)?, offer, Action::Puzzle))
    };
    Sheet {
        cell_keys: Some(cell_keys(
            puzzle.state == PuzzleState::Open,
            |cell| Action::Puzzle(PuzzleAction::Uncover(cell)),
            |cell| Action::Puzzle(PuzzleAction::Flag(cell)),
        )),
        turn_page: Some(|turn| Action::Puzzle(PuzzleAction::TurnPage(turn))),
        keys: offers.iter().filter_map(key_of).collect(),
        ..sheet_without_keys(puzzle, figure)
    }
}

/// A puzzle's board, figures and words. The screen's own `figure` comes first.
pub fn sheet_without_keys(puzzle: &PuzzleModel, figure: Figure) -> Sheet {
    let mut sheet = Sheet {
        figures: vec![figure],
        boards: Boards::One(puzzle.board.clone()),
        headline: puzzle.headline.clone(),
        tone: match puzzle.state {
            PuzzleState::Solved => Tone::Good,
            PuzzleState::Missed => Tone::Bad,
            _ => Tone::Neutral,
        },
        ..Sheet::default()
    };
    if let Some(mines_left) = puzzle.mines_left {
        sheet.figures.push(mines_left_figure(mines_left));
    }
    if let Some(page) = &puzzle.explanation {
        sheet.parts.push(Part::Explanation(page.clone()));
    }
    sheet
}

pub fn mines_left_figure(mines_left: isize) -> Figure {
    Figure::new(message!("puzzle-mines-left"), mines_left)
}

pub fn cell_keys(enabled: bool, uncover: fn(Pos) -> Action, flag: fn(Pos) -> Action) -> CellKeys {
    let label = message!("puzzle-open-cell");
    CellKeys { label, enabled, tap: uncover, flag: Some(flag), drag: None }
}

/// The key for `action`, or `None` if the action is taken on a cell or turns a page, since every
/// sheet has the same keys for those.
fn letter_of(action: PuzzleAction) -> Option<char> {
    match action {
        PuzzleAction::NoneIsSafe => Some('x'),
        PuzzleAction::ShowAnswer => Some('s'),
        PuzzleAction::Analyse => Some('a'),
        PuzzleAction::Next => Some('n'),
        PuzzleAction::Uncover(_) | PuzzleAction::Flag(_) | PuzzleAction::TurnPage(_) => None,
    }
}
