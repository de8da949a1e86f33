//! `parlor mines analyze --stream`: a position a line in, and an answer a line out.

mod question;

use std::collections::HashSet;
use std::io::{self, BufReader, Write};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use anyhow::{Context, Result};
use parlor_core::text::printable;
use parlor_mines::SolveError;
use question::Refusal;
use serde::Serialize;
use serde_json::value::RawValue;

use super::findings::{Analyzer, Field, Report};
use crate::cli::shared::TimeLimit;
use crate::io::{LineError, Lines, warn, write_json};

/// Enough for a question or an answer of expert size to take one system call.
const BUFFER: usize = 64 << 10;
/// How many lines a thread may have waiting, each way.
const QUEUE_LENGTH: usize = 16;
/// Past this many, keys that are ignored get no warning.
const MOST_WARNINGS: usize = 20;

type Line = Result<String, Refusal>;

pub struct Stream {
    fields: Vec<Field>,
    limit: TimeLimit,
    threads: usize,
    warned: Mutex<HashSet<String>>,
}

#[derive(Serialize)]
struct Answer<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    body: T,
}

impl Stream {
    pub fn new(fields: Vec<Field>, limit: TimeLimit, threads: usize) -> Self {
        Self { fields, limit, threads, warned: Mutex::default() }
    }

    pub fn serve(self) -> Result<()> {
        if self.threads == 1 {
            let mut analyzer = Analyzer::new();
            return lines().try_for_each(|line| print(&self.answer(line?, &mut analyzer)?));
        }
        // The threads are not waited for, since the reader may never wake once the output has closed.
        let stream: &Self = Box::leak(Box::new(self));
        let (mut questions, mut answers) = (Vec::new(), Vec::new());
        for _ in 0..stream.threads {
            let ((ask, asked), (answer, answered)) =
                (sync_channel(QUEUE_LENGTH), sync_channel(QUEUE_LENGTH));
            let work = move |asked: Receiver<Result<Line>>, mut analyzer| {
                asked.into_iter().all(|line| {
                    answer.send(line.and_then(|it| stream.answer(it, &mut analyzer))).is_ok()
                })
            };
            thread::Builder::new()
                .spawn(move || work(asked, Analyzer::new()))
                .context("cannot start a thread")?;
            questions.push(ask);
            answers.push(answered);
        }
        let deal =
            move || lines().zip(questions.iter().cycle()).all(|(line, ask)| ask.send(line).is_ok());
        thread::Builder::new().spawn(deal).context("cannot start a thread")?;
        answers
            .iter()
            .cycle()
            .map_while(|answered| answered.recv().ok())
            .try_for_each(|answer| print(&answer?))
    }

    fn answer(&self, line: Line, analyzer: &mut Analyzer) -> Result<Vec<u8>> {
        let mut keys = question::keys(line.as_deref().unwrap_or_default());
        let (id, mut bytes) = (keys.remove("id"), Vec::new());
        keys.into_keys()
            .filter(|key| key != "mines" && key != "rows")
            .for_each(|key| self.ignore(key));
        let whole = self.limit.budget();
        let share = whole.memory() / self.threads;
        let position = line.as_deref().map_err(Refusal::clone).and_then(question::parse);
        let report = position.and_then(|position| {
            match analyzer.analyze(&position, &self.fields, whole.with_memory(share)) {
                Ok(findings) => Ok(Report::new(&position, &findings, &self.fields)),
                Err(SolveError::Exhausted(error)) => Err(Refusal::Limit(error.to_string())),
                Err(error) => Err(Refusal::Invalid(error.to_string())),
            }
        });
        match report {
            Ok(body) => write_json(&mut bytes, &Answer { id, body })?,
            Err(body) => write_json(&mut bytes, &Answer { id, body })?,
        }
        Ok(bytes)
    }

    fn ignore(&self, key: String) {
        let shown = printable(&String::from_iter(key.chars().take(40)));
        if self
            .warned
            .lock()
            .is_ok_and(|mut warned| warned.len() < MOST_WARNINGS && warned.insert(key))
        {
            warn(format_args!("the key \"{shown}\" is ignored: only mines, rows and id are read"));
        }
    }
}

/// The lines of the input that are not blank.
fn lines() -> impl Iterator<Item = Result<Line>> {
    let mut input = Lines::new(BufReader::with_capacity(BUFFER, io::stdin()));
    let lines = std::iter::from_fn(move || input.read().transpose());
    lines.filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty())).map(|line| {
        match line {
            Ok(line) => Ok(Ok(line)),
            Err(LineError::Io(error)) => Err(error).context("standard input"),
            Err(error @ LineError::TooLong(_)) => Ok(Err(Refusal::Limit(error.to_string()))),
            Err(error @ LineError::NotText(_)) => Ok(Err(Refusal::Invalid(error.to_string()))),
        }
    })
}

/// Standard output flushes at the end of each line.
fn print(line: &[u8]) -> Result<()> {
    Ok(io::stdout().write_all(line)?)
}
