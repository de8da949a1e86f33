//! The Streamline level picker.

use parlor_play::stats::LevelProgress;
use parlor_streamline::campaign;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, Target, below, centred, row, scroll_to};

const CELL_WIDTH: u16 = 7;
const MOST_COLUMNS: u16 = 10;

pub struct Levels {
    /// Counted from 0.
    pub chosen: usize,
    progress: Vec<LevelProgress>,
    /// As last drawn.
    columns: usize,
}

impl Levels {
    pub fn new(chosen: usize, mut progress: Vec<LevelProgress>) -> Self {
        progress.resize(campaign().len(), LevelProgress::Open);
        Self { chosen: chosen.min(progress.len() - 1), progress, columns: MOST_COLUMNS.into() }
    }

    pub fn press(&mut self, key: KeyCode) {
        let last = self.progress.len() - 1;
        let to = match key {
            KeyCode::Left => self.chosen.checked_sub(1),
            KeyCode::Right => Some(self.chosen + 1),
            KeyCode::Up => self.chosen.checked_sub(self.columns),
            KeyCode::Down => Some(self.chosen + self.columns),
            KeyCode::Home => Some(0),
            KeyCode::End => Some(last),
            _ => None,
        };
        self.chosen = to.filter(|&to| to <= last).unwrap_or(self.chosen);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let area = canvas.panel(centred(area, 74, 19), "Streamline levels", 15);
        self.columns = (area.width / CELL_WIDTH).clamp(1, MOST_COLUMNS).into();
        let rows = self.progress.len().div_ceil(self.columns);
        let pitch = if usize::from(area.height) >= 2 * rows + 6 { 2 } else { 1 };
        let first = scroll_to(area, self.chosen / self.columns);
        for (y, levels) in self.progress.chunks(self.columns).enumerate().skip(first) {
            let mut rest = row(area, (y - first) * pitch);
            for (index, &progress) in (y * self.columns..).zip(levels) {
                let (mark, style) = mark(canvas, progress);
                let (text, style) = if index == self.chosen {
                    (format!("[{:>2} {mark}]", index + 1), theme.selected)
                } else {
                    (format!(" {:>2} {mark} ", index + 1), style)
                };
                canvas.link(&mut rest, text, style, Target::Level(index));
                canvas.put(&mut rest, " ", theme.text);
            }
        }
        self.draw_details(canvas, below(area, rows * pitch));
    }

    fn draw_details(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, level) = (canvas.theme, &campaign()[self.chosen]);
        let mut rest = row(area, 0);
        for (progress, name) in [
            (LevelProgress::AtPar, "at par"),
            (LevelProgress::Passed, "passed"),
            (LevelProgress::Open, "to play"),
        ] {
            let count = self.progress.iter().filter(|&&level| level == progress).count();
            let (mark, style) = mark(canvas, progress);
            canvas.put(&mut rest, format!(" {mark}"), style);
            canvas.put(&mut rest, format!(" {count} {name}  "), theme.dim);
        }
        let mut rest = row(area, 2);
        canvas.put(&mut rest, format!("{}. {}", self.chosen + 1, level.name()), theme.title);
        canvas.put(&mut rest, format!("  par {}", level.par()), theme.dim);
        canvas.prose(
            Rect { height: below(area, 3).height.min(3), ..below(area, 3) },
            level.lesson(),
            theme.text,
        );
        canvas.buttons(row(area, 6), &[("Play", KeyCode::Enter), ("Back", KeyCode::Esc)]);
    }
}

fn mark(canvas: &Canvas, progress: LevelProgress) -> (&'static str, Style) {
    match progress {
        LevelProgress::Open => (canvas.glyph("·", "."), canvas.theme.text),
        LevelProgress::Passed => (canvas.glyph("✓", "+"), canvas.theme.accent),
        LevelProgress::AtPar => (canvas.glyph("★", "*"), canvas.theme.good),
    }
}
