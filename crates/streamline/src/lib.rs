//! Streamline: a snake slides over a grid, leaving a trail, and must reach the goal.
//!
//! A [`GameState`] holds the board and applies the rules, [`Level`] reads level files, [`solve`]
//! finds a shortest solution, and [`hint`] advises a player. [`random_level`] deals a level that
//! can be solved, a [`Generator`] makes one to order, and the [`campaign`] holds 40 of those.
//!
//! ```
//! use parlor_core::Budget;
//! use parlor_streamline::{Direction, Level, solve};
//!
//! let mut state = Level::parse("2 3\n1 0\n0 2\nX  \n   \n")?.into_state();
//! let moves = solve(&state, &mut Budget::new())?.expect("there is a way");
//! assert_eq!(moves, [Direction::Right, Direction::Up]);
//! for direction in moves {
//!     state.slide(direction);
//! }
//! assert!(state.level_passed());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod campaign;
mod cell;
mod direction;
mod drawing;
mod generator;
mod hint;
mod level;
mod list;
mod random;
pub mod reference;
mod solver;
mod state;
mod trail;

pub use campaign::{CampaignLevel, campaign};
pub use cell::{Cell, EMPTY_CHAR, GOAL_CHAR, OBSTACLE_CHAR, PLAYER_CHAR, TRAIL_CHAR};
pub use direction::Direction;
pub use generator::{GenerateError, Generator};
pub use hint::{Hint, hint};
pub use level::Level;
// Its types are in our signatures, so one dependency is enough for a user.
pub use parlor_core;
pub use random::{RandomLevelError, check_random_level, random_level};
pub use solver::{has_one_shortest_solution, solve};
pub use state::{GameState, Slide, StateError};
pub use trail::{ParseTrailError, Trail};
