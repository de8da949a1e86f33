//! Lessons, puzzles, ratings, drills and advice.
//!
//! This crate reads no storage, runs no search unasked, and has no words for players. A type that
//! depends on the player's past is made `from_log`, and its `ENTRIES_WANTED` says how many of the
//! latest entries to read. An action that must be remembered returns the entry to store.
//!
//! A *run* is one visit to an exercise: [`PuzzleRun`], [`LessonRun`], [`DrillRun`], [`Storm`] or
//! [`WinInRun`]. A screen drives every run in the same way:
//!
//! 1. `next_order` gives an *order*, which is a search as plain data that any thread can run.
//! 2. The screen answers each order exactly once, with `receive` or `order_failed`. Until then, the
//!    run gives no other order.
//! 3. `respond` (in a [`WinInRun`], `play` and `give_up`) takes what the player does.
//! 4. `go_on` moves to the next problem.
//!
//! `save` gives the player's place in a run as plain data, which never holds an answer, and `resume`
//! takes a new run there.
//!
//! | Module | What it holds |
//! | --- | --- |
//! | `practice` | The kinds of entry in the practice log |
//! | `rating`, `skill`, `themes` | Ratings, and the choice of a puzzle that suits the player |
//! | `problem`, `refutation` | The searches for a position of Mines, and for why a mark is wrong |
//! | `attempt`, `series` | One try at a problem, and problems in a row |
//! | `puzzles`, `storm` | Rated puzzles, and puzzles against the clock |
//! | `saved` | What a saved puzzle, storm and win-in-N have in common |
//! | `course` | The lessons, the first game, and progress through them |
//! | `drills` | The player's own mistakes, and when each comes back |
//! | `win_in` | Puzzles of tic-tac-toe and Mashup |
//! | `advice` | What to practise next |

mod advice;
mod attempt;
mod course;
mod drills;
mod practice;
mod problem;
mod puzzles;
mod rating;
mod refutation;
mod saved;
mod series;
mod skill;
mod storm;
mod themes;
mod win_in;

pub use advice::{Advice, Evidence, FEWEST_CASES};
pub use attempt::{Attempt, Claim, MarkedCell, Prompt, Response, SavedAttempt};
pub use course::{Course, FirstGame, FirstGameStep, Lesson, LessonRun, LessonStage, SavedLesson};
pub use drills::{Card, Deck, DeckCounts, DrillRun, SavedDrills, Wait};
pub use practice::{DrillTry, LessonPass, Practice, PuzzleTry, StormScore, WinInTry};
pub use problem::{Goal, Problem, ProblemError, ProblemOrder};
pub use puzzles::{PuzzleRun, SavedPuzzle};
pub use rating::Rating;
pub use refutation::{Refutation, refute};
pub use saved::SavedExercise;
pub use series::Series;
pub use skill::{RatingPoint, Skill};
pub use storm::{SavedStorm, Storm, StormTally};
pub use themes::{techniques, theme_named, themes};
pub use win_in::{
    Mover, SavedWinIn, WinIn, WinInAttempt, WinInMove, WinInOrder, WinInRun, WinInSkill,
};
