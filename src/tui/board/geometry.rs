//! Where each cell of a board lies on the screen.

use parlor_app::{Board, Cells};
use parlor_core::Pos;
use ratatui::layout::{Position, Rect};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Geometry {
    /// The part of the screen that the visible cells cover.
    pub area: Rect,
    /// The width and the height of a cell in characters, including any gap between cells.
    pub pitch: (u16, u16),
    /// The top left visible cell. It is the board's own corner unless the board is scrolled.
    pub first: Pos,
}

/// The widths and heights that a cell may have, from the largest. A character is about half as wide
/// as it is tall, so a square cell has twice as many columns as lines.
fn pitches(cells: Cells) -> &'static [(u16, u16)] {
    match cells {
        Cells::Buttons => &[(8, 4), (6, 3), (4, 2), (2, 1)],
        Cells::Floor => &[(10, 5), (8, 4), (6, 3), (4, 2), (2, 1)],
        Cells::Squares => &[(16, 8), (12, 6), (10, 5), (8, 4), (6, 3), (4, 2), (3, 1)],
        Cells::Cards => &[(12, 8), (10, 6), (8, 5), (6, 4), (6, 3), (4, 2), (4, 1)],
    }
}

impl Geometry {
    /// Centres `board` in `room`, with the largest cells that fit. If even the smallest do not fit,
    /// the board is scrolled from `first`, the top left cell so far, just far enough to show
    /// `focus`.
    pub fn fit(board: &Board, room: Rect, first: Pos, focus: Pos) -> Self {
        let size = board.tiles.size();
        let (side, top) = if board.numbered { (4, 1) } else { (1, 0) };
        let (width, height) =
            (room.width.saturating_sub(2 * side), room.height.saturating_sub(top));
        let (cols, rows) = (size.width() as u16, size.height() as u16);
        let pitches = pitches(board.cells);
        let fitting = pitches.iter().find(|(x, y)| x * cols <= width && y * rows <= height);
        let pitch = *fitting.unwrap_or(&pitches[pitches.len() - 1]);
        let (cols, rows) = (cols.min(width / pitch.0), rows.min(height / pitch.1));
        let first = Pos::new(
            scroll(first.row, focus.row, rows.into(), size.height()),
            scroll(first.col, focus.col, cols.into(), size.width()),
        );
        let (used_x, used_y) = (cols * pitch.0, rows * pitch.1);
        let (x, y) = (room.x + (room.width - used_x) / 2, room.y + top + (height - used_y) / 2);
        Self { area: Rect::new(x, y, used_x, used_y), pitch, first }
    }

    pub fn cell_at(&self, x: u16, y: u16) -> Option<Pos> {
        self.area.contains(Position::new(x, y)).then(|| {
            let (down, right) =
                ((y - self.area.y) / self.pitch.1, (x - self.area.x) / self.pitch.0);
            Pos::new(self.first.row + usize::from(down), self.first.col + usize::from(right))
        })
    }

    /// Each visible cell, with its rectangle on the screen.
    pub fn cells(self) -> impl Iterator<Item = (Pos, Rect)> {
        let Self { area, pitch: (width, height), .. } = self;
        let rows = (area.top()..area.bottom()).step_by(height.max(1).into());
        rows.flat_map(move |y| {
            let cols = (area.left()..area.right()).step_by(width.max(1).into());
            cols.filter_map(move |x| Some((self.cell_at(x, y)?, Rect::new(x, y, width, height))))
        })
    }
}

fn scroll(first: usize, focus: usize, shown: usize, total: usize) -> usize {
    first.min(focus).max((focus + 1).saturating_sub(shown)).min(total - shown)
}
