//! A layout, drawn from those that fit a position.

use parlor_core::{Budget, Pos, Rng};

use super::{Contradiction, Kind, SolveError, Solver};
use crate::{Layout, Position};

impl Solver {
    /// One of the layouts that fit `position`, each equally likely. If a covered cell is `given`,
    /// only those count in which it is a mine, or is not.
    ///
    /// ```
    /// use parlor_core::{Budget, Pos, Rng};
    /// use parlor_mines::Solver;
    /// use parlor_mines::formats::read_position;
    ///
    /// let (position, given) = (read_position("OO\n11", Some(1))?, Some((Pos::new(0, 0), false)));
    /// let layout = Solver::new().draw(&position, given, &mut Rng::new(1), &mut Budget::new())?;
    /// assert!(layout.mines().eq([Pos::new(0, 1)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// No layout fits, or the budget ran out.
    pub fn draw(
        &mut self,
        position: &Position,
        given: Option<(Pos, bool)>,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Layout, SolveError> {
        let Self { known, engine, .. } = self;
        known.load(position);
        if let Some((pos, is_mine)) = given.filter(|&(pos, _)| position.size().contains(pos)) {
            known.settle(known.spot(pos), is_mine);
        }
        // Each cell beside a number falls by its own chance, given those before it.
        loop {
            engine.weigh(known, budget)?;
            let Some((at, chance)) = engine.frontier_odds().next() else { break };
            known.settle(at, (rng.next_u64() >> 11) as f64 / ((1_u64 << 53) as f64) < chance);
        }
        let mut rest = Vec::from_iter(known.all(Kind::Unknown));
        let left = usize::try_from(known.mines_left).map_err(|_| Contradiction { cell: None })?;
        rng.sample(&mut rest, left).iter().for_each(|&at| known.settle(at, true));
        Ok(Layout::from_fn(position.size(), |pos| known.square(known.spot(pos)).kind == Kind::Mine))
    }
}
