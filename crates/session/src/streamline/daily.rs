//! The daily level, which is the same for everybody and grows harder through the week.

use parlor_core::{Budget, Rng, Size};
use parlor_streamline::{GameState, GenerateError, Generator};

const DAILY_SEED: u64 = u64::from_le_bytes(*b"daily sl");

/// How hard the level of one weekday is.
#[derive(Clone, Copy)]
pub(super) struct Difficulty {
    /// The width and the height of the board.
    side: usize,
    /// The fewest moves that pass the level.
    pub par: usize,
    arrows: usize,
}

/// The difficulties from Monday to Sunday.
const WEEK: [Difficulty; 7] = [
    Difficulty { side: 7, par: 6, arrows: 0 },
    Difficulty { side: 8, par: 8, arrows: 1 },
    Difficulty { side: 8, par: 9, arrows: 1 },
    Difficulty { side: 9, par: 10, arrows: 2 },
    Difficulty { side: 10, par: 12, arrows: 2 },
    Difficulty { side: 11, par: 14, arrows: 3 },
    Difficulty { side: 12, par: 16, arrows: 3 },
];

impl Difficulty {
    /// The difficulty of a UTC day, counted from 1970.
    pub fn of(day: u64) -> Self {
        // 1970 began on a Thursday, three days after a Monday.
        WEEK[((day % 7 + 3) % 7) as usize]
    }

    pub fn size(self) -> Size {
        Size::new(self.side, self.side).expect("every side in the week is a valid size")
    }
}

/// Generates the level of a UTC day, counted from 1970.
pub(super) fn level(day: u64, budget: &mut Budget) -> Result<GameState, GenerateError> {
    let difficulty = Difficulty::of(day);
    Generator::new(difficulty.size(), difficulty.par)
        .with_arrows(difficulty.arrows)
        .generate(&mut Rng::stream(DAILY_SEED, day), budget)
}
