//! The command that starts a program.

use std::fmt;
use std::process::Command;
use std::str::FromStr;

use parlor_core::text::printable;

/// A program and its arguments. They are split as a shell would, and no shell runs them.
#[derive(Clone)]
pub struct CommandLine(Vec<String>);

impl CommandLine {
    /// The program's name, safe to print.
    pub fn program(&self) -> String {
        printable(&self.0[0])
    }

    pub fn to_command(&self) -> Command {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]);
        command
    }
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // On Windows a backslash separates folders, and is not an escape.
        let text = if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_owned() };
        let words = shlex::split(&text).ok_or("a quote is not closed")?;
        if words.is_empty() { Err("expected a program to run") } else { Ok(Self(words)) }
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0.join(" ")))
    }
}
