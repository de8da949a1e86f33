//! Ending on a signal without losing a move. The full-screen app has its own way, since it must give
//! the terminal back too.

use std::io;

use crate::host::Host;

/// What is running, which decides whether it may outlive its terminal.
#[derive(Clone, Copy, PartialEq)]
pub enum FrontEnd {
    LineByLine,
    /// A tool, such as a tournament, runs on after a hang-up if it was started with `nohup`.
    Tool,
    /// The server runs on after a hang-up if it was started with `nohup`.
    #[cfg(feature = "web")]
    Server,
}

/// From now on, Ctrl-C, a plain `kill` or a closed terminal leaves every game and stores the moves
/// that are waiting. Only then does the signal end the program.
#[cfg(unix)]
pub fn save_before_ending(host: &Host, front_end: FrontEnd) -> io::Result<()> {
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    let mut signals = Signals::new(ending_signals(front_end))?;
    let host = host.clone();
    let end = move || {
        if let Some(signal) = signals.forever().next() {
            host.finish_and_then(|| drop(emulate_default_handler(signal)));
        }
    };
    std::thread::Builder::new().spawn(end).map(drop)
}

/// Windows has no signals.
#[cfg(not(unix))]
pub fn save_before_ending(_: &Host, _: FrontEnd) -> io::Result<()> {
    Ok(())
}

/// The signals that ask `front_end` to end.
#[cfg(unix)]
pub fn ending_signals(front_end: FrontEnd) -> Vec<i32> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let hang_up = (front_end == FrontEnd::LineByLine || !is_under_nohup()).then_some(SIGHUP);
    [SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hang_up).collect()
}

/// Windows has only Ctrl-C.
#[cfg(not(unix))]
pub fn ending_signals(_: FrontEnd) -> Vec<i32> {
    vec![signal_hook::consts::SIGINT]
}

/// Whether the program was started with hang-ups ignored, which a handler would undo. Only Linux
/// tells that without `unsafe`: the lowest bit of `SigIgn` stands for SIGHUP.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    ignored
        .and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| mask & 1 == 1)
}
