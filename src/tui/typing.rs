//! The keys for typing into a field, which are the same on every screen.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// The key that a press stands for, or `None` for a combination with Ctrl that means nothing here.
pub fn code_of(key: &KeyEvent) -> Option<KeyCode> {
    // Ctrl together with Alt is AltGr, which types letters on Windows.
    let has_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    match key.code {
        KeyCode::Char('u') if has_control => Some(KeyCode::Delete),
        KeyCode::Char('h') if has_control => Some(KeyCode::Backspace),
        KeyCode::Char(_) if has_control => None,
        code => Some(code),
    }
}
