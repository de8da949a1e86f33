//! Lets a long run stop its programs and print its totals before a signal ends it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use parlor_core::Cancel;
use signal_hook::consts::SIGINT;
use signal_hook::low_level::emulate_default_handler;

use crate::signals::{FrontEnd, ending_signals};

const PAUSE: Duration = Duration::from_millis(20);

/// After the first signal, others are ignored for this long, so that the programs get stopped even
/// if Ctrl-C is pressed twice. `timeout` too sends each signal twice.
const TIME_TO_STOP: Duration = Duration::from_secs(1);

const NO_SIGNAL: usize = 0;

pub struct Interruption {
    cancel: Cancel,
    /// The latest signal, or [`NO_SIGNAL`].
    signal: Arc<AtomicUsize>,
}

impl Interruption {
    /// From now on, the first Ctrl-C, `kill` or hang-up only sets the [`cancel`](Self::cancel)
    /// flag. A later one ends the program.
    pub fn catch() -> io::Result<Self> {
        let interruption = Self { cancel: Cancel::new(), signal: Arc::default() };
        // Each signal is recorded twice. The thread below clears its own record to wait for a second
        // signal, while `signal` must go on telling what happened.
        let unheeded = Arc::new(AtomicUsize::new(NO_SIGNAL));
        for signal in ending_signals(FrontEnd::Tool) {
            for record in [&interruption.signal, &unheeded] {
                signal_hook::flag::register_usize(signal, record.clone(), signal as usize)?;
            }
        }
        let cancel = interruption.cancel();
        thread::Builder::new().spawn(move || {
            wait_for(&unheeded);
            cancel.cancel();
            thread::sleep(TIME_TO_STOP);
            unheeded.store(NO_SIGNAL, Ordering::SeqCst);
            end_by(wait_for(&unheeded));
        })?;
        Ok(interruption)
    }

    pub fn cancel(&self) -> Cancel {
        self.cancel.clone()
    }

    pub fn has_happened(&self) -> bool {
        self.signal.load(Ordering::SeqCst) != NO_SIGNAL
    }

    /// Ctrl-C only asks for the totals so far. Any other signal that was caught takes effect now.
    pub fn end_if_told_to(&self) {
        let signal = self.signal.load(Ordering::SeqCst);
        if signal != NO_SIGNAL && signal != SIGINT as usize {
            end_by(signal);
        }
    }
}

/// Windows cannot wake a thread for a signal, so this looks again and again.
fn wait_for(record: &AtomicUsize) -> usize {
    loop {
        match record.load(Ordering::SeqCst) {
            NO_SIGNAL => thread::sleep(PAUSE),
            signal => return signal,
        }
    }
}

fn end_by(signal: usize) {
    // This fails only for a signal that does not exist.
    let _ = emulate_default_handler(signal as i32);
}
