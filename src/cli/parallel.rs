//! Numbered jobs, run on many threads and handed back in order.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::mpsc::{Sender, channel, sync_channel};
use std::sync::{Mutex, OnceLock};
use std::thread;

use anyhow::{Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlor_core::{Budget, Cancel};

use super::shared::TimeLimit;
use crate::io::warn;

/// How many results a thread may be ahead by, which evens out slow jobs and keeps memory flat.
const QUEUE_LENGTH: usize = 64;

#[derive(Args, Clone, Copy)]
pub struct ThreadsArg {
    /// How many threads to use; the result is the same [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

#[derive(Args, Clone, Copy)]
pub struct ParallelArgs {
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    limit: TimeLimit,
}

impl ThreadsArg {
    fn count(self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }

    /// Does the `jobs`, and gives `on_result` their results in order. Whichever thread is free takes
    /// the next job, which suits jobs of very different lengths.
    ///
    /// No job begins once `cancel` is set, and an error from `on_result` sets it.
    pub fn share_out<Job, T: Send>(
        self,
        jobs: impl Iterator<Item = Job> + Send,
        cancel: &Cancel,
        work: impl Fn(Job) -> T + Sync,
        mut on_result: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let untaken = Mutex::new(jobs.enumerate());
        let take_job = || {
            let mut untaken = untaken.lock().ok()?;
            untaken.next().filter(|_| !cancel.is_cancelled())
        };
        thread::scope(|scope| {
            let (sender, results) = channel();
            let start = |sender: Sender<_>| {
                let (take_job, work) = (&take_job, &work);
                let keep_working = move || {
                    while let Some((index, job)) = take_job() {
                        // After an error nobody listens, and `cancel` ends this loop.
                        let _ = sender.send((index, work(job)));
                    }
                };
                thread::Builder::new().spawn_scoped(scope, keep_working).ok()
            };
            let started = std::iter::repeat_n(sender, self.count()).map_while(start).count();
            ensure!(started > 0, "no thread could be started");
            warn_of_missing_threads(started, self.count());

            let mut early_results = HashMap::new();
            let mut next_index = 0;
            for (index, result) in results {
                early_results.insert(index, result);
                while let Some(result) = early_results.remove(&next_index) {
                    on_result(result).inspect_err(|_| cancel.cancel())?;
                    next_index += 1;
                }
            }
            Ok(())
        })
    }
}

fn warn_of_missing_threads(started: usize, wanted: usize) {
    if started < wanted {
        warn(format_args!("only {started} of {wanted} threads could be started"));
    }
}

impl ParallelArgs {
    pub fn time_limit(self) -> std::time::Duration {
        self.limit.time_limit
    }

    /// Runs `jobs` and gives `on_result` their results in order, up to the first error. Each thread
    /// calls `new_worker` once, and each job gets a fresh budget with its thread's share of memory.
    pub fn run<T: Send, Worker: FnMut(u64, &mut Budget) -> Result<T>>(
        self,
        jobs: Range<u64>,
        new_worker: impl Fn() -> Worker + Sync,
        mut on_result: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let wanted = jobs.clone().take(self.threads.count()).count();
        let cancel = Cancel::new();
        let results = |first: usize, threads: usize| {
            let (mut worker, cancel) = (new_worker(), &cancel);
            jobs.clone().skip(first).step_by(threads).map(move |job| {
                let whole = self.limit.budget().with_cancel(cancel.clone());
                let share = whole.memory() / threads;
                worker(job, &mut whole.with_memory(share))
            })
        };
        // A thread's share of the jobs depends on how many could be started.
        let started = OnceLock::new();
        thread::scope(|scope| {
            let start = |first| {
                let ((sender, queue), started) = (sync_channel(QUEUE_LENGTH), &started);
                let work = move || {
                    results(first, *started.wait()).all(|result| sender.send(result).is_ok())
                };
                thread::Builder::new().spawn_scoped(scope, work).ok().map(|_| queue)
            };
            let queues = Vec::from_iter((0..wanted).map_while(start));
            let threads = *started.get_or_init(|| queues.len());
            warn_of_missing_threads(threads.max(1), wanted);
            let mut in_order = jobs.clone().zip(queues.iter().cycle());
            let outcome = match threads {
                0 => results(0, 1).try_for_each(|result| on_result(result?)),
                _ => in_order.try_for_each(|(_, queue)| on_result(queue.recv()??)),
            };
            // After an error, this stops the searches that are still running.
            cancel.cancel();
            outcome
        })
    }
}

/// A bar on standard error, drawn only on a terminal and wiped when dropped.
pub struct Progress {
    bar: ProgressBar,
    shares_screen: bool,
}

impl Progress {
    /// A bar that counts up to `total` of `things`.
    pub fn new(total: u64, things: &'static str) -> Self {
        let style = ProgressStyle::with_template("[{wide_bar}] {pos}/{len} {msg}, {eta} left")
            .expect("the template is valid")
            .progress_chars("=> ");
        let bar = ProgressBar::new(total).with_style(style).with_message(things);
        let bar = bar.with_finish(ProgressFinish::AndClear);
        bar.tick();
        Self { bar, shares_screen: io::stdout().is_terminal() }
    }

    pub fn advance(&self) {
        self.bar.inc(1);
    }

    /// Warns on standard error, clear of the bar.
    pub fn warn(&self, warning: impl Display) {
        self.bar.suspend(|| warn(warning));
    }

    /// Writes `bytes` to standard output, clear of the bar.
    pub fn print(&self, bytes: &[u8]) -> io::Result<()> {
        let write = || io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
        if self.shares_screen { self.bar.suspend(write) } else { write() }
    }
}
