use std::io;

use parlor_session::Seed;
use parlor_session::deal::Options;

use super::Console;

/// Shows a new deck, shuffles it, shows it again, and deals it all.
pub fn deal(console: &mut Console, options: &Options, seed: Seed) -> io::Result<()> {
    let mut deck = options.deck();
    console.say(format_args!("A new deck:\n{deck}\n\n"))?;
    deck.shuffle(&mut seed.rng());
    console.say(format_args!("Shuffled:\n{deck}\n\n"))?;
    for (number, card) in (1..).zip(std::iter::from_fn(|| deck.deal())) {
        console.say(format_args!("#{number} Dealt: {card}"))?;
    }
    console.flush()
}
