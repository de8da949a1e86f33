//! The statistics of the finished games: their totals and the latest wins.

use parlor_session::{Kind, Millis};
use serde::{Deserialize, Serialize};

use super::{Archive, Filter};
use crate::json;
use crate::storage::Sort;
use crate::subject::Variant;
use crate::totals::Totals;

/// What the archive's finished games add up to.
pub struct Results<'a> {
    pub(super) archive: &'a mut Archive,
}

/// A [`Variant`] that the statistics can show, and how many finished games it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayedVariant {
    pub variant: Variant,
    /// Every finished game, including assisted games and other people's replays.
    pub games: usize,
    /// The user's own unassisted games.
    pub own_unassisted: usize,
}

/// The user's latest unassisted wins of one variant of Mines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RecentWins {
    /// `None` if the stored variant is damaged.
    pub variant: Option<Variant>,
    /// Oldest first.
    pub times: Vec<Millis>,
}

impl Results<'_> {
    pub fn totals(&mut self) -> Totals {
        Totals::from_rows(&self.archive.read(|storage| storage.totals()))
    }

    /// Whether the user has finished any game of Mines, here or in an imported replay.
    pub fn has_played_mines(&mut self) -> bool {
        let filter = Filter { kind: Some(Kind::Mines), own: true, ..Filter::default() }.to_stored();
        !self.archive.read(|storage| storage.results(&filter, Sort::default(), 0, 1)).is_empty()
    }

    /// The variants that have finished games, smallest board first.
    pub fn variants(&mut self) -> Vec<PlayedVariant> {
        let mut variants = Vec::new();
        for board in self.totals().boards() {
            let variant = board.variant;
            let unassisted = board.results.unassisted.played as usize;
            // The totals of an imported variant count every player's replays.
            let own_unassisted = if variant.imported {
                let filter = Filter {
                    variant: Some(variant),
                    unassisted: true,
                    own: true,
                    ..Filter::default()
                };
                self.archive.past().count(&filter)
            } else {
                unassisted
            };
            let games = unassisted + board.results.assisted.played as usize;
            variants.push(PlayedVariant { variant, games, own_unassisted });
        }
        variants.sort_by_key(|played| {
            let level = played.variant.level;
            (level.size().width() * level.size().height(), level.mines())
        });
        variants
    }

    /// The times of at most `most` unassisted wins of Mines, all of the same variant as the user's
    /// latest such win. `None` if there is no such win.
    pub fn recent_wins(&mut self, most: u32) -> Option<RecentWins> {
        let kind = json::name_of(Kind::Mines);
        let wins = self.archive.read(|storage| storage.latest_wins(&kind, most));
        Some(RecentWins {
            variant: wins.first()?.variant.as_deref().and_then(json::read),
            times: wins.iter().rev().map(|win| win.score.max(0).cast_unsigned()).collect(),
        })
    }

    /// The first level of the campaign that has not been passed, counted from 1. `None` once every
    /// level has been passed.
    pub fn first_level_not_passed(&mut self) -> Option<usize> {
        self.totals().campaign.iter().find(|level| !level.passed).map(|level| level.level)
    }
}
