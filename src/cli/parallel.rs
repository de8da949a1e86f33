//! Numbered jobs, run on many threads and handed back in order.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::mpsc::sync_channel;
use std::thread;

use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlor_core::{Budget, Cancel};

use super::shared::TimeLimit;
use crate::io::warn;

/// How many results a thread may be ahead by, which evens out slow jobs and keeps memory flat.
const QUEUE_LENGTH: usize = 64;

#[derive(Args, Clone, Copy)]
pub struct ParallelArgs {
    /// How many threads to use; the result is the same [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[command(flatten)]
    limit: TimeLimit,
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
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let wanted = jobs.clone().take(self.threads.map_or_else(cores, usize::from)).count();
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
            if threads.max(1) < wanted {
                warn(format_args!("only {} of {wanted} threads could be started", threads.max(1)));
            }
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

    /// Writes `bytes` to standard output, clear of the bar.
    pub fn print(&self, bytes: &[u8]) -> io::Result<()> {
        let write = || io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
        if self.shares_screen { self.bar.suspend(write) } else { write() }
    }
}
