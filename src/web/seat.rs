//! A game that pages are playing. Its lock is never held during a search.

use std::sync::Mutex;

use anyhow::Result;
use parlor_core::{Budget, Cancel, Pos};
use serde::Deserialize;

use super::shelf::lock;
use crate::play::{Change, Command, Millis, Session, Task, Ticket, now};

pub struct Seat(Mutex<Play>);

pub struct Play {
    pub session: Session,
    /// Rises with each change, so that a page can tell an old answer from a new one.
    pub version: u64,
    /// The tab that last gave a command, and the version that this made.
    last_command: Option<(u64, u64)>,
    running: Option<(Ticket, Cancel)>,
    /// How many searches have been dropped, so that none delivers to the one that replaced it.
    dropped: u64,
}

/// A command, and when the page saw it.
#[derive(Clone, Copy, Deserialize)]
pub struct Timed {
    command: Command,
    at: Millis,
}

impl Seat {
    pub fn new(session: Session) -> Self {
        Self(Mutex::new(Play {
            session,
            version: 0,
            last_command: None,
            running: None,
            dropped: 0,
        }))
    }

    pub fn look<T>(&self, look: impl FnOnce(&Play) -> T) -> T {
        look(&lock(&self.0))
    }

    /// Whether another tab has played since `tab` saw the version `seen`.
    pub fn is_ahead_of(&self, tab: u64, seen: u64) -> bool {
        lock(&self.0).last_command.is_some_and(|(other, version)| other != tab && version > seen)
    }

    /// Carries out `commands` in order, and gives the cells that the last one changed.
    pub fn play(
        &self,
        tab: u64,
        commands: &[Timed],
        budget: &dyn Fn() -> Budget,
    ) -> Result<Vec<Pos>> {
        let mut change = Change::default();
        // Time spent laying the mines is not the player's.
        let mut not_before = 0;
        for &Timed { command, at } in commands {
            // A quick click waits for its turn, so that it is not lost.
            if matches!(command, Command::Play(_) | Command::Tap(_)) {
                self.search_while(Task::is_chance, None, budget);
            }
            let at = at.clamp(not_before, now());
            change = lock(&self.0).apply(tab, command, at)?;
            let began = now();
            if self.search_while(Task::holds_a_move, Some(at), budget) {
                not_before = at + (now() - began);
            }
        }
        // A board is dealt before it is first shown.
        if !self.look(|play| play.session.table().is_touched()) {
            self.search_while(Task::is_chance, None, budget);
        }
        Ok(change.cells)
    }

    /// Runs the table's tasks for as long as they are `wanted`, and says if there were any. With
    /// `from`, a result is timed as if its search had begun then.
    pub fn search_while(
        &self,
        wanted: fn(&Task) -> bool,
        from: Option<Millis>,
        budget: &dyn Fn() -> Budget,
    ) -> bool {
        let mut searched = false;
        loop {
            let mut play = lock(&self.0);
            let Some(task) = play.session.table().task().filter(wanted) else { return searched };
            let cancel = play.running.get_or_insert_with(|| (task.ticket, Cancel::new())).1.clone();
            let (dropped, began) = (play.dropped, now());
            drop(play);
            let finished = task.run(&mut budget().with_cancel(cancel));
            let mut play = lock(&self.0);
            if play.dropped == dropped {
                // A failure is in the view's message.
                let _ = play.session.deliver(finished, from.unwrap_or(began) + (now() - began));
                play.version += 1;
                play.drop_search();
            }
            searched = true;
        }
    }

    /// Takes in the moves that another Parlor has added to the game.
    pub fn catch_up(&self) {
        let mut play = lock(&self.0);
        if play.session.catch_up() {
            play.version += 1;
            play.drop_search();
        }
    }

    pub fn cancel(&self) {
        lock(&self.0).running.iter().for_each(|(_, cancel)| cancel.cancel());
    }
}

impl Play {
    fn apply(&mut self, tab: u64, command: Command, at: Millis) -> Result<Change> {
        let change = self.session.apply(command, at);
        self.version += 1;
        self.last_command = Some((tab, self.version));
        let wanted = self.session.table().task().map(|task| task.ticket);
        if self.running.as_ref().is_some_and(|&(ticket, _)| Some(ticket) != wanted) {
            self.drop_search();
        }
        change
    }

    fn drop_search(&mut self) {
        self.running.take().iter().for_each(|(_, cancel)| cancel.cancel());
        self.dropped += 1;
    }
}
