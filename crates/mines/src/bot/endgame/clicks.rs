//! Lists the clicks that are worth trying in a set of layouts.

use super::families::Member;
use super::table::{LANES, MINE, MINE_BIT, Table};

/// A click to try. The order of the fields sorts the most promising click first: the one that gives
/// up the fewest families, then the safest, and then the one that can show the most numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Click {
    /// How many families have a mine on the cell in all their layouts of the set.
    pub families_lost: u16,
    /// In how many layouts of the set the cell is a mine.
    pub deaths: u16,
    numbers_never_shown: u16,
    pub column: u16,
}

/// Adds to `clicks` a click for each cell that is live in the set of `members`, from the most
/// promising. A dead cell can show only one number and teaches nothing, so it can always wait.
pub(super) fn push_clicks(clicks: &mut Vec<Click>, table: &Table, members: &[Member]) {
    let first_click = clicks.len();
    for block in 0..table.blocks_per_row {
        let mut ever_shown = [0; LANES];
        let mut deaths = [0; LANES];
        let mut families_lost = [0; LANES];
        // 1 while the cell has been a mine in every layout of the family that is being read.
        let mut is_family_lost = [0; LANES];
        let mut family = None;
        for member in members {
            let shown = table.block(member.layout, block);
            let starts_family = u16::from(family != Some(member.family));
            family = Some(member.family);
            // This loop has no branches, so that it becomes a few vector instructions.
            for lane in 0..LANES {
                let is_mine = shown[lane] >> MINE_BIT;
                ever_shown[lane] |= shown[lane];
                deaths[lane] += is_mine;
                families_lost[lane] += is_family_lost[lane] & starts_family;
                is_family_lost[lane] = (is_family_lost[lane] | starts_family) & is_mine;
            }
        }
        for lane in 0..LANES {
            let numbers = ever_shown[lane] & !MINE;
            // Clearing the lowest bit leaves a bit only if there were several.
            let has_several_numbers = numbers & numbers.wrapping_sub(1) != 0;
            if has_several_numbers {
                clicks.push(Click {
                    families_lost: families_lost[lane] + is_family_lost[lane],
                    deaths: deaths[lane],
                    numbers_never_shown: numbers.count_zeros() as u16,
                    column: (block * LANES + lane) as u16,
                });
            }
        }
    }
    clicks[first_click..].sort_unstable();
}
