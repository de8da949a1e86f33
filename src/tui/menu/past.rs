//! The list of past Mines games, from which one is picked for review.

use parlor_play::GameKey;
use parlor_play::stats::PastGame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Target, centred, row};

const PAGE: usize = 10;

pub struct Past {
    games: Vec<PastGame>,
    pub chosen: usize,
    /// The first game on show.
    top: usize,
}

impl Past {
    pub fn new(games: Vec<PastGame>) -> Self {
        Self { games, chosen: 0, top: 0 }
    }

    pub fn key(&self) -> Option<GameKey> {
        self.games.get(self.chosen).map(|game| game.key)
    }

    pub fn press(&mut self, key: KeyCode) {
        let chosen = match key {
            KeyCode::Up => self.chosen.saturating_sub(1),
            KeyCode::Down => self.chosen + 1,
            KeyCode::PageUp => self.chosen.saturating_sub(PAGE),
            KeyCode::PageDown => self.chosen + PAGE,
            KeyCode::Home => 0,
            KeyCode::End => usize::MAX,
            _ => self.chosen,
        };
        self.chosen = chosen.min(self.games.len().saturating_sub(1));
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let count = self.games.len();
        let width = self.games.iter().map(|game| game.label.len()).max().unwrap_or(0).max(40);
        let outer = centred(area, width as u16 + 6, count as u16 + 4);
        let inside = canvas.panel(outer, "Past Mines games, latest first", count);
        let shown = usize::from(inside.height);
        self.top = self.top.min(self.chosen).max((self.chosen + 1).saturating_sub(shown));
        for (at, game) in self.games.iter().enumerate().skip(self.top).take(shown) {
            let style = if at == self.chosen { canvas.theme.selected } else { canvas.theme.text };
            let label = format!(" {:width$} ", canvas.theme.plain(&game.label));
            canvas.link(&mut row(inside, at - self.top), label, style, Target::Game(at));
        }
    }
}
