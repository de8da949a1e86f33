//! Files and standard input, read within their limits and written without losing anything.

mod files;
mod lines;

pub use files::{files_in, located, name_of, read_text, write_file};
pub use lines::{LineError, Lines};

/// The most that is read from one file, or as one line.
const LIMIT: usize = 16 << 20;

/// Tells the user of something that does not stop the program.
pub fn warn(warning: impl std::fmt::Display) {
    use std::io::Write;
    // With standard error closed, there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "warning: {warning}");
}
