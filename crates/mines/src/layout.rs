use parlor_core::{Grid, Pos, Rng, Size};

use crate::{Level, Rules};

/// Where the mines of a board are.
///
/// ```
/// use parlor_core::{Pos, Rng};
/// use parlor_mines::{Layout, Level, Rules};
///
/// let start = Pos::new(0, 0);
/// let layout = Layout::random(Level::EXPERT, Rules::Classic, start, &mut Rng::new(1));
/// assert_eq!(layout.mines().count(), 99);
/// assert!(!layout.is_mine(start));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    mined: Grid<bool>,
}

impl Layout {
    /// The layout with a mine wherever `is_mine` says so.
    pub fn from_fn(size: Size, is_mine: impl FnMut(Pos) -> bool) -> Self {
        Self { mined: Grid::from_fn(size, is_mine) }
    }

    /// One of the layouts that `rules` allow for a first click at `start`, each equally likely.
    ///
    /// It shuffles all the cells, and the mines are the first that the click does not protect. So
    /// one seed gives nearly the same board wherever the first click falls.
    pub fn random(level: Level, rules: Rules, start: Pos, rng: &mut Rng) -> Self {
        let protected = rules.protected(level, start);
        let mut places: Vec<Pos> = level.size().places().collect();
        let drawn = rng.sample(&mut places, level.mines() + protected.len());
        let mut mined = Grid::filled(level.size(), false);
        for &pos in drawn.iter().filter(|pos| !protected.contains(pos)).take(level.mines()) {
            mined[pos] = true;
        }
        Self { mined }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.mined.size()
    }

    /// The size and the number of mines.
    pub fn level(&self) -> Level {
        Level::counted(self.size(), self.mined.values().filter(|&&mine| mine).count())
    }

    /// Whether `pos` is on the board and holds a mine.
    pub fn is_mine(&self, pos: Pos) -> bool {
        self.mined.get(pos) == Some(&true)
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.mined.iter().filter_map(|(pos, &mine)| mine.then_some(pos))
    }
}
