//! A way to play, as the [`Arena`](crate::Arena) sees one.

use parlor_core::{Budget, Pos};

use crate::{Level, Position, Rules};

/// Why a [`Strategy`] gave no answer.
pub type StrategyError = Box<dyn std::error::Error + Send + Sync>;

/// A way to play Mines that sees only what a player sees.
pub trait Strategy {
    /// The cells to uncover next, in order. At least one must be covered; any that are uncovered
    /// by the time their turn comes are passed over. Only the strategy spends the `budget`.
    ///
    /// # Errors
    /// The strategy has no answer. The game is then abandoned, and is neither won nor lost.
    fn choose(&mut self, turn: &Turn<'_>, budget: &mut Budget) -> Result<Vec<Pos>, StrategyError>;

    /// The first click of a new game. By default it is the one known to win most often: a
    /// corner, or a little way in from one if the rules promise a zero.
    ///
    /// # Errors
    /// As for [`choose`](Self::choose).
    fn first_click(&mut self, level: Level, rules: Rules) -> Result<Pos, StrategyError> {
        let inset = match rules {
            Rules::Modern if level.size().area() > Level::INTERMEDIATE.size().area() => 3,
            Rules::Modern => 2,
            _ => 0,
        };
        let centre = level.size().centre();
        Ok(Pos::new(centre.row.min(inset), centre.col.min(inset)))
    }
}

/// What a [`Strategy`] is shown when it is to move.
#[derive(Clone, Copy, Debug)]
pub struct Turn<'a> {
    pub(crate) position: &'a Position,
    pub(crate) opened: &'a [Pos],
    /// Tells this playing of a game from every other.
    pub(crate) game: u64,
}

impl<'a> Turn<'a> {
    /// The board as a player sees it.
    pub fn position(&self) -> &'a Position {
        self.position
    }

    /// The cells uncovered so far, in order. A strategy that keeps notes need read only the new ones.
    pub fn opened(&self) -> &'a [Pos] {
        self.opened
    }
}
