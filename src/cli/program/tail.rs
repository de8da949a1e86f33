//! The end of what a program writes to standard error.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

const LINES_KEPT: usize = 30;
const BYTES_KEPT_OF_A_LINE: u64 = 300;

/// A stream ends as soon as its program is killed, unless a child that left the program's group
/// holds it open.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Reads a stream on a thread of its own, so that a talkative program is never held up.
pub struct Tail(Receiver<Messages>);

#[derive(Default)]
pub struct Messages {
    last_lines: VecDeque<String>,
    /// The last line that is not indented. After a crash this names the error, which Python does
    /// after its traceback and Java before. Java's can be a thousand lines long.
    pub headline: Option<String>,
}

impl Tail {
    pub fn follow(stream: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, receiver) = channel();
        thread::Builder::new()
            .spawn(move || sender.send(Messages::read(BufReader::new(stream))))?;
        Ok(Self(receiver))
    }

    /// Waits for the stream to end.
    pub fn finish(self) -> Messages {
        self.0.recv_timeout(LONGEST_WAIT).unwrap_or_default()
    }
}

impl Messages {
    fn read(mut stream: impl BufRead) -> Self {
        let mut messages = Self::default();
        while let Ok(Some(line)) = start_of_next_line(&mut stream) {
            if line.starts_with(|letter: char| !letter.is_whitespace()) {
                messages.headline = Some(line.clone());
            }
            if messages.last_lines.len() == LINES_KEPT {
                messages.last_lines.pop_front();
            }
            messages.last_lines.push_back(line);
        }
        messages
    }

    /// The last lines, under the headline if that is not among them.
    pub fn text(&self) -> String {
        let mut lines = Vec::new();
        if let Some(headline) =
            self.headline.as_ref().filter(|line| !self.last_lines.contains(line))
        {
            lines.extend([headline, "    ..."]);
        }
        lines.extend(self.last_lines.iter().map(String::as_str));
        lines.join("\n")
    }
}

fn start_of_next_line(stream: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if stream.take(BYTES_KEPT_OF_A_LINE).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if !bytes.ends_with(b"\n") {
        stream.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&bytes).trim_end().to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_of_an_error_outlasts_a_long_trace() {
        let trace = "\tat Bot.search(Bot.java:22)\r\n".repeat(1024);
        let written = format!("{}\nStackOverflowError\r\n{trace}", "x".repeat(100_000));
        let messages = Messages::read(written.as_bytes());
        assert_eq!(messages.headline.as_deref(), Some("StackOverflowError"));
        assert!(messages.text().starts_with("StackOverflowError\n    ...\n\tat Bot.search"));
        assert_eq!(messages.text().lines().count(), LINES_KEPT + 2);
    }

    #[test]
    fn a_short_traceback_is_kept_whole() {
        let traceback = "Traceback:\n  File \"bot.py\"\nKeyError: 3";
        let messages = Messages::read(traceback.as_bytes());
        assert_eq!(
            (messages.headline.as_deref(), &*messages.text()),
            (Some("KeyError: 3"), traceback)
        );
    }
}
