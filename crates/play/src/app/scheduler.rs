//! Decides which jobs run. A host only starts and stops what it is told to.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::job::{Job, Need};

/// Names a game, a review or a room that a front end has open.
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

/// What a job is for: a need at one revision of a board, or else a review or a room.
pub(super) type Purpose = Option<(u64, Need)>;

#[derive(Default)]
pub(super) struct Scheduler {
    running: HashMap<OpenId, (Purpose, JobId)>,
    pub orders: Vec<Order>,
    started: u64,
}

impl Scheduler {
    /// Starts a job for `owner` in place of any other, unless it has one for this purpose already.
    pub fn start(&mut self, owner: OpenId, purpose: Purpose, job: impl FnOnce() -> Job) {
        if self.running.get(&owner).is_none_or(|&(running, _)| running != purpose) {
            self.stop(owner);
            self.started += 1;
            self.running.insert(owner, (purpose, JobId(self.started)));
            self.orders.push(Order::Start(JobId(self.started), job()));
        }
    }

    pub fn stop(&mut self, owner: OpenId) {
        self.orders.extend(self.running.remove(&owner).map(|(_, job)| Order::Stop(job)));
    }

    pub fn job_of(&self, owner: OpenId) -> Option<JobId> {
        self.running.get(&owner).map(|&(_, job)| job)
    }

    /// The owner of a job that has ended, if its result is still wanted.
    pub fn finish(&mut self, job: JobId) -> Option<OpenId> {
        self.running.extract_if(|_, &mut (_, id)| id == job).next().map(|(owner, _)| owner)
    }
}
