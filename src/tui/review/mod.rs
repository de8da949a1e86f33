//! The screen on which a Mines game is stepped through.

mod draw;
#[cfg(test)]
mod tests;

use anyhow::Result;
use parlor_core::Cancel;
use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};

use super::bars::KeyBar;
use super::board::Geometry;
use crate::play::Options;
use crate::play::review::Report;
use crate::play::wording::sentence;

pub struct ReviewScreen {
    /// The report, or what to say while there is none.
    report: Result<Report, String>,
    /// Stops the search for the report when the screen closes.
    cancel: Cancel,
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

impl Drop for ReviewScreen {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl ReviewScreen {
    /// A screen that waits for the search that `cancel` stops.
    pub fn new(cancel: Cancel) -> Self {
        Self {
            report: Err("Reviewing the game…".to_owned()),
            cancel,
            step: 0,
            summary: None,
            geometry: Geometry::default(),
            keys: KeyBar::default(),
        }
    }

    pub fn deliver(&mut self, report: Result<Report>) {
        self.step = report.as_ref().map_or(0, Report::last_step);
        self.report = report.map_err(|error| sentence(&error));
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
        let report = self.report.as_ref().ok()?;
        let (step, last) = (self.step, report.last_step());
        let mut moments = report.moments.iter().map(|moment| moment.step);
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
