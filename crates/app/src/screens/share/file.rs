//! A finished game as a file. A game of Mines is a RAWVF replay, which other programs read too. Any
//! game that RAWVF cannot hold is a text with the game's link in it.

use parlor_mines::Rules;
use parlor_review::Recording;
use parlor_session::Options;
use parlor_text::Message;

use super::card;
use crate::finished::{FinishedGame, Games};
use crate::link;
use crate::words::Worded;

/// The most characters of a player's name in the name of a file.
const LONGEST_NAME: usize = 24;

/// The file's name without its extension, such as `mines-Ada`.
pub fn stem(games: &Games, own_name: &str) -> String {
    let mut stem = link::game_name(games.all()[0].session.setup().options.kind()).to_owned();
    for game in games.all() {
        // Letters and digits mean nothing to any file system or shell.
        let name = game.player.name(own_name);
        let letters = name.chars().filter(|letter| letter.is_alphanumeric());
        let letters: String = letters.take(LONGEST_NAME).collect();
        if !letters.is_empty() {
            stem = format!("{stem}-{letters}");
        }
    }
    stem
}

/// The file's extension, or `None` if the games have no file.
pub fn extension(games: &Games, has_link: bool) -> Option<&'static str> {
    match game_for_rawvf(games) {
        Some(_) => Some("rawvf"),
        None => has_link.then_some("txt"),
    }
}

pub fn contents(games: &Games, own_name: &str) -> Result<Vec<u8>, Message> {
    let Some(game) = game_for_rawvf(games) else {
        let text = format!("{}\n#{}\n", card::line(games, own_name), games.address(own_name)?);
        return Ok(text.into_bytes());
    };
    let recording = Recording::of_session(&game.session).map_err(|error| error.message())?;
    recording.with_player(&game.player.name(own_name)).to_rawvf().map_err(|error| error.message())
}

fn game_for_rawvf(games: &Games) -> Option<&FinishedGame> {
    let Games::One(game) = games else { return None };
    let Options::Mines(options) = &game.session.setup().options else { return None };
    // Zeros spread in a RAWVF replay, and under strict rules they do not.
    (options.rules != Rules::Strict).then_some(game)
}
