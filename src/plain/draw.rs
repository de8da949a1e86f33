//! A board and its figures as plain text.

use std::ops::Range;

use parlor_app::{Board, Figure, Mark, Tile};
use parlor_core::Grid;
use parlor_streamline as streamline;

use crate::marks::{risk_label, value_letter};

/// The board as text. This is the game library's own drawing if the board has one, followed by a
/// grid of what each move leads to if that is marked. Any other board is drawn tile by tile,
/// with row and column numbers. `room` is the number of columns that a line may take.
pub fn board(board: &Board, room: usize) -> String {
    let Some(text) = &board.text else { return numbered(&marked_cells(board), room) };
    match move_values(board) {
        Some(values) => format!("{text}\n{}", numbered(&values, room)),
        None => text.clone(),
    }
}

/// The labels and values of `figures`, side by side on one line.
pub fn figures<'a>(figures: impl IntoIterator<Item = &'a Figure>) -> String {
    let figures = figures.into_iter().map(|figure| figure.message().to_string());
    figures.collect::<Vec<_>>().join("   ")
}

/// The text of each cell of a board: its tile's symbol, as changed by the cell's marks.
fn marked_cells(board: &Board) -> Grid<String> {
    let mut cells = board.tiles.map(|&tile| symbol(tile).to_string());
    for &(cell, mark) in &board.marks {
        match mark {
            Mark::Risk(percent) => cells[cell] = risk_label(percent),
            Mark::Clash => cells[cell].push('!'),
            _ if board.tiles[cell] != Tile::Covered => {}
            Mark::Hint => cells[cell] = "?".to_owned(),
            Mark::Mine => cells[cell] = "*".to_owned(),
            Mark::Safe => cells[cell] = "o".to_owned(),
            Mark::IfMine => cells[cell] = "+".to_owned(),
            Mark::IfSafe => cells[cell] = "-".to_owned(),
            _ => {}
        }
    }
    cells
}

pub fn symbol(tile: Tile) -> char {
    match tile {
        Tile::Flag => 'F',
        Tile::Number(0) => '.',
        Tile::Number(count) => char::from(b'0' + count),
        Tile::Mine | Tile::FoundMine => '*',
        Tile::Exploded => '@',
        Tile::WrongFlag => 'x',
        Tile::Empty => streamline::EMPTY_CHAR,
        Tile::Obstacle => streamline::OBSTACLE_CHAR,
        Tile::Trail => streamline::TRAIL_CHAR,
        Tile::Snake => streamline::PLAYER_CHAR,
        Tile::Goal => streamline::GOAL_CHAR,
        Tile::Arrow(direction) => streamline::Cell::Arrow(direction).symbol(),
        _ => '#',
    }
}

/// A grid with a letter for what each move leads to, such as a win, and a dot on the other cells.
/// `None` if the board has no such marks.
fn move_values(board: &Board) -> Option<Grid<String>> {
    let mut values = None;
    for &(cell, mark) in &board.marks {
        if let Some(letter) = value_letter(mark) {
            let values = values.get_or_insert_with(|| board.tiles.map(|_| ".".to_owned()));
            values[cell] = letter.to_owned();
        }
    }
    values
}

/// Draws `cells` in columns of equal width, with column numbers above and row numbers on the left.
/// The digits of a column's number are stacked if only that makes the lines fit in `room`.
pub fn numbered(cells: &Grid<String>, room: usize) -> String {
    let columns = cells.size().width();
    let row_digits = digits_of_last(cells.size().height());
    let column_digits = digits_of_last(columns);
    let widest_cell = cells.values().map(|cell| cell.chars().count()).fold(1, usize::max);
    let fits = |width: usize| row_digits + 1 + columns * (width + 1) <= room;
    let needs_narrow_columns = !fits(column_digits) && fits(widest_cell);
    let width = if needs_narrow_columns { widest_cell } else { column_digits.max(widest_cell) };

    // Makes one line of the heading, which shows this range of digits of each column's number.
    let heading = |digits: Range<usize>| {
        let mut line = " ".repeat(row_digits + 1);
        for column in 0..columns {
            let number = format!("{column:>column_digits$}");
            line += &format!(" {:>width$}", &number[digits.clone()]);
        }
        line + "\n"
    };
    let mut text: String = if width >= column_digits {
        heading(0..column_digits)
    } else {
        (0..column_digits).map(|digit| heading(digit..digit + 1)).collect()
    };
    for (row, cells) in cells.rows().enumerate() {
        text += &format!("{row:>row_digits$} ");
        text.extend(cells.iter().map(|cell| format!(" {cell:>width$}")));
        text.push('\n');
    }
    text
}

/// How many digits the last of `count` rows or columns has, when they are numbered from 0.
fn digits_of_last(count: usize) -> usize {
    (count - 1).to_string().len()
}
