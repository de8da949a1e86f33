//! What is known of a board, kept up to date a click at a time.

use parlor_core::{Pos, Size};

use super::window::{self, directions};
use crate::{Contradiction, Level, Position, Visible};

/// A cell's index in an array with a border all round, so that every cell has eight neighbours.
pub(crate) type Spot = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Unknown,
    Mine,
    /// Known to be safe, but showing no number yet.
    Safe,
    Clue,
    Border,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub kind: Kind,
    /// A bit for each direction: from a clue to an unknown cell, or from an unknown cell to a clue.
    pub links: u8,
    /// The mines that a clue has among its unknown cells.
    pub owed: i8,
    /// The kinds of reasoning that have not looked at a clue since it changed.
    pub(super) unseen_by: u8,
}

pub(super) const PAIRS: u8 = 1;
pub(super) const SWEEP: u8 = 2;

impl Square {
    /// How many cells it is linked to.
    #[inline]
    pub fn room(self) -> i8 {
        window::count(self.links)
    }
}

/// The clues and unknown cells of a board as a graph, with what single clues settle.
#[derive(Debug, Default)]
pub(crate) struct Knowledge {
    stride: Spot,
    /// What to add, wrapping, for the neighbour in each direction.
    steps: [Spot; 8],
    pub(super) squares: Vec<Square>,
    /// Every clue that has unknown cells, and some that no longer do.
    pub(super) clues: Vec<Spot>,
    /// Clues whose cells are all safe or all mines, or that cannot be met.
    ready: Vec<Spot>,
    pub(super) unpaired: Vec<Spot>,
    /// The cells found to be safe, for whoever can uncover them.
    pub safe: Vec<Spot>,
    pub unknown: usize,
    /// The mines among the unknown cells. Negative if too many were found.
    pub mines_left: isize,
}

impl Knowledge {
    /// Forgets everything, and starts on a covered board.
    pub fn reset(&mut self, level: Level) {
        let (width, height) = (level.size().width(), level.size().height());
        let stride = width + 2;
        self.stride = stride as Spot;
        self.steps = window::AROUND.map(|(down, right)| (down * stride as i32 + right) as Spot);
        let border = Square { kind: Kind::Border, links: 0, owed: 0, unseen_by: 0 };
        self.squares.clear();
        self.squares.resize(stride * (height + 2), border);
        for row in self.squares.chunks_mut(stride).skip(1).take(height) {
            row[1..=width].fill(Square { kind: Kind::Unknown, ..border });
        }
        for list in [&mut self.clues, &mut self.ready, &mut self.unpaired, &mut self.safe] {
            list.clear();
        }
        (self.unknown, self.mines_left) = (width * height, level.mines() as isize);
    }

    /// Starts again from `position`, whose flags mean nothing.
    pub fn load(&mut self, position: &Position) {
        self.reset(position.level());
        // The numbers wait until all kinds are set, so that each is linked only once.
        let mut numbers = std::mem::take(&mut self.safe);
        for (row, cells) in position.cells().rows().enumerate() {
            for (at, cell) in (self.spot(Pos::new(row, 0))..).zip(cells) {
                let square = &mut self.squares[at as usize];
                match cell {
                    Visible::Covered | Visible::Flag => continue,
                    Visible::Mine => {
                        (square.kind, self.mines_left) = (Kind::Mine, self.mines_left - 1)
                    }
                    Visible::Number(count) => {
                        (square.kind, square.owed) = (Kind::Safe, count.get() as i8);
                        numbers.push(at);
                    }
                }
                self.unknown -= 1;
            }
        }
        for at in numbers.drain(..) {
            self.uncover(at, self.square(at).owed as u8);
        }
        self.safe = numbers;
    }

    /// Becomes a copy of `other`, in the memory that it has.
    pub fn copy_from(&mut self, other: &Self) {
        (self.stride, self.steps) = (other.stride, other.steps);
        (self.unknown, self.mines_left) = (other.unknown, other.mines_left);
        self.squares.clone_from(&other.squares);
        self.clues.clone_from(&other.clues);
        self.ready.clone_from(&other.ready);
        self.unpaired.clone_from(&other.unpaired);
        self.safe.clone_from(&other.safe);
    }

    /// The error for a clue that cannot be met.
    pub fn contradiction(&self, clue: Spot) -> Contradiction {
        Contradiction { cell: Some(self.pos(clue)) }
    }

    pub fn drop_uncovered_from_safe(&mut self) {
        self.safe.retain(|&at| self.squares[at as usize].kind == Kind::Safe);
    }

    /// The clues that have unknown cells, and some that no longer do.
    pub fn clues(&self) -> impl Iterator<Item = Spot> {
        self.clues.iter().copied()
    }

    pub fn size(&self) -> Size {
        let stride = self.stride as usize;
        Size::new(stride - 2, self.squares.len() / stride - 2).expect("it was made from a size")
    }

    /// One more than the highest spot.
    pub fn spots(&self) -> usize {
        self.squares.len()
    }

    #[inline]
    pub fn spot(&self, pos: Pos) -> Spot {
        (pos.row as Spot + 1) * self.stride + pos.col as Spot + 1
    }

    #[inline]
    pub fn pos(&self, at: Spot) -> Pos {
        Pos::new((at / self.stride - 1) as usize, (at % self.stride - 1) as usize)
    }

    #[inline]
    pub fn square(&self, at: Spot) -> Square {
        self.squares[at as usize]
    }

    #[inline]
    pub fn step(&self, at: Spot, direction: usize) -> Spot {
        at.wrapping_add(self.steps[direction & 7])
    }

    /// The spot `down` rows and `right` columns from `at`, which the caller knows to exist.
    #[inline]
    pub fn shifted(&self, at: Spot, down: i32, right: i32) -> Spot {
        at.wrapping_add_signed(down * self.stride as i32 + right)
    }

    /// The eight spots round a cell, border included.
    #[inline]
    pub fn around(&self, at: Spot) -> [Spot; 8] {
        self.steps.map(|step| at.wrapping_add(step))
    }

    /// A clue's unknown cells, or an unknown cell's clues.
    #[inline]
    pub fn linked(&self, at: Spot) -> impl Iterator<Item = Spot> {
        directions(self.square(at).links).map(move |direction| self.step(at, direction))
    }

    /// The cells of one kind, in reading order.
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Spot> {
        (0..).zip(&self.squares).filter_map(move |(at, square)| (square.kind == kind).then_some(at))
    }

    /// Learns that the cell at `at`, unknown or safe, shows `number`.
    #[inline]
    pub fn uncover(&mut self, at: Spot, number: u8) {
        if self.square(at).kind == Kind::Unknown {
            self.unlink(at, false);
        }
        let (mut links, mut owed) = (0, number as i8);
        for (direction, step) in self.steps.iter().enumerate() {
            let near = &mut self.squares[at.wrapping_add(*step) as usize];
            let unknown = u8::from(near.kind == Kind::Unknown);
            links |= unknown << direction;
            near.links |= unknown << window::opposite(direction);
            owed -= i8::from(near.kind == Kind::Mine);
        }
        self.squares[at as usize] = Square { kind: Kind::Clue, links, owed, unseen_by: 0 };
        if links != 0 {
            self.clues.push(at);
        }
        self.note_change(at);
    }

    /// Learns whether the cell at `at` is a mine, unless that is known.
    #[inline]
    pub fn settle(&mut self, at: Spot, is_mine: bool) {
        if self.square(at).kind == Kind::Unknown {
            self.unlink(at, is_mine);
            if !is_mine {
                self.safe.push(at);
            }
        }
    }

    /// Settles the cells of every clue that is full or empty, until none is.
    ///
    /// # Errors
    /// The clue at the returned spot cannot be met.
    pub fn settle_single_clues(&mut self) -> Result<(), Spot> {
        while let Some(at) = self.ready.pop() {
            let clue = self.square(at);
            if clue.owed < 0 || clue.owed > clue.room() {
                return Err(at);
            }
            if clue.owed == 0 || clue.owed == clue.room() {
                for direction in directions(clue.links) {
                    self.settle(self.step(at, direction), clue.owed > 0);
                }
            }
        }
        Ok(())
    }

    /// Follows a mine that was put on the cell at `at`, or taken off it. The cell is unknown, or
    /// else has no links.
    pub fn follow_edit(&mut self, at: Spot, is_mine: bool) {
        let change = if is_mine { 1 } else { -1 };
        let square = self.square(at);
        if square.kind == Kind::Unknown {
            self.mines_left += isize::from(change);
            for direction in directions(square.links) {
                let clue = self.step(at, direction);
                self.squares[clue as usize].owed += change;
                self.note_change(clue);
            }
        } else if is_mine {
            self.squares[at as usize].kind = Kind::Mine;
        } else {
            self.squares[at as usize].kind = Kind::Safe;
            self.safe.push(at);
        }
    }

    /// The clues that have unknown cells.
    pub fn open_clues(&mut self) -> &[Spot] {
        self.clues.retain(|&at| self.squares[at as usize].links != 0);
        &self.clues
    }

    #[inline]
    fn unlink(&mut self, at: Spot, is_mine: bool) {
        let square = &mut self.squares[at as usize];
        square.kind = if is_mine { Kind::Mine } else { Kind::Safe };
        let links = std::mem::take(&mut square.links);
        self.unknown -= 1;
        self.mines_left -= isize::from(is_mine);
        for direction in directions(links) {
            let near = self.step(at, direction);
            let clue = &mut self.squares[near as usize];
            clue.links &= !(1 << window::opposite(direction));
            clue.owed -= i8::from(is_mine);
            self.note_change(near);
        }
    }

    #[inline]
    fn note_change(&mut self, at: Spot) {
        let clue = &mut self.squares[at as usize];
        if clue.owed > 0 && clue.owed < clue.room() {
            if clue.unseen_by & PAIRS == 0 {
                self.unpaired.push(at);
            }
            clue.unseen_by = PAIRS | SWEEP;
        } else if clue.owed != 0 || clue.links != 0 {
            self.ready.push(at);
        }
    }
}
