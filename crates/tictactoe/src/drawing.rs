//! The rows of a board, however it was typed, drawn or printed.

use parlor_cards::{Card, Suit};
use parlor_core::paste::{self, Line};
use parlor_core::text::TextError;

use crate::{Position, Side};

type Row = Vec<Option<Side>>;

const SPACE_ADVICE: &str =
    "a space may be an empty cell or only a gap (write '.' for an empty cell)";

pub(crate) fn read_rows(text: &str) -> Result<Vec<Row>, TextError> {
    let is_coordinates = |line: &str| line.starts_with('[') && line.contains(',');
    let pasted = paste::board(text, |line| paste::has_words(line, "xo") || is_coordinates(line))?;
    check_spacing(pasted.rows())?;
    let lines = without_rules(
        pasted.lines.iter().copied().filter(|line| !line.1.trim().is_empty()).collect(),
    )?;
    let framed = is_framed(&lines, &pasted.lines)?;
    let has_blanks = lines.iter().any(|line| line.1.contains(['.', '-', '_', '|', ',', '[']));
    let has_spaces = pasted.lines.iter().any(|line| line.1.contains(' '));
    let is_doubtful = has_spaces && !has_blanks;

    let mut rows: Vec<Row> = Vec::new();
    for &(number, line) in &lines {
        let fault = |cause: String| Err(TextError::at(number, cause));
        let row = read_row(line.trim(), framed).map_err(|cause| TextError::at(number, cause))?;
        let (cells, width) =
            (row.len(), pasted.columns.unwrap_or(rows.first().unwrap_or(&row).len()));
        if cells != width {
            let advice = if is_doubtful { format!(", and {SPACE_ADVICE}") } else { String::new() };
            return fault(format!("this row is {cells} wide, but the board is {width}{advice}"));
        }
        if cells * (rows.len() + 1) > Position::MAX_CELLS {
            return fault(format!("a position can have at most {} cells", Position::MAX_CELLS));
        }
        rows.push(row);
    }
    // With its spaces left out, only a full square board is likely to be what was meant.
    match rows.first() {
        Some(first) if is_doubtful && (first.len() != rows.len() || rows.len() < 3) => {
            Err(TextError::at(lines[0].0, SPACE_ADVICE))
        }
        _ => Ok(rows),
    }
}

/// Double spacing is harmless, but a lone gap may be a second board or a row of blanks.
fn check_spacing<'a>(rows: impl Iterator<Item = Line<'a>>) -> Result<(), TextError> {
    let numbers = Vec::from_iter(rows.map(|row| row.0));
    match numbers.array_windows().find(|[first, second, third]| second - first != third - second) {
        Some(&[.., line]) => {
            Err(TextError::at(line, format!("a blank line splits the board, and {SPACE_ADVICE}")))
        }
        None => Ok(()),
    }
}

/// Leaves out the lines of a drawing. `-|-|-` may be one of those, or a row of empty cells.
fn without_rules(lines: Vec<Line>) -> Result<Vec<Line>, TextError> {
    let has_bars = lines.iter().any(|line| line.1.contains('|') && !paste::is_rule(line.1));
    let is_stroke = |line: &Line| {
        paste::is_rule(line.1)
            && (line.1.contains(['+', '=', ':']) || has_bars && line.1.contains("--"))
    };
    let bands = Vec::from_iter(lines.split(is_stroke).filter(|band| !band.is_empty()));
    // A large drawing pads each row with a line above and a line below.
    if bands.len() > 2 && bands.iter().all(|band| band.len() == 3) {
        return Ok(bands.iter().map(|band| band[1]).collect());
    }
    let all = bands.concat();
    let (dashes, others): (Vec<Line>, Vec<Line>) =
        all.iter().partition(|line| paste::is_rule(line.1));
    let Some(&(first, dash_row)) = dashes.first() else { return Ok(all) };
    let width = dash_row.matches('-').count();
    let uses = |signs: &[char]| others.iter().any(|line| line.1.contains(signs));
    let has_gaps = others.iter().any(|line| {
        line.1.split('|').skip(1).any(|cell| !cell.is_empty() && cell.trim().is_empty())
    });
    let odd_lines_are_dashes = all.iter().skip(1).step_by(2).all(|line| paste::is_rule(line.1));
    let is_between_rows = all.split(|line| paste::is_rule(line.1)).all(|rows| !rows.is_empty());
    let is_misfit = others.iter().all(|line| line.1.trim().len() != dash_row.trim().len());
    let (is_square, leaves_square) = (all.len() == width, others.len() == width);
    let doubt = || {
        TextError::at(
            first,
            "this may be a row or a line of the drawing (write '.' for an empty cell)",
        )
    };
    match uses(&['-']) || others.is_empty() {
        true if odd_lines_are_dashes && all.len() > 3 && all.len() == 2 * width - 1 => Err(doubt()),
        true => Ok(all),
        false if has_bars && (uses(&['.', '_']) || has_gaps) => Ok(others),
        false if !is_square && (leaves_square || is_misfit) => Ok(others),
        false if !is_square && is_between_rows => Err(doubt()),
        false => Ok(all),
    }
}

/// Whether the bars at the ends of the rows are a frame. They may also have an empty cell outside.
fn is_framed(rows: &[Line], all: &[Line]) -> Result<bool, TextError> {
    let has_ends = |row: &Line| row.1.trim().starts_with('|') && row.1.trim().ends_with('|');
    let Some(&(number, first)) = rows.first().filter(|_| rows.iter().all(has_ends)) else {
        return Ok(false);
    };
    let indent = |line: &str| line.len() - line.trim_start().len();
    if let Some(rule) = all.iter().find(|line| paste::is_rule(line.1)) {
        return Ok(indent(rule.1) >= indent(first));
    }
    let is_bare_grid = first.matches('|').count() + 1 == rows.len() && indent(first) > 0;
    match first.trim().trim_matches(['|', ' ']).len() {
        _ if !is_bare_grid => Ok(true),
        0 | 1 if rows.len() == 3 => Ok(false),
        _ if first.matches('|').count() == 2 => Ok(true),
        _ => Err(TextError::at(number, format!("outside the bars, {SPACE_ADVICE}"))),
    }
}

fn read_row(line: &str, framed: bool) -> Result<Row, String> {
    if line.starts_with('[') {
        return line.split_inclusive(']').map(read_printed_cell).collect();
    }
    let line = line
        .strip_prefix('|')
        .and_then(|rest| rest.strip_suffix('|'))
        .filter(|_| framed)
        .unwrap_or(line);
    let is_parted = line.contains(['|', ',']);
    let mut row = Row::new();
    for part in line.split(['|', ',']) {
        // `_X_|___` draws its lines under its cells.
        let part = if is_parted && !framed { part.trim().trim_matches('_') } else { part.trim() };
        row.extend(part.is_empty().then_some(None));
        for letter in part.chars().filter(|letter| !letter.is_whitespace()) {
            row.push(match letter {
                'X' | 'x' => Some(Side::First),
                'O' | 'o' => Some(Side::Second),
                '.' | '-' | '_' => None,
                _ => {
                    return Err(format!(
                        "'{letter}' is not a cell (expected X, O, '.', '-' or '_')"
                    ));
                }
            });
        }
    }
    Ok(row)
}

fn read_printed_cell(cell: &str) -> Result<Option<Side>, String> {
    let inside = cell.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let token = inside.map(|token| token.trim().trim_matches('-'));
    let is_rating = |token: &str| {
        token.strip_prefix(['W', 'L']).is_some_and(|plies| plies.parse::<u8>().is_ok())
    };
    match (token, token.and_then(|token| token.parse::<Card>().ok()?.suit())) {
        // The solver writes its findings on the empty cells.
        (Some(token), _) if matches!(token, "" | "*" | "=" | "?") || is_rating(token) => Ok(None),
        (Some("X" | "x"), _) | (_, Some(Suit::Spades)) => Ok(Some(Side::First)),
        (Some("O" | "o"), _) | (_, Some(Suit::Hearts)) => Ok(Some(Side::Second)),
        _ => Err(format!(
            "'{:.12}' is not a cell (expected [-X-], [-O-], [   ], a spade or a heart)",
            cell.trim()
        )),
    }
}
