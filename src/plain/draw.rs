//! A board and its figures as plain text.

use crate::marks::{risk_label, value_letter};
use parlor_app::{Board, Figure, Mark, Tile};
use parlor_core::Grid;

/// The board: in its library's own text where it has one, else with row and column numbers.
pub fn board(board: &Board, room: usize) -> String {
    board.text.clone().map(|text| text + &values(board, room)).unwrap_or_else(|| {
        let mut cells = board.tiles.map(|&tile| symbol(tile).to_string());
        for &(pos, mark) in &board.marks {
            match mark {
                Mark::Risk(risk) => cells[pos] = risk_label(risk),
                Mark::Clash => cells[pos].push('!'),
                _ if board.tiles[pos] != Tile::Covered => {}
                Mark::Hint => cells[pos] = "?".to_owned(),
                Mark::Mine => cells[pos] = "*".to_owned(),
                Mark::Safe => cells[pos] = "o".to_owned(),
                Mark::IfMine => cells[pos] = "+".to_owned(),
                Mark::IfSafe => cells[pos] = "-".to_owned(),
                _ => {}
            }
        }
        numbered(&cells, room)
    })
}

/// The value of each move, if the board is marked with those.
fn values(board: &Board, room: usize) -> String {
    let mut cells = board.tiles.map(|_| ".".to_owned());
    let letters = board.marks.iter().filter_map(|&(pos, mark)| Some((pos, value_letter(mark)?)));
    match letters.map(|(pos, letter)| cells[pos] = letter.to_owned()).count() {
        0 => String::new(),
        _ => format!("\n{}", numbered(&cells, room)),
    }
}

/// `figures` on one line.
pub fn figures<'a>(figures: impl IntoIterator<Item = &'a Figure>) -> String {
    let figures = figures.into_iter().map(|figure| figure.message().to_string());
    figures.collect::<Vec<_>>().join("   ")
}

/// `cells` under their column numbers and after their row numbers, in columns of equal width.
/// Where those would not fit in `room`, a column's number is written downwards.
fn numbered(cells: &Grid<String>, room: usize) -> String {
    let (cols, digits) = (cells.size().width(), |count: usize| (count - 1).to_string().len());
    let (margin, places) = (digits(cells.size().height()), digits(cols));
    let narrowest = cells.values().map(String::len).fold(1, usize::max);
    let fits = |width: usize| margin + 1 + cols * (width + 1) <= room;
    let width = if fits(places) || !fits(narrowest) { places.max(narrowest) } else { narrowest };
    let heading = |shown: std::ops::Range<usize>| {
        let label = |col| format!(" {:>width$}", &format!("{col:>places$}")[shown.clone()]);
        " ".repeat(margin + 1) + &(0..cols).map(label).collect::<String>()
    };
    let mut text = if width >= places {
        heading(0..places)
    } else {
        Vec::from_iter((0..places).map(|place| heading(place..place + 1))).join("\n")
    };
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
