//! The numbers that are worth chording. Some shortest solution chords no others.

use parlor_core::{Grid, Pos};

use crate::Layout;
use crate::units::Role;

/// What a chord on one number needs and does.
#[derive(Clone, Debug)]
pub(super) struct Chord {
    pub mines: Vec<Pos>,
    /// The lone numbers among its neighbours and itself.
    pub lone: Vec<Pos>,
    pub openings: Vec<usize>,
}

pub(super) struct Chords(pub Grid<Option<Chord>>);

impl Chords {
    pub fn worth_trying(layout: &Layout) -> Self {
        let (size, roles) = (layout.size(), layout.roles());
        let mut chords = Self(Grid::from_fn(size, |pos| {
            let around = || size.neighbours(pos).chain([pos]);
            let with = |role| around().filter(|&near| roles[near] == role).collect();
            let opening =
                |near| if let Role::Zero(number) = roles[near] { Some(number) } else { None };
            let mut openings = Vec::from_iter(around().filter_map(opening));
            openings.sort_unstable();
            openings.dedup();
            let is_number = matches!(roles[pos], Role::Edge | Role::Lone);
            is_number.then(|| Chord { mines: with(Role::Mine), lone: with(Role::Lone), openings })
        }));
        chords.drop_needless();
        chords
    }

    /// Drops every chord that cannot save a click, or that is no better than some other chord.
    /// Dropping one chord can make another within two cells needless, so the chords there are
    /// checked again.
    fn drop_needless(&mut self) {
        let mut to_check: Vec<Pos> = self.0.size().places().collect();
        while let Some(pos) = to_check.pop() {
            let Some(chord) = &self.0[pos] else { continue };
            if self.is_futile(pos, chord) || self.is_outdone(pos, chord) {
                self.0[pos] = None;
                to_check.extend(self.within_two(pos));
            }
        }
    }

    /// The chords around `pos`.
    pub fn around(&self, pos: Pos) -> impl Iterator<Item = (Pos, &Chord)> {
        self.0.size().neighbours(pos).filter_map(|near| Some((near, self.0[near].as_ref()?)))
    }

    fn within_two(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        let (size, window) =
            (self.0.size(), (-2..=2).flat_map(|down| (-2..=2).map(move |right| (down, right))));
        window
            .filter_map(move |(down, right)| size.step(pos, down, right))
            .filter(move |&near| near != pos)
    }

    /// Whether it saves no more than it costs, whatever else is chorded.
    fn is_futile(&self, pos: Pos, chord: &Chord) -> bool {
        // Each lone neighbour and each group that it joins saves a click, but for the first.
        let mut groups: Vec<Vec<Pos>> = Vec::new();
        for (near, other) in self.around(pos) {
            if !chord.lone.contains(&near) && !other.shares_opening(chord) {
                match groups
                    .iter_mut()
                    .find(|group| group.iter().all(|&at| self.are_joined(at, near)))
                {
                    Some(group) => group.push(near),
                    None => groups.push(vec![near]),
                }
            }
        }
        let is_lone = usize::from(chord.lone.contains(&pos));
        let joined = (groups.len() + chord.openings.len()).max(is_lone);
        let own_mines = chord.mines.iter().filter(|&&mine| self.around(mine).count() == 1).count();
        chord.lone.len() - is_lone + joined <= 2 + own_mines
    }

    /// Whether another chord needs no more, uncovers no less, and joins all that this one does.
    fn is_outdone(&self, pos: Pos, chord: &Chord) -> bool {
        self.within_two(pos).any(|rival| {
            self.0[rival].as_ref().is_some_and(|other| {
                other.mines.iter().all(|mine| chord.mines.contains(mine))
                    && chord.lone.iter().all(|lone| other.lone.contains(lone))
                    && chord.openings.iter().all(|opening| other.openings.contains(opening))
                    && self.around(pos).all(|(near, _)| self.are_joined(rival, near))
            })
        })
    }

    /// Whether chording either uncovers the other.
    fn are_joined(&self, one: Pos, other: Pos) -> bool {
        let chords = self.0[one].as_ref().zip(self.0[other].as_ref());
        one.row.abs_diff(other.row).max(one.col.abs_diff(other.col)) <= 1
            || chords.is_some_and(|(one, other)| one.shares_opening(other))
    }
}

impl Chord {
    pub fn shares_opening(&self, other: &Self) -> bool {
        self.openings.iter().any(|opening| other.openings.contains(opening))
    }
}
