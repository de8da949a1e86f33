//! Someone else's bot, as a strategy: a child process that answers each line with a line.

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
        // On Windows a backslash parts folders, and escapes nothing.
        let text = if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_owned() };
        let words = shlex::split(&text).ok_or("a quote is not closed")?;
        if words.is_empty() { Err("expected a program to run") } else { Ok(Self(words)) }
    }
}

pub struct Program {
    command: CommandLine,
    patience: Duration,
    rules: Rules,
    running: Option<Running>,
}

/// The process, behind a thread that does the reading and writing, either of which may block.
struct Running {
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
    /// It is started at its first question, and has `patience` to answer each.
    pub fn new(command: CommandLine, patience: Duration) -> Self {
        Self { command, patience, rules: Rules::Classic, running: None }
    }

    fn cells_for(&mut self, position: &Position) -> Result<Vec<Pos>, String> {
        self.ask(position)
            .map_err(|fault| format!("{} {fault}", printable(&self.command.0.join(" "))))
    }

    fn ask(&mut self, position: &Position) -> Result<Vec<Pos>, String> {
        let running = match &mut self.running {
            Some(running) => running,
            idle => idle.insert(
                Running::start(&self.command)
                    .map_err(|error| format!("cannot be started: {error}"))?,
            ),
        };
        let text = position.to_string();
        let rows: Vec<_> = text.lines().collect();
        let question = json!({ "mines": position.mines(), "rows": rows, "rules": self.rules });
        // If the thread is gone, so are its answers, and that is reported below.
        let _ = running.questions.send(format!("{question}\n"));
        let line = match running.answers.recv_timeout(self.patience) {
            Ok(line) => line?,
            Err(RecvTimeoutError::Disconnected) => return Err(running.obituary()),
            Err(RecvTimeoutError::Timeout) => {
                return Err(format!(
                    "gave no answer in {:?} (does it flush each line?)",
                    self.patience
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

impl Running {
    fn start(CommandLine(words): &CommandLine) -> std::io::Result<Self> {
        let mut child = Command::new(&words[0])
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((questions, asked), (answered, answers)) = (channel::<String>(), channel());
        thread::Builder::new().spawn(move || {
            let mut lines = Lines::new(BufReader::new(output));
            for question in asked {
                // A program that has stopped reading may still have said something worth showing.
                let _ = input.write_all(question.as_bytes());
                let Some(line) = lines.read().transpose() else { break };
                let _ = answered
                    .send(line.map_err(|error| format!("answered with no usable line: {error}")));
            }
        })?;
        Ok(Self { child, questions, answers })
    }

    fn obituary(&mut self) -> String {
        // Its output closes a moment before its status can be had.
        thread::sleep(Duration::from_millis(50));
        match self.child.try_wait() {
            Ok(Some(status)) => format!("ended without an answer ({status})"),
            _ => "closed its output without an answer".to_owned(),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended already, and then there is nothing to do.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
