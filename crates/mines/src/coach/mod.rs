//! Help for a player who wants to improve.

mod answer;
mod guess;
mod hint;
mod puzzle;
mod review;
mod words;

pub use answer::{Answer, ask};
pub use guess::{Guess, Reason, explain_guess};
pub use hint::{
    Page, Proof, Step, Technique, contradiction, explain, explain_wrong_flag, technique_needed,
};
pub use puzzle::{Puzzle, Theme};
pub use review::{JudgedMove, Review, Verdict};
