//! Finds the regions of a board of Mines where two players' times differ most.

use parlor_core::{Grid, Pos};
use parlor_session::Millis;

use super::findings::Region;
use super::{LEAST_LOSS, MOST_PLACES};

/// A region reaches this many cells from its centre. Two players who see the same pattern may click
/// different cells of it, and those are seldom further apart than this.
pub(super) const REACH: usize = 2;

/// A stretch of one player's time, and the cell that it was spent on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wait {
    pub cell: Pos,
    /// How many steps the player had made before playing the cell.
    pub steps_before: usize,
    pub from: Millis,
    pub to: Millis,
}

/// A region that cost one player more time than the other.
pub(super) struct Contrast {
    pub loser: usize,
    pub region: Region,
    pub spent: [Millis; 2],
    /// The loser's longest wait in the region. The region is centred on that wait's cell.
    pub longest: Wait,
}

/// All of one player's waits on one cell, or in one region.
#[derive(Clone, Copy, Default)]
struct Charge {
    millis: Millis,
    longest: Option<Wait>,
}

/// The greatest contrasts, from the greatest. No wait counts towards two of them.
///
/// `cleared` has the cells that each player was done with. A player has not lost time on ground
/// that the rival never cleared.
pub(super) fn greatest_contrasts(waits: [&[Wait]; 2], cleared: &[Grid<bool>; 2]) -> Vec<Contrast> {
    let size = cleared[0].size();
    let mut charges = waits.map(|waits| {
        let mut charges = Grid::filled(size, Charge::default());
        for &wait in waits {
            let charge = Charge { millis: wait.millis(), longest: Some(wait) };
            charges[wait.cell] = charges[wait.cell].plus(charge);
        }
        charges
    });

    let mut contrasts = Vec::new();
    while contrasts.len() < MOST_PLACES {
        let centres = size.places().flat_map(|centre| [(0, centre), (1, centre)]);
        let greatest = centres
            .filter_map(|(loser, centre)| contrast_at(centre, loser, &charges, &cleared[1 - loser]))
            .filter(|contrast| contrast.loss() >= LEAST_LOSS)
            .max_by_key(Contrast::loss);
        let Some(greatest) = greatest else { break };
        for cell in greatest.region.cells() {
            charges[0][cell] = Charge::default();
            charges[1][cell] = Charge::default();
        }
        contrasts.push(greatest);
    }
    contrasts
}

/// The contrast in the region around `centre`, if the loser's longest wait there is at the centre.
/// A region that had that wait at its edge could miss the rival's work on the same pattern.
fn contrast_at(
    centre: Pos,
    loser: usize,
    charges: &[Grid<Charge>; 2],
    cleared_by_rival: &Grid<bool>,
) -> Option<Contrast> {
    let longest = charges[loser][centre].longest.filter(|_| cleared_by_rival[centre])?;
    let region = Region::around(centre, REACH, cleared_by_rival.size());
    let comparable = region.cells().filter(|&cell| cleared_by_rival[cell]);
    let own = Charge::total(comparable, &charges[loser]);
    if own.longest?.millis() > longest.millis() {
        return None;
    }
    let mut spent = [Charge::total(region.cells(), &charges[1 - loser]).millis; 2];
    spent[loser] = own.millis;
    Some(Contrast { loser, region, spent, longest })
}

impl Wait {
    pub fn millis(self) -> Millis {
        self.to.saturating_sub(self.from)
    }
}

impl Contrast {
    pub fn loss(&self) -> Millis {
        self.spent[self.loser].saturating_sub(self.spent[1 - self.loser])
    }
}

impl Charge {
    fn total(cells: impl Iterator<Item = Pos>, charges: &Grid<Self>) -> Self {
        cells.map(|cell| charges[cell]).fold(Self::default(), Self::plus)
    }

    fn plus(self, other: Self) -> Self {
        let both = self.longest.into_iter().chain(other.longest);
        Self { millis: self.millis + other.millis, longest: both.max_by_key(|wait| wait.millis()) }
    }
}
