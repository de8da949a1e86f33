//! Whether anybody is at a game. A host or a page can end without a word, so while a clock runs,
//! the store is told at every beat that the board is still on show.

use anyhow::{Context, Result};

use super::{App, GAME_CLOSED, OpenId};
use crate::{Millis, Now};

/// A beat is the time between two saves of a running clock. The page's `BEAT_MS` must match it.
pub const BEAT: Millis = 1000;
/// A page that has missed its beats for this long is taken to be closed.
const SILENCE: Millis = 10 * BEAT;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    /// A front end in this process, which is at its game until it says that it has left.
    Here,
    /// A page, with the steady time at which it was last heard from.
    Page(Millis),
    Left,
}

impl App {
    /// Whether the host is to call [`beat`](Self::beat) for a front end in its process.
    pub fn needs_beats(&self) -> bool {
        self.games.iter().any(|(_, game)| game.presence == Presence::Here && game.is_timing())
    }

    pub fn beat(&mut self, now: Now) {
        for (_, game) in self.games.iter().filter(|(_, game)| game.presence == Presence::Here) {
            game.mark_seen(&mut self.archive, now);
        }
    }

    /// Leaves every game, as the program ends.
    pub fn leave_all(&mut self, now: Now) {
        self.pause_for_silent_pages(now);
        for id in Vec::from_iter(self.games.iter().map(|(&id, _)| id)) {
            // It cannot fail for a game that is open.
            let _ = self.leave(id, now);
        }
    }

    /// Notes that the game's page has just sent a request. A closing page sends its requests in no
    /// fixed order, so a move may arrive after `Leave`. The game then stays left.
    pub(super) fn hear_from_page(&mut self, id: OpenId, now: Now) -> Result<()> {
        let game = self.games.get_mut(&id).context(GAME_CLOSED)?;
        if game.presence == Presence::Left {
            return self.leave(id, now);
        }
        game.presence = Presence::Page(now.steady);
        Ok(())
    }

    pub(super) fn beat_of_page(&mut self, id: OpenId, now: Now) -> Result<()> {
        self.hear_from_page(id, now)?;
        self.games.peek(&id).context(GAME_CLOSED)?.mark_seen(&mut self.archive, now);
        Ok(())
    }

    /// Stops the clocks of pages that have gone without a word, at the first beat that they missed.
    pub(super) fn pause_for_silent_pages(&mut self, now: Now) {
        let mut silent = Vec::new();
        for (&id, game) in &self.games {
            if let Presence::Page(heard) = game.presence
                && heard + SILENCE < now.steady
                && game.is_timing()
            {
                silent.push((id, Now { steady: heard + BEAT, ..now }));
            }
        }
        for (id, missed) in silent {
            // The page may only have stalled, so it is not taken to have left.
            let _ = self.change(id, now, |game, archive| game.leave(archive, missed));
        }
    }
}
