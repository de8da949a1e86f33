//! A board as the search sees it: the chords to choose from, and what each needs and does.

use parlor_core::{Grid, Pos};

use crate::Layout;
use crate::units::Role;

/// A number that may be chorded.
///
/// The mines, lone numbers and openings of a problem are its *items*, and share one numbering.
#[derive(Clone, Debug, Default)]
pub(super) struct Chord {
    pub pos: Pos,
    /// Whether the number is itself one of its `lone` numbers.
    pub is_lone: bool,
    /// The mines that must be flagged first.
    pub mines: Vec<usize>,
    /// The numbers that the chord uncovers, and that would otherwise take a click each.
    pub lone: Vec<usize>,
    /// The openings on whose edge the number lies.
    pub openings: Vec<usize>,
    /// The adjacent chords, apart from those that an opening already joins to this one.
    pub neighbours: Vec<usize>,
}

impl Chord {
    pub fn items(&self) -> impl Iterator<Item = usize> {
        self.mines.iter().chain(&self.lone).chain(&self.openings).copied()
    }

    /// Whether the two chords are in one group whenever both are made.
    pub fn is_joined_to(&self, other: &Self) -> bool {
        let is_adjacent =
            self.pos.row.abs_diff(other.pos.row) <= 1 && self.pos.col.abs_diff(other.pos.col) <= 1;
        is_adjacent || self.shares_opening(other)
    }

    fn shares_opening(&self, other: &Self) -> bool {
        self.openings.iter().any(|opening| other.openings.contains(opening))
    }
}

/// The chords of a board, or of a part of one.
#[derive(Clone, Debug)]
pub(super) struct Problem {
    /// The chords, in reading order.
    pub chords: Vec<Chord>,
    /// For each item, the chords that list it, in rising order.
    pub users: Vec<Vec<usize>>,
}

impl Problem {
    /// The problem of a whole board, with a chord for each of its numbers.
    pub fn of(layout: &Layout) -> Self {
        let (size, roles) = (layout.size(), layout.roles());
        let mut chords = Vec::new();
        let chord_at = Grid::from_fn(size, |pos| {
            matches!(roles[pos], Role::Edge | Role::Lone).then(|| {
                chords.push(Chord { pos, is_lone: roles[pos] == Role::Lone, ..Chord::default() });
                chords.len() - 1
            })
        });
        // A mine or a lone number has the number of its cell, and the openings come after the cells.
        let item_at = |pos: Pos| pos.row * size.width() + pos.col;
        let mut item_count = size.area();
        for chord in &mut chords {
            chord.neighbours.reserve(8);
            if chord.is_lone {
                chord.lone.push(item_at(chord.pos));
            }
            for near in size.neighbours(chord.pos) {
                chord.neighbours.extend(chord_at[near]);
                match roles[near] {
                    Role::Mine => chord.mines.push(item_at(near)),
                    Role::Lone => chord.lone.push(item_at(near)),
                    Role::Zero(opening) => {
                        chord.openings.push(size.area() + opening);
                        item_count = item_count.max(size.area() + opening + 1);
                    }
                    Role::Edge => {}
                }
            }
        }
        Self::new(chords, item_count)
    }

    /// A chord may list an opening twice, and may list every adjacent chord as a neighbour.
    pub fn new(mut chords: Vec<Chord>, item_count: usize) -> Self {
        let mut users = vec![Vec::new(); item_count];
        for index in 0..chords.len() {
            chords[index].openings.sort_unstable();
            chords[index].openings.dedup();
            let mut neighbours = std::mem::take(&mut chords[index].neighbours);
            neighbours.retain(|&near| !chords[index].shares_opening(&chords[near]));
            chords[index].neighbours = neighbours;
            for item in chords[index].items() {
                users[item].push(index);
            }
        }
        Self { chords, users }
    }

    /// Keeps the chords for which `is_kept` holds, and numbers them afresh.
    pub fn retain(&mut self, is_kept: &[bool]) {
        let mut new_numbers = vec![None; self.chords.len()];
        for (new, old) in (0..self.chords.len()).filter(|&old| is_kept[old]).enumerate() {
            new_numbers[old] = Some(new);
        }
        let mut verdicts = is_kept.iter();
        self.chords.retain(|_| verdicts.next() == Some(&true));
        let neighbours = self.chords.iter_mut().map(|chord| &mut chord.neighbours);
        for list in neighbours.chain(&mut self.users) {
            list.retain(|&chord| is_kept[chord]);
            for chord in list {
                *chord = new_numbers[*chord].expect("the chord is kept");
            }
        }
    }

    /// The cells of these chords.
    pub fn places(&self, chords: impl IntoIterator<Item = usize>) -> Vec<Pos> {
        chords.into_iter().map(|chord| self.chords[chord].pos).collect()
    }
}
