//! From a link to the game that it opens.

use anyhow::{Context, Error, Result, bail, ensure};
use parlor_core::text::printable;
use parlor_mines::formats::GameId;
use parlor_mines::{Board, Rules};
use percent_encoding::percent_decode_str;

use crate::archive::rows::parse;
use crate::games::Seed;
use crate::games::mines::{self, Source};
use crate::games::streamline::{self, LevelFile};
use crate::menu::{Form, usual};
use crate::{Kind, Options};

/// Whether `link` has the keys of other programs' links.
pub(super) fn is_foreign(link: &str) -> bool {
    link.split(['?', '&']).any(|pair| pair.starts_with("m=") || pair.starts_with("analysis="))
}

/// The game that `link` opens, and its seed if it has one. Every option in it is either followed
/// or refused, so that it never opens some other board.
pub fn read(link: &str) -> Result<(Options, Option<Seed>)> {
    let mut pairs = Pairs::of(link)?;
    if is_foreign(link) {
        let id = link.parse::<GameId>()?.to_string();
        return Ok((Options::mines(pairs.take_rules()?, Source::Id(id)), None));
    }
    let seed = pairs.take("seed").map(|text| read_seed(&text)).transpose()?;
    let options = if let Some(game) = pairs.take("game") {
        let kind = named(&game)
            .context("the game must be mines, streamline, tictactoe, mashup or deal")?;
        read_game(kind, &mut pairs)?
    } else if let Some(text) = pairs.take("streamline") {
        let level = LevelFile {
            name: "a shared level".to_owned(),
            text: text.replace('/', "\n").replace('_', " ").into(),
        };
        Options::Streamline(streamline::Options::Files(vec![level]))
    } else if let Some(cells) = pairs.take("cells") {
        let board = cells.replace('/', "\n").parse::<Board>()?.to_string();
        Options::mines(pairs.take_rules()?, Source::Board(board))
    } else {
        let id = pairs.take("id").context("it names no board")?.parse::<GameId>()?.to_string();
        Options::mines(pairs.take_rules()?, Source::Id(id))
    };
    if let Some((key, _)) = pairs.0.first() {
        bail!("this game has no option called {}", printable(key));
    }
    ensure!(seed.is_none() || takes_seed(&options), "a seed cannot change the board that it names");
    options.check().map(|()| (options, seed))
}

/// Reads a link that names a game from the menu. Its `pairs` fill in that game's form.
fn read_game(kind: Kind, pairs: &mut Pairs) -> Result<Options> {
    let (moves, technique) = (pairs.take("moves"), pairs.take("technique"));
    let mut form = Form::new(&usual(kind));
    // As on the command line, these options imply the choice that they belong to.
    if kind == Kind::Mines {
        if ["width", "height", "mines"].into_iter().all(|key| pairs.has(key)) {
            form.set("level", "custom").map_err(Error::msg)?;
        }
        if technique.is_some() || pairs.get("grade").is_some_and(|grade| grade != "any") {
            form.set("board", "no-guess").map_err(Error::msg)?;
        }
    }
    let fields = std::mem::take(&mut pairs.0);
    for (key, value) in &fields {
        ensure!(form.has(key), "this game has no option called {}", printable(key));
        form.set(key, value).map_err(Error::msg)?;
    }
    let mut options = form.options().map_err(Error::msg)?;
    check_that_all_fit(&fields, &options)?;

    if let Some(moves) = moves {
        let round = options.players().context("this game's links have no moves")?;
        round.opening = moves.split('/').map(str::parse).collect::<Result<_, _>>()?;
    }
    if let Some(name) = technique {
        let Options::Mines(mines::Options { source: Source::NoGuess { technique, .. }, .. }) =
            &mut options
        else {
            bail!("only a no-guess board has a technique");
        };
        *technique = Some(named(&name).context("there is no such technique")?);
    }
    Ok(options)
}

/// Refuses a field that `options` have dropped or changed, because another field rules it out.
fn check_that_all_fit(fields: &[(String, String)], options: &Options) -> Result<()> {
    let form = Form::new(options);
    for (key, asked) in fields {
        let (asked, got) = (asked.trim(), form.value(key));
        let is_same_number = asked.parse::<usize>().is_ok_and(|number| got.parse() == Ok(number));
        // A custom level of a standard size is that standard level.
        if asked.eq_ignore_ascii_case(got) || is_same_number || asked.eq_ignore_ascii_case("custom")
        {
            continue;
        }
        let needs = match (options.kind(), key.as_str()) {
            (Kind::Mines, "width" | "height" | "mines") => {
                "it needs level=custom, or all of width, height and mines"
            }
            (Kind::Mines, _) => {
                "a no-guess or daily board cannot have strict rules, and only they have a grade"
            }
            (Kind::Streamline, "number") => "it needs mode=campaign",
            (Kind::Streamline, _) => "it needs mode=random",
            (_, "strength") => "it needs opponent=computer",
            _ => "a line cannot be longer than the board's side",
        };
        bail!("its {key}={} does not fit the other options: {needs}", printable(asked));
    }
    Ok(())
}

/// Whether chance has any part in the game that `options` begin.
fn takes_seed(options: &Options) -> bool {
    match options {
        Options::Mines(mines) => matches!(mines.source, Source::Random(_) | Source::NoGuess { .. }),
        Options::Streamline(level) => matches!(level, streamline::Options::Random { .. }),
        _ => true,
    }
}

/// The keys of a link that have yet to be read, each with its value.
struct Pairs(Vec<(String, String)>);

impl Pairs {
    /// A part with no key is a game ID.
    fn of(link: &str) -> Result<Self> {
        let mut pairs = Self(Vec::new());
        for part in link.split('&').filter(|part| !part.is_empty() || link.is_empty()) {
            let (key, value) = part.split_once('=').unwrap_or(("id", part));
            let value = percent_decode_str(value).decode_utf8_lossy().into_owned();
            match pairs.get(key) {
                Some(earlier) => ensure!(earlier == value, "it gives {} twice", printable(key)),
                None => pairs.0.push((key.to_owned(), value)),
            }
        }
        Ok(pairs)
    }

    fn get(&self, wanted: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == wanted).map(|(_, value)| value.as_str())
    }

    fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    fn take(&mut self, wanted: &str) -> Option<String> {
        let place = self.0.iter().position(|(key, _)| key == wanted)?;
        Some(self.0.remove(place).1)
    }

    fn take_rules(&mut self) -> Result<Rules> {
        let rules = self.take("rules").map_or(Some(Rules::Modern), |rules| named(&rules));
        rules.context("the rules must be modern, classic or strict")
    }
}

/// The variant of an enum that has this name in JSON.
fn named<T: serde::de::DeserializeOwned>(name: &str) -> Option<T> {
    parse(&serde_json::to_string(name).ok()?)
}

/// Reads a seed such as `42`. With a round after it, as in `42/3`, it names a later game among
/// those that the seed deals.
fn read_seed(text: &str) -> Result<Seed> {
    let (value, round) = text.split_once('/').unwrap_or((text, "0"));
    let numbers = value.parse().ok().zip(round.parse::<u32>().ok());
    let (value, round) = numbers.context("the seed must be a whole number")?;
    Ok(Seed { value, round: round.into(), chosen: true })
}
