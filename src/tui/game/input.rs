//! From keys and clicks to commands.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;
use parlor_core::Pos;
use parlor_mines::Click;
use parlor_streamline::Direction;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::{Exit, GameScreen};
use crate::play::{Command, Kind, Millis, Move, Tile, View};

/// The cells that a notch of the wheel moves the cursor by, and a capital `HJKL`.
const LEAP: usize = 4;

impl GameScreen {
    /// Takes in `event`, and breaks if the player is leaving.
    pub fn handle(&mut self, event: &Event, at: Millis) -> Result<ControlFlow<Exit>> {
        let view = self.session.table().view(at);
        let key = match *event {
            Event::Key(key) if key.modifiers.difference(KeyModifiers::SHIFT).is_empty() => key.code,
            Event::Mouse(mouse) => match self.key_clicked(mouse) {
                Some(key) => key,
                None if self.help.is_some() => return Ok(Continue(())),
                None => return self.point(mouse, &view, at).map(Continue),
            },
            Event::FocusLost => return self.pause(at).map(Continue),
            _ => return Ok(Continue(())),
        };
        if let Some(scroll) = self.help {
            self.help = match self.direction(key) {
                Some(Direction::Up) => Some(scroll.saturating_sub(1)),
                Some(Direction::Down) => Some(scroll.saturating_add(1)),
                _ => None,
            };
            return Ok(Continue(()));
        }
        match key {
            KeyCode::Char('q') => return Ok(Break(Exit::Leave)),
            KeyCode::Char('g') if let Some(number) = self.campaign_level() => {
                return Ok(Break(Exit::Levels(number)));
            }
            KeyCode::Char('v') if self.has_review() => return Ok(Break(Exit::Review)),
            KeyCode::Char('?') | KeyCode::F(1) => {
                self.help = Some(0);
                self.pause(at)?;
            }
            KeyCode::Char('o') if self.kind() == Kind::Streamline => self.save_level(),
            _ => match self.command(key, &view) {
                Some(command) => self.send(command, at)?,
                None => self.steer(key, &view),
            },
        }
        Ok(Continue(()))
    }

    fn command(&self, key: KeyCode, view: &View) -> Option<Command> {
        let offered = |key| view.offers.iter().find(|offer| offer.key == key).map(|o| o.command);
        let played = match (key, self.kind()) {
            (KeyCode::Char(key), _) if offered(key).is_some() => return offered(key),
            (KeyCode::Char('u'), _) => return Some(Command::Undo),
            (KeyCode::Char('n'), Kind::Mines) => return Some(Command::New),
            (KeyCode::Char(' ') | KeyCode::Enter, Kind::Streamline) => {
                return view.ending.and(offered('n'));
            }
            (KeyCode::Char(' ') | KeyCode::Enter, _) => return Some(Command::Tap(self.cursor)),
            (KeyCode::Char('f'), Kind::Mines) => Move::Flag(self.cursor),
            (_, Kind::Streamline) => Move::Slide(self.direction(key)?),
            _ => return None,
        };
        Some(Command::Play(played))
    }

    fn direction(&self, key: KeyCode) -> Option<Direction> {
        match key {
            KeyCode::Up | KeyCode::Char('k' | 'K') => Some(Direction::Up),
            KeyCode::Down | KeyCode::Char('j' | 'J') => Some(Direction::Down),
            KeyCode::Left | KeyCode::Char('h' | 'H') => Some(Direction::Left),
            KeyCode::Right | KeyCode::Char('l' | 'L') => Some(Direction::Right),
            KeyCode::Char(key) if self.kind() == Kind::Streamline => Direction::from_letter(key),
            _ => None,
        }
    }

    fn steer(&mut self, key: KeyCode, view: &View) {
        let cells = if matches!(key, KeyCode::Char('A'..='Z')) { LEAP } else { 1 };
        let (size, Pos { row, col }) = (view.tiles.size(), self.cursor);
        self.cursor = match self.direction(key) {
            Some(Direction::Up) => Pos::new(row.saturating_sub(cells), col),
            Some(Direction::Down) => Pos::new((row + cells).min(size.height() - 1), col),
            Some(Direction::Left) => Pos::new(row, col.saturating_sub(cells)),
            Some(Direction::Right) => Pos::new(row, (col + cells).min(size.width() - 1)),
            None => self.cursor,
        };
    }

    /// The key that `mouse` stands for: one on the key bar, or a turn of the wheel.
    fn key_clicked(&self, mouse: MouseEvent) -> Option<KeyCode> {
        let sideways = !mouse.modifiers.is_empty();
        let key = match mouse.kind {
            MouseEventKind::Down(_) if self.help.is_some() => return Some(KeyCode::Esc),
            MouseEventKind::Down(MouseButton::Left) => return self.keys.key_under(mouse),
            _ if self.kind() == Kind::Streamline && self.help.is_none() => return None,
            MouseEventKind::ScrollUp if !sideways => 'K',
            MouseEventKind::ScrollDown if !sideways => 'J',
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => 'H',
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => 'L',
            _ => return None,
        };
        Some(KeyCode::Char(key))
    }

    fn point(&mut self, mouse: MouseEvent, view: &View, at: Millis) -> Result<()> {
        let cell = self.geometry.cell_at(mouse.column, mouse.row);
        let cell = cell.filter(|&pos| view.tiles.size().contains(pos));
        self.cursor = cell.unwrap_or(self.cursor);
        let is_open = cell.is_some_and(|pos| matches!(view.tiles[pos], Tile::Number(_)));
        let command = match (self.pointer.feed(mouse.kind, cell, is_open), self.kind()) {
            (Some(Click::Open(pos)), _) => Command::Tap(pos),
            (Some(Click::Flag(pos)), Kind::Mines) => Command::Play(Move::Flag(pos)),
            (Some(Click::Chord(pos)), Kind::Mines) => Command::Play(Move::Chord(pos)),
            _ => return Ok(()),
        };
        self.send(command, at)
    }
}
