//! One try at a problem.

use parlor_core::Pos;
use parlor_mines::Visible;
use parlor_mines::coach::Theme;

use super::problem::{ALL_MINES, Problem};
use crate::games::HintStep;
use crate::rooms::pages::Pages;
use crate::rooms::{Act, Button, Panel, Taps, Task};
use crate::wording::counted;
use crate::{Figure, Mark, Tile};

pub struct Attempt {
    pub problem: Problem,
    /// Each cell that was rightly marked, and whether as a mine.
    marked: Vec<(Pos, bool)>,
    /// Whether it was solved, once it is over.
    pub verdict: Option<bool>,
    /// The mark that was not proved, until the reason has come.
    unexplained: Option<(Pos, bool)>,
    /// Whether the first page is a layout that proves the player wrong.
    is_refuted: bool,
    pages: Pages,
}

impl Attempt {
    pub fn new(problem: Problem) -> Self {
        let (marked, verdict, unexplained, is_refuted, pages) = Default::default();
        Self { problem, marked, verdict, unexplained, is_refuted, pages }
    }

    /// Gives the verdict, if this is what decides it.
    pub fn act(&mut self, act: &Act) -> Option<bool> {
        if self.verdict.is_some() {
            self.pages.turn(act);
            return None;
        }
        self.verdict = match *act {
            Act::Tap(at) => self.mark(at, false),
            Act::Flag(at) => self.mark(at, true),
            Act::Press('x') if self.asks_for_proof() => Some(self.problem.good.is_empty()),
            Act::Press('s') => Some(false),
            _ => None,
        };
        self.pages = Pages::new(self.problem.solution.clone());
        self.verdict
    }

    fn mark(&mut self, at: Pos, is_mine: bool) -> Option<bool> {
        let Problem { sketch, theme, good, mined, marks, .. } = &self.problem;
        if sketch.0.cell(at) != Some(Visible::Covered)
            || self.marked.iter().any(|mark| mark.0 == at)
        {
            return None;
        }
        if !if is_mine { mined } else { good }.contains(&at) {
            self.unexplained = Some((at, is_mine));
            return Some(false);
        }
        self.marked.push((at, is_mine));
        let is_solved = match *theme {
            ALL_MINES => self.count(true) >= *marks,
            _ => self.count(false) > 0 && self.marked.len() >= *marks,
        };
        is_solved.then_some(true)
    }

    fn count(&self, is_mine: bool) -> usize {
        self.marked.iter().filter(|mark| mark.1 == is_mine).count()
    }

    fn asks_for_proof(&self) -> bool {
        ![ALL_MINES, Theme::BestGuess].contains(&self.problem.theme) && self.count(false) == 0
    }

    pub fn task(&self) -> Option<Task> {
        self.unexplained.map(|(at, is_mine)| Task::Refute(self.problem.sketch.clone(), at, is_mine))
    }

    /// With no refutation, the solution has to do.
    pub fn explain(&mut self, refutation: Option<HintStep>) {
        (self.unexplained, self.is_refuted, self.pages.shown) = (None, refutation.is_some(), 0);
        self.pages.steps.splice(..0, refutation);
    }

    pub fn add_to(&self, panel: &mut Panel) {
        let mut board = self.problem.sketch.board();
        let shows_layout = self.is_refuted && self.pages.shown == 0;
        // A reason of several pages finds each cell in its turn.
        for &(at, is_mine) in
            self.marked.iter().filter(|_| self.verdict.is_none() || self.pages.steps.len() == 1)
        {
            board.marks.push((
                at,
                match self.problem.theme {
                    _ if is_mine => Mark::Mine,
                    Theme::BestGuess => Mark::Played,
                    _ => Mark::Safe,
                },
            ));
            if is_mine {
                board.tiles[at] = Tile::Flag;
            }
        }
        let flags = if self.verdict.is_none() { self.count(true) } else { 0 };
        panel
            .figures
            .push(Figure::new("Mines left", self.problem.sketch.mines_left() - flags as isize));
        (panel.board, panel.verdict, panel.is_waiting) =
            (Some(board), self.verdict, self.unexplained.is_some());
        let Some(is_right) = self.verdict else {
            (panel.headline, panel.taps) = (self.prompt(), Taps::Answer);
            return;
        };
        panel.headline = if is_right { "Right." } else { "Not this time." }.to_owned();
        if !panel.is_waiting {
            self.pages.add_to(panel);
        }
        if let Some(board) = panel.board.as_mut().filter(|_| shows_layout) {
            for (at, _) in board.marks.extract_if(.., |mark| mark.1 == Mark::IfMine) {
                if board.tiles[at] == Tile::Covered {
                    board.tiles[at] = Tile::Mine;
                }
            }
        }
    }

    fn prompt(&self) -> String {
        let Problem { theme, marks, .. } = self.problem;
        match marks.saturating_sub(self.marked.len()) {
            _ if theme == ALL_MINES => {
                format!("Flag {}.", counted(marks - self.count(true), "certain mine"))
            }
            _ if theme == Theme::BestGuess => "No cell is safe. Make the best guess.".to_owned(),
            _ if self.marked.is_empty() => "Uncover a cell that is certainly safe.".to_owned(),
            0 | 1 if self.count(false) == 0 => "Yes. Now uncover a safe cell.".to_owned(),
            left => format!("Yes. Mark {left} more: uncover what is safe, or flag a mine."),
        }
    }

    /// They are the same throughout, so that none moves.
    pub fn buttons(attempt: Option<&Self>) -> Vec<Button> {
        let (is_open, is_over) =
            attempt.map_or((false, false), |it| (it.verdict.is_none(), it.verdict.is_some()));
        let analysis = attempt.map(|it| it.problem.sketch.address()).unwrap_or_default();
        vec![
            Button::new('x', "None is safe")
                .when(is_open && attempt.is_some_and(Self::asks_for_proof)),
            Button::new('s', "Show me").when(is_open),
            Button::new('a', "Analyse").when(is_over).to(analysis),
            Button::new('n', "Next").when(is_over).main(is_over),
        ]
    }
}
