//! Many programs show each empty cell's number, for the player to type.

use parlor_core::text::TextError;

use super::Row;
use super::cells::{Mark, MarkedRow};

/// Turns each numbered cell of `rows` into an empty cell.
///
/// # Errors
/// The numbers do not count the cells in any usual order, so they may be codes for X and O.
pub(super) fn without_numbers(rows: &[MarkedRow]) -> Result<Vec<Row>, TextError> {
    let (height, width) = (rows.len(), rows.first().map_or(0, |row| row.1.len()));
    // Each number, with its line, its row and its column.
    let mut numbers = Vec::new();
    for (row, (line, marks)) in rows.iter().enumerate() {
        for (col, mark) in marks.iter().enumerate() {
            if let Mark::Number(number) = *mark {
                numbers.push((number, *line, row, col));
            }
        }
    }
    let from_one = |row, col| row * width + col + 1;
    let from_zero = |row, col| row * width + col;
    let keypad = |row, col| from_one(height - 1 - row, col);
    let orders: [&dyn Fn(usize, usize) -> usize; 3] = [&from_one, &from_zero, &keypad];
    let in_order = |order: &dyn Fn(usize, usize) -> usize| {
        numbers.iter().take_while(|&&(number, _, row, col)| number == order(row, col)).count()
    };
    let mut fitting = orders.into_iter().map(in_order).max().unwrap_or(0);
    // A zero on its own is as likely to be a slip for the letter O.
    if let [(0, ..)] = numbers[..] {
        fitting = 0;
    }
    if let Some((number, line, ..)) = numbers.get(fitting) {
        let expected = "X, O, '.', or the cell's own number";
        return Err(TextError::at(
            *line,
            format!("'{number}' is not a cell (expected {expected})"),
        ));
    }
    let owner = |mark: &Mark| if let Mark::Stone(side) = *mark { Some(side) } else { None };
    Ok(rows.iter().map(|(_, marks)| marks.iter().map(owner).collect()).collect())
}
