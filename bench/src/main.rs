//! Races Parlor's engines against their peers, on one thread and in one run.
//!
//! `cargo run --release --manifest-path bench/Cargo.toml [RACE [ARGUMENT]]`

mod measure;
mod no_guess;
mod probabilities;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let argument = arguments.get(1).map(String::as_str);
    match arguments.first().map(String::as_str) {
        Some("probabilities") => probabilities::race(argument),
        Some("no-guess") => no_guess::race(),
        Some(other) => {
            bail!("there is no race called {other:?} (expected probabilities or no-guess)")
        }
        None => probabilities::race(None).and_then(|()| no_guess::race()),
    }
}
