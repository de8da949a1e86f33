//! Decides which jobs run. A host only starts and stops what it is told to.

use serde::{Deserialize, Serialize};

use crate::job::{Job, Need};

/// Names a game or a review that a front end has open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenId(pub(super) u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JobId(pub u64);

pub enum Order {
    /// Run it, and bring its result to [`App::deliver`](super::App::deliver).
    Start(JobId, Job),
    /// Its result is no longer wanted.
    Stop(JobId),
}

/// What a job is for: a need at one revision of a board, or else a review.
pub(super) type Purpose = Option<(u64, Need)>;

#[derive(Default)]
pub(super) struct Scheduler {
    /// At most one job for each owner.
    running: Vec<(OpenId, Purpose, JobId)>,
    pub orders: Vec<Order>,
    started: u64,
}

impl Scheduler {
    /// Starts a job for `owner` in place of any other, unless it has one for this purpose already.
    pub fn start(&mut self, owner: OpenId, purpose: Purpose, job: impl FnOnce() -> Job) {
        if !self.running.iter().any(|running| (running.0, running.1) == (owner, purpose)) {
            self.stop(owner);
            self.started += 1;
            self.running.push((owner, purpose, JobId(self.started)));
            self.orders.push(Order::Start(JobId(self.started), job()));
        }
    }

    pub fn stop(&mut self, owner: OpenId) {
        let stopped = self.running.extract_if(.., |running| running.0 == owner);
        self.orders.extend(stopped.map(|running| Order::Stop(running.2)));
    }

    pub fn job_of(&self, owner: OpenId) -> Option<JobId> {
        self.running.iter().find(|running| running.0 == owner).map(|running| running.2)
    }

    /// The owner of a job that has ended, if its result is still wanted.
    pub fn finish(&mut self, job: JobId) -> Option<OpenId> {
        self.running.extract_if(.., |running| running.2 == job).next().map(|running| running.0)
    }
}
