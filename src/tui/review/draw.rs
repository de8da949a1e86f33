//! The title, the figures, the board, the words and the keys, from top to bottom.

use parlor_play::review::Report;
use parlor_play::wording::paragraph;
use parlor_play::{Mark, View};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Paragraph};

use super::ReviewScreen;
use crate::tui::Theme;
use crate::tui::bars::{Key, status, title, wrap};
use crate::tui::board::{BoardWidget, Geometry};

const WORD_LINES: u16 = 4;

/// A key's name, what it does, and its code.
type Binding = (&'static str, &'static str, KeyCode);

const BACK: Binding = ("q", "Back", KeyCode::Esc);
const SUMMARY_KEYS: [Binding; 3] = [("↑", "Up", KeyCode::Up), ("↓", "Down", KeyCode::Down), BACK];
const KEYS: [Binding; 7] = [
    ("←", "", KeyCode::Left),
    ("→", "Move", KeyCode::Right),
    ("↑", "", KeyCode::Up),
    ("↓", "Key moment", KeyCode::Down),
    ("Enter", "Play on", KeyCode::Enter),
    ("s", "Summary", KeyCode::Char('s')),
    BACK,
];

impl ReviewScreen {
    pub fn draw(&mut self, frame: &mut Frame, theme: &Theme) {
        let screen = frame.area();
        let page = Rect { height: screen.height.saturating_sub(1), ..screen };
        let waiting = Err("Reviewing the game…".to_owned());
        let keys: &[Binding] = match (self.report.as_ref().unwrap_or(&waiting), &mut self.summary) {
            (Err(reason), _) => {
                let text = Text::from(wrap(reason, theme.text, theme, page)).centered();
                frame.render_widget(text, page.inner(Margin::new(0, page.height / 3)));
                &[BACK]
            }
            (Ok(report), Some(scroll)) => {
                draw_summary(frame, page, report, scroll, theme);
                &SUMMARY_KEYS
            }
            (Ok(report), None) => {
                self.draw_step(frame, page, &report.view(self.step), theme);
                &KEYS
            }
        };
        let bar = Rect { y: page.height, height: 1, ..screen }.intersection(screen);
        let keys = keys.iter().map(|&(name, does, code)| Key::new(name, does, Some(code), theme));
        self.keys.draw(frame, bar, keys.collect(), 1);
    }

    fn draw_step(&mut self, frame: &mut Frame, page: Rect, view: &View, theme: &Theme) {
        let band = |y, height| Rect::new(0, y, page.width, height).intersection(page);
        // On a short screen the board comes first.
        let (above, below) = if page.height < 14 { (1, 1) } else { (3, WORD_LINES) };
        let room = band(above, page.height.saturating_sub(above + below));
        let (board, first) = (&view.board, self.geometry.first);
        self.geometry = Geometry::fit(board, room, first, first);
        // The click is brought into view last, in case they do not all fit.
        for &(focus, _) in view.board.marks.iter().rev() {
            self.geometry = Geometry::fit(board, room, self.geometry.first, focus);
        }
        let (geometry, marks) = (self.geometry, &view.board.marks);
        frame.render_widget(BoardWidget { board, cursor: None, geometry, theme }, page);
        let heading =
            if marks.is_empty() { status(view, theme, page.width) } else { headline(view, theme) };
        let heading_area = band(geometry.area.y.saturating_sub(2), 1);
        if above > 1 {
            frame.render_widget(title(view, theme), band(0, 1));
        }
        frame.render_widget(Clear, heading_area);
        frame.render_widget(heading, heading_area);
        let area = band((geometry.area.bottom() + 1).min(room.bottom()), page.height);
        let mut lines = wrap(&paragraph(&view.message), theme.text, theme, area);
        if lines.len() > area.height.into() && area.height > 2 {
            lines.truncate(usize::from(area.height) - 1);
            lines.push(Line::styled(theme.plain("… (s shows it all)").into_owned(), theme.dim));
        }
        frame.render_widget(Clear, area);
        frame.render_widget(Text::from(lines).centered(), area);
    }
}

/// The move, and what the signs on the board mean.
fn headline(view: &View, theme: &Theme) -> Line<'static> {
    let mut line = Line::from(Span::styled(view.headline.clone(), theme.title));
    for (mark, sign, meaning) in [(Mark::Played, '!', "the click"), (Mark::Better, '+', "better")] {
        if view.board.marks.iter().any(|&(_, shown)| shown == mark) {
            line.push_span(Span::styled(format!("   {sign} "), theme.key));
            line.push_span(Span::styled(meaning, theme.dim));
        }
    }
    line.centered()
}

fn draw_summary(frame: &mut Frame, page: Rect, report: &Report, scroll: &mut u16, theme: &Theme) {
    let block = theme.block(&report.title().to_string());
    let inside = block.inner(page);
    let fields =
        report.summary.figures.iter().map(|field| format!("{} {}", field.label, field.value));
    let mut lines = wrap(&Vec::from_iter(fields).join(", "), theme.accent, theme, inside);
    lines.extend(wrap(&report.summary.conclusion, theme.text, theme, inside));
    for moment in &report.summary.moments {
        lines.push(Line::default());
        lines.extend(wrap(&moment.heading, theme.title, theme, inside));
        lines.extend(wrap(&paragraph(&moment.message), theme.text, theme, inside));
    }
    let hidden = lines.len().saturating_sub(inside.height.into());
    *scroll = (*scroll).min(u16::try_from(hidden).unwrap_or(u16::MAX));
    frame.render_widget(block, page);
    let shown = Paragraph::new(lines.split_off((*scroll).into()));
    frame.render_widget(shown, inside.inner(Margin::new(1, 0)));
}
