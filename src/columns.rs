//! A table of statistics as lines of text, for both terminal front ends.

use parlor_play::stats::Section;
use textwrap::core::display_width;

const GAP: &str = "  ";

/// The heads and then the rows, in as many whole columns as fit `room`. Two always stay.
pub fn lines(section: &Section, room: usize) -> Vec<String> {
    let rows = || [&section.columns].into_iter().chain(&section.rows);
    let widest = |column: usize| rows().map(|row| display_width(&row[column])).max();
    let mut widths: Vec<usize> = (0..section.columns.len()).filter_map(widest).collect();
    while widths.len() > 2 && widths.iter().sum::<usize>() + GAP.len() * (widths.len() - 1) > room {
        widths.pop();
    }
    let pad = |(column, (cell, width)): (usize, (&String, &usize))| {
        let space = " ".repeat(width - display_width(cell));
        if column == 0 { format!("{cell}{space}") } else { format!("{GAP}{space}{cell}") }
    };
    rows().map(|row| row.iter().zip(&widths).enumerate().map(pad).collect()).collect()
}
