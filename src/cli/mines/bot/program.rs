//! An outside bot, as a strategy: a child process that answers each line with a line.

use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use parlor_core::text::printable;
use parlor_core::{Budget, Grid, Pos};
use parlor_mines::{Level, Position, Rules, Strategy, StrategyError, Turn, Visible};
use serde::Deserialize;
use serde_json::json;

use crate::io::Lines;

/// A program and its arguments. They are split as a shell would, and no shell runs them.
#[derive(Clone)]
pub struct CommandLine(Vec<String>);

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // On Windows a backslash separates folders, and is not an escape.
        let text = if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_owned() };
        let words = shlex::split(&text).ok_or("a quote is not closed")?;
        if words.is_empty() { Err("expected a program to run") } else { Ok(Self(words)) }
    }
}

pub struct Program {
    command: CommandLine,
    timeout: Duration,
    rules: Rules,
    process: Option<BotProcess>,
}

/// The running bot. A thread does its input and output, so that a wait for it can time out.
struct BotProcess {
    child: Child,
    questions: Sender<String>,
    answers: Receiver<Result<String, String>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Answer {
    Many(Vec<Pos>),
    One(Pos),
}

impl Program {
    /// The process starts at the first question. `timeout` is the time allowed for each answer.
    pub fn new(command: CommandLine, timeout: Duration) -> Self {
        Self { command, timeout, rules: Rules::Classic, process: None }
    }

    fn cells_for(&mut self, position: &Position) -> Result<Vec<Pos>, String> {
        self.ask(position)
            .map_err(|fault| format!("{} {fault}", printable(&self.command.0.join(" "))))
    }

    fn ask(&mut self, position: &Position) -> Result<Vec<Pos>, String> {
        let process = match &mut self.process {
            Some(process) => process,
            none => none.insert(
                BotProcess::start(&self.command)
                    .map_err(|error| format!("cannot be started: {error}"))?,
            ),
        };
        let text = position.to_string();
        let rows: Vec<_> = text.lines().collect();
        let question = json!({ "mines": position.mines(), "rows": rows, "rules": self.rules });
        // If the thread has ended, `recv_timeout` reports it below.
        let _ = process.questions.send(format!("{question}\n"));
        let line = match process.answers.recv_timeout(self.timeout) {
            Ok(line) => line?,
            Err(RecvTimeoutError::Disconnected) => return Err(process.describe_exit()),
            Err(RecvTimeoutError::Timeout) => {
                return Err(format!(
                    "gave no answer in {:?} (does it flush each line?)",
                    self.timeout
                ));
            }
        };
        match serde_json::from_str(&line) {
            Ok(Answer::Many(cells)) => Ok(cells),
            Ok(Answer::One(cell)) => Ok(vec![cell]),
            Err(_) => {
                let start = printable(&line.chars().take(60).collect::<String>());
                Err(format!(
                    r#"answered `{start}` (expected {{"row":2,"col":5}}, or a list of such)"#
                ))
            }
        }
    }
}

impl Strategy for Program {
    fn first_click(&mut self, level: Level, rules: Rules) -> Result<Pos, StrategyError> {
        self.rules = rules;
        let covered = Position::new(Grid::filled(level.size(), Visible::Covered), level.mines())?;
        let cells = self.cells_for(&covered)?;
        Ok(*cells.first().ok_or("the program chose no first click")?)
    }

    fn choose(&mut self, turn: &Turn<'_>, _: &mut Budget) -> Result<Vec<Pos>, StrategyError> {
        Ok(self.cells_for(turn.position())?)
    }
}

impl BotProcess {
    fn start(CommandLine(words): &CommandLine) -> std::io::Result<Self> {
        let mut child = Command::new(&words[0])
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((questions, question_receiver), (answer_sender, answers)) =
            (channel::<String>(), channel());
        thread::Builder::new().spawn(move || {
            let mut lines = Lines::new(BufReader::new(output));
            for question in question_receiver {
                // A bot that closed its input may still have written an answer.
                let _ = input.write_all(question.as_bytes());
                let Some(line) = lines.read().transpose() else { break };
                let _ = answer_sender
                    .send(line.map_err(|error| format!("answered with no usable line: {error}")));
            }
        })?;
        Ok(Self { child, questions, answers })
    }

    /// Why the bot gave no answer, once its output has closed.
    fn describe_exit(&mut self) -> String {
        // Its output closes a moment before its exit status is available.
        thread::sleep(Duration::from_millis(50));
        match self.child.try_wait() {
            Ok(Some(status)) => format!("ended without an answer ({status})"),
            _ => "closed its output without an answer".to_owned(),
        }
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        // Errors are ignored, since the process may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
