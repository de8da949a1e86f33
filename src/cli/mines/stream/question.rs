//! One line of the stream's input.

use std::collections::BTreeMap;

use parlor_core::{Size, SizeError};
use parlor_mines::formats::read_position;
use parlor_mines::{Cell, Position};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Deserialize)]
#[serde(expecting = r#"an object such as {"mines":1,"rows":["1OO"]}"#)]
struct Question {
    /// Some languages write every number as a fraction.
    mines: Option<f64>,
    rows: Vec<String>,
}

#[derive(Clone, Serialize)]
#[serde(tag = "kind", content = "error", rename_all = "lowercase")]
pub enum Refusal {
    Invalid(String),
    Limit(String),
}

/// Each key of the line's object, with its value as it was written.
pub fn keys(line: &str) -> BTreeMap<String, &RawValue> {
    serde_json::from_str(line).unwrap_or_default()
}

pub fn parse(line: &str) -> Result<Position, Refusal> {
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
