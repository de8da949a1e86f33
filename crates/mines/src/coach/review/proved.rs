//! The cells that are certain so far. A proof stays true as more is uncovered, so most moves need
//! no analysis of the whole board.

use parlor_core::{Grid, Pos};

use crate::{Analysis, Board, Cell};

#[derive(Clone, Copy, PartialEq)]
enum Fact {
    Unknown,
    Safe,
    Mine,
}

pub(super) struct Proved(Grid<Fact>);

impl Proved {
    pub fn new(board: &Board) -> Self {
        let mut proved = Self(Grid::filled(board.size(), Fact::Unknown));
        proved.learn(board, &Vec::from_iter(board.size().places()));
        proved
    }

    pub fn is_safe(&self, pos: Pos) -> bool {
        self.0[pos] == Fact::Safe
    }

    /// Takes in the numbers among `changed`.
    pub fn learn(&mut self, board: &Board, changed: &[Pos]) {
        let is_number = |pos: &Pos| matches!(board.cells()[*pos], Cell::Adjacent(_));
        let numbers: Vec<_> = changed.iter().copied().filter(is_number).collect();
        numbers.iter().for_each(|&pos| self.0[pos] = Fact::Safe);
        self.follow(board, numbers);
    }

    /// Takes in all that `analysis` is certain of.
    pub fn adopt(&mut self, board: &Board, analysis: &Analysis) {
        let safe = analysis.safe().map(|pos| (pos, Fact::Safe));
        let facts = safe.chain(analysis.mined().map(|pos| (pos, Fact::Mine)));
        let news = facts.filter(|&(pos, fact)| std::mem::replace(&mut self.0[pos], fact) != fact);
        let news = news.map(|(pos, _)| pos).collect();
        self.follow(board, news);
    }

    /// Draws every conclusion that single numbers allow, now that `news` are known.
    fn follow(&mut self, board: &Board, mut news: Vec<Pos>) {
        let size = board.size();
        while let Some(pos) = news.pop() {
            for clue in size.neighbours(pos).chain([pos]) {
                let Cell::Adjacent(number) = board.cells()[clue] else { continue };
                let around = |fact| size.neighbours(clue).filter(|&at| self.0[at] == fact).count();
                let missing = usize::from(number.get()).checked_sub(around(Fact::Mine));
                let fact = match missing {
                    Some(0) => Fact::Safe,
                    Some(mines) if mines == around(Fact::Unknown) => Fact::Mine,
                    _ => continue,
                };
                for near in size.neighbours(clue) {
                    if self.0[near] == Fact::Unknown {
                        self.0[near] = fact;
                        news.push(near);
                    }
                }
            }
        }
    }
}
