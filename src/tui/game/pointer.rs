//! Turns the mouse over a board into clicks, and makes up for what terminals fail to report.

use parlor_core::Pos;
use parlor_mines::{Button, Click, Mouse};
use ratatui::crossterm::event::{MouseButton, MouseEventKind};

#[derive(Default)]
pub struct Pointer {
    mouse: Mouse,
    /// The buttons that are down, in the order in which they were pressed.
    held: Vec<Button>,
    /// The cell of the latest press. A left click counts only if it is released on the same cell.
    pressed_on: Option<Pos>,
}

impl Pointer {
    /// Takes in an event on `cell`, and returns the click that the event completes, if any.
    pub fn feed(
        &mut self,
        kind: MouseEventKind,
        cell: Option<Pos>,
        is_on_number: bool,
    ) -> Option<Click> {
        match kind {
            MouseEventKind::Down(button) => self.press(button_of(button), cell, is_on_number),
            MouseEventKind::Up(button) => self.release(button_of(button), cell),
            MouseEventKind::Moved => {
                // No button is down, even if its release was never reported.
                *self = Self::default();
                None
            }
            _ => None,
        }
    }

    fn press(&mut self, button: Button, cell: Option<Pos>, is_on_number: bool) -> Option<Click> {
        // A second press of a held button means that its release was never reported.
        if self.held.contains(&button) {
            *self = Self::default();
        }
        self.held.push(button);
        self.pressed_on = cell;
        self.mouse.press(button, cell, is_on_number)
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

fn button_of(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    }
}
