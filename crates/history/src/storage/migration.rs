//! The facts about a game that the migration to store version 4 needs. A storage knows no rules, so
//! the game is replayed here to find them.

use super::{CountRow, EventRow, PlayerKey, StoredGame, encoding};
use crate::json;
use crate::subject::Variant;

/// What the migration writes for one game: its log, and the values found by replaying the log.
#[derive(Default)]
pub struct Description {
    /// The log without the moves off the board, which stores before version 4 kept.
    pub events: Vec<EventRow>,
    pub day: Option<u64>,
    pub player: Option<PlayerKey>,
    pub layout: Option<String>,
    pub speed: Option<f64>,
    pub efficiency: Option<f64>,
    pub counts: Vec<CountRow>,
}

/// Replays `game` to describe it. A game that cannot be replayed keeps its events, and is counted
/// as far as its stored `ending` and `variant` allow.
pub fn describe(game: StoredGame, ending: Option<&str>, variant: Option<&str>) -> Description {
    let Ok(session) = encoding::restore(&game) else {
        let counts = counts_of_damaged_game(ending, variant);
        return Description { events: game.events, counts, ..Description::default() };
    };
    let has_every_event = session.log().len() == game.events.len();
    let header = encoding::header(&session);
    let mut description = Description {
        events: if has_every_event { game.events } else { encoding::events(session.log()) },
        day: header.day,
        player: header.player,
        ..Description::default()
    };
    if let Some(result) = encoding::result(&session) {
        description.layout = result.layout;
        description.speed = result.speed;
        description.efficiency = result.efficiency;
        description.counts = result.counts;
    }
    description
}

fn counts_of_damaged_game(ending: Option<&str>, variant: Option<&str>) -> Vec<CountRow> {
    let (Some(ending), Some(variant)) = (ending, variant.and_then(json::read::<Variant>)) else {
        return Vec::new();
    };
    let count_row = |subject| CountRow { subject: json::write(subject), ending: ending.to_owned() };
    variant.subjects().iter().map(count_row).collect()
}
