//! Minesweeper.
//!
//! A [`Board`] is a grid of [`Cell`]s, mines included. A [`Game`] plays one under a set of
//! [`Rules`], and a [`Position`] is the part of it that the player may see.
//!
//! ```
//! use parlor_core::{Pos, Rng};
//! use parlor_mines::{Game, Level, Rules, Visible};
//!
//! let mut game = Game::new(Level::BEGINNER, Rules::Modern, Rng::new(1))?;
//! let opened = game.uncover(Pos::new(4, 4));
//! assert!(opened.len() >= 9, "a modern game starts on a zero");
//! assert!(matches!(game.position().cell(Pos::new(4, 4)), Some(Visible::Number(_))));
//! # Ok::<(), parlor_mines::TooManyMines>(())
//! ```
//!
//! Those are the whole of the rules, and use nothing below.
//!
//! | To | Use |
//! | --- | --- |
//! | know each cell's exact chance of a mine | [`Solver`] |
//! | make boards that need no guess | [`NoGuess`] |
//! | choose a click | [`Bot`] |
//! | know the chance of winning | [`Estimator`] |
//! | race a [`Strategy`] of your own | [`Arena`] |
//! | explain a safe cell, or judge a game | [`coach`] |
//! | clear a known board in the fewest clicks | [`FewestClicks`] |
//! | read and write boards and game IDs | [`formats`] |
//! | read and write recorded games | [`replay`] |
//! | turn mouse buttons into clicks | [`Mouse`] |

mod arena;
mod bbbv;
mod board;
mod bot;
mod cell;
mod click;
pub mod coach;
mod fewest;
mod flood;
pub mod formats;
mod game;
mod generate;
mod grade;
mod layout;
mod level;
mod logician;
mod mouse;
mod position;
pub mod replay;
mod rules;
mod solver;
mod strategy;
mod units;

pub use arena::{Arena, ArenaError, Bout, BoutError, Comparison, Score};
pub use board::{Board, BoardError};
#[cfg(feature = "lab")]
#[doc(hidden)]
pub use bot::lab;
pub use bot::{Advice, Bot, Estimate, Estimator, RatedGuess};
pub use cell::{Cell, Count};
pub use click::Click;
pub use fewest::FewestClicks;
pub use game::{Game, LayError, Status};
pub use generate::{NoGuess, NoGuessBoard, NoGuessError};
pub use grade::Grade;
pub use layout::Layout;
pub use level::{Level, TooManyMines};
use mouse::MouseEvent;
pub use mouse::{Button, Mouse};
// Its types are in our signatures, so one dependency is enough for a user.
pub use parlor_core;
pub use position::{Position, Visible};
pub use rules::Rules;
pub use solver::{Analysis, Contradiction, SolveError, Solver};
pub use strategy::{Strategy, StrategyError, Turn};
