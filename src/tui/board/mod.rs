//! A widget that draws any game's tiles. It knows nothing of the screen that it is on.

mod geometry;
mod look;
mod palette;

pub use geometry::Geometry;
use parlor_app::{Board, Cells, Mark, Tile};
use parlor_core::Pos;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use self::look::Look;
use self::palette::{CURSOR, FELT, SLATE, WHITE};
use super::Theme;
use super::theme::Depth;

pub struct BoardWidget<'a> {
    pub board: &'a Board,
    pub cursor: Option<Pos>,
    pub geometry: Geometry,
    pub theme: &'a Theme,
}

impl Widget for BoardWidget<'_> {
    fn render(self, room: Rect, buffer: &mut Buffer) {
        let mut canvas = Canvas { buffer, room };
        if self.geometry.area.is_empty() {
            return;
        }
        self.draw_ground(&mut canvas);
        let is_pointer =
            |mark: &(Pos, Mark)| matches!(mark.1, Mark::Clue | Mark::Hint | Mark::Played);
        if self.board.cells == Cells::Buttons && self.board.marks.iter().any(is_pointer) {
            self.draw_rulers(&mut canvas);
        }
        let mut marks = self.board.marks.to_vec();
        marks.sort_by_key(|mark| mark.0);
        for (pos, cell) in self.geometry.cells() {
            let own = marks[marks.partition_point(|mark| mark.0 < pos)..].iter();
            let own = own.take_while(|mark| mark.0 == pos).map(|mark| mark.1);
            self.draw_cell(&mut canvas, pos, cell, own);
        }
    }
}

impl BoardWidget<'_> {
    fn ground(&self) -> Style {
        let paint = if self.board.cells == Cells::Cards { FELT } else { SLATE };
        Style::new().bg(paint.at(self.theme.depth))
    }

    fn is_small(&self) -> bool {
        self.geometry.pitch.1 == 1
    }

    /// Draws the background under the cells, the coordinates of a numbered board, and an arrow for
    /// each direction in which cells are scrolled out of sight.
    fn draw_ground(&self, canvas: &mut Canvas) {
        let (area, ground) = (self.geometry.area, self.ground());
        let label = ground.fg(WHITE.at(self.theme.depth));
        let mut table = area.outer(Margin::new(1, 0));
        if self.board.numbered {
            table = Rect::new(area.x - 4, area.y - 1, area.width + 6, area.height + 1);
        } else if !self.is_small() {
            // Each cell includes a gap on its left, so only the right needs a margin.
            table = Rect { width: area.width + 1, ..area };
        }
        canvas.fill(table, " ", ground);
        if !self.theme.ascii && self.theme.depth != Depth::None {
            let edge = Style::new().fg(ground.bg.unwrap_or_default());
            canvas.fill(Rect { y: table.bottom(), height: 1, ..table }, "▀", edge);
            if self.is_small() && table.y > 0 {
                canvas.fill(Rect { y: table.y - 1, height: 1, ..table }, "▄", edge);
            }
        }
        if self.board.numbered {
            for (pos, cell) in self.geometry.cells() {
                let (x, y) = (cell.x + cell.width / 2, cell.y + cell.height / 2);
                canvas.put(x, area.y - 1, &pos.col.to_string(), label);
                canvas.put(area.x - 3, y, &format!("{:>2}", pos.row), label);
            }
        }
        let (first, size) = (self.geometry.first, self.board.tiles.size());
        let last = self.geometry.cell_at(area.right() - 1, area.bottom() - 1).unwrap_or(first);
        let middle = area.y + area.height / 2;
        for (goes_on, x, y, arrow) in [
            (first.row > 0, area.right(), area.y, "↑"),
            (last.row + 1 < size.height(), area.right(), area.bottom() - 1, "↓"),
            (first.col > 0, area.x - 1, middle, "←"),
            (last.col + 1 < size.width(), area.right(), middle, "→"),
        ] {
            if goes_on {
                canvas.put(x, y, &self.theme.plain(arrow), label.bold());
            }
        }
    }

    /// Draws row and column numbers where the margin has room, so that the player can find the
    /// cells that a hint or a review names.
    fn draw_rulers(&self, canvas: &mut Canvas) {
        let (Geometry { area, first, .. }, style) = (self.geometry, self.theme.text);
        let above = area.y.saturating_sub(1);
        let every = if self.is_small() && self.board.tiles.size().width() > 10 { 2 } else { 1 };
        canvas.fill(Rect { y: above, height: 1, ..area }.outer(Margin::new(1, 0)), " ", style);
        for (pos, cell) in self.geometry.cells() {
            if pos.row == first.row && pos.col % every == 0 {
                let x = if self.is_small() { cell.x } else { cell.x + cell.width / 2 };
                canvas.put(x, above, &pos.col.to_string(), style);
            }
            if pos.col == first.col && area.x >= 4 {
                canvas.put(area.x - 4, cell.y + cell.height / 2, &format!("{:>3}", pos.row), style);
            }
        }
    }

    fn draw_cell(
        &self,
        canvas: &mut Canvas,
        pos: Pos,
        cell: Rect,
        marks: impl Iterator<Item = Mark>,
    ) {
        let (tile, depth) = (self.board.tiles[pos], self.theme.depth);
        let mut look = Look::of(tile, pos, self.board.cells, self.is_small(), self.theme);
        // A mark would replace the tile's glyph, so a visible mine gets no risk, and a flag does
        // not get the mark of a mine.
        let hides = |mark| {
            matches!(
                (mark, tile),
                (Mark::Risk(_), Tile::Mine | Tile::Exploded) | (Mark::Mine, Tile::Flag)
            )
        };
        marks.filter(|&mark| !hides(mark)).for_each(|mark| look.mark(mark, pos));
        if self.cursor == Some(pos) {
            let marked = look.brackets.and(look.fill);
            let brackets =
                if self.is_small() && marked.is_none() { [" ", " "] } else { ["[", "]"] };
            look.light_up(marked.unwrap_or(CURSOR), brackets);
            look.raised ^= self.is_small();
        }
        let mut style = self.ground().fg(look.ink.at(depth)).bold();
        style = look.fill.map_or(style, |fill| style.bg(fill.at(depth)));
        if depth == Depth::None && look.raised {
            style = style.reversed();
        }
        if self.is_small() {
            let bracket = look.brackets.map_or(" ", |pair| pair[1]);
            let lead = if cell.width > 2 { " " } else { "" };
            canvas.fill(cell, " ", style);
            if depth == Depth::None && look.underlined {
                style = style.underlined();
            }
            let text = format!("{lead}{}{bracket}", look.glyph);
            let text: String = text.chars().take(cell.width.into()).collect();
            return canvas.put(cell.x, cell.y, &text, style);
        }
        // The left column and the upper half of the top line are the gap between cells. The two are
        // about equally thick, so a square cell has a square tile.
        let body = Rect::new(cell.x + 1, cell.y + 1, cell.width - 1, cell.height - 1);
        let is_solid = if depth == Depth::None { look.raised } else { look.fill.is_some() };
        if is_solid && !self.theme.ascii {
            let top = self.ground().fg(style.bg.unwrap_or_default());
            canvas.fill(Rect { y: cell.y, height: 1, ..body }, "▄", top);
        }
        canvas.fill(body, " ", style);
        self.draw_face(canvas, tile, &look, body, style);
    }

    fn draw_face(&self, canvas: &mut Canvas, tile: Tile, look: &Look, body: Rect, style: Style) {
        let (x, y) = (body.x + body.width / 2, body.y + (body.height - 1) / 2);
        let length = look.glyph.chars().count() as u16;
        match tile {
            Tile::CardBack => canvas.fill(body.inner(Margin::new(1, 0)), &look.glyph, style),
            Tile::Card(_) if body.height >= 3 => {
                let suit = look.glyph.chars().last().unwrap_or(' ');
                let corner = look.glyph.strip_suffix(suit).unwrap_or_default();
                canvas.put(body.x, body.y, corner, style);
                canvas.put(x, y, &suit.to_string(), style);
                canvas.put(body.right() - corner.len() as u16, body.bottom() - 1, corner, style);
            }
            Tile::Cross | Tile::Nought if body.height >= 3 && !self.theme.ascii => {
                let side = i32::from(body.width) - 2;
                for at in body.inner(Margin::new(1, 0)).positions() {
                    let (x, y) = (i32::from(at.x - body.x) - 1, 2 * i32::from(at.y - body.y));
                    let [top, bottom] = [y, y + 1].map(|y| look::has_ink(tile, side, x, y));
                    let pixels = [[" ", "▄"], ["▀", "█"]][usize::from(top)][usize::from(bottom)];
                    canvas.put(at.x, at.y, pixels, style.not_bold());
                }
            }
            _ => canvas.put(x - length / 2, y, &look.glyph, style),
        }
        let needs_brackets = self.theme.depth != Depth::Full || body.height < 3;
        if let Some([left, right]) = look.brackets.filter(|_| needs_brackets) {
            if length / 2 < body.width / 2 {
                canvas.put(body.x, y, left, style);
            }
            canvas.put(body.right() - 1, y, right, style);
        }
    }
}

/// Writes to a buffer, and drops whatever falls outside `room`.
struct Canvas<'a> {
    buffer: &'a mut Buffer,
    room: Rect,
}

impl Canvas<'_> {
    fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        for (x, symbol) in (x..self.room.right()).zip(text.chars()) {
            if self.room.contains((x, y).into()) {
                self.buffer[(x, y)].reset();
                self.buffer[(x, y)].set_char(symbol).set_style(style);
            }
        }
    }

    fn fill(&mut self, area: Rect, symbol: &str, style: Style) {
        area.positions().for_each(|at| self.put(at.x, at.y, symbol, style));
    }
}
