//! How the chords made so far hang together.
//!
//! A *group* is a connected set of chords and openings, which one click sets off. All that matters
//! to later chords is the group's joints, so a group is written as those. Each group is paid for
//! when it starts, and the click is given back when the group joins another. An opening is a
//! group even while no chord touches it.

use super::plan::{Front, Joints, Stage, places_of};

/// Appends to `out` what becomes of `groups` if the stage's chord is not made.
pub(super) fn pass(groups: &[Joints], stage: &Stage, front: &Front, out: &mut Vec<Joints>) {
    let start = out.len();
    for &group in groups {
        push(group, front, out);
    }
    for opening in places_of(stage.new_openings) {
        push(1 << opening, front, out);
    }
    out[start..].sort_unstable();
}

/// Appends to `out` what becomes of `groups` if the stage's chord is made, and returns how many
/// groups the chord joins.
pub(super) fn join(groups: &[Joints], stage: &Stage, front: &Front, out: &mut Vec<Joints>) -> i32 {
    let start = out.len();
    let mut merged = stage.neighbours | stage.new_openings;
    let mut count = places_of(stage.new_openings).count() as i32;
    for &group in groups {
        if group & stage.joins == 0 {
            push(group, front, out);
        } else {
            merged |= group;
            count += 1;
        }
    }
    push(merged, front, out);
    out[start..].sort_unstable();
    count
}

/// Appends `group` unless it can grow no more. A group that has an opening is given every chord on
/// that opening's edge, so that groups with the same prospects look the same.
fn push(group: Joints, front: &Front, out: &mut Vec<Joints>) {
    let mut group = group & front.joints;
    for opening in places_of(group & front.openings) {
        group |= front.joined[opening];
    }
    if group != 0 {
        out.push(group);
    }
}

/// The joints of all the groups together.
pub(super) fn reach(groups: &[Joints]) -> Joints {
    groups.iter().fold(0, |all, group| all | group)
}

/// Whether later chords can win back at most `allowance` more clicks by joining `groups` than by
/// joining `rivals`. The answer errs only towards `false`.
///
/// Each group looks for rivals to stand in for it. Several rivals may do so together, because
/// groups that are still apart have more clicks to give back than one group with all their joints.
/// A click is lost for each rival that stands in a second time, and for each separate way to reach
/// the group that no rival offers.
///
/// A lone number that no rival reaches loses nothing. On the rivals' side that number is still
/// covered, so chording it saves a click there too.
pub(super) fn are_matched(
    groups: &[Joints],
    rivals: &[Joints],
    front: &Front,
    mut allowance: i32,
) -> bool {
    let mut excused = front.lone & !reach(rivals);
    // These are the rivals that have stood in, with a bit for each. Any beyond 64 are ignored.
    let mut used = 0_u64;
    let rivals =
        || rivals.iter().take(64).enumerate().map(|(place, &rival)| (1_u64 << place, rival));
    for &group in groups {
        let mut wanted = group & !excused;
        excused &= !group;
        if wanted == 0 {
            continue;
        }
        if let Some((bit, _)) =
            rivals().find(|&(bit, rival)| used & bit == 0 && wanted & !rival == 0)
        {
            used |= bit;
            continue;
        }
        for (bit, rival) in rivals() {
            if used & bit == 0 && wanted & rival != 0 {
                used |= bit;
                wanted &= !rival;
            }
        }
        // Every rival that has one of the remaining joints stands in for an earlier group.
        for (_, rival) in rivals() {
            if wanted & rival != 0 {
                allowance -= 1;
                wanted &= !rival;
            }
        }
        allowance -= separate_ways(wanted, front);
        if allowance < 0 {
            return false;
        }
    }
    true
}

/// At least as many as the separate later groups that `joints` can lead to. Joints that are all
/// joined to each other lead to only one.
fn separate_ways(mut joints: Joints, front: &Front) -> i32 {
    let mut ways = 0;
    while joints != 0 {
        let mut joined_to_all = joints;
        while let Some(joint) = places_of(joined_to_all).next() {
            joints &= !(1 << joint);
            joined_to_all &= front.joined[joint];
        }
        ways += 1;
    }
    ways
}

#[cfg(test)]
mod tests {
    use parlor_core::Rng;

    use super::*;

    const JOINTS: usize = 6;

    /// The clicks that making the chords `made` wins back from `groups`, less a sum that is the
    /// same for all groups.
    fn winnings(groups: &[Joints], front: &Front, made: Joints) -> i32 {
        let links = places_of(made).map(|joint| front.joined[joint] | 1 << joint);
        let mut merged: Vec<Joints> = Vec::new();
        for mut group in groups.iter().copied().chain(links).map(|group| group & made) {
            for other in merged.extract_if(.., |other| *other & group != 0).collect::<Vec<_>>() {
                group |= other;
            }
            merged.push(group);
        }
        groups.len() as i32 - merged.len() as i32
    }

    #[test]
    fn matched_groups_never_win_back_more_than_the_allowance() {
        let mut rng = Rng::new(1);
        let mut tight = 0;
        for _ in 0..3000 {
            let mut some_joints = || rng.next_u64() & rng.next_u64() & ((1 << JOINTS) - 1);
            let lone = some_joints();
            let mut front = Front { savings: 0, joints: 0, openings: 0, lone, joined: [0; 64] };
            for joint in 0..JOINTS {
                for other in places_of(some_joints() & ((1 << joint) - 1)) {
                    front.joined[joint] |= 1 << other;
                    front.joined[other] |= 1 << joint;
                }
            }
            let groups = [some_joints(), some_joints(), some_joints()];
            let rivals = [some_joints(), some_joints(), some_joints()];
            let covered_for_rivals = lone & reach(&groups) & !reach(&rivals);
            let lead = |made: Joints| {
                let uncovered = (made & covered_for_rivals).count_ones() as i32;
                winnings(&groups, &front, made) - winnings(&rivals, &front, made) - uncovered
            };
            let needed = (0..1 << JOINTS).map(lead).max().unwrap();
            let is_refused = needed == 0 || !are_matched(&groups, &rivals, &front, needed - 1);
            assert!(is_refused, "{groups:?} against {rivals:?}");
            tight += usize::from(are_matched(&groups, &rivals, &front, needed));
        }
        assert!(tight > 1500, "the bound was exact only {tight} times");
    }
}
