//! The screen on which a Mines game is stepped through.

mod draw;
#[cfg(test)]
mod tests;

use parlor_play::review::Report;
use parlor_play::wording::sentence;
use parlor_play::{App, OpenId, Options};
use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};

use super::bars::KeyBar;
use super::board::Geometry;

#[derive(Default)]
pub struct ReviewScreen {
    /// The report or why there is none, once its job is done.
    report: Option<Result<Report, String>>,
    step: usize,
    /// How far the summary is scrolled, while it is open.
    summary: Option<u16>,
    /// Where the board was last drawn.
    geometry: Geometry,
    keys: KeyBar,
}

/// Where a player goes from a review.
#[derive(Debug, PartialEq)]
pub enum Leave {
    Back,
    PlayOn(Options),
}

impl ReviewScreen {
    /// Takes the report of the review `id`, once its job is done.
    pub fn fetch(&mut self, id: OpenId, app: &mut App) {
        if self.report.is_none() {
            let report = app.report(id).map(|report| report.cloned()).transpose();
            self.step = report.iter().flatten().next().map_or(0, |report| report.summary.last_step);
            self.report = report.map(|report| report.map_err(|error| sentence(&error)));
        }
    }

    pub fn handle(&mut self, event: &Event) -> Option<Leave> {
        let key = self.key(event)?;
        if let Some(scroll) = self.summary {
            self.summary = match key {
                KeyCode::Up | KeyCode::Left => Some(scroll.saturating_sub(1)),
                KeyCode::Down | KeyCode::Right => Some(scroll.saturating_add(1)),
                KeyCode::PageUp => Some(scroll.saturating_sub(10)),
                KeyCode::PageDown => Some(scroll.saturating_add(10)),
                _ => None,
            };
            return None;
        }
        if matches!(key, KeyCode::Esc | KeyCode::Char('q')) {
            return Some(Leave::Back);
        }
        let report = self.report.as_ref()?.as_ref().ok()?;
        let (step, last) = (self.step, report.summary.last_step);
        let mut moments = report.summary.moments.iter().map(|moment| moment.step);
        match key {
            KeyCode::Left => self.step = step.saturating_sub(1),
            KeyCode::Right => self.step = last.min(step + 1),
            KeyCode::Up => self.step = moments.rfind(|&at| at < step).unwrap_or(0),
            KeyCode::Down => self.step = moments.find(|&at| at > step).unwrap_or(last),
            KeyCode::Home => self.step = 0,
            KeyCode::End => self.step = last,
            KeyCode::Char('s' | '?') => self.summary = Some(0),
            KeyCode::Enter => return Some(Leave::PlayOn(report.play_on(step))),
            _ => {}
        }
        None
    }

    /// The key that `event` stands for.
    fn key(&self, event: &Event) -> Option<KeyCode> {
        match event {
            Event::Key(key) if key.modifiers.difference(KeyModifiers::SHIFT).is_empty() => {
                Some(match key.code {
                    KeyCode::Char('h') => KeyCode::Left,
                    KeyCode::Char('j') => KeyCode::Down,
                    KeyCode::Char('k') => KeyCode::Up,
                    KeyCode::Char('l') => KeyCode::Right,
                    code => code,
                })
            }
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::ScrollUp => Some(KeyCode::Left),
                MouseEventKind::ScrollDown => Some(KeyCode::Right),
                MouseEventKind::Down(MouseButton::Left) => self.keys.key_under(*mouse),
                _ => None,
            },
            _ => None,
        }
    }
}
