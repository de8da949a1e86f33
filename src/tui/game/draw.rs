//! The title, the figures, the board, the words and the keys, from top to bottom.

use parlor_play::wording::paragraph;
use parlor_play::{Action, App, Command, Controls, Ending, Millis, Now, Offer, Series, View};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Clear;

use super::GameScreen;
use crate::tui::Theme;
use crate::tui::bars::{self, Key, status, title};
use crate::tui::board::{BoardWidget, Geometry};

const MESSAGE_LINES: u16 = 3;
const SPIN_STEP: Millis = 120;

/// What the app has to say over any game.
#[derive(Default)]
pub struct Notices<'a> {
    pub busy_for: Option<Millis>,
    pub warning: &'a str,
}

impl GameScreen {
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        theme: &Theme,
        notices: &Notices,
        app: &App,
        now: Now,
    ) {
        let Ok(mut view) = self.view(app, now) else { return };
        self.slide.take_if(|slide| !slide.show(&mut view.board, now.steady));
        let screen = frame.area();
        let band = |y, height| Rect::new(0, y, screen.width, height).intersection(screen);
        // On a short screen the board comes first.
        let (above, below) = if screen.height < 12 { (1, 2) } else { (2, MESSAGE_LINES + 1) };
        let room = band(above, screen.height.saturating_sub(above + below));
        let focus = view.board.focus.filter(|_| !has_cursor(&view)).unwrap_or(self.cursor);
        self.geometry = Geometry::fit(&view.board, room, self.geometry.first, focus);
        let board = self.geometry.area;
        let status_y = board.y.saturating_sub(2).max(above - 1);
        let words_y = (board.bottom() + 1).min(room.bottom());
        let keys_y = screen.height.saturating_sub(1);
        let mut area = band(words_y, keys_y.saturating_sub(words_y));
        let lines = usize::from(area.height);
        self.pages.cut(&mut view, |text| bars::wrap(text, theme.text, theme, area).len() <= lines);
        self.draw_board(frame, room, &view, theme);
        if above > 1 {
            if let Some(assist) = &view.assist {
                let assist = Line::from(Span::styled(format!("{assist} "), theme.dim));
                frame.render_widget(assist.right_aligned(), band(0, 1));
            }
            frame.render_widget(title(&view, theme), band(0, 1));
        }
        frame.render_widget(status(&view, theme, screen.width), band(status_y, 1));
        let words = self.words(&view, notices, theme, area);
        // The words cover the table's edge only if they need its line.
        if words_y == board.bottom() && words.height() < area.height.into() {
            area = band(words_y + 1, area.height - 1);
        }
        frame.render_widget(Clear, area);
        frame.render_widget(words, area);
        match self.help {
            Some(_) => self.draw_help(frame, &view, theme),
            None => self.draw_keys(frame, band(keys_y, 1), &view, theme),
        }
    }

    fn draw_board(&self, frame: &mut Frame, room: Rect, view: &View, theme: &Theme) {
        let is_live = has_cursor(view) && view.ending.is_none() && !view.board.hidden;
        let (cursor, geometry) = (is_live.then_some(self.cursor), self.geometry);
        let room = Rect { height: room.height + 1, ..room }.intersection(frame.area());
        frame.render_widget(BoardWidget { board: &view.board, cursor, geometry, theme }, room);
    }

    /// As much as fits of what there is to say, the most pressing first.
    fn words(&self, view: &View, notices: &Notices, theme: &Theme, area: Rect) -> Text<'static> {
        let headline = match view.ending {
            // Between two players, one's loss is the other's win.
            Some(Ending::Lost) if view.series != Series::Rounds => theme.bad,
            Some(Ending::Won) => theme.good,
            _ => theme.title,
        };
        let working = notices.busy_for.map_or_else(String::new, |time| {
            let spinner = ['|', '/', '-', '\\'][(time / SPIN_STEP % 4) as usize];
            format!("{spinner} Working… Esc cancels.")
        });
        let message = paragraph(&view.message) + &bars::page_number(view.page);
        let mut paragraphs = vec![
            (working.as_str(), theme.accent),
            (notices.warning, theme.bad),
            (&self.notice, theme.text),
            (&message, theme.text),
        ];
        let wrap = |paragraphs: &[(&str, Style)]| -> Vec<_> {
            let said = paragraphs.iter().filter(|(text, _)| !text.is_empty());
            said.flat_map(|&(text, style)| bars::wrap(text, style, theme, area)).collect()
        };
        let room = usize::from(area.height);
        if wrap(&paragraphs).len() < room {
            paragraphs.insert(0, (&view.headline, headline));
        }
        let mut lines = wrap(&paragraphs);
        for paragraph in &view.closing_words() {
            let more = wrap(&[(paragraph, theme.text)]);
            if lines.len() + more.len() > room {
                let shown = bars::text_width(area).saturating_sub(22);
                let start: String = paragraph.chars().take(shown).collect();
                lines.extend(wrap(&[(&format!("{start}… (? shows it all)"), theme.text)]));
                break;
            }
            lines.extend(more);
        }
        Text::from(lines).centered()
    }

    fn draw_keys(&mut self, frame: &mut Frame, bar: Rect, view: &View, theme: &Theme) {
        let own: &[_] = match view.controls {
            _ if view.ending.is_some() || view.board.hidden => &[],
            Controls::OpenAndFlag => &[("Space", "Open"), ("f", "Flag")],
            Controls::Slide => &[("Arrows", "Slide")],
            Controls::Pick => &[("Arrows", "Move"), ("Space", "Play")],
            Controls::Step => &[],
        };
        let own = own.iter().map(|&(key, label)| (key.to_owned(), label));
        let mut offers = Vec::from_iter(view.offers.iter().filter(|offer| offer.enabled));
        offers.retain(|offer| !matches!(offer.action, Action::Command(Command::Level(_))));
        // The bar loses its last keys first.
        offers.sort_by_key(|offer| is_minor(offer, view));
        let offers = offers.into_iter().map(|offer| (offer.key.to_string(), offer.label));
        let last = [("?".to_owned(), "Help"), ("q".to_owned(), "Leave")];
        let all: Vec<_> = own.chain(offers).chain(last).collect();
        let labelled = |shorten: fn(&str) -> &str| -> Vec<_> {
            let code = |name: &str| name.parse().ok().map(KeyCode::Char);
            all.iter()
                .map(|(name, does)| Key::new(name, shorten(does), code(name), theme))
                .collect()
        };
        let mut keys = labelled(|does| does);
        if Key::width_of(&keys) > bar.width {
            keys = labelled(|does| does.split(' ').next().unwrap_or(does));
        }
        self.keys.draw(frame, bar, keys, 2);
    }
}

fn has_cursor(view: &View) -> bool {
    matches!(view.controls, Controls::OpenAndFlag | Controls::Pick)
}

fn is_minor(offer: &Offer, view: &View) -> bool {
    let is_again = offer.action == Command::Again.into() && view.ending.is_none();
    is_again || matches!(offer.action, Action::Levels(_) | Action::Ask)
}
