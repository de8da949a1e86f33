//! A view as plain text.

use parlor_core::Grid;

use crate::play::wording::risk_label;
use crate::play::{Field, Mark, Tile, View};

/// The board: in its library's own text where it has one, else with row and column numbers.
pub fn board(view: &View) -> String {
    view.text.clone().unwrap_or_else(|| {
        let mut cells = view.tiles.map(|&tile| symbol(tile).to_string());
        for &(pos, mark) in &view.marks {
            match mark {
                Mark::Risk(risk) => cells[pos] = risk_label(risk),
                Mark::Hint if view.tiles[pos] == Tile::Covered => cells[pos] = "?".to_owned(),
                _ => {}
            }
        }
        numbered(&cells)
    })
}

/// The status fields on one line.
pub fn status(view: &View) -> String {
    Vec::from_iter(view.fields().map(Field::to_string)).join("   ")
}

/// `cells` under their column numbers and after their row numbers, in columns of equal width.
fn numbered(cells: &Grid<String>) -> String {
    let digits = |count: usize| (count - 1).to_string().len();
    let (margin, width) = (digits(cells.size().height()), digits(cells.size().width()));
    let width = cells.values().map(String::len).fold(width, usize::max);
    let mut text = " ".repeat(margin + 1);
    text.extend((0..cells.size().width()).map(|col| format!(" {col:>width$}")));
    for (row, cells) in cells.rows().enumerate() {
        text += &format!("\n{row:>margin$} ");
        text.extend(cells.iter().map(|cell| format!(" {cell:>width$}")));
    }
    text + "\n"
}

fn symbol(tile: Tile) -> char {
    match tile {
        Tile::Flag => 'F',
        Tile::Number(0) => '.',
        Tile::Number(count) => char::from(b'0' + count),
        Tile::Mine => '*',
        Tile::Exploded => '@',
        Tile::WrongFlag => 'x',
        _ => '#',
    }
}
