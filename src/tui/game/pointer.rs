//! The mouse over a board, as terminals report it.

use parlor_core::Pos;
use parlor_mines::{Click, Mouse, MouseEvent};
use ratatui::crossterm::event::{MouseButton, MouseEventKind};

#[derive(Default)]
pub struct Pointer {
    mouse: Mouse,
    held: Vec<MouseButton>,
    pressed_on: Option<Pos>,
}

impl Pointer {
    pub fn feed(
        &mut self,
        kind: MouseEventKind,
        cell: Option<Pos>,
        is_open: bool,
    ) -> Option<Click> {
        let event = match kind {
            MouseEventKind::Down(button) => self.press(button, cell),
            MouseEventKind::Up(button) => self.release(button)?,
            MouseEventKind::Moved => {
                // No button is down, even if its release was never reported.
                *self = Self::default();
                return None;
            }
            _ => return None,
        };
        match self.mouse.feed(event, cell, is_open)? {
            Click::Open(_) if cell != self.pressed_on => None,
            click => Some(click),
        }
    }

    fn press(&mut self, button: MouseButton, cell: Option<Pos>) -> MouseEvent {
        if self.held.contains(&button) {
            *self = Self::default();
        }
        self.held.push(button);
        self.pressed_on = cell;
        match button {
            MouseButton::Left => MouseEvent::LeftDown,
            MouseButton::Right => MouseEvent::RightDown,
            MouseButton::Middle => MouseEvent::MiddleDown,
        }
    }

    fn release(&mut self, button: MouseButton) -> Option<MouseEvent> {
        // Some terminals call every release the left button's.
        let latest = self.held.len().checked_sub(1).filter(|_| button == MouseButton::Left);
        let index = self.held.iter().position(|&held| held == button).or(latest)?;
        Some(match self.held.remove(index) {
            MouseButton::Left => MouseEvent::LeftUp,
            MouseButton::Right => MouseEvent::RightUp,
            MouseButton::Middle => MouseEvent::MiddleUp,
        })
    }
}
