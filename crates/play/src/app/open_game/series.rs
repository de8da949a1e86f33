//! Going from one game to the next, and back.
//!
//! Each level keeps its own unfinished game, so going to another level costs nothing. A restart
//! gives the old game up, but only at the first move, so that a slip of the finger loses nothing.

use anyhow::{Error, Result};

use super::OpenGame;
use crate::app::saved_table::SavedTable;
use crate::archive::Archive;
use crate::games::Setup;
use crate::log::Assist;
use crate::table::Table;
use crate::wording::sentence;
use crate::{Command, GameKey, Now, Options};

impl OpenGame {
    /// Begins the `next` game of the series, or says why there is none.
    pub(super) fn go_on_to(
        &mut self,
        next: Result<Options, &'static str>,
        archive: &mut Archive,
        now: Now,
    ) {
        let seed = self.table().setup().seed.next(self.fresh_seeds.next_u64());
        let next = next.map(|options| Setup { options, seed }).map_err(Error::msg);
        if let Err(error) = next.and_then(|setup| self.switch_to(setup, archive, now)) {
            self.say(&sentence(&error));
        }
    }

    fn switch_to(&mut self, setup: Setup, archive: &mut Archive, now: Now) -> Result<()> {
        let is_previous_level =
            self.previous.as_ref().is_some_and(|it| it.table.setup().is_same_level(&setup));
        if restarts(&setup, self.table()) || (is_previous_level && self.is_restarting()) {
            let next = SavedTable::new(setup, archive)?;
            self.put_aside_for(next, archive, now);
            return Ok(());
        }
        if is_previous_level {
            self.go_back(archive, now);
            return Ok(());
        }
        let unfinished = archive.latest_unfinished(&|other| other.is_same_level(&setup));
        match unfinished.and_then(|key| SavedTable::load(key, archive, now).ok()) {
            Some(saved) => {
                self.put_aside_for(saved, archive, now);
                self.say_that_it_goes_on();
            }
            None => self.put_aside_for(SavedTable::new(setup, archive)?, archive, now),
        }
        Ok(())
    }

    /// Shows `next`. The game that was on show can be gone back to, if it is unfinished.
    fn put_aside_for(&mut self, next: SavedTable, archive: &mut Archive, now: Now) {
        let old = self.replace(next, archive, now);
        let dropped = match old.table.is_unfinished() && old.table.is_worth_keeping() {
            true => self.previous.replace(old),
            false => Some(old),
        };
        if let Some(dropped) = dropped {
            dropped.close(archive);
        }
        let Some(previous) = &mut self.previous else { return };

        previous.set_date(now);
        // Time spent looking at the same board again is the player's, even after a pause.
        if shows_same_board(self.saved.table.setup(), &previous.table) {
            previous.table.resume(previous.time(now.steady));
        } else {
            previous.pause(now.steady);
        }
        archive.enqueue(previous.slot, &previous.table);
        let title = previous.table.view(0).title;
        self.say(&match self.is_restarting() {
            true => {
                format!("Playing here gives up your unfinished game ({title}). Back returns to it.")
            }
            false => format!("Your unfinished game is kept ({title}). Back returns to it."),
        });
    }

    pub fn say_that_it_goes_on(&mut self) {
        self.say("This is the game that you left unfinished at this level.");
    }

    pub(super) fn go_back(&mut self, archive: &mut Archive, now: Now) {
        let Some(previous) = self.previous.take() else {
            return self.say("There is no unfinished game to go back to.");
        };
        self.replace(previous, archive, now).close(archive);
        self.waiting.push_back((Command::Resume, now.steady));
    }

    /// Whether the first move here is going to give up the previous game.
    fn is_restarting(&self) -> bool {
        self.previous.as_ref().is_some_and(|old| restarts(self.table().setup(), &old.table))
    }

    /// After Again, the board on show has the mines of the previous game, which is still
    /// unfinished. So help with this board makes that game assisted too.
    pub(super) fn assist_game_with_same_board(
        &mut self,
        assist: Assist,
        archive: &mut Archive,
        now: Now,
    ) {
        if let Some(previous) = &mut self.previous
            && shows_same_board(self.saved.table.setup(), &previous.table)
        {
            previous.table.add_assist(assist, previous.time(now.steady));
            archive.enqueue(previous.slot, &previous.table);
        }
    }

    /// The key that a reload goes back to. While a restart has had no move, it is the old game's.
    pub fn key(&self, archive: &Archive) -> Option<GameKey> {
        let restarted = self.previous.as_ref().filter(|_| self.is_restarting());
        archive.key(restarted.unwrap_or(&self.saved).slot)
    }

    /// Stops the clock. A restart that has had no move is called off.
    pub fn leave(&mut self, archive: &mut Archive, now: Now) {
        if self.is_restarting() {
            self.go_back(archive, now);
        }
        self.waiting.clear();
        self.saved.pause(now.steady);
        if let Some(previous) = self.previous.take() {
            previous.close(archive);
        }
    }

    /// Queues the new events for the store. After the first move here, Back can no longer return to
    /// the previous game, so a restart gives that game up now.
    pub fn enqueue(&mut self, archive: &mut Archive, now: Now) {
        let is_restarting = self.is_restarting();
        match self.previous.take_if(|_| self.saved.table.is_worth_keeping()) {
            Some(previous) if is_restarting => previous.give_up(archive, now),
            Some(previous) => previous.close(archive),
            None => {}
        }
        archive.enqueue(self.saved.slot, &self.saved.table);
    }

    /// Puts `saved` on show, and returns the table that it replaces.
    fn replace(&mut self, saved: SavedTable, archive: &mut Archive, now: Now) -> SavedTable {
        let old = std::mem::replace(self, Self::new(saved, 0, archive, now));
        self.previous = old.previous;
        self.presence = old.presence;
        self.settings = old.settings;
        self.fresh_seeds = old.fresh_seeds;
        self.revision = old.revision + 1;
        self.round = old.round + 1;
        old.saved
    }
}

/// Whether a game with the `next` setup takes the place of the one at `table`.
fn restarts(next: &Setup, table: &Table) -> bool {
    next.is_same_level(table.setup()) || shows_same_board(next, table)
}

fn shows_same_board(next: &Setup, table: &Table) -> bool {
    table.game().same_board().as_ref() == Some(&next.options)
}
