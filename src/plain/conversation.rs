//! What every screen of the line-by-line front end works with.

use std::time::Duration;

use anyhow::Result;
use parlor_app::Shown;
use parlor_text::Message;

use super::Console;
use crate::host::Host;
use crate::io::warn;
use crate::navigator::{Navigator, Trail};

/// A wait for a job is renewed after this long. The job's own time limit is what ends it.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

pub struct Conversation<'a> {
    pub console: &'a mut Console,
    host: &'a Host,
    trail: Trail,
}

impl<'a> Conversation<'a> {
    pub fn new(console: &'a mut Console, host: &'a Host) -> Self {
        Self { console, host, trail: Trail::default() }
    }

    /// The screen on show, or `None` once the player has left the last screen.
    pub fn top(&self) -> Option<&Shown> {
        self.trail.top()
    }

    pub fn navigate<T>(&mut self, go: impl FnOnce(&mut Navigator) -> T) -> T {
        self.host.with(|app, now| go(&mut self.trail.navigator(app, now)))
    }

    pub fn back(&mut self) -> Result<()> {
        Ok(self.navigate(|navigator| navigator.back())?)
    }

    /// Waits until the screen on show has what it needs, since a printed line cannot be changed.
    pub fn settle(&mut self) -> Result<(), Message> {
        self.navigate(|navigator| navigator.refresh())?;
        while let Some(Shown { status, .. }) = self.top()
            && let Some(job) = status.job.filter(|_| status.is_waiting)
        {
            self.host.wait(job, LONGEST_WAIT);
            self.navigate(|navigator| navigator.refresh())?;
        }
        Ok(())
    }

    /// Waits for every job of the screen on show, even a job that the player could do without.
    pub fn finish_jobs(&mut self) -> Result<(), Message> {
        while let Some(job) = self.top().and_then(|shown| shown.status.job) {
            self.host.wait(job, LONGEST_WAIT);
            self.navigate(|navigator| navigator.refresh())?;
        }
        Ok(())
    }

    pub fn print_warnings(&mut self) {
        for warning in self.trail.take_warnings() {
            warn(warning);
        }
    }
}
