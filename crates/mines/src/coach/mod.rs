//! Help for a player who wants to improve.

mod hint;

pub use hint::{Proof, explain, explain_wrong_flag};
