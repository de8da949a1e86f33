//! Help for a player who wants to improve.

mod hint;
mod review;

pub use hint::{Proof, explain, explain_wrong_flag};
pub use review::{JudgedMove, Review, Verdict};
