//! A board as the part of an address after its `#`. Links are shared, so every form stays readable.

mod read;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result};
use parlor_mines::Rules;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use read::is_foreign;
pub use read::read;

use crate::Options;
use crate::archive::rows::word;
use crate::games::mines::{self, Source};
use crate::games::{Seed, Setup, streamline};
use crate::menu::Form;

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b':').remove(b',').remove(b'-').remove(b'/').remove(b'_');

/// The link that opens a game with this setup. It leaves out the players' names.
pub fn write(Setup { options, seed }: &Setup) -> String {
    let rules = |rules: &Rules| ("rules", rules.to_string());
    let mut pairs = match options {
        Options::Mines(mines::Options { rules: own, source }) if source.is_given() => {
            match source {
                Source::Board(text) => vec![("cells", text.replace('\n', "/")), rules(own)],
                Source::Id(id) | Source::Again { id, .. } => vec![("id", id.clone()), rules(own)],
                _ => Vec::new(),
            }
        }
        Options::Streamline(streamline::Options::Files(files)) => Vec::from_iter(
            files
                .first()
                .map(|file| ("streamline", file.text.replace('\n', "/").replace(' ', "_"))),
        ),
        _ => {
            let fields = Form::new(options).fields().into_iter().filter(|field| !field.is_text());
            let game = ("game", word(options.kind()));
            [game].into_iter().chain(fields.map(|field| (field.key, field.value))).collect()
        }
    };
    match options {
        Options::Tictactoe(round) | Options::Mashup(round) if !round.opening.is_empty() => {
            let moves = Vec::from_iter(round.opening.iter().map(ToString::to_string));
            pairs.push(("moves", moves.join("/")));
        }
        Options::Mines(mines::Options {
            source: Source::NoGuess { technique: Some(it), .. },
            ..
        }) => {
            pairs.push(("technique", it.to_string()));
        }
        Options::Deal(_) => pairs.push(("seed", seed_text(*seed))),
        _ => {}
    }
    let pair =
        |(key, value): &(_, String)| format!("{key}={}", utf8_percent_encode(value, ESCAPED));
    Vec::from_iter(pairs.iter().map(pair)).join("&")
}

/// As [`write`], for a round. The link to one of Mashup deals the same cards again.
pub fn write_seeded(setup: &Setup) -> String {
    match setup.options {
        Options::Mashup(_) => format!("{}&seed={}", write(setup), seed_text(setup.seed)),
        _ => write(setup),
    }
}

fn seed_text(seed: Seed) -> String {
    format!("{}/{}", seed.value, seed.round)
}

/// The address in a link or a game ID that was pasted, perhaps after a shared result: what follows
/// the `#` in the page's own address for it.
pub fn address_in(pasted: &str) -> Result<String> {
    let words = || pasted.split_whitespace().map(|word| word.trim_matches(['<', '>', '"']));
    let link = words().find(|word| word.contains("://") || word.starts_with('#'));
    let link = link.unwrap_or(pasted.trim());
    let address = match link.split_once('#') {
        // Tatham's IDs have a `#` too, and other programs' links may have their query after one.
        _ if is_foreign(link) => format!("id={}", utf8_percent_encode(link, ESCAPED)),
        Some((_, room)) if room.starts_with('/') => return Ok(room.to_owned()),
        Some((page, own)) if page.is_empty() || page.contains('/') => own.to_owned(),
        _ if link.contains('=') && !link.contains('?') => link.to_owned(),
        _ => match link.split_once("?id=") {
            Some((_, id)) => format!("id={id}"),
            None => format!("id={}", utf8_percent_encode(link, ESCAPED)),
        },
    };
    read(&address).context("that link cannot be opened")?;
    Ok(address)
}
