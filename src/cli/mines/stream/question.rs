//! `parlor mines analyze --stream`: a position a line in, and an answer a line out.

use std::io::{self, BufReader, BufWriter};

use anyhow::{Context, Result};
use parlor_core::{Size, SizeError};
use parlor_mines::formats::read_position;
use parlor_mines::{Cell, Position, SolveError};
use serde::{Deserialize, Serialize};

use super::findings::{Analyzer, Report};
use crate::cli::shared::TimeLimit;
use crate::io::{LineError, Lines, write_json};

/// Enough for a question or an answer of expert size to take one system call.
const BUFFER: usize = 64 << 10;

#[derive(Deserialize)]
#[serde(expecting = r#"an object such as {"mines":1,"rows":["1OO"]}"#)]
struct Question {
    /// Some languages write every number as a fraction.
    mines: Option<f64>,
    rows: Vec<String>,
}

#[derive(Serialize)]
#[serde(tag = "kind", content = "error", rename_all = "lowercase")]
enum Refusal {
    Invalid(String),
    Limit(String),
}

pub fn serve(limit: TimeLimit) -> Result<()> {
    let mut input = Lines::new(BufReader::with_capacity(BUFFER, io::stdin()));
    let mut output = BufWriter::with_capacity(BUFFER, io::stdout());
    let mut analyzer = Analyzer::new();
    loop {
        let position = match input.read() {
            Ok(None) => return Ok(()),
            Ok(Some(line)) if line.trim().is_empty() => continue,
            Ok(Some(line)) => parse(&line),
            Err(LineError::Io(error)) => return Err(error).context("standard input"),
            Err(error @ LineError::TooLong(_)) => Err(Refusal::Limit(error.to_string())),
            Err(error @ LineError::NotText(_)) => Err(Refusal::Invalid(error.to_string())),
        };
        let answer = position.and_then(|position| match analyzer.analyze(&position, limit) {
            Ok(findings) => Ok(Report::new(&position, &findings)),
            Err(SolveError::Exhausted(error)) => Err(Refusal::Limit(error.to_string())),
            Err(error) => Err(Refusal::Invalid(error.to_string())),
        });
        match answer {
            Ok(report) => write_json(&mut output, &report)?,
            Err(refusal) => write_json(&mut output, &refusal)?,
        }
    }
}

fn parse(line: &str) -> Result<Position, Refusal> {
    let Question { mines, rows } =
        serde_json::from_str(line).map_err(|error| Refusal::Invalid(error.to_string()))?;
    if let Some(mines) = mines.filter(|&mines| mines < 0.0 || mines.fract() != 0.0) {
        return Err(Refusal::Invalid(format!("mines must be a whole number, not {mines}")));
    }
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    Size::new(width, rows.len()).map_err(|error| match error {
        SizeError::TooLarge => Refusal::Limit(error.to_string()),
        _ => Refusal::Invalid(error.to_string()),
    })?;
    // Pasted text is forgiven much that here would shift the cells of the answer.
    for (row, cells) in rows.iter().enumerate() {
        let stray = cells
            .chars()
            .find(|&cell| cell != '0' && Cell::from_symbol(cell.to_ascii_uppercase()).is_none());
        let cause = match stray {
            Some(cell) => {
                format!("{cell:?} is not a cell (expected O, +, F, M, *, a space or 0-8)")
            }
            None if cells.len() != width => format!("its length must be {width}"),
            None => continue,
        };
        return Err(Refusal::Invalid(format!("row {row}: {cause}")));
    }
    read_position(&rows.join("\n").replace(' ', "0"), mines.map(|mines| mines as usize)).map_err(
        |fault| {
            Refusal::Invalid(match fault.line() {
                Some(line) => format!("row {}: {}", line - 1, fault.cause()),
                None => fault.to_string(),
            })
        },
    )
}
