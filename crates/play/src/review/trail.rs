//! The pointer's way across the board.

use parlor_mines::replay::Pointer;

use crate::Millis;
use crate::log::Sample;

/// Samples are kept no closer together than this, which the eye cannot tell from all of them.
const CLOSEST: Millis = 40;

pub fn thinned(pointer: impl Iterator<Item = Pointer>) -> Vec<Sample> {
    let mut samples = Vec::from_iter(pointer.map(Sample::of));
    samples.dedup_by(|next, kept| next.0 < kept.0 + CLOSEST);
    samples
}

/// The samples after `from`, up to `to`.
pub fn between(trail: &[Sample], from: Millis, to: Millis) -> &[Sample] {
    let up_to = |time| trail.partition_point(|sample| sample.0 <= time);
    trail.get(up_to(from)..up_to(to)).unwrap_or_default()
}
