//! An outside bot: a program that answers each line that it is sent with a line.

mod command_line;
mod leftovers;
mod process;
mod tail;

pub use command_line::CommandLine;
pub use leftovers::Leftovers;
use parlor_core::text::printable;
use parlor_core::{Cancel, Pos};
use parlor_tournament::{Answer, Fault, FaultKind, NoAnswer, Player, Question};
use process::Process;
pub use process::{Attendance, TimeLimits};
use serde::Deserialize;

/// The most characters of a program's own words that the cause of a fault repeats.
const LONGEST_QUOTE: usize = 200;

const EXPECTED: &str = r#"JSON with whole numbers from 0, such as {"row":2,"col":5}"#;

/// A program as a player. It is started when it is first asked, and again after each forfeit.
pub struct Program {
    command: CommandLine,
    limits: TimeLimits,
    attendance: Attendance,
    cancel: Cancel,
    process: Option<Process>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Cells {
    Many(Vec<Pos>),
    One(Pos),
}

impl Program {
    pub fn new(
        command: CommandLine,
        limits: TimeLimits,
        attendance: Attendance,
        cancel: Cancel,
    ) -> Self {
        Self { command, limits, attendance, cancel, process: None }
    }

    pub fn command(&self) -> &CommandLine {
        &self.command
    }

    /// Sends `question`, which is a line of JSON without its ending.
    pub fn ask(&mut self, question: String) -> Result<Answer, NoAnswer> {
        let process = match &mut self.process {
            Some(process) => process,
            None => {
                let started = Process::start(&self.command, self.attendance).map_err(|error| {
                    let cause = format!("cannot be started: {}: {error}", self.command.program());
                    Fault::new(FaultKind::CannotStart, cause)
                });
                self.process.insert(started?)
            }
        };
        let (line, time) = process.ask(question, self.limits, &self.cancel)?;
        match serde_json::from_str(&line) {
            Ok(Cells::Many(cells)) => Ok(Answer { cells, time }),
            Ok(Cells::One(cell)) => Ok(Answer { cells: vec![cell], time }),
            Err(_) => {
                let cause = format!("answered `{}` (expected {EXPECTED})", quote(&line));
                Err(Fault::new(FaultKind::WrongAnswer, cause).into())
            }
        }
    }
}

impl Player for Program {
    fn answer(&mut self, question: &Question<'_>) -> Result<Answer, NoAnswer> {
        self.ask(question.to_json())
    }

    fn end_game(&mut self, fault: Option<&mut Fault>) {
        let Some(fault) = fault else { return };
        let Some(process) = self.process.take() else { return };
        let messages = process.stop();
        if matches!(fault.kind, FaultKind::Ended | FaultKind::CannotStart)
            && let Some(headline) = &messages.headline
        {
            fault.cause += &format!(": {}", quote(headline));
        }
        *fault = fault.clone().with_messages(&messages.text());
    }
}

fn quote(line: &str) -> String {
    match line.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => printable(&line[..end]) + "...",
        None => printable(line),
    }
}
