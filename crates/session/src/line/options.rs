//! The board and the players of a round, and the tally of their earlier rounds.

use parlor_core::text::printable;
use parlor_core::{Pos, Size};
use parlor_tictactoe::{Position, Side, Strength};
use serde::{Deserialize, Serialize};

use crate::{Ending, Kind};

/// The most characters in a player's name.
pub const LONGEST_NAME: usize = 40;

/// The name that the computer's statistics are stored under.
const COMPUTER: &str = "Computer";

/// A name has more than [`LONGEST_NAME`] characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameTooLong;

/// One round of a match. Each pair of values is indexed by [`Side::index`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// The width and the height of the board.
    pub size: usize,
    /// How long a line must be to win.
    pub in_a_row: usize,
    /// The name is empty for a player who has not given a name.
    pub names: [String; 2],
    /// The side that moves first in this round.
    pub starter: Side,
    /// The strength of the computer, which takes the second side. `None` if two people play.
    pub opponent: Option<Strength>,
    /// How many of the earlier rounds each side won.
    pub wins: [u32; 2],
    /// How many earlier rounds were finished.
    pub games: u32,
    /// The moves that are already on the board when play begins, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opening: Vec<Pos>,
}

impl Options {
    /// A first round between two people. The size defaults to the usual size for `kind`, and the
    /// winning line defaults to the whole width of the board.
    pub fn new(kind: Kind, size: Option<usize>, in_a_row: Option<usize>) -> Self {
        let usual_size = if kind == Kind::Mashup { 4 } else { 3 };
        let size = size.unwrap_or(usual_size);
        Self {
            size,
            in_a_row: in_a_row.unwrap_or(size),
            names: [String::new(), String::new()],
            starter: Side::First,
            opponent: None,
            wins: [0, 0],
            games: 0,
            opening: Vec::new(),
        }
    }

    pub fn is_computer(&self, side: Side) -> bool {
        side == Side::Second && self.opponent.is_some()
    }

    /// Names the player on `side`, without any spaces around the name.
    pub fn set_name(&mut self, side: Side, name: &str) -> Result<(), NameTooLong> {
        let name = name.trim();
        if name.chars().count() > LONGEST_NAME {
            return Err(NameTooLong);
        }
        self.names[side.index()] = name.to_owned();
        Ok(())
    }

    /// The sides of the people who have not given a name.
    pub fn unnamed(&self) -> Vec<Side> {
        let lacks_name =
            |&side: &Side| self.names[side.index()].is_empty() && !self.is_computer(side);
        Side::ALL.into_iter().filter(lacks_name).collect()
    }

    /// The name that the statistics of the player on `side` are stored under. The name is safe to
    /// print, differs from the other player's name, and is the same in every language.
    pub fn name(&self, side: Side) -> String {
        if self.is_computer(side) {
            return COMPUTER.to_owned();
        }
        let name = match self.names[side.index()].as_str() {
            COMPUTER => format!("{COMPUTER} (human)"),
            "" => format!("Player {}", side.index() + 1),
            name => printable(name),
        };
        let is_taken = side == Side::Second && name == self.name(Side::First);
        if is_taken { name + " 2" } else { name }
    }

    /// The position before each move of the opening, and then the position after the last move.
    ///
    /// # Panics
    /// May panic if the options do not pass [`Options::check`](crate::Options::check).
    pub fn positions(&self) -> Vec<Position> {
        let size = Size::new(self.size, self.size).expect("the options were checked");
        let empty = Position::new(size, self.in_a_row, self.starter).ok();
        let mut moves = self.opening.iter();
        std::iter::successors(empty, |position| position.after(*moves.next()?)).collect()
    }

    /// The position after the opening.
    ///
    /// # Panics
    /// May panic if the options do not pass [`Options::check`](crate::Options::check).
    pub fn position(&self) -> Position {
        self.positions().pop().expect("the options were checked")
    }

    /// Whether `other` has the same players, board and opening. The tally and the starter change
    /// from round to round, and so are not compared.
    pub fn is_same_match(&self, other: &Self) -> bool {
        let other_in_this_round =
            Self { starter: self.starter, wins: self.wins, games: self.games, ..other.clone() };
        *self == other_in_this_round
    }

    /// These options, with this round's `result` added to the tally. An unfinished round has no
    /// result, and adds nothing.
    pub fn after(&self, result: Option<Ending>) -> Self {
        let mut after = self.clone();
        let Some(ending) = result else { return after };
        after.games += 1;
        match ending {
            Ending::Won => after.wins[Side::First.index()] += 1,
            Ending::Lost => after.wins[Side::Second.index()] += 1,
            Ending::Drawn => {}
        }
        after
    }
}
