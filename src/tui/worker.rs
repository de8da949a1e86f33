//! Runs a table's searches off the thread that draws.

use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use parlor_core::{Budget, Cancel};

use super::app::Input;
use crate::play::review::Recording;
use crate::play::{Millis, Task, Ticket, now};

pub struct Worker {
    results: Sender<Input>,
    time_limit: Duration,
    job: Option<Job>,
}

struct Job {
    ticket: Ticket,
    cancel: Cancel,
    since: Millis,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Worker {
    pub fn new(results: Sender<Input>, time_limit: Duration) -> Self {
        Self { results, time_limit, job: None }
    }

    /// Makes `task` the one that is running, and cancels any other.
    pub fn work_on(&mut self, task: Option<Task>) {
        if task.as_ref().map(|task| task.ticket) == self.job.as_ref().map(|job| job.ticket) {
            return;
        }
        self.job = task.map(|task| {
            let job = Job { ticket: task.ticket, cancel: Cancel::new(), since: now() };
            let (cancel, limit, results) =
                (job.cancel.clone(), self.time_limit, self.results.clone());
            thread::spawn(move || {
                let finished =
                    task.run(&mut Budget::new().with_time(limit).with_cancel(cancel.clone()));
                let _ = results.send(Input::Finished(finished, cancel));
            });
            job
        });
    }

    /// Starts a review beside any task. It stops when the result is cancelled.
    pub fn review(&self, recording: Recording) -> Cancel {
        let (cancel, results) = (Cancel::new(), self.results.clone());
        let mut budget = Budget::new().with_time(self.time_limit).with_cancel(cancel.clone());
        let watched = cancel.clone();
        thread::spawn(move || {
            let report = recording.review().run(&mut budget);
            let _ = results.send(Input::Reviewed(Box::new(report), watched));
        });
        cancel
    }

    /// Whether a result is still wanted. If so, the worker is free again.
    pub fn accept(&mut self, ticket: Ticket, cancel: &Cancel) -> bool {
        // A dropped job's ticket comes round again when the same thing is asked for twice.
        let is_current = |job: &mut Job| {
            job.ticket == ticket && job.cancel.is_cancelled() == cancel.is_cancelled()
        };
        self.job.take_if(is_current).is_some()
    }

    pub fn cancel(&self) {
        self.job.iter().for_each(|job| job.cancel.cancel());
    }

    /// How long the running search has taken.
    pub fn busy_for(&self) -> Option<Millis> {
        self.job.as_ref().map(|job| now() - job.since)
    }
}
