//! A table as lines of text, for both terminal front ends and the tools.

use textwrap::core::display_width;

const GAP: &str = "  ";

/// Lines up `rows`, the first of which has the heads. The first column is flush left, and the rest
/// are flush right. Columns that do not fit in `room` are dropped from the right, but two stay.
pub fn lines(rows: &[Vec<String>], room: usize) -> Vec<String> {
    let column_count = rows.first().map_or(0, Vec::len);
    let widest = |column: usize| rows.iter().map(|row| display_width(&row[column])).max();
    let mut widths: Vec<usize> = (0..column_count).filter_map(widest).collect();
    while widths.len() > 2 && widths.iter().sum::<usize>() + GAP.len() * (widths.len() - 1) > room {
        widths.pop();
    }
    rows.iter().map(|row| line(row, &widths)).collect()
}

fn line(row: &[String], widths: &[usize]) -> String {
    let mut line = String::new();
    for (column, (cell, width)) in row.iter().zip(widths).enumerate() {
        let space = " ".repeat(width - display_width(cell));
        if column == 0 {
            line += &format!("{cell}{space}");
        } else {
            line += &format!("{GAP}{space}{cell}");
        }
    }
    line
}
