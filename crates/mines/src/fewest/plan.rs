//! The chords in a line across the board, with a bit for each thing that links early and late ones.

use std::collections::BTreeMap;

use parlor_core::Pos;

use super::chords::Chords;
use crate::Layout;

/// One chord, in bits.
///
/// A *saving* is a click that a later chord may yet save: a mine that is flagged already, or a lone
/// number that is still covered. A *joint* is a later chord or an opening, by which a group of
/// chords may yet grow.
#[derive(Debug, Default)]
pub(super) struct Stage {
    pub pos: Pos,
    /// Savings: its mines, its lone numbers, those of them that no earlier chord reaches, and all
    /// that later chords reach.
    pub mines: u64,
    pub lone: u64,
    pub new_lone: u64,
    pub lasting_savings: u64,
    /// Joints: itself, its openings, its later neighbours, and all that later chords have.
    pub own: u64,
    pub openings: u64,
    pub neighbours: u64,
    pub lasting_joints: u64,
    /// Each lasting opening, with the later chords on its edge.
    pub edges: Vec<(u64, u64)>,
}

pub(super) struct Plan {
    pub stages: Vec<Stage>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Thing {
    Cell(Pos),
    Opening(usize),
}

/// Lends each thing a bit, from the first stage that asks for it to its last.
#[derive(Default)]
struct Bits {
    last_stage: BTreeMap<Thing, usize>,
    lent: BTreeMap<Thing, u64>,
    taken: u64,
}

impl Bits {
    fn of(&mut self, things: impl IntoIterator<Item = Thing>) -> Option<u64> {
        things.into_iter().try_fold(0, |all, thing| {
            let bit = self
                .lent
                .get(&thing)
                .copied()
                .or_else(|| 1_u64.checked_shl(self.taken.trailing_ones()))?;
            self.lent.insert(thing, bit);
            self.taken |= bit;
            Some(all | bit)
        })
    }

    /// Takes back the bits that no stage after this one needs, and gives the rest.
    fn after(&mut self, stage: usize) -> u64 {
        self.lent.retain(|thing, _| self.last_stage[thing] > stage);
        self.taken = self.lent.values().sum();
        self.taken
    }
}

impl Plan {
    /// `None` if the board is too wide both ways for 64 bits.
    pub fn new(layout: &Layout) -> Option<Self> {
        let (size, chords) = (layout.size(), Chords::worth_trying(layout));
        let mut line =
            Vec::from_iter(chords.0.iter().filter_map(|(pos, it)| Some((pos, it.as_ref()?))));
        if size.width() > size.height() {
            line.sort_by_cached_key(|(pos, _)| (pos.col, pos.row));
        }
        let cells = |cells: &[Pos]| Vec::from_iter(cells.iter().copied().map(Thing::Cell));
        let openings =
            |numbers: &[usize]| Vec::from_iter(numbers.iter().copied().map(Thing::Opening));
        let (mut savings, mut joints) = (Bits::default(), Bits::default());
        for (stage, &(pos, chord)) in line.iter().enumerate() {
            savings.last_stage.extend(
                [cells(&chord.mines), cells(&chord.lone)]
                    .concat()
                    .into_iter()
                    .map(|it| (it, stage)),
            );
            joints.last_stage.extend(
                [cells(&[pos]), openings(&chord.openings)]
                    .concat()
                    .into_iter()
                    .map(|it| (it, stage)),
            );
        }
        let mut stages = Vec::new();
        for (stage, &(pos, chord)) in line.iter().enumerate() {
            let is_later = |&near: &Thing| joints.last_stage[&near] > stage;
            let later = Vec::from_iter(
                chords.around(pos).map(|(near, _)| Thing::Cell(near)).filter(is_later),
            );
            let (old, lone) = (savings.taken, savings.of(cells(&chord.lone))?);
            stages.push(Stage {
                pos,
                mines: savings.of(cells(&chord.mines))?,
                lone,
                new_lone: lone & !old,
                lasting_savings: savings.after(stage),
                own: joints.of(cells(&[pos]))?,
                openings: joints.of(openings(&chord.openings))?,
                neighbours: joints.of(later)?,
                lasting_joints: joints.after(stage),
                edges: edges(&chords, &joints),
            });
        }
        Some(Self { stages })
    }
}

fn edges(chords: &Chords, joints: &Bits) -> Vec<(u64, u64)> {
    let edge = |opening: usize| {
        let touches =
            |pos| chords.0[pos].as_ref().is_some_and(|chord| chord.openings.contains(&opening));
        let on_edge = joints
            .lent
            .iter()
            .filter(|(thing, _)| matches!(thing, Thing::Cell(pos) if touches(*pos)));
        on_edge.map(|(_, bit)| bit).sum()
    };
    let lent = joints.lent.iter();
    lent.filter_map(
        |(thing, &bit)| if let Thing::Opening(it) = *thing { Some((bit, edge(it))) } else { None },
    )
    .collect()
}
