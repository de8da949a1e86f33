//! The trail of the pointer: the samples of its place on the board, in order of time.

use parlor_core::{Pos, Size};
use parlor_mines::replay::Pointer;
use parlor_session::{Millis, Sample};

/// Samples are kept no closer together than this gap. The eye cannot tell such a trail from the
/// full trail.
const SHORTEST_GAP: Millis = 40;
/// How far back in time [`cells_just_crossed`] reaches.
const JUST_BEFORE: Millis = 400;

/// The trail of a replay file, without the samples that come too soon after another.
pub(crate) fn thinned(pointer: impl Iterator<Item = Pointer>) -> Vec<Sample> {
    let mut samples: Vec<Sample> = pointer.map(Sample::of).collect();
    samples.dedup_by(|next, kept| next.time < kept.time.saturating_add(SHORTEST_GAP));
    samples
}

/// The samples that are later than `from`, and no later than `to`.
pub(crate) fn between(trail: &[Sample], from: Millis, to: Millis) -> &[Sample] {
    let count_up_to = |time| trail.partition_point(|sample| sample.time <= time);
    trail.get(count_up_to(from)..count_up_to(to)).unwrap_or_default()
}

/// The cells that the pointer crossed just before `time`, on a board of this `size`.
pub fn cells_just_crossed(trail: &[Sample], size: Size, time: Millis) -> Vec<Pos> {
    between(trail, time.saturating_sub(JUST_BEFORE), time)
        .iter()
        .map(|sample| sample.pointer().point())
        .map(|[x, y]| Pos::xy(x as usize, y as usize))
        .filter(|&pos| size.contains(pos))
        .collect()
}
