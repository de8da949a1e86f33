//! The first lesson: a tiny game, a step at a time.

use parlor_core::{Pos, Size, phrase};
use parlor_mines::{Cell, Game, Layout, Rules, Status};

use super::course::{self, FIRST};
use crate::games::mines;
use crate::rooms::{Act, Desk, Panel, Room, Taps};
use crate::{Figure, Mark};

const START: Pos = Pos::new(3, 0);
const MINES: [Pos; 2] = [Pos::new(0, 3), Pos::new(3, 4)];
/// The number that shows the first mine, and the one that then shows three safe cells.
const CLUES: [Pos; 2] = [Pos::new(1, 2), Pos::new(1, 3)];
const SAFE: [Pos; 3] = [Pos::new(0, 4), Pos::new(1, 4), Pos::new(2, 4)];

pub struct FirstGame {
    game: Game,
    has_strayed: bool,
}

impl FirstGame {
    pub fn new() -> Self {
        let layout = Layout::from_fn(Size::of::<5, 4>(), |at| MINES.contains(&at));
        Self { game: Game::from_board((&layout).into(), Rules::Modern), has_strayed: false }
    }

    /// The moves that the lesson asks for now.
    fn wanted(&self) -> Vec<Act> {
        let cells = self.game.board().cells();
        if cells[START] == Cell::Covered {
            vec![Act::Tap(START)]
        } else if cells[MINES[0]] == Cell::Mine {
            vec![Act::Flag(MINES[0])]
        } else {
            SAFE.into_iter().filter(|&at| cells[at] == Cell::Covered).map(Act::Tap).collect()
        }
    }
}

impl Room for FirstGame {
    fn panel(&mut self, _: &mut Desk) -> Panel {
        let mut panel = Panel::new(FIRST.title, FIRST.address());
        let (mut board, wanted) = (mines::board(&self.game), self.wanted());
        let (headline, words, clue) = match wanted[..] {
            [] => (
                "You win!",
                phrase!["Every safe cell is uncovered. A real game is the same, only larger."],
                None,
            ),
            [Act::Tap(START)] => {
                let words = "Two of these cells hide mines, and you win by uncovering all the others. The first click is always safe.";
                ("Click or tap the marked cell.", phrase![words], None)
            }
            [Act::Flag(mine)] => {
                let words = phrase![
                    "A number counts the mines in the eight cells around it. The 1 at ",
                    CLUES[0],
                    " touches only one covered cell, so ",
                    mine,
                    " is a mine. To flag it, right-click it, or press and hold it, or press F."
                ];
                ("Flag the marked mine.", words, Some(CLUES[0]))
            }
            _ => {
                let words = phrase![
                    "The 1 at ",
                    CLUES[1],
                    " touches that mine too. It has no other, so the rest of its neighbours are safe."
                ];
                ("Uncover the marked cells.", words, Some(CLUES[1]))
            }
        };
        let cells = wanted.iter().filter_map(|act| {
            if let Act::Tap(at) | Act::Flag(at) = act { Some(*at) } else { None }
        });
        board.marks.extend(cells.map(|at| (at, Mark::Hint)).chain(clue.map(|at| (at, Mark::Clue))));
        board.focus = board.marks.first().map(|mark| mark.0);
        panel.headline = format!("{}{headline}", if self.has_strayed { "Not that. " } else { "" });
        (panel.board, panel.verdict) = (Some(board), wanted.is_empty().then_some(true));
        panel.taps = if wanted.is_empty() { Taps::Ignored } else { Taps::Answer };
        panel.figures.push(Figure::new("Mines left", self.game.mines_left()));
        panel.say(words);
        panel.buttons.push(course::onward(&FIRST).when(wanted.is_empty()).main(wanted.is_empty()));
        panel
    }

    fn act(&mut self, act: Act, desk: &mut Desk) {
        let wanted = self.wanted();
        self.has_strayed = !wanted.is_empty() && !wanted.contains(&act);
        match act {
            _ if !wanted.contains(&act) => return,
            Act::Flag(at) => drop(self.game.flag(at)),
            Act::Tap(at) => drop(self.game.uncover(at)),
            _ => {}
        }
        if self.game.status() == Status::Won {
            FIRST.pass(desk);
        }
    }
}
