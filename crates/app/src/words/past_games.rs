//! Finished games in a few words, and the players of imported replays.

use parlor_history::{PastGame, Player, Score};
use parlor_session::Ending;
use parlor_text::{Argument, Message, message};

use super::Worded;

/// A time with its unit, or a number of moves.
impl Worded for Score {
    fn message(&self) -> Message {
        match *self {
            Self::Time(millis) => message!("seconds", seconds = Argument::seconds(millis, 3)),
            Self::Moves(moves) => message!("history-moves", count = moves),
        }
    }
}

/// How a game ended, with its score, as in `Won in 9.000 s`.
pub fn game_outcome(game: &PastGame) -> Message {
    let score = game.score.message();
    match game.ending {
        Ending::Won => message!("history-won-in", score = score),
        Ending::Lost => message!("history-lost-after", score = score),
        Ending::Drawn => message!("history-drawn-after", score = score),
    }
}

/// What was played, by whom if the game was imported, and whether with help. The date is left out,
/// because each front end writes dates in its own time zone.
pub fn game_details(game: &PastGame) -> Vec<Message> {
    let mut details = vec![match game.variant {
        Some(variant) => variant.message(),
        None => game.kind.message(),
    }];
    match game.player.as_deref() {
        Some("") => details.push(message!("history-with-no-name")),
        Some(name) => details.push(message!("history-by", name = name)),
        None => {}
    }
    if game.assisted {
        details.push(message!("history-assisted"));
    }
    details
}

/// The name of a replay's player as a heading, even if the replay gives no name.
pub fn player_heading(name: &str) -> Message {
    if name.is_empty() { message!("imports-no-name") } else { Message::of(name) }
}

/// Asks the user whether the games of `player` are their own.
pub fn ownership_question(player: &Player) -> Message {
    match player.name.as_str() {
        "" => message!("imports-question-no-name", games = player.games),
        name => message!("imports-question", games = player.games, name = name),
    }
}
