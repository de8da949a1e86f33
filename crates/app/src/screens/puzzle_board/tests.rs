//! What the tests of the screens with puzzles share: a player who sees only the model, and asks the
//! engine for the answer.

use parlor_core::{Budget, Pos};
use parlor_mines::coach::{Puzzle, Theme};
use parlor_mines::{Count, Position, Visible};
use parlor_text::message;

use super::{PuzzleAction, PuzzleModel, PuzzleState};
use crate::testing::Visitor;
use crate::{Action, Board, Mark, Request, Screen, Tile};

impl Visitor {
    /// The puzzle on whichever screen is on show.
    pub fn puzzle(&self) -> &PuzzleModel {
        match self.screen() {
            Screen::Lesson(model) => &model.puzzle,
            Screen::Puzzles(model) => &model.puzzle,
            Screen::Mistakes(model) => &model.puzzle,
            Screen::Storm(model) => &model.puzzle,
            _ => panic!("{} has no puzzle", self.address()),
        }
    }

    pub fn act_on_puzzle(&mut self, action: PuzzleAction) -> &PuzzleModel {
        self.act(Action::Puzzle(action));
        self.puzzle()
    }

    /// Marks what is proved, until the verdict.
    pub fn solve_puzzle(&mut self) -> &PuzzleModel {
        for action in right_actions(self.puzzle()) {
            if self.act_on_puzzle(action).state != PuzzleState::Open {
                break;
            }
        }
        self.puzzle()
    }

    /// Lets `leave` go to another screen, and then comes back as the Back button does. Returns the
    /// address of the other screen.
    pub fn go_and_come_back(&mut self, leave: impl FnOnce(&mut Self)) -> String {
        let first = self.shown.status.id;
        leave(self);
        let address = self.address().to_owned();
        self.send(Request::Close(self.shown.status.id)).unwrap();
        self.send(Request::Return(first)).unwrap();
        self.settle();
        address
    }
}

pub fn headline(model: &PuzzleModel) -> String {
    model.headline.as_ref().unwrap().to_string()
}

pub fn cells_marked(board: &Board, wanted: Mark) -> Vec<Pos> {
    board.marks.iter().filter(|(_, mark)| *mark == wanted).map(|&(cell, _)| cell).collect()
}

pub fn position_of(board: &Board, mines_left: isize) -> Position {
    let cells = board.tiles.map(|&tile| match tile {
        Tile::Number(count) => Visible::Number(Count::new(count).unwrap()),
        Tile::Flag => Visible::Flag,
        _ => Visible::Covered,
    });
    let flags = cells.values().filter(|&&cell| cell == Visible::Flag).count();
    Position::new(cells, flags.checked_add_signed(mines_left).unwrap()).unwrap()
}

fn asks_for_guess(model: &PuzzleModel) -> bool {
    model.headline == Some(message!("puzzle-best-guess"))
}

/// The engine's answer to the position on show.
pub fn answer_to(model: &PuzzleModel) -> Puzzle {
    let position = position_of(&model.board, model.mines_left.unwrap());
    let with_theme = |theme| Puzzle::of(position.clone(), theme, &mut Budget::new()).unwrap();
    let false_pattern = with_theme(Some(Theme::Lookalike)).filter(|_| !asks_for_guess(model));
    false_pattern.or_else(|| with_theme(None)).unwrap()
}

/// Actions that solve the puzzle on show. There may be more than the puzzle needs.
pub fn right_actions(model: &PuzzleModel) -> Vec<PuzzleAction> {
    let answer = answer_to(model);
    if asks_for_guess(model) {
        return vec![PuzzleAction::Uncover(answer.focus()[0])];
    }
    if answer.safe().is_empty() {
        return vec![PuzzleAction::NoneIsSafe];
    }
    let uncovers = answer.safe().iter().copied().map(PuzzleAction::Uncover);
    uncovers.chain(answer.mined().iter().copied().map(PuzzleAction::Flag)).collect()
}

/// A covered cell that is not among the `proved` cells.
pub fn unproved_cell(position: &Position, proved: &[Pos]) -> Pos {
    let is_unproved =
        |cell: &Pos| position.cells()[*cell] == Visible::Covered && !proved.contains(cell);
    position.size().places().find(is_unproved).unwrap()
}
