//! The reviews that front ends have open.

use anyhow::{Context, Result};

use super::{App, OpenId, ReviewRequest};
use crate::job::{Found, Work};
use crate::review::{Recording, Report};
use crate::wording::sentence;
use crate::{Failure, Job};

impl App {
    /// The address of the room that reviews an open game. Mines has none, but a [`Recording`].
    pub fn review_room(&self, id: OpenId) -> Option<String> {
        let table = self.game(id).ok()?.table();
        table.game().review_room(table.setup().seed)
    }

    pub fn recording(&mut self, of: ReviewRequest) -> Result<Recording> {
        match of {
            ReviewRequest::Open(id) => Recording::of_table(self.game(id)?.table()),
            ReviewRequest::Stored(key) => {
                let game = Recording::of_table(&self.archive.load(key)?)?;
                Ok(game.with_usual_encoding(self.encoding()))
            }
        }
    }

    /// Opens a review. Its outline is there at once, and jobs fill in the rest.
    pub fn review(&mut self, recording: Recording) -> Result<OpenId> {
        let (outline, id) = (recording.outline()?, self.next_id());
        self.reviews
            .push(id, outline)
            .into_iter()
            .for_each(|(oldest, _)| self.scheduler.stop(oldest));
        self.scheduler.start(id, None, || Job(Work::Review(recording.into()).into()));
        Ok(id)
    }

    pub fn report(&mut self, id: OpenId) -> Result<&Report> {
        self.reviews.get(&id).context("that review is no longer open here")
    }

    pub fn close_review(&mut self, id: OpenId) {
        self.reviews.pop(&id);
        self.scheduler.stop(id);
    }

    pub(super) fn fill_in(&mut self, id: OpenId, found: Result<Found, Failure>) {
        let Some(report) = self.reviews.peek_mut(&id) else { return };
        match found {
            Ok(Found::Report(judged)) => {
                *report = *judged;
                if let Some(layout) = report.to_solve() {
                    self.scheduler.start(id, None, || Job(Work::FewestClicks(layout).into()));
                }
            }
            Ok(Found::Solution(solution)) => report.add_solution(solution),
            Ok(_) => {}
            Err(failure) => {
                report.summary.conclusion +=
                    &sentence(&format!(" The review is not complete: {failure}"));
            }
        }
    }
}
