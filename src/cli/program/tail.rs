//! The end of what a program writes to standard error.

use std::io::{self, Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

/// This is enough for a traceback.
const BYTES_KEPT: usize = 2000;

/// A stream ends as soon as its program is killed, unless a child that left the program's group
/// holds it open.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Reads a stream on a thread of its own, so that a talkative program is never held up.
pub struct Tail(Receiver<Vec<u8>>);

struct LastBytes(Vec<u8>);

impl Tail {
    pub fn follow(mut stream: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, receiver) = channel();
        thread::Builder::new().spawn(move || {
            let mut last = LastBytes(Vec::new());
            // After an error, what was read before it is still worth having.
            let _ = io::copy(&mut stream, &mut last);
            let _ = sender.send(last.0);
        })?;
        Ok(Self(receiver))
    }

    /// Waits for the stream to end.
    pub fn finish(self) -> String {
        let bytes = self.0.recv_timeout(LONGEST_WAIT).unwrap_or_default();
        String::from_utf8_lossy(&bytes).trim_end().to_owned()
    }
}

impl Write for LastBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.extend_from_slice(bytes);
        self.0.drain(..self.0.len().saturating_sub(BYTES_KEPT));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
