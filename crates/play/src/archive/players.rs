//! The players of imported replays.

use parlor_mines::replay::Encoding;

use super::{Archive, rows};
use crate::settings;
use crate::storage::PlayerRow;
use crate::wording::counted;

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// The name as the storage has it.
    pub(crate) key: String,
    /// The name as it is shown. It may be empty.
    pub name: String,
    /// Whether the user has said that this is them. `None` until they have been asked.
    pub is_own: Option<bool>,
    pub games: usize,
}

impl Player {
    /// The games, in words: `the 3 games by “Ada”`.
    pub fn games_by(&self) -> String {
        let games = if self.games == 1 { "game".to_owned() } else { counted(self.games, "game") };
        format!("the {games} {}", by(&self.name))
    }

    pub fn question(&self) -> String {
        let verb = if self.games == 1 { "Is" } else { "Are" };
        format!("{verb} {} yours?", self.games_by())
    }
}

pub fn all(archive: &mut Archive) -> Vec<Player> {
    let usual = usual_encoding(archive);
    let player = |row: PlayerRow| {
        let setup = rows::setup(&row.latest_setup).ok();
        let game = setup.as_ref().and_then(|setup| rows::imported(&setup.options));
        let name = game.map(|game| game.player.shown(game.encoding().unwrap_or(usual)));
        Player {
            key: row.player,
            name: name.unwrap_or_default(),
            is_own: row.is_own,
            games: row.games,
        }
    };
    archive.read(|storage| storage.players()).into_iter().map(player).collect()
}

pub fn usual_encoding(archive: &mut Archive) -> Encoding {
    let settings = archive.read(|storage| storage.settings());
    let label = settings.into_iter().find(|(key, _)| key == settings::ENCODING);
    label.and_then(|(_, label)| label.parse().ok()).unwrap_or_default()
}

/// The words that name a replay's player: `by “Ada”`, or `with no name`.
pub fn by(name: &str) -> String {
    if name.is_empty() { "with no name".to_owned() } else { format!("by “{name}”") }
}
