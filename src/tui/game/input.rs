//! From keys and clicks to commands.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;
use parlor_core::Pos;
use parlor_mines::Click;
use parlor_play::{Action, App, Command, Controls, Move, Now, Offer, Tile, View};
use parlor_streamline::Direction;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::{Exit, GameScreen};

/// The cells that a notch of the wheel moves the cursor by, and a capital `HJKL`.
const LEAP: usize = 4;

impl GameScreen {
    /// Takes in `event`, and breaks if the player is leaving.
    pub fn handle(&mut self, event: &Event, app: &mut App, now: Now) -> Result<ControlFlow<Exit>> {
        let view = self.view(app, now)?;
        let key = match *event {
            Event::Key(key) if key.modifiers.difference(KeyModifiers::SHIFT).is_empty() => key.code,
            Event::Mouse(mouse) => match self.key_clicked(mouse, view.controls) {
                Some(key) => key,
                None if self.help.is_some() => return Ok(Continue(())),
                None => {
                    let Some(command) = self.point(mouse, &view) else { return Ok(Continue(())) };
                    return self.send(command, view, app, now).map(Continue);
                }
            },
            Event::FocusLost => return self.pause(app, now).map(Continue),
            _ => return Ok(Continue(())),
        };
        if let Some(scroll) = self.help {
            self.help = match direction(key, view.controls) {
                Some(Direction::Up) => Some(scroll.saturating_sub(1)),
                Some(Direction::Down) => Some(scroll.saturating_add(1)),
                _ => None,
            };
            return Ok(Continue(()));
        }
        match (key, self.action(key, &view)) {
            (_, Some(Action::Command(command))) => self.send(command, view, app, now)?,
            (_, Some(Action::Levels(number))) => return Ok(Break(Exit::Levels(number))),
            (_, Some(Action::Ask)) => self.send(Command::Ask(self.cursor), view, app, now)?,
            (_, Some(Action::Review)) => return Ok(Break(Exit::Review)),
            (KeyCode::Char('q'), _) => return Ok(Break(Exit::Leave)),
            (KeyCode::Char('?') | KeyCode::F(1), _) => {
                self.help = Some(0);
                self.pause(app, now)?;
            }
            (KeyCode::Char('o'), _) if let Some(name) = view.file_name => self.save(name, app, now),
            (KeyCode::Esc, _) => app.play(self.id, Command::Cancel, now.steady, now)?,
            _ => self.steer(key, &view),
        }
        Ok(Continue(()))
    }

    fn action(&self, key: KeyCode, view: &View) -> Option<Action> {
        // The game answers a command that it cannot carry out with the reason.
        let usable = |offer: &&Offer| offer.enabled || matches!(offer.action, Action::Command(_));
        let offer = view.offers.iter().filter(usable).find(|offer| key == KeyCode::Char(offer.key));
        let command = match (key, view.controls) {
            _ if offer.is_some() => return offer.map(|offer| offer.action),
            (KeyCode::Char(' ') | KeyCode::Enter, Controls::Slide) => {
                view.ending.filter(|_| view.allows(Command::Next)).map(|_| Command::Next)?
            }
            (KeyCode::F(2), _) => Command::New,
            (KeyCode::Char(' '), Controls::OpenAndFlag) if view.ending.is_some() => Command::New,
            (KeyCode::Char(' ') | KeyCode::Enter, _) => Command::Tap(self.cursor),
            (KeyCode::Char('f'), Controls::OpenAndFlag) => Command::Play(Move::Flag(self.cursor)),
            (KeyCode::Char(digit @ '1'..='9'), Controls::Pick) => {
                Command::Keypad(digit as u8 - b'0')
            }
            (_, Controls::Slide) => Command::Play(Move::Slide(direction(key, view.controls)?)),
            _ => return None,
        };
        Some(command.into())
    }

    fn steer(&mut self, key: KeyCode, view: &View) {
        let cells = if matches!(key, KeyCode::Char('A'..='Z')) { LEAP } else { 1 };
        let (size, Pos { row, col }) = (view.board.tiles.size(), self.cursor);
        self.cursor = match direction(key, view.controls) {
            Some(Direction::Up) => Pos::new(row.saturating_sub(cells), col),
            Some(Direction::Down) => Pos::new((row + cells).min(size.height() - 1), col),
            Some(Direction::Left) => Pos::new(row, col.saturating_sub(cells)),
            Some(Direction::Right) => Pos::new(row, (col + cells).min(size.width() - 1)),
            None => self.cursor,
        };
    }

    /// The key that `mouse` stands for: one on the key bar, or a turn of the wheel.
    fn key_clicked(&self, mouse: MouseEvent, controls: Controls) -> Option<KeyCode> {
        let sideways = !mouse.modifiers.is_empty();
        let key = match mouse.kind {
            MouseEventKind::Down(_) if self.help.is_some() => return Some(KeyCode::Esc),
            MouseEventKind::Down(MouseButton::Left) => return self.keys.key_under(mouse),
            _ if controls == Controls::Slide && self.help.is_none() => return None,
            MouseEventKind::ScrollUp if !sideways => 'K',
            MouseEventKind::ScrollDown if !sideways => 'J',
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => 'H',
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => 'L',
            _ => return None,
        };
        Some(KeyCode::Char(key))
    }

    fn point(&mut self, mouse: MouseEvent, view: &View) -> Option<Command> {
        let cell = self.geometry.cell_at(mouse.column, mouse.row);
        let cell = cell.filter(|&pos| view.board.tiles.size().contains(pos));
        self.cursor = cell.unwrap_or(self.cursor);
        let is_open = cell.is_some_and(|pos| matches!(view.board.tiles[pos], Tile::Number(_)));
        match (self.pointer.feed(mouse.kind, cell, is_open)?, view.controls) {
            (Click::Open(pos), _) => Some(Command::Click(pos)),
            (click, Controls::OpenAndFlag) => Some(Command::Play(click.into())),
            _ => None,
        }
    }
}

fn direction(key: KeyCode, controls: Controls) -> Option<Direction> {
    match key {
        KeyCode::Up | KeyCode::Char('k' | 'K') => Some(Direction::Up),
        KeyCode::Down | KeyCode::Char('j' | 'J') => Some(Direction::Down),
        KeyCode::Left | KeyCode::Char('h' | 'H') => Some(Direction::Left),
        KeyCode::Right | KeyCode::Char('l' | 'L') => Some(Direction::Right),
        KeyCode::Char(key) if controls == Controls::Slide => Direction::from_letter(key),
        _ => None,
    }
}
