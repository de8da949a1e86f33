//! What stands around a board, in a game and in a review: the title, figures, words and keys.

use parlor_play::{Figure, Millis, View};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, MouseEvent};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Theme;

const WIDEST_TEXT: u16 = 100;

pub fn title(view: &View, theme: &Theme) -> Line<'static> {
    let (game, details) = (view.title.game, theme.plain(&view.title.details));
    Line::from_iter([
        Span::styled(format!(" {game} "), theme.selected),
        Span::styled(format!(" {details}  "), theme.text),
    ])
}

pub fn status(view: &View, theme: &Theme, width: u16) -> Line<'static> {
    figures(&view.status, view.clock, theme, width)
}

/// Those that do not fit are dropped, from the first.
pub fn figures(all: &[Figure], clock: Option<Millis>, theme: &Theme, width: u16) -> Line<'static> {
    let fields = all.iter().map(|field| (field.label.as_str(), field.value.clone()));
    let clock = clock.map(|clock| clock / 1000);
    let clock = clock.map(|seconds| ("Time", format!("{}:{:02}", seconds / 60, seconds % 60)));
    let fields: Vec<_> = fields.chain(clock).collect();
    let spaced = |gap: &'static str, dropped| {
        let spans = fields.iter().skip(dropped).flat_map(|(label, value)| {
            let label = Span::styled(format!("{} ", theme.plain(label)), theme.text);
            [Span::raw(gap), label, Span::styled(theme.plain(value).into_owned(), theme.key)]
        });
        Line::from_iter(spans.skip(1)).centered()
    };
    let tighter = (0..fields.len()).map(|dropped| spaced("  ", dropped));
    let mut lines = std::iter::once(spaced("     ", 0)).chain(tighter);
    lines.find(|line| line.width() <= width.into()).unwrap_or_default()
}

/// What follows a message that is one page of several.
pub fn page_number(page: Option<(usize, usize)>) -> String {
    page.map(|(page, count)| format!(" [{page}/{count}]")).unwrap_or_default()
}

/// How wide words may be in `area`.
pub fn text_width(area: Rect) -> usize {
    area.width.min(WIDEST_TEXT).saturating_sub(2).max(1).into()
}

pub fn wrap(text: &str, style: Style, theme: &Theme, area: Rect) -> Vec<Line<'static>> {
    let text = theme.plain(text);
    let lines = textwrap::wrap(&text, text_width(area)).into_iter();
    lines.map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// A key on the bar.
pub struct Key {
    line: Line<'static>,
    /// What a click on it presses.
    code: Option<KeyCode>,
}

impl Key {
    pub fn new(name: &str, does: &str, code: Option<KeyCode>, theme: &Theme) -> Self {
        let name = Span::styled(format!(" {} ", theme.plain(name)), theme.key);
        let does = if does.is_empty() { String::new() } else { format!("{does} ") };
        Self { line: Line::from_iter([name, Span::raw(does)]), code }
    }

    pub fn styled(mut self, style: Style) -> Self {
        self.line.spans.iter_mut().for_each(|span| span.style = style);
        self
    }

    pub fn width_of(keys: &[Self]) -> u16 {
        keys.iter().map(|key| key.line.width() as u16).sum()
    }
}

/// The line of keys, which remembers where it drew each.
#[derive(Default)]
pub struct KeyBar(Vec<(Rect, KeyCode)>);

impl KeyBar {
    /// Where the keys do not all fit, the last `kept` stay: they are the way out.
    pub fn draw(&mut self, frame: &mut Frame, bar: Rect, mut keys: Vec<Key>, kept: usize) {
        while keys.len() > kept && Key::width_of(&keys) > bar.width {
            keys.remove(keys.len() - kept - 1);
        }
        let mut x = bar.width.saturating_sub(Key::width_of(&keys)) / 2;
        self.0.clear();
        for Key { line, code } in keys {
            let area = Rect { x, width: line.width() as u16, ..bar }.intersection(bar);
            x += area.width;
            frame.render_widget(line, area);
            self.0.extend(code.map(|code| (area, code)));
        }
    }

    pub fn key_under(&self, mouse: MouseEvent) -> Option<KeyCode> {
        let at = (mouse.column, mouse.row).into();
        self.0.iter().find(|(area, _)| area.contains(at)).map(|&(_, key)| key)
    }
}
