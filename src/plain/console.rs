use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anyhow::{Context, Result};
use parlor_cards::Suit;

use crate::io::{LineError, Lines};

/// Standard input and output, as a conversation.
pub struct Console {
    input: Lines<'static>,
    output: BufWriter<Stdout>,
    /// A person's typing is echoed by the terminal, and ends the prompt's line.
    at_terminal: bool,
    ascii: bool,
    ended: bool,
}

impl Console {
    /// With `ascii`, suits are written as letters.
    pub fn new(ascii: bool) -> Self {
        Self {
            input: Lines::new(io::BufReader::new(io::stdin())),
            output: BufWriter::new(io::stdout()),
            at_terminal: io::stdin().is_terminal() && io::stdout().is_terminal(),
            ascii,
            ended: false,
        }
    }

    /// Writes `text`, and ends its last line if it has not.
    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        let mut text = text.to_string();
        if self.ascii {
            for (suit, letter) in Suit::ALL.into_iter().zip(["S", "H", "D", "C"]) {
                text = text.replace(suit.symbol(), letter);
            }
        }
        writeln!(self.output, "{}", text.strip_suffix('\n').unwrap_or(&text))
    }

    /// The columns that a line may take before it wraps. In a pipe there is no limit.
    pub fn width(&self) -> usize {
        terminal_size::terminal_size_of(io::stdout())
            .map_or(usize::MAX, |(width, _)| width.0.into())
    }

    /// Writes `prose` in lines that fit a terminal.
    pub fn say_wrapped(&mut self, prose: impl Display) -> io::Result<()> {
        self.say(textwrap::fill(&prose.to_string(), 78))
    }

    /// Puts `question`, if there is one, and reads the answer. `None` at the end of the input.
    pub fn ask(&mut self, question: &str) -> Result<Option<String>> {
        loop {
            if !question.is_empty() {
                self.say(question)?;
            }
            if self.at_terminal {
                write!(self.output, "> ")?;
            }
            self.flush()?;
            match self.input.read() {
                Err(LineError::NotText(fault)) => self.say(fault)?,
                Ok(None) => {
                    self.ended = true;
                    if self.at_terminal {
                        self.say("")?;
                    }
                    return Ok(None);
                }
                line => return line.context("standard input"),
            }
        }
    }

    pub fn is_at_terminal(&self) -> bool {
        self.at_terminal
    }

    /// Whether the input has run out.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
