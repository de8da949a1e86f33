//! A room that only shows what is stored, and studies the games that it has yet to count.

use super::{Block, Desk, Done, Panel, Room, Task};
use crate::Failure;
use crate::wording::counted;

/// The games in one task. The first is small, so that the latest games show at once.
const FIRST_BATCH: u32 = 4;
const LARGEST_BATCH: u32 = 64;

pub struct Overview<F> {
    draw: F,
    backlog: Backlog,
}

impl<F: Fn(&mut Desk) -> Panel + Send + 'static> Overview<F> {
    pub fn open(draw: F) -> Box<dyn Room> {
        Box::new(Self { draw, backlog: Backlog::default() })
    }
}

impl<F: Fn(&mut Desk) -> Panel + Send> Room for Overview<F> {
    fn panel(&mut self, desk: &mut Desk) -> Panel {
        let mut panel = (self.draw)(desk);
        let left = desk.archive.read(|storage| storage.count_unstudied());
        if left > 0 && !self.backlog.has_failed {
            panel.is_waiting = left <= FIRST_BATCH as usize;
            let text = format!("Still going over {}, from the latest.", counted(left, "game"));
            panel.blocks.push(Block::new("", &text, Vec::new()));
        }
        panel
    }

    fn task(&mut self, desk: &mut Desk) -> Option<Task> {
        self.backlog.task(desk)
    }

    fn take(&mut self, done: Result<Done, Failure>, desk: &mut Desk) {
        self.backlog.take(done, desk);
    }
}

/// The finished games of Mines that have no study yet.
pub struct Backlog {
    batch: u32,
    has_failed: bool,
}

impl Default for Backlog {
    fn default() -> Self {
        Self { batch: FIRST_BATCH, has_failed: false }
    }
}

impl Backlog {
    pub fn task(&mut self, desk: &mut Desk) -> Option<Task> {
        let batch = if self.has_failed { 0 } else { self.batch };
        let games = desk.archive.read(|storage| storage.unstudied(batch));
        (!games.is_empty()).then_some(Task::Study(games))
    }

    pub fn take(&mut self, done: Result<Done, Failure>, desk: &mut Desk) {
        match done {
            Ok(Done::Studies(studies)) => {
                self.has_failed = !desk.archive.keep_studies(&studies);
                self.batch = LARGEST_BATCH.min(2 * self.batch);
            }
            _ => (self.has_failed, self.batch) = (self.batch == 1, 1),
        }
    }
}
