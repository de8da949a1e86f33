//! The facts about a game that the migration to store version 4 needs. A storage knows no rules, so
//! the game is replayed here to find them.

use super::{CountRow, EventRow, PlayerKey, StoredGame, encoding};
use crate::json;
use crate::subject::Variant;

/// What the migration writes for one game: its log, and the values found by replaying the log.
pub struct Description {
    /// The log without the moves off the board, which stores before version 4 kept.
    pub events: Vec<EventRow>,
    pub player: Option<PlayerKey>,
    pub layout: Option<String>,
    pub counts: Vec<CountRow>,
}

/// Replays `game` to describe it. A game that cannot be replayed keeps its events, and is counted
/// as far as its stored `ending` and `variant` allow.
pub fn describe(game: StoredGame, ending: Option<&str>, variant: Option<&str>) -> Description {
    let Ok(session) = encoding::restore(&game) else {
        let counts = counts_of_damaged_game(ending, variant);
        return Description { events: game.events, player: None, layout: None, counts };
    };
    let has_every_event = session.log().len() == game.events.len();
    let result = encoding::result(&session);
    Description {
        events: if has_every_event { game.events } else { encoding::events(session.log()) },
        player: encoding::header(&session).player,
        layout: result.as_ref().and_then(|result| result.layout.clone()),
        counts: result.map(|result| result.counts).unwrap_or_default(),
    }
}

fn counts_of_damaged_game(ending: Option<&str>, variant: Option<&str>) -> Vec<CountRow> {
    let (Some(ending), Some(variant)) = (ending, variant.and_then(json::read::<Variant>)) else {
        return Vec::new();
    };
    let count_row = |subject| CountRow { subject: json::write(subject), ending: ending.to_owned() };
    variant.subjects().iter().map(count_row).collect()
}
