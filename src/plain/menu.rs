use anyhow::Result;
use parlor_core::Budget;

use super::{Console, deal, play};
use crate::play::menu::entries;
use crate::play::{Archive, Seed, Setup};

/// Offers the games until the player leaves or the input ends.
pub fn menu(
    console: &mut Console,
    archive: &Archive,
    seed: Option<u64>,
    budget: &dyn Fn() -> Budget,
) -> Result<()> {
    while !console.has_ended() {
        // Listed anew each time, as the daily board changes at midnight.
        let entries = entries();
        let question = format!("Type a number from 1 to {}, or q to leave.", entries.len());
        console.say("Parlor")?;
        for (number, entry) in (1..).zip(&entries) {
            console.say(format_args!("{number:>3}. {}, {}", entry.name, entry.about))?;
        }
        let entry = loop {
            let Some(answer) = console.ask(&question)? else { return Ok(()) };
            let answer = answer.trim().to_lowercase();
            if ["q", "quit", "exit"].contains(&answer.as_str()) {
                return Ok(());
            }
            let chosen = |(number, entry): &(usize, &crate::play::menu::Entry)| {
                answer == number.to_string() || answer == entry.name.to_lowercase()
            };
            if let Some((_, entry)) = (1..).zip(&entries).find(chosen) {
                break entry;
            }
        };
        let seed = Seed::new(seed);
        match entry.options.clone() {
            Some(options) => play(console, archive, Setup { options, seed }, budget)?,
            None => deal(console, None, seed)?,
        }
        console.say("")?;
    }
    Ok(())
}
