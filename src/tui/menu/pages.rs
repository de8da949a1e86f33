//! The screens that are only read, and scroll: the statistics and the keys.

use parlor_play::stats::{Chart, Section, Stats};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred, row};
use crate::columns;
use crate::tui::theme::Theme;

const CHART_HEIGHT: usize = 6;
const AXIS_WIDTH: usize = 10;
const KEYS: [(&str, &str); 10] = [
    ("Up, Down, k, j", "Choose a game or an option"),
    ("Enter, Space", "Play, with the options shown"),
    ("Right, l, Tab", "Go from a game to its options"),
    ("Left, Right, h, l", "Change an option, or go back to the list"),
    ("0 to 9", "Type a number"),
    ("p", "Pick a Streamline level"),
    ("x", "Give up an unfinished game, after a question"),
    ("Esc", "Go back"),
    ("q", "Go back, or quit from the main menu"),
    ("Mouse", "Click to choose, and again to play"),
];

/// How far a page is scrolled, and how far it can be, as last drawn.
#[derive(Default)]
pub struct Scroll {
    top: usize,
    most: usize,
    page: usize,
}

impl Scroll {
    pub fn press(&mut self, key: KeyCode) {
        let top = match key {
            KeyCode::Up => self.top.saturating_sub(1),
            KeyCode::Down => self.top + 1,
            KeyCode::PageUp => self.top.saturating_sub(self.page),
            KeyCode::PageDown => self.top + self.page,
            KeyCode::Home => 0,
            KeyCode::End => self.most,
            _ => self.top,
        };
        self.top = top.min(self.most);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, title: &str, lines: Vec<Line>) {
        let width = lines.iter().map(Line::width).max().unwrap_or(0).clamp(40, 200) as u16;
        let outer = centred(area, width + 4, lines.len().min(200) as u16 + 4);
        let inside = canvas.panel(outer, title, lines.len());
        self.page = inside.height.into();
        self.most = lines.len().saturating_sub(self.page);
        self.top = self.top.min(self.most);
        for (y, line) in lines.into_iter().skip(self.top).take(self.page).enumerate() {
            canvas.line(row(inside, y), line);
        }
        if self.top < self.most && inside != outer {
            let mut place = centred(row(outer, usize::from(outer.height) - 1), 8, 1);
            let target = super::Target::Key(KeyCode::PageDown);
            canvas.link(&mut place, canvas.glyph(" ↓ more ", " v more "), canvas.theme.key, target);
        }
    }
}

pub fn keys(theme: &Theme) -> Vec<Line<'static>> {
    let line = |(key, does)| {
        Line::from(vec![
            Span::styled(format!("{key:<19}"), theme.key),
            Span::styled(does, theme.text),
        ])
    };
    KEYS.map(line).into()
}

pub fn statistics(stats: &Stats, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let mut parts =
        Vec::from_iter(stats.sections.iter().map(|section| table(section, theme, width)));
    if let Some(times) = stats.chart.as_ref().filter(|chart| !chart.seconds.is_empty()) {
        parts.insert(parts.len().min(1), chart(times, theme, usize::from(width.min(76))));
    }
    if parts.is_empty() {
        return vec![Line::styled("Finish a game, and it will show here.", theme.text)];
    }
    parts.join(&Line::default())
}

fn table(section: &Section, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let styles = [theme.dim].into_iter().chain(std::iter::repeat(theme.text));
    let lines = columns::lines(section, width.saturating_sub(4).into()).into_iter().zip(styles);
    let lines = lines.map(|(line, style)| Line::styled(theme.plain(&line).into_owned(), style));
    [Line::styled(section.title.clone(), theme.title)].into_iter().chain(lines).collect()
}

/// A bar for each of the latest times that fit, up from zero.
fn chart(chart: &Chart, theme: &Theme, width: usize) -> Vec<Line<'static>> {
    let room = width.saturating_sub(AXIS_WIDTH + 4).max(1);
    let times = &chart.seconds[chart.seconds.len().saturating_sub(room)..];
    let pitch = (room / times.len()).min(3);
    let slowest = times.iter().copied().fold(0.001, f64::max);
    let best = times.iter().copied().fold(f64::MAX, f64::min);
    let (bars, axis) =
        if theme.ascii { (" ...:::##", '|') } else { (" ▁▂▃▄▅▆▇█", '│') };
    let mut lines = vec![Line::styled(chart.title.to_string(), theme.title)];
    for level in (0..CHART_HEIGHT).rev() {
        let label = match level {
            0 => "0 s".to_owned(),
            _ if level == CHART_HEIGHT - 1 => format!("{slowest:.1} s"),
            _ => String::new(),
        };
        let mut line = Line::from(Span::styled(format!("{label:>8} {axis}"), theme.dim));
        for &time in times {
            let eighths = ((time / slowest * (8 * CHART_HEIGHT) as f64).round() as usize).max(1);
            let bar = bars.chars().nth(eighths.saturating_sub(8 * level).min(8)).unwrap_or(' ');
            let bar = bar.to_string().repeat((pitch - 1).max(1));
            let style = if time == best { theme.good } else { theme.accent };
            line.push_span(Span::styled(format!("{bar:>pitch$}"), style));
        }
        lines.push(line);
    }
    let caption = format!("{:AXIS_WIDTH$}oldest first; the best of these is {best:.3} s", "");
    lines.push(Line::styled(caption, theme.dim));
    lines
}
