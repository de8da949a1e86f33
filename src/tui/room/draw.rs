//! The title and the figures, then the board with its words beside or below it, and then the keys.

use parlor_core::text::printable;
use parlor_play::Cells;
use parlor_play::rooms::{Beside, Button, Taps};
use parlor_play::wording::paragraph;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::RoomScreen;
use super::blocks::Writer;
use crate::tui::Theme;
use crate::tui::bars::{Key, KeyBar, figures, page_number, wrap};
use crate::tui::board::{BoardWidget, Geometry};

/// The least room for the words: the columns beside a board, or the lines below it.
const WORD_COLUMNS: u16 = 36;
const WORD_LINES: u16 = 4;

impl RoomScreen {
    pub fn draw(&mut self, frame: &mut Frame, theme: &Theme) {
        let rows = self.key_rows(theme, frame.area().width);
        let heights = [
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(rows.len() as u16),
        ];
        let [top, _, mut body, bottom] = Layout::vertical(heights).areas(frame.area());
        let title = Line::from(Span::styled(format!(" {} ", self.panel.title), theme.selected));
        let [name, rest] =
            Layout::horizontal([Constraint::Length(title.width() as u16), Constraint::Fill(1)])
                .areas(top);
        frame.render_widget(title, name);
        frame.render_widget(
            figures(
                &self.panel.figures,
                self.panel.countdown.map(|left| left + 999),
                theme,
                rest.width,
            ),
            rest,
        );
        if let Some(board) = &self.panel.board {
            let width = usize::from(body.width.saturating_sub(WORD_COLUMNS));
            let fits_beside =
                self.panel.beside.is_none() && width >= 2 * board.tiles.size().width() + 8;
            let split = match fits_beside {
                true => Layout::horizontal([
                    Constraint::Fill(1),
                    Constraint::Length(WORD_COLUMNS.max(body.width / 3)),
                ]),
                false => Layout::vertical([Constraint::Fill(1), Constraint::Length(WORD_LINES)]),
            };
            let [mut room, words] = split.areas(body);
            if let Some(Beside { board, captions }) = &self.panel.beside {
                let halves = Layout::horizontal([Constraint::Fill(1); 2]).areas::<2>(room);
                let [own, other] = [0, 1].map(|side| {
                    let [caption, below] =
                        Layout::vertical([Constraint::Length(2), Constraint::Fill(1)])
                            .areas(halves[side]);
                    frame.render_widget(
                        Line::styled(&captions[side], theme.title).centered(),
                        caption,
                    );
                    Rect { height: below.height.saturating_sub(1), ..below }
                });
                let geometry = Geometry::fit(
                    board,
                    other.inner(Margin::new(3, 0)),
                    self.geometry.first,
                    board.focus.unwrap_or_default(),
                );
                frame
                    .render_widget(BoardWidget { board, cursor: None, geometry, theme }, halves[1]);
                room = own;
            }
            // The margins are for the numbers of the rows and columns.
            let inside = room.inner(Margin::new(3, fits_beside.into()));
            self.geometry = Geometry::fit(board, inside, self.geometry.first, self.cursor);
            let cursor = (self.panel.taps != Taps::Ignored).then_some(self.cursor);
            frame.render_widget(
                BoardWidget { board, cursor, geometry: self.geometry, theme },
                room.union(Rect {
                    y: top.bottom(),
                    height: room.bottom() + 1 - top.bottom(),
                    ..room
                })
                .intersection(body.union(top)),
            );
            body = words;
        }
        self.draw_text(frame, body.inner(Margin::new(1, 0)), theme);
        self.keys.resize_with(rows.len(), KeyBar::default);
        for ((bar, keys), area) in self.keys.iter_mut().zip(rows).zip(bottom.rows()) {
            bar.draw(frame, area, keys, 1);
        }
    }

    fn draw_text(&mut self, frame: &mut Frame, area: Rect, theme: &Theme) {
        let (panel, mut lines) = (&self.panel, Vec::new());
        let tone = panel
            .verdict
            .map_or(theme.title, |is_right| if is_right { theme.good } else { theme.bad });
        let mut words = [
            (printable(&panel.headline), tone),
            (paragraph(&panel.message) + &page_number(panel.page), theme.text),
        ];
        if let Some((key, reply)) = &self.reply {
            let question = panel
                .buttons
                .iter()
                .find(|button| button.key == *key)
                .and_then(|button| button.question);
            let end = reply.char_indices().rev().nth(60).map_or(0, |(start, _)| start);
            let shown = printable(&reply[end..].replace('\n', " "));
            words = [
                (format!("{}:", question.unwrap_or_default()), theme.title),
                (format!("> {shown}_"), theme.accent),
            ];
        }
        for (text, style) in words.iter().filter(|words| !words.0.is_empty()) {
            lines.extend(wrap(text, *style, theme, area));
        }
        let (chosen, is_numbered) = (self.chosen, panel.board.is_some());
        let mut writer = Writer { theme, area, chosen, is_numbered, lines, link_lines: Vec::new() };
        panel.blocks.iter().for_each(|block| writer.add(block));
        if panel.taps == Taps::Paint {
            writer.lines.push(Line::default());
            writer.lines.extend(wrap(&format!("#/{}", panel.address), theme.dim, theme, area));
        }
        let hidden = writer.lines.len().saturating_sub(area.height.into());
        (self.scroll, self.text, self.link_lines) =
            (self.scroll.min(hidden), area, writer.link_lines);
        frame.render_widget(Paragraph::new(writer.lines.split_off(self.scroll)), area);
        if self.scroll < hidden {
            let corner =
                Rect { x: area.right(), y: area.bottom().saturating_sub(1), width: 1, height: 1 };
            frame.render_widget(
                Span::styled(theme.plain("↓"), theme.key),
                corner.intersection(frame.area()),
            );
        }
    }

    /// As many lines as the keys need.
    fn key_rows(&self, theme: &Theme, width: u16) -> Vec<Vec<Key>> {
        let key = |name: &str, does: &str, code| Key::new(name, does, code, theme);
        let button = |button: &Button| {
            let label = if button.label.len() == 1 { "" } else { &theme.plain(&button.label) };
            let key = key(&button.key.to_string(), label, Some(KeyCode::Char(button.key)));
            match button.enabled {
                true if button.is_main => key.styled(theme.selected),
                true => key,
                false => key.styled(theme.dim),
            }
        };
        let mut keys = Vec::from_iter(self.panel.buttons.iter().map(button));
        let cells = self.panel.board.as_ref().map(|board| board.cells);
        if cells.is_some_and(|cells| cells != Cells::Buttons) {
            let tap = if self.panel.taps == Taps::Paint { "Paint" } else { "Play" };
            keys.extend((self.panel.taps != Taps::Ignored).then(|| key("Space", tap, None)));
        } else if cells.is_some() {
            let tap = if self.panel.taps == Taps::Paint { "Paint" } else { "Open" };
            let (taps, turns) = (self.panel.taps != Taps::Ignored, self.panel.page.is_some());
            let own = [
                (key("Space", tap, None), taps),
                (key("f", "Flag", None), taps),
                (key("i", "Why", Some(KeyCode::Char('i'))), turns),
            ];
            keys.extend(own.map(|(key, works)| if works { key } else { key.styled(theme.dim) }));
        } else {
            keys.extend([key("↑ ↓", "Choose", None), key("Enter", "Open", Some(KeyCode::Enter))]);
        }
        keys.push(key("q", "Back", Some(KeyCode::Esc)));
        let mut rows = vec![Vec::new()];
        for key in keys {
            match rows.last_mut() {
                Some(row)
                    if Key::width_of(row) + Key::width_of(std::slice::from_ref(&key)) <= width =>
                {
                    row.push(key)
                }
                _ => rows.push(vec![key]),
            }
        }
        rows
    }
}
