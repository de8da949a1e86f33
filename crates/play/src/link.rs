//! A board as the part of an address after its `#`. Links are shared, so every form stays readable.

use anyhow::{Context, Error, Result, bail, ensure};
use parlor_mines::formats::GameId;
use parlor_mines::{Board, Rules};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::archive::rows::{parse, word};
use crate::games::mines::{self, Source};
use crate::games::streamline::{self, LevelFile};
use crate::games::{Seed, Setup};
use crate::menu::{Form, usual};
use crate::{Kind, Options};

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

/// The game that `link` opens, and its seed if it has one.
pub fn read(link: &str) -> Result<(Options, Option<Seed>)> {
    // The links of other programs have keys of their own.
    if link.split(['?', '&']).any(|pair| pair.starts_with("m=")) {
        return Ok((
            Options::mines(Rules::Modern, Source::Id(link.parse::<GameId>()?.to_string())),
            None,
        ));
    }
    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let pair = |pair| str::split_once(pair, '=').unwrap_or(("id", pair));
    let mut pairs =
        Vec::from_iter(link.split('&').map(pair).map(|(key, value)| (key, decode(value))));
    let mut take =
        |wanted| pairs.extract_if(.., |(key, _)| *key == wanted).last().map(|pair| pair.1);
    let seed = take("seed").map(|text| read_seed(&text)).transpose()?;
    let options = if let Some(game) = take("game") {
        let kind: Kind = named(&game)
            .context("the game must be mines, streamline, tictactoe, mashup or deal")?;
        let (moves, needed, mut form) = (take("moves"), take("technique"), Form::new(&usual(kind)));
        pairs.drain(..).try_for_each(|(key, value)| form.set(key, &value)).map_err(Error::msg)?;
        let mut options = form.options().map_err(Error::msg)?;
        if let Some(moves) = moves {
            let round = options.players().context("this game's links have no moves")?;
            round.opening = moves.split('/').map(str::parse).collect::<Result<_, _>>()?;
        }
        if let Some(name) = needed {
            let Options::Mines(mines::Options {
                source: Source::NoGuess { technique, .. }, ..
            }) = &mut options
            else {
                bail!("only a no-guess board has a technique");
            };
            *technique = Some(named(&name).context("there is no such technique")?);
        }
        options
    } else if let Some(text) = take("streamline") {
        let level = LevelFile {
            name: "a shared level".to_owned(),
            text: text.replace('/', "\n").replace('_', " ").into(),
        };
        Options::Streamline(streamline::Options::Files(vec![level]))
    } else {
        let rules = take("rules").map_or(Some(Rules::Modern), |rules| named(&rules));
        let source = match (take("id"), take("cells")) {
            (_, Some(cells)) => {
                Source::Board(cells.replace('/', "\n").parse::<Board>()?.to_string())
            }
            (id, None) => {
                Source::Id(id.context("it names no board")?.parse::<GameId>()?.to_string())
            }
        };
        Options::mines(rules.context("the rules must be modern, classic or strict")?, source)
    };
    ensure!(pairs.is_empty(), "it has an option that this game has not");
    options.check().map(|()| (options, seed))
}

/// The variant of an enum that has this name in JSON.
fn named<T: serde::de::DeserializeOwned>(name: &str) -> Option<T> {
    parse(&serde_json::to_string(name).ok()?)
}

/// `VALUE`, or `VALUE/ROUND` for a later game of its series.
fn read_seed(text: &str) -> Result<Seed> {
    let (value, round) = text.split_once('/').unwrap_or((text, "0"));
    let numbers = value.parse().ok().zip(round.parse::<u32>().ok());
    let (value, round) = numbers.context("the seed must be a whole number")?;
    Ok(Seed { value, round: round.into(), chosen: true })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wording::sentence;

    #[test]
    fn every_form_of_link_is_written_as_it_is_read() {
        for link in [
            "id=4x3:3,0,m8a1&rules=classic",
            "cells=-----/%7C1%2BO%7C/-----/&rules=strict",
            "streamline=1_3/0_0/0_2/___/",
            "game=mines&level=expert&rules=modern&board=daily&grade=any",
            "game=mines&level=expert&rules=modern&board=no-guess&grade=any&technique=1-2-1",
            "game=streamline&mode=campaign&number=7",
            "game=streamline&mode=daily",
            "game=mashup&opponent=friend&starter=you&size=5&line=4&moves=0,0/4,4",
            "game=deal&suit=hearts&cards=text&seed=9/2",
        ] {
            let link = link.replace(
                "3,0,m8a1",
                "4x3:3,0,u804".parse::<GameId>().unwrap().to_string().split_off(4).as_str(),
            );
            let (options, seed) = read(&link).unwrap();
            assert_eq!(write(&Setup { options, seed: seed.unwrap_or(Seed::new(None, 0)) }), link);
        }
    }

    #[test]
    fn a_link_of_another_program_opens_its_board() {
        let own = read("id=3x2:u84").unwrap();
        for link in ["b=32&m=gg", "?m=gg&b=32", "id=https%3A//a.example/%3Fb%3D32%26m%3Dgg"] {
            assert_eq!(read(link).unwrap(), own, "{link}");
        }
    }

    #[test]
    fn a_bad_link_says_what_is_wrong() {
        for (link, complaint) in [
            ("", "ID"),
            ("rules=classic", "names no board"),
            ("game=chess", "must be mines"),
            ("game=mines&seed=-1", "whole number"),
            ("game=mines&moves=0,0", "no moves"),
            ("game=tictactoe&moves=0,0/0,0", "taken"),
            ("id=4x3:u804&size=3", "an option"),
        ] {
            let said = sentence(&read(link).unwrap_err());
            assert!(said.contains(complaint), "{link}: {said}");
        }
    }
}
