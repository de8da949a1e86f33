//! Keeps track of the cells that are proved safe or mines as a game goes on.
//!
//! A proof stays true when more cells are uncovered. So most moves can be judged safe from these
//! records, without an analysis of the whole board.

use parlor_core::{Grid, Pos};

use crate::{Analysis, Board, Cell};

#[derive(Clone, Copy, PartialEq)]
enum Fact {
    Unknown,
    Safe,
    Mine,
}

/// What the numbers have proved about each cell so far. The hidden mines of a board are never read.
pub(super) struct Proved {
    facts: Grid<Fact>,
}

impl Proved {
    /// What single numbers prove on `board`.
    pub fn new(board: &Board) -> Self {
        let mut proved = Self { facts: Grid::filled(board.size(), Fact::Unknown) };
        let all_cells: Vec<Pos> = board.size().places().collect();
        proved.add_numbers(board, &all_cells);
        proved
    }

    pub fn is_safe(&self, pos: Pos) -> bool {
        self.facts[pos] == Fact::Safe
    }

    /// Records the numbers among the `changed` cells, and what follows from them.
    pub fn add_numbers(&mut self, board: &Board, changed: &[Pos]) {
        let mut numbers = Vec::new();
        for &pos in changed {
            if matches!(board.cells()[pos], Cell::Adjacent(_)) {
                self.facts[pos] = Fact::Safe;
                numbers.push(pos);
            }
        }
        self.deduce(board, numbers);
    }

    /// Records every cell that `analysis` is certain of, and what follows from those cells.
    pub fn add_analysis(&mut self, board: &Board, analysis: &Analysis) {
        let safe = analysis.safe().map(|pos| (pos, Fact::Safe));
        let mines = analysis.mined().map(|pos| (pos, Fact::Mine));
        let mut newly_proved = Vec::new();
        for (pos, fact) in safe.chain(mines) {
            if self.facts[pos] != fact {
                self.facts[pos] = fact;
                newly_proved.push(pos);
            }
        }
        self.deduce(board, newly_proved);
    }

    /// Draws every conclusion that single numbers allow, starting around the `newly_proved` cells.
    fn deduce(&mut self, board: &Board, mut newly_proved: Vec<Pos>) {
        let size = board.size();
        while let Some(pos) = newly_proved.pop() {
            for clue in size.neighbours(pos).chain([pos]) {
                let Some(fact) = self.conclusion_of(board, clue) else { continue };
                for near in size.neighbours(clue) {
                    if self.facts[near] == Fact::Unknown {
                        self.facts[near] = fact;
                        newly_proved.push(near);
                    }
                }
            }
        }
    }

    /// What the number at `clue` proves about all its unknown neighbours, if it proves anything.
    fn conclusion_of(&self, board: &Board, clue: Pos) -> Option<Fact> {
        let Cell::Adjacent(number) = board.cells()[clue] else { return None };
        let count =
            |fact| board.size().neighbours(clue).filter(|&at| self.facts[at] == fact).count();
        let mines_missing = usize::from(number.get()).checked_sub(count(Fact::Mine))?;
        if mines_missing == 0 {
            Some(Fact::Safe)
        } else if mines_missing == count(Fact::Unknown) {
            Some(Fact::Mine)
        } else {
            None
        }
    }
}
