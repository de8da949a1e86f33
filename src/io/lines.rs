use std::io::{self, BufRead, BufReader};

use encoding_rs_io::DecodeReaderBytes;
use parlor_core::text::{self, TextError};

use super::LIMIT;

/// Reads lines as they arrive, from a person or from a script however it was saved.
pub struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    encoding_known: bool,
    /// The last line ended in CR, so an LF that comes next is part of that ending.
    after_cr: bool,
    /// The last line was refused before its end, so its rest is still to be dropped.
    cut_short: bool,
    number: usize,
}

/// Why there is no line.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("line {0}: a line is at most {mib} MiB", mib = LIMIT >> 20)]
    TooLong(usize),
    #[error(transparent)]
    NotText(TextError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl<'a> Lines<'a> {
    pub fn new(source: impl BufRead + 'a) -> Self {
        let source = Box::new(source);
        Self { source, encoding_known: false, after_cr: false, cut_short: false, number: 0 }
    }

    /// The next line without its ending, or `None` at the end of the input.
    pub fn read(&mut self) -> Result<Option<String>, LineError> {
        self.detect_utf16()?;
        while self.cut_short {
            self.read_raw()?;
        }
        let Some(bytes) = self.read_raw()? else { return Ok(None) };
        self.number += 1;
        if bytes.len() > LIMIT {
            return Err(LineError::TooLong(self.number));
        }
        let not_text = |fault: TextError| TextError::at(self.number, fault.cause());
        text::decode(&bytes).map(Some).map_err(|fault| LineError::NotText(not_text(fault)))
    }

    fn detect_utf16(&mut self) -> io::Result<()> {
        if !std::mem::replace(&mut self.encoding_known, true)
            && matches!(self.source.fill_buf()?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
        {
            let source = std::mem::replace(&mut self.source, Box::new(io::empty()));
            self.source = Box::new(BufReader::new(DecodeReaderBytes::new(source)));
        }
        Ok(())
    }

    /// Reads to the end of the line, or to just past the limit.
    fn read_raw(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        self.cut_short = false;
        loop {
            let arrived = self.source.fill_buf()?;
            if arrived.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let skipped = usize::from(std::mem::take(&mut self.after_cr) && arrived[0] == b'\n');
            let rest = &arrived[skipped..];
            let end = rest.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            line.extend_from_slice(&rest[..end.unwrap_or(rest.len())]);
            self.after_cr = end.is_some_and(|end| rest[end] == b'\r');
            let used = skipped + end.map_or(rest.len(), |end| end + 1);
            self.source.consume(used);
            if end.is_some() || line.len() > LIMIT {
                self.cut_short = end.is_none();
                return Ok(Some(line));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(bytes: &[u8]) -> Vec<String> {
        let mut lines = Lines::new(BufReader::with_capacity(3, bytes));
        std::iter::from_fn(|| lines.read().unwrap()).collect()
    }

    #[test]
    fn a_script_is_read_however_it_was_saved() {
        let utf16: Vec<u8> =
            "\u{feff}Zoë\r\n\r\n1 1".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let forms = ["Zoë\n\n1 1\n", "Zoë\r\n\r\n1 1\r\n", "Zoë\r\r1 1", "\u{feff}Zoë\n\n1 1"];
        for form in forms.map(str::as_bytes).into_iter().chain([&utf16[..], b"Zo\xeb\n\n1 1"]) {
            assert_eq!(all(form), ["Zoë", "", "1 1"], "{form:?}");
        }
    }

    #[test]
    fn a_line_past_the_limit_is_refused_and_the_next_is_read() {
        let bytes = [&vec![b'x'; LIMIT + 20_000][..], b"\nnext\n"].concat();
        let mut lines = Lines::new(BufReader::new(&bytes[..]));
        assert!(matches!(lines.read(), Err(LineError::TooLong(1))));
        assert_eq!(lines.read().unwrap().as_deref(), Some("next"));
    }
}
