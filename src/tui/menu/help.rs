//! The list of the menu's keys.

use parlor_text::message;
use ratatui::text::{Line, Span};

use crate::tui::theme::Theme;

const KEYS_WIDTH: usize = 19;

pub fn lines(theme: &Theme) -> Vec<Line<'static>> {
    let rows = [
        ("Up, Down, k, j".to_owned(), message!("menu-help-choose")),
        ("Enter, Space".to_owned(), message!("menu-help-play")),
        ("Right, l, Tab".to_owned(), message!("menu-help-options")),
        ("Left, Right, h, l".to_owned(), message!("menu-help-change")),
        (message!("menu-keys-digits").to_string(), message!("menu-help-number")),
        ("p".to_owned(), message!("menu-help-levels")),
        ("x".to_owned(), message!("menu-help-give-up")),
        (message!("menu-keys-paste").to_string(), message!("menu-help-paste")),
        ("Esc".to_owned(), message!("menu-help-back")),
        ("q".to_owned(), message!("menu-help-quit")),
        (message!("menu-keys-mouse").to_string(), message!("menu-help-click")),
    ];
    let mut lines = Vec::new();
    for (keys, purpose) in rows {
        lines.push(Line::from(vec![
            Span::styled(format!("{keys:<KEYS_WIDTH$}"), theme.key),
            Span::styled(purpose.to_string(), theme.text),
        ]));
    }
    lines
}
