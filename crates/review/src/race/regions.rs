//! Finds the regions of a board of Mines where two players' times differ most.

use parlor_core::{Grid, Pos, Size};
use parlor_session::Millis;

use super::findings::Region;
use super::{LEAST_LOSS, MOST_PLACES};

/// A region reaches this many cells from its centre. Two players who see the same pattern may click
/// different cells of it, and those are seldom further apart than this.
const REACH: usize = 2;

/// A stretch of one player's time, and the cell that it was spent on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wait {
    pub cell: Pos,
    pub kind: WaitKind,
    /// How many steps the player had made when the wait began.
    pub steps_before: usize,
    pub from: Millis,
    pub to: Millis,
    /// When the cell was played. This is `to`, unless a freeze followed.
    pub hit_at: Millis,
}

/// How a wait ended. A later kind says more about a region than an earlier kind does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum WaitKind {
    Move,
    /// The game ended with no further move.
    Stuck,
    Mine,
    FatalMine,
}

/// A region that cost one player more time than the other.
pub(super) struct Contrast {
    pub loser: usize,
    pub region: Region,
    pub spent: [Millis; 2],
    /// The loser's weightiest wait in the region, which is at its centre.
    pub key: Wait,
    pub rivals_key: Option<Wait>,
}

/// All of one player's waits on one cell.
#[derive(Clone, Copy, Default)]
struct Charge {
    millis: Millis,
    weightiest: Option<Wait>,
}

/// One player's charges, twice over.
struct Ledger {
    all: Grid<Charge>,
    /// Only the waits that can count as a loss. A player has not lost time on ground that the rival
    /// never cleared, unless by hitting a mine.
    comparable: Grid<Charge>,
}

/// The greatest contrasts, from the greatest. No wait counts towards two of them. `cleared` has the
/// cells that each player was done with.
pub(super) fn greatest_contrasts(waits: [&[Wait]; 2], cleared: &[Grid<bool>; 2]) -> Vec<Contrast> {
    let size = cleared[0].size();
    let mut ledgers = [0, 1].map(|player| Ledger::new(waits[player], &cleared[1 - player]));
    let mut contrasts = Vec::new();
    while contrasts.len() < MOST_PLACES {
        let centres = size.places().flat_map(|centre| [(0, centre), (1, centre)]);
        let greatest = centres
            .filter_map(|(loser, centre)| contrast_at(&ledgers, loser, centre, size))
            .filter(|contrast| contrast.is_fatal() || contrast.loss() >= LEAST_LOSS)
            .max_by_key(|contrast| (contrast.is_fatal(), contrast.loss()));
        let Some(greatest) = greatest else { break };
        for ledger in &mut ledgers {
            ledger.strike_out(greatest.region);
        }
        contrasts.push(greatest);
    }
    contrasts
}

/// The contrast in the region around `centre`, if the loser's weightiest wait there is at the
/// centre. A region that had that wait at its edge could miss the rival's work on the same pattern.
fn contrast_at(ledgers: &[Ledger; 2], loser: usize, centre: Pos, size: Size) -> Option<Contrast> {
    let key = ledgers[loser].comparable[centre].weightiest?;
    let region = Region::around(centre, REACH, size);
    let own = Charge::over(region, &ledgers[loser].comparable);
    if own.weightiest?.weight() > key.weight() {
        return None;
    }
    let rivals = Charge::over(region, &ledgers[1 - loser].all);
    let mut spent = [rivals.millis; 2];
    spent[loser] = own.millis;
    Some(Contrast { loser, region, spent, key, rivals_key: rivals.weightiest })
}

impl Wait {
    pub fn millis(self) -> Millis {
        self.to.saturating_sub(self.from)
    }

    fn is_mine(self) -> bool {
        self.kind >= WaitKind::Mine
    }

    /// Orders the waits of a region: a mine comes before all else, and then the longest wait.
    fn weight(self) -> (bool, bool, Millis) {
        (self.kind == WaitKind::FatalMine, self.is_mine(), self.millis())
    }
}

impl Contrast {
    pub fn loss(&self) -> Millis {
        self.spent[self.loser].saturating_sub(self.spent[1 - self.loser])
    }

    fn is_fatal(&self) -> bool {
        self.key.kind == WaitKind::FatalMine
    }
}

impl Charge {
    fn of(wait: Wait) -> Self {
        Self { millis: wait.millis(), weightiest: Some(wait) }
    }

    fn over(region: Region, charges: &Grid<Self>) -> Self {
        region.cells().map(|cell| charges[cell]).fold(Self::default(), Self::plus)
    }

    fn plus(self, other: Self) -> Self {
        let both = self.weightiest.into_iter().chain(other.weightiest);
        Self {
            millis: self.millis + other.millis,
            weightiest: both.max_by_key(|wait| wait.weight()),
        }
    }
}

impl Ledger {
    fn new(waits: &[Wait], cleared_by_rival: &Grid<bool>) -> Self {
        let mut all = Grid::filled(cleared_by_rival.size(), Charge::default());
        let mut comparable = all.clone();
        for &wait in waits {
            all[wait.cell] = all[wait.cell].plus(Charge::of(wait));
            if wait.is_mine() || cleared_by_rival[wait.cell] {
                comparable[wait.cell] = comparable[wait.cell].plus(Charge::of(wait));
            }
        }
        Self { all, comparable }
    }

    fn strike_out(&mut self, region: Region) {
        for cell in region.cells() {
            self.all[cell] = Charge::default();
            self.comparable[cell] = Charge::default();
        }
    }
}
