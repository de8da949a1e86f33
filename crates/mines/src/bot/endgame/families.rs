//! Sorts the layouts of an endgame into families, of which no way of playing wins more than one.
//!
//! Two layouts *look alike* if every cell that is safe in both shows the same number in both, as
//! with the two fillings of a 50/50. A player sees the same in either until a click is a mine in
//! one of them, and so cannot win both. A *family* is a set of layouts that all look alike. The
//! number of families is therefore a limit on the wins, and often a close one.

use parlor_core::{Budget, Exhausted};

use super::table::{MINE, Table};

/// A layout, with the number of its family.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Member {
    pub layout: u16,
    pub family: u16,
}

/// A bit for each layout, in words of 64.
type LayoutBits = Vec<u64>;

/// One word of [`LayoutBits`], with its index. Few layouts look alike, so a list of the words that
/// are not 0 is far shorter than the whole.
struct Word {
    index: usize,
    bits: u64,
}

/// All the layouts of `table`, family by family. A family starts with the first layout that has
/// none yet, and takes in each later one that looks like all its members.
pub(super) fn families(table: &Table, budget: &mut Budget) -> Result<Vec<Member>, Exhausted> {
    let layout_count = table.layout_count();
    let agreeing = layouts_that_agree(table, budget)?;
    let mut without_family: LayoutBits = vec![0; layout_count.div_ceil(64)];
    for layout in 0..layout_count {
        without_family[layout / 64] |= 1 << (layout % 64);
    }

    let mut members = Vec::with_capacity(layout_count);
    let mut family = 0;
    let mut candidates = Vec::new();
    while members.len() < layout_count {
        let words = without_family.iter().enumerate().map(|(index, &bits)| Word { index, bits });
        candidates.extend(words.filter(|word| word.bits != 0));
        while let Some(first) = candidates.first_mut() {
            let bit = first.bits.trailing_zeros();
            first.bits ^= 1 << bit;
            without_family[first.index] ^= 1 << bit;
            let layout = (first.index * 64) as u16 + bit as u16;
            members.push(Member { layout, family });

            budget.spend(((8 + candidates.len()) * table.blocks_per_row) as u64 / 2)?;
            for (column, by_number) in agreeing.iter().enumerate() {
                let shown = table.shown(layout, column);
                if shown != MINE {
                    let agreeing = &by_number[shown.trailing_zeros() as usize];
                    for word in &mut candidates {
                        word.bits &= agreeing[word.index];
                    }
                }
            }
            candidates.retain(|word| word.bits != 0);
        }
        family += 1;
    }
    Ok(members)
}

/// For each cell and each number, the layouts in which the cell shows that number or is a mine.
fn layouts_that_agree(
    table: &Table,
    budget: &mut Budget,
) -> Result<Vec<[LayoutBits; 9]>, Exhausted> {
    let layout_count = table.layout_count();
    let words = layout_count.div_ceil(64);
    budget.hold(table.cells.len() * 9 * words * size_of::<u64>())?;
    budget.spend((table.cells.len() * layout_count) as u64 / 8)?;
    let of_column = |column: usize| {
        let mut by_outcome: [LayoutBits; 10] = std::array::from_fn(|_| vec![0; words]);
        for layout in 0..layout_count {
            let outcome = table.shown(layout as u16, column).trailing_zeros() as usize;
            by_outcome[outcome][layout / 64] |= 1 << (layout % 64);
        }
        let [mut by_number @ .., mined] = by_outcome;
        for bits in &mut by_number {
            for (word, mined) in bits.iter_mut().zip(&mined) {
                *word |= mined;
            }
        }
        by_number
    };
    Ok((0..table.cells.len()).map(of_column).collect())
}
