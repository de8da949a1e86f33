//! The sets of layouts that the endgame's search is working on.

use std::ops::Range;

use parlor_core::Rng;

use super::families::Member;
use super::table::{MINE_BIT, Table};

/// A set of layouts, whose members lie on the [`SetStack`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Set {
    start: usize,
    pub len: usize,
    /// How many families have a member in the set. No way of playing wins more layouts than that.
    pub families: usize,
    /// A hash of the set's layouts.
    pub key: u64,
}

/// The members of every set that is being searched. The set of all layouts is at the bottom, and
/// each part lies above the set that it came from. Within a set, each family stands together.
#[derive(Debug, Default)]
pub(super) struct SetStack {
    members: Vec<Member>,
    /// A random number for each layout. The sum over a set is the set's key.
    layout_keys: Vec<u64>,
}

impl SetStack {
    /// Starts again with all the layouts of an endgame, and returns their set.
    pub fn reset(&mut self, members: Vec<Member>) -> Set {
        if self.layout_keys.len() < members.len() {
            let mut rng = Rng::new(self.layout_keys.len() as u64);
            self.layout_keys.resize_with(members.len(), || rng.next_u64());
        }
        self.members = members;
        self.set_of(0..self.members.len())
    }

    pub fn members(&self, set: Set) -> &[Member] {
        &self.members[set.start..set.start + set.len]
    }

    pub fn height(&self) -> usize {
        self.members.len()
    }

    /// Drops the sets that were added since the stack had this `height`.
    pub fn truncate(&mut self, height: usize) {
        self.members.truncate(height);
    }

    /// Adds the set of those layouts of `set` that are `wanted`.
    pub fn push_subset(&mut self, set: Set, wanted: impl Fn(u16) -> bool) -> Set {
        let start = self.height();
        for index in set.start..set.start + set.len {
            let member = self.members[index];
            if wanted(member.layout) {
                self.members.push(member);
            }
        }
        self.set_of(start..self.height())
    }

    /// Adds the parts of `set`: a set for each number from 0 to 8 that the cell of `column` may
    /// show. This is a counting sort, which keeps each family together.
    pub fn push_parts(&mut self, set: Set, table: &Table, column: usize) -> [Set; 9] {
        let outcome = |member: Member| table.shown(member.layout, column).trailing_zeros() as usize;
        // A `u16` has 0 to 16 trailing zeros, so indexing 17 entries needs no bounds check.
        let mut sizes = [0; 17];
        for &member in self.members(set) {
            sizes[outcome(member)] += 1;
        }
        let mut next_slots = [0; 17];
        let mut end = self.height();
        for outcome in 0..=MINE_BIT as usize {
            next_slots[outcome] = end;
            end += sizes[outcome];
        }
        self.members.resize(end, Member::default());
        for index in set.start..set.start + set.len {
            let member = self.members[index];
            let slot = &mut next_slots[outcome(member)];
            self.members[*slot] = member;
            *slot += 1;
        }
        std::array::from_fn(|number| {
            let end = next_slots[number];
            self.set_of(end - sizes[number]..end)
        })
    }

    fn set_of(&self, range: Range<usize>) -> Set {
        let mut set = Set { start: range.start, len: range.len(), families: 0, key: 0 };
        let mut family = None;
        for member in &self.members[range] {
            set.key = set.key.wrapping_add(self.layout_keys[usize::from(member.layout)]);
            set.families += usize::from(family != Some(member.family));
            family = Some(member.family);
        }
        set
    }
}
