//! CPU time and memory.

use std::hint::black_box;
use std::time::Duration;

use anyhow::Result;
use cpu_time::ThreadTime;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The mean CPU time of `work`, repeated for at least `span`.
pub fn mean_time<T>(span: Duration, mut work: impl FnMut() -> T) -> Duration {
    let (start, mut runs) = (ThreadTime::now(), 0);
    while runs == 0 || start.elapsed() < span {
        // Growing batches, since reading the clock costs as much as a short run.
        let batch = runs / 4 + 1;
        (0..batch).for_each(|_| drop(black_box(work())));
        runs += batch;
    }
    start.elapsed() / runs
}

/// Runs `work` once, and gives its result, CPU time, and peak heap in megabytes.
pub fn once<T>(work: impl FnOnce() -> T) -> (T, Duration, f64) {
    HEAP.reset_peak_usage();
    let (before, start) = (HEAP.current_usage(), ThreadTime::now());
    let result = work();
    (result, start.elapsed(), (HEAP.peak_usage() - before) as f64 / 1e6)
}

/// The CPU time of all the child processes that have ended so far.
pub fn children_time() -> Result<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok(Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64))
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

pub fn print_peer(name: &str, theirs: Duration, ours: Duration) {
    println!("  {name:<42}{theirs:>10.1?}   {:.1} times ours", theirs.div_duration_f64(ours));
}
