//! Tic-tac-toe and Mashup: two games of k in a row, one with Xs and Os and one with cards.
//!
//! [`LineGame`] plays a round of either. It is made of a [`SquareBoard`] and [`check_win`], which
//! work with any [`Token`](parlor_cards::Token). Those are the whole of the rules. A round's
//! [`Position`] is what the exact [`Solver`], [`choose_move`] and [`hint()`] work on.
//!
//! ```
//! use parlor_core::Pos;
//! use parlor_tictactoe::{LineGame, Outcome, Side};
//!
//! let mut game = LineGame::tictactoe(3, 3, Side::First)?;
//! for (row, col) in [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)] {
//!     game.play(Pos::new(row, col))?;
//! }
//! assert!(game.board().to_string().starts_with("[-X-] [-X-] [-X-]\n"));
//! assert!(matches!(game.outcome(), Some(Outcome::Won { side: Side::First, .. })));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod board;
mod computer;
mod drawing;
mod error;
mod game;
mod hint;
mod piece;
mod plan;
mod player;
mod position;
mod position_text;
mod side;
mod solver;
mod win;

pub use board::SquareBoard;
pub use computer::{ParseStrengthError, Strength, choose_move};
pub use error::{MoveError, SetupError};
pub use game::{LineGame, Outcome};
pub use hint::{Hint, hint};
pub use piece::XoPiece;
pub use player::{MashupPlayer, Player, TallyError, TicTacToePlayer};
pub use position::{Position, PositionError};
pub use side::Side;
pub use solver::{Rating, Solution, Solver, Value};
pub use win::check_win;
// Their types are in our signatures, so one dependency is enough for a user.
pub use {parlor_cards, parlor_core};
