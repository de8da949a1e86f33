//! The whole review as one text to scroll through, followed by an explanation of the keys.

use parlor_app::screens::mines_review::ReviewSummary;
use parlor_text::{Argument, Message, message};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use crate::review_sections::{Section, sections};
use crate::tui::Theme;
use crate::tui::bars::wrap;

const LINES_PER_PAGE_KEY: usize = 10;

#[derive(Default)]
pub struct SummaryPage {
    /// How many lines have scrolled out of sight at the top.
    scroll: usize,
}

impl SummaryPage {
    /// Returns whether `key` is a key that scrolls.
    pub fn scroll_by_key(&mut self, key: KeyCode) -> bool {
        self.scroll = match key {
            KeyCode::Up | KeyCode::Left => self.scroll.saturating_sub(1),
            KeyCode::Down | KeyCode::Right => self.scroll + 1,
            KeyCode::PageUp => self.scroll.saturating_sub(LINES_PER_PAGE_KEY),
            KeyCode::PageDown => self.scroll + LINES_PER_PAGE_KEY,
            _ => return false,
        };
        true
    }

    pub fn draw(&mut self, frame: &mut Frame, area: Rect, summary: &ReviewSummary, theme: &Theme) {
        let block = theme.block(&summary.title.message().to_string());
        let inside = block.inner(area);
        let mut lines = lines(summary, inside, theme);
        self.scroll = self.scroll.min(lines.len().saturating_sub(inside.height.into()));
        frame.render_widget(block, area);
        let text = Paragraph::new(lines.split_off(self.scroll));
        frame.render_widget(text, inside.inner(Margin::new(1, 0)));
    }
}

fn lines(summary: &ReviewSummary, area: Rect, theme: &Theme) -> Vec<Line<'static>> {
    let figures = summary.figures.iter().cloned().map(|figure| {
        message!("mines-review-summary-figure", label = figure.label, value = figure.value)
    });
    let figures = Message::of(Argument::list(figures));
    let mut lines = wrap(&figures.to_string(), theme.accent, theme, area);
    lines.extend(wrap(&summary.conclusion.to_string(), theme.text, theme, area));

    let mut sections = sections(summary);
    sections.push(Section {
        heading: message!("mines-review-section-keys"),
        paragraphs: vec![message!("mines-review-all-keys").into()],
    });
    for section in sections {
        lines.push(Line::default());
        lines.extend(wrap(&section.heading.to_string(), theme.title, theme, area));
        for paragraph in section.paragraphs {
            lines.extend(wrap(&paragraph.to_string(), theme.text, theme, area));
        }
    }
    lines
}
