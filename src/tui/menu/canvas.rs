//! Drawing that stays inside the screen, and remembers what a click would hit.

use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::theme::Theme;

/// What a click does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Key(KeyCode),
    Entry(usize),
    Field(usize),
    Set(usize, &'static str),
    Step(usize, isize),
    Level(usize),
}

/// A key's name, what it does, and the key that a click on it stands for.
pub type Hint = (&'static str, &'static str, Option<KeyCode>);

pub struct Canvas<'a, 'b> {
    pub frame: &'a mut Frame<'b>,
    pub theme: &'a Theme,
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Target)>,
}

/// What is left of `area` below its first `rows`.
pub fn below(area: Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// What is left of `area` after its first `columns`.
pub fn after(area: Rect, columns: usize) -> Rect {
    let columns = columns.min(area.width.into()) as u16;
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// One row of `area`, which is empty if there is no such row.
pub fn row(area: Rect, index: usize) -> Rect {
    let rest = below(area, index);
    Rect { height: rest.height.min(1), ..rest }
}

pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// How many rows must scroll out of `area` for row `index` to show.
pub fn scroll_to(area: Rect, index: usize) -> usize {
    (index + 1).saturating_sub(area.height.into())
}

impl Canvas<'_, '_> {
    pub fn glyph(&self, fancy: &'static str, ascii: &'static str) -> &'static str {
        if self.theme.ascii { ascii } else { fancy }
    }

    pub fn line(&mut self, area: Rect, line: Line) {
        self.frame.render_widget(line, area);
    }

    /// Writes at the start of `rest`, which shrinks to what follows. Gives the cells written.
    pub fn put(&mut self, rest: &mut Rect, text: impl AsRef<str>, style: Style) -> Rect {
        let span = Span::styled(text.as_ref(), style);
        let (start, width) = (row(*rest, 0), span.width());
        self.line(start, span.into());
        *rest = after(*rest, width);
        Rect { width: start.width - rest.width, ..start }
    }

    pub fn link(&mut self, rest: &mut Rect, text: impl AsRef<str>, style: Style, target: Target) {
        let cells = self.put(rest, text, style);
        self.targets.push((cells, target));
    }

    /// Writes wrapped text, and gives the number of rows that it needs.
    pub fn prose(&mut self, area: Rect, text: &str, style: Style) -> usize {
        let lines = textwrap::wrap(text, usize::from(area.width.max(1)));
        for (index, line) in lines.iter().enumerate() {
            self.put(&mut row(area, index), line, style);
        }
        lines.len()
    }

    /// Draws a box if there is room for one, and gives its inside, padded if `rows` still fit.
    pub fn panel(&mut self, area: Rect, title: &str, rows: usize) -> Rect {
        let padded = usize::from(area.height) >= rows + 4;
        if (area.height < 8 && !padded) || area.width < 24 {
            return area;
        }
        self.frame.render_widget(self.theme.block(title), area);
        area.inner(Margin::new(2, if padded { 2 } else { 1 }))
    }

    /// The first button is the one that Enter presses.
    pub fn buttons(&mut self, mut rest: Rect, buttons: &[(&str, KeyCode)]) {
        for (index, &(label, key)) in buttons.iter().enumerate() {
            let style = if index == 0 { self.theme.title } else { self.theme.text };
            self.link(&mut rest, format!("[ {label} ]"), style, Target::Key(key));
            rest = after(rest, 2);
        }
    }

    /// The bar of keys. Where they do not all fit, the last is kept: it is the way out.
    pub fn hints(&mut self, area: Rect, hints: &[Hint]) {
        let width = |hints: &[Hint]| -> usize {
            hints.iter().map(|(key, does, _)| key.len() + does.len() + 4).sum::<usize>() - 3
        };
        let mut hints = hints.to_vec();
        while hints.len() > 1 && width(&hints) > area.width.into() {
            hints.remove(hints.len() - 2);
        }
        let mut rest = centred(area, width(&hints) as u16, 1);
        for (key, does, code) in hints {
            let name = self.put(&mut rest, key, self.theme.key);
            let label = self.put(&mut rest, format!(" {does}"), self.theme.dim);
            self.targets.extend(code.map(|code| (name.union(label), Target::Key(code))));
            rest = after(rest, 3);
        }
    }
}
