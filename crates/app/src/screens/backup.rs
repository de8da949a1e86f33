//! How many of the player's games are in no export. The menu, the settings and the guide to
//! installing all show this.

use parlor_session::{DAY, Millis};
use parlor_text::{Message, message};
use serde::Serialize;

use crate::context::Context;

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
    pub(super) fn load(context: &mut Context) -> Self {
        let backup = context.archive.backup();
        Self {
            games: context.archive.games().count(),
            unexported_games: backup.newer_games,
            last_export: backup.at,
            summary: summary(backup.at, backup.newer_games, context.now.date),
        }
    }
}

/// The sentence gives the backup's age and not its date, because only the page knows the player's
/// time zone.
fn summary(last_export: Option<Millis>, newer_games: usize, date: Millis) -> Message {
    let Some(last_export) = last_export else { return message!("backup-none") };
    let days = date.saturating_sub(last_export) / DAY;
    match newer_games {
        0 => message!("backup-complete", days = days),
        games => message!("backup-incomplete", days = days, games = games),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_summary_has_the_age_of_the_last_export_and_the_games_played_since() {
        assert_eq!(summary(None, 3, DAY).to_string(), "You have made no backup yet.");
        assert_eq!(
            summary(Some(DAY - 1), 0, DAY).to_string(),
            "Your last backup was less than a day ago."
        );
        assert_eq!(
            summary(Some(DAY), 1, 4 * DAY).to_string(),
            "Your last backup was 3 days ago. It lacks 1 newer game."
        );
    }
}
