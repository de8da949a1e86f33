//! Decides which jobs run. A host only starts and stops what it is told to.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::job::{FinishedJob, Job, JobResult, Search};

/// Names a screen that a front end has open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScreenId(pub(crate) u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JobId(pub u64);

/// What the application asks of its host.
pub enum Order {
    /// Run the job with [`run_job`](crate::run_job), and bring the result to
    /// [`App::deliver`](crate::App::deliver).
    Start(JobId, Job),
    /// The job's result is no longer wanted.
    Stop(JobId),
}

/// Keeps track of each screen's job, and queues the [`Order`]s for the host. A screen has at most
/// one job, so a result that comes too late is simply dropped.
#[derive(Default)]
pub(crate) struct Scheduler {
    running: HashMap<ScreenId, RunningJob>,
    orders: Vec<Order>,
    jobs_started: u64,
}

struct RunningJob {
    id: JobId,
    search_name: &'static str,
}

impl Scheduler {
    /// Starts `search` for `screen`, and stops any job that the screen had.
    pub fn start<S: Search>(&mut self, screen: ScreenId, search: &S) {
        self.stop(screen);
        self.jobs_started += 1;
        let id = JobId(self.jobs_started);
        self.running.insert(screen, RunningJob { id, search_name: S::NAME });
        self.orders.push(Order::Start(id, Job::new(search)));
    }

    pub fn stop(&mut self, screen: ScreenId) {
        if let Some(job) = self.running.remove(&screen) {
            self.orders.push(Order::Stop(job.id));
        }
    }

    pub fn job_of(&self, screen: ScreenId) -> Option<JobId> {
        self.running.get(&screen).map(|job| job.id)
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    /// Notes that a job has ended. Returns the screen that is waiting for it, if one still is.
    pub fn finish(&mut self, id: JobId, result: JobResult) -> Option<(ScreenId, FinishedJob)> {
        let (screen, job) = self.running.extract_if(|_, job| job.id == id).next()?;
        Some((screen, FinishedJob { name: job.search_name, result }))
    }
}
