//! From an address to its route. No other code takes an address apart.

use std::sync::Arc;

use parlor_history::{GameKey, PlayerKey, Selection};
use parlor_review::streamline::Way;
use parlor_review::{Recording, Sketch};
use parlor_session::{Seed, Setup};
use parlor_text::{Message, message};
use parlor_training::{Lesson, WinIn, theme_named};
use percent_encoding::percent_decode_str;

use super::{HistoryFilter, LONGEST_MEMO, LevelToReview, RoundToReview, Route};
use crate::finished::Games;
use crate::link;
use crate::words::Worded;

impl Route {
    /// Reads what follows the `#` of a page's address. That is a screen's address if it begins with
    /// a slash or is empty, and otherwise a link to a game.
    pub fn parse(address: &str) -> Result<Self, Message> {
        if let Some(text) = link::shared_text_in(address) {
            return Ok(read_shared(text));
        }
        let path = match address.strip_prefix('/') {
            Some(path) => path,
            None if address.is_empty() => "",
            None => return read_game(address),
        };
        let parts: Vec<&str> = path.trim_end_matches('/').split('/').collect();
        match parts[..] {
            [""] => Ok(Self::Home),
            ["settings"] => Ok(Self::Settings),
            ["install"] => Ok(Self::Install),
            ["statistics"] => Ok(Self::Statistics),
            ["campaign"] => Ok(Self::Campaign),

            ["play", ref link @ ..] => read_game(&link.join("/")),
            ["game"] => Ok(Self::UnsavedGame(None)),
            ["game", key] if let Some(key) = read_key(key) => Ok(Self::StoredGame(key)),

            // The replay of such a review is in the memo.
            ["review" | "race"] => Err(message!("route-review-closed")),
            ["review", key] if let Some(key) = read_key(key) => Ok(Self::StoredReview(key)),
            ["review", "after", given, ref link @ ..] if let Ok(given) = given.parse() => {
                read_round(&link.join("/"), given)
            }
            ["review", ref link @ ..] => read_round(&link.join("/"), 0),
            ["compare", letters, ref link @ ..] => read_way_through(letters, &link.join("/")),

            ["share"] => Ok(Self::Share(None)),
            ["race", key] if let Some(key) = read_key(key) => Ok(Self::StoredRace(key)),
            ["race", key, "review"] if let Some(key) = read_key(key) => {
                Ok(Self::StoredRaceReview(key))
            }

            ["train", ref rest @ ..] => read_training(rest).ok_or_else(no_such_place),
            ["progress", ref rest @ ..] => read_progress(rest).ok_or_else(no_such_place),

            ["analyse"] => Ok(Self::Analysis(None)),
            ["analyse", ref rows @ ..] => match rows.join("/").parse::<Sketch>() {
                Ok(sketch) => Ok(Self::Analysis(Some(sketch))),
                Err(error) => Err(error.message()),
            },
            ["edit"] => Ok(Self::Editor(None)),
            ["edit", ref link @ ..] => Ok(Self::Editor(Some(link::read_level(&link.join("/"))?))),
            _ => Err(no_such_place()),
        }
    }

    /// Reads a link or a game ID that was pasted, with whatever words came with it.
    pub fn parse_pasted(pasted: &str) -> Result<Self, Message> {
        match link::shared_text_in(pasted) {
            Some(text) => Ok(read_shared(text)),
            None => Self::parse(&link::address_in(pasted)?),
        }
    }

    /// The route of the link to finished games in a file's `bytes`, if the file has such a link.
    pub fn of_saved_link(bytes: &[u8]) -> Option<Self> {
        link::shared_text_in(&parlor_core::text::decode(bytes).ok()?).map(read_shared)
    }

    /// Reads a place that was named on the command line: a whole link, an address with no slash at
    /// its start, or what follows `train/` in an address.
    pub fn parse_place(place: &str) -> Result<Self, Message> {
        let place = place.rsplit("#/").next().unwrap_or_default();
        match place.split('/').next() {
            Some("train" | "progress" | "analyse" | "review" | "edit" | "compare" | "shared") => {
                Self::parse(&format!("/{place}"))
            }
            _ => Self::parse(&format!("/train/{place}")),
        }
    }

    /// Reads the address and the [memo](Self::memo) that a page has kept.
    pub fn parse_with_memo(address: &str, memo: Option<&str>) -> Result<Self, Message> {
        let memo = memo.filter(|memo| memo.len() <= LONGEST_MEMO);
        if address == "/review"
            && let Some(recording) = memo.and_then(read_recording)
        {
            return Ok(Self::MinesReview(recording.into()));
        }
        Ok(Self::parse(address)?.with_memo(memo))
    }

    /// Puts back what [`memo`](Self::memo) kept out of the address. A memo that cannot be read is
    /// passed over, since the address alone still opens the screen.
    #[must_use]
    pub fn with_memo(mut self, memo: Option<&str>) -> Self {
        let options = memo.and_then(|memo| serde_json::from_str(memo).ok());
        match &mut self {
            Self::UnsavedGame(game) => *game = options,
            Self::RoundReview(round) => round.next_round = options,
            Self::LevelReview(level) => level.another_try = options,
            Self::Share(games) => *games = memo.and_then(Games::from_memo).map(Arc::new),
            _ => {}
        }
        self
    }
}

fn no_such_place() -> Message {
    message!("route-no-such-place")
}

fn read_recording(memo: &str) -> Option<Recording> {
    serde_json::from_str(memo).ok().filter(Recording::is_possible)
}

fn read_key(part: &str) -> Option<GameKey> {
    part.parse().ok().map(GameKey)
}

fn read_player(part: &str) -> Option<PlayerKey> {
    Some(PlayerKey(percent_decode_str(part).decode_utf8().ok()?.into_owned()))
}

/// Reads what follows `/shared/`. The games in the text are read when the route is opened.
fn read_shared(text: String) -> Route {
    match text.split_once('/') {
        Some(("review", text)) => Route::SharedReview(text.to_owned()),
        Some(("race", text)) => Route::Race { text: text.to_owned(), is_own: false },
        Some(("ghost", text)) => Route::Race { text: text.to_owned(), is_own: true },
        _ => Route::Shared(text),
    }
}

fn read_game(link: &str) -> Result<Route, Message> {
    let (options, seed) = link::read(link).map_err(link::cannot_be_opened)?;
    Ok(Route::Play { options, seed })
}

fn read_round(link: &str, given_moves: usize) -> Result<Route, Message> {
    let (options, seed) = link::read(link)?;
    let round = options.round().ok_or_else(|| message!("route-not-a-round"))?;
    if given_moves > round.opening.len() {
        return Err(no_such_place());
    }
    let setup = Setup { options, seed: seed.unwrap_or(Seed::new(None, 0)) };
    Ok(Route::RoundReview(RoundToReview { setup, given_moves, next_round: None, shared_by: None }))
}

/// Reads a level, and a letter for each move through it. Every move must be possible.
fn read_way_through(letters: &str, link: &str) -> Result<Route, Message> {
    let level = link::read_level(link)?;
    let way = Way::from_letters(&level, letters).map_err(|error| error.message())?;
    Ok(Route::LevelReview(LevelToReview {
        level,
        moves: way.moves().to_vec(),
        another_try: None,
        shared_by: None,
    }))
}

/// Reads the parts of an address that follow `train`.
fn read_training(parts: &[&str]) -> Option<Route> {
    Some(match *parts {
        [] => Route::Train,
        ["learn"] => Route::Course,
        ["learn", name] => Route::Lesson(Lesson::named(name)?),
        ["puzzles"] => Route::Puzzles(None),
        ["puzzles", name] => Route::Puzzles(Some(theme_named(name)?)),
        ["themes"] => Route::Themes,
        ["games"] => Route::TechniqueGames,
        ["mistakes"] => Route::Mistakes(Vec::new()),
        ["storm"] => Route::Storm,
        ["lines"] => Route::WinIn(None),
        ["lines", length] => {
            let length = length.parse().ok().filter(|length| WinIn::LENGTHS.contains(length))?;
            Route::WinIn(Some(length))
        }
        _ => return None,
    })
}

/// Reads the parts of an address that follow `progress`.
fn read_progress(parts: &[&str]) -> Option<Route> {
    Some(match *parts {
        [] => Route::Progress(None),
        ["games", ref rest @ ..] => Route::History(HistoryFilter::read(rest)?),
        ["imports"] => Route::Imports(None),
        ["imports", player] => Route::Imports(Some(read_player(player)?)),
        ["delete", "game", key, ref list @ ..] => Route::Deletion {
            games: Selection::Game(read_key(key)?),
            list: HistoryFilter::read(list)?,
        },
        ["delete", "import", at] => Route::deletion(Selection::Import(at.parse().ok()?)),
        ["delete", "player", player] => Route::deletion(Selection::Player(read_player(player)?)),
        [board] => Route::Progress(Some(board.parse().ok()?)),
        _ => return None,
    })
}
