//! How many of the player's games are in no export. The menu, the settings and the guide to
//! installing all show this.

use parlor_history::Archive;
use parlor_session::Millis;
use parlor_text::{Date, Message, message};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BackupModel {
    /// How many games are stored, finished or not.
    pub games: usize,
    /// How many of the stored games are in no export.
    pub unexported_games: usize,
    /// When the last export was made, or `None` if there has been no export.
    pub last_export: Option<Millis>,
    /// A sentence on the last export and the games that are missing from that export.
    pub summary: Message,
}

impl BackupModel {
    pub(super) fn load(archive: &mut Archive) -> Self {
        let backup = archive.backup();
        Self {
            games: archive.games().count(),
            unexported_games: backup.newer_games,
            last_export: backup.at,
            summary: summary(backup.at, backup.newer_games),
        }
    }
}

fn summary(last_export: Option<Millis>, newer_games: usize) -> Message {
    match last_export.map(Date::of_moment) {
        None => message!("backup-none"),
        Some(date) if newer_games == 0 => message!("backup-complete", date = date),
        Some(date) => message!("backup-incomplete", date = date, games = newer_games),
    }
}

#[cfg(test)]
mod tests {
    use parlor_session::DAY;

    use super::summary;

    #[test]
    fn the_summary_has_the_date_of_the_last_export_and_the_games_played_since() {
        assert_eq!(summary(None, 3).to_string(), "You have made no backup yet.");
        assert_eq!(summary(Some(DAY), 0).to_string(), "Your last backup was on 1970-01-02.");
        assert_eq!(
            summary(Some(DAY), 1).to_string(),
            "Your last backup was on 1970-01-02, and lacks 1 newer game."
        );
    }
}
