//! Finds the clicks with which a speed player opens a game.
//!
//! Such a player clicks a few cells without reading the board, to find an opening at once, and
//! starts a new game if one is a mine. That is a trade of wins for time, and not an oversight.

use parlor_core::{Pos, Size};
use rustc_hash::FxHashMap;

use super::Review;
use crate::Click;
use crate::replay::Action;

/// A player cannot act on a number that has been showing for less than this many milliseconds.
const REACTION_MILLIS: u64 = 400;

/// No hand clicks twice within this many milliseconds, so such clicks come from a program.
const QUICKEST_HAND_MILLIS: u64 = 30;

/// Follows the start of a game.
pub(super) struct Opening {
    size: Size,
    /// When the game's first cell was uncovered.
    began_at: Option<u64>,
    latest_click_at: Option<u64>,
    /// When each cell was uncovered.
    shown_at: FxHashMap<Pos, u64>,
    is_over: bool,
}

impl Opening {
    /// A game that `has_begun` before its first action has no opening.
    pub fn new(size: Size, has_begun: bool) -> Self {
        Self {
            size,
            began_at: None,
            latest_click_at: None,
            shown_at: FxHashMap::default(),
            is_over: has_begun,
        }
    }

    /// Takes note of an `action` that has `changed` some cells.
    pub fn observe(&mut self, action: Action, changed: &[Pos]) {
        if self.is_over || changed.is_empty() {
            return;
        }
        if let Click::Open(_) = action.click() {
            let is_first = self.began_at.is_none();
            self.began_at.get_or_insert(action.millis());
            self.shown_at.extend(changed.iter().map(|&cell| (cell, action.millis())));
            // With half of the board open, there is no opening left to look for.
            let is_half_open = 2 * self.shown_at.len() >= self.size.area();
            self.is_over = is_half_open || !(is_first || self.is_in_time(action));
            self.latest_click_at = Some(action.millis());
        } else {
            // A flag or a chord shows that the player has started to read the board.
            self.is_over = self.began_at.is_some();
        }
    }

    /// Whether `action` opens a cell that touches no number that the player had time to read.
    pub fn is_blind(&self, action: Action) -> bool {
        let Click::Open(cell) = action.click() else { return false };
        let was_readable = |near: Pos| {
            self.shown_at
                .get(&near)
                .is_some_and(|&at| action.millis().saturating_sub(at) >= REACTION_MILLIS)
        };
        !self.is_over && self.is_in_time(action) && !self.size.neighbours(cell).any(was_readable)
    }

    /// Whether `action` is early enough for the opening, and slow enough for a person.
    fn is_in_time(&self, action: Action) -> bool {
        let since = |earlier: Option<u64>| Some(action.millis().saturating_sub(earlier?));
        since(self.began_at).is_some_and(|millis| millis <= Review::OPENING_MILLIS)
            && since(self.latest_click_at).is_some_and(|millis| millis >= QUICKEST_HAND_MILLIS)
    }
}
