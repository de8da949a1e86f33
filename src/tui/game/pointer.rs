//! The mouse over a board, as terminals report it.

use parlor_core::Pos;
use parlor_mines::{Button, Click, Mouse};
use ratatui::crossterm::event::{MouseButton, MouseEventKind};

#[derive(Default)]
pub struct Pointer {
    mouse: Mouse,
    held: Vec<Button>,
    pressed_on: Option<Pos>,
}

impl Pointer {
    pub fn feed(
        &mut self,
        kind: MouseEventKind,
        cell: Option<Pos>,
        is_open: bool,
    ) -> Option<Click> {
        match kind {
            MouseEventKind::Down(button) => self.press(plain(button), cell, is_open),
            MouseEventKind::Up(button) => self.release(plain(button), cell),
            MouseEventKind::Moved => {
                // No button is down, even if its release was never reported.
                *self = Self::default();
                None
            }
            _ => None,
        }
    }

    fn press(&mut self, button: Button, cell: Option<Pos>, is_open: bool) -> Option<Click> {
        if self.held.contains(&button) {
            *self = Self::default();
        }
        self.held.push(button);
        self.pressed_on = cell;
        self.mouse.press(button, cell, is_open)
    }

    fn release(&mut self, button: Button, cell: Option<Pos>) -> Option<Click> {
        // Some terminals call every release the left button's.
        let latest = self.held.len().checked_sub(1).filter(|_| button == Button::Left);
        let index = self.held.iter().position(|&held| held == button).or(latest)?;
        match self.mouse.release(self.held.remove(index), cell)? {
            Click::Open(_) if cell != self.pressed_on => None,
            click => Some(click),
        }
    }
}

fn plain(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    }
}
