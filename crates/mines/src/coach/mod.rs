//! Help for a player who wants to improve.

mod answer;
mod guess;
mod hint;
mod review;
mod words;

pub use answer::{Answer, ask};
pub use guess::{Guess, Reason, explain_guess};
pub use hint::{Page, Proof, Step, Technique, explain, explain_wrong_flag};
pub use review::{JudgedMove, Review, Verdict};
