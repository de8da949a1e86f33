//! Work with the interpreter's lock released, which Ctrl-C can stop.
//!
//! Threads last for one call, so a process that forks inherits no pool.

use std::sync::Mutex;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use parlor_core::{Budget, Cancel, Exhausted};
use pyo3::Python;

use crate::fault::exhausted;

/// How often signals are looked for, and how long work may run without a thread of its own.
const MOMENT: Duration = Duration::from_millis(20);

fn within(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
}

/// Most searches take less time than starting a thread, so each is first tried without one.
pub fn search<T: Send>(
    py: Python,
    seconds: f64,
    work: impl Fn(&mut Budget) -> Result<T> + Sync,
) -> Result<T> {
    match py.detach(|| work(&mut Budget::new().with_time(MOMENT.min(within(seconds))))) {
        Err(error) if exhausted(&error) == Some(Exhausted::Time) => {}
        done => return done,
    }
    let mut found = None;
    let fill = |slot: &mut Option<T>, budget: &mut Budget| work(budget).map(|it| *slot = Some(it));
    spread(py, 1, seconds, [&mut found].into_iter(), || fill)?;
    found.context("the search gave no result")
}

/// Shares `jobs` among threads, each of which calls `new_worker` once. A job has `seconds`. Of the
/// jobs that fail, the first gives the error.
pub fn spread<Job, Worker: FnMut(Job, &mut Budget) -> Result<()>>(
    py: Python,
    threads: usize,
    seconds: f64,
    jobs: impl ExactSizeIterator<Item = Job> + Send,
    new_worker: impl Fn() -> Worker + Sync,
) -> Result<()> {
    spread_until(py, &Cancel::new(), threads, seconds, jobs, new_worker)
}

/// As [`spread`], for jobs that need the flag itself. Ctrl-C sets `cancel`.
pub fn spread_until<Job, Worker: FnMut(Job, &mut Budget) -> Result<()>>(
    py: Python,
    cancel: &Cancel,
    threads: usize,
    seconds: f64,
    jobs: impl ExactSizeIterator<Item = Job> + Send,
    new_worker: impl Fn() -> Worker + Sync,
) -> Result<()> {
    let threads = threads.min(jobs.len());
    let queue = Mutex::new(Some(jobs.enumerate()));
    let work = || {
        let (mut worker, next) = (new_worker(), || queue.lock().ok()?.as_mut()?.next());
        let budget = Budget::new().with_cancel(cancel.clone());
        let budget = budget.clone().with_memory(budget.memory() / threads);
        let mut jobs = std::iter::from_fn(next).take_while(|_| !cancel.is_cancelled());
        let failure = jobs.find_map(|(number, job)| {
            worker(job, &mut budget.clone().with_time(within(seconds)))
                .err()
                .map(|error| (number, error))
        });
        failure.inspect(|_| _ = queue.lock().map(|mut queue| queue.take()))
    };
    py.detach(|| {
        thread::scope(|scope| {
            let ((sender, ends), mut failures) = (channel(), Vec::new());
            for sender in std::iter::repeat_n(sender, threads) {
                let started =
                    thread::Builder::new().spawn_scoped(scope, move || sender.send(work()).is_ok());
                started.inspect_err(|_| cancel.cancel()).context("cannot start a thread")?;
            }
            loop {
                match ends.recv_timeout(MOMENT) {
                    Ok(failure) => failures.extend(failure),
                    Err(RecvTimeoutError::Timeout) => {
                        Python::attach(|py| py.check_signals()).inspect_err(|_| cancel.cancel())?
                    }
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
            failures
                .into_iter()
                .min_by_key(|failure| failure.0)
                .map_or(Ok(()), |failure| Err(failure.1))
        })
    })
}
