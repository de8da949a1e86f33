//! Races Parlor's engines against their peers, on one thread and in one run.
//!
//! `cargo run --release --manifest-path bench/Cargo.toml [RACE [ARGUMENT]...]`

mod clicks;
mod coach;
mod estimate;
mod in_a_row;
mod measure;
mod no_guess;
mod probabilities;
mod streamline;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let argument = arguments.get(1).map(String::as_str);
    match arguments.first().map(String::as_str) {
        Some("probabilities") => probabilities::race(argument),
        Some("no-guess") => no_guess::race(),
        Some("clicks") => clicks::race(&arguments[1..]),
        Some("coach") => coach::race(),
        Some("estimate") => estimate::race(argument),
        Some("in-a-row") => in_a_row::race(),
        Some("streamline") => streamline::race(argument),
        Some(other) => {
            bail!(
                "there is no race called {other:?} (expected clicks, coach, estimate, in-a-row, no-guess, probabilities or streamline)"
            )
        }
        None => probabilities::race(None)
            .and_then(|()| no_guess::race())
            .and_then(|()| coach::race())
            .and_then(|()| estimate::race(None))
            .and_then(|()| clicks::race(&[]))
            .and_then(|()| streamline::race(None))
            .and_then(|()| in_a_row::race()),
    }
}
