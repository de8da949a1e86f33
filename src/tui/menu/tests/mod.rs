mod looks;
mod ways;

use parlor_app::{App, Hosting};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

fn new_app() -> App {
    App::new(Hosting { entropy: 1, follows_settings: true, ..Hosting::default() })
}

fn key_event(key: char) -> Event {
    let code = match key {
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '\x1b' => KeyCode::Esc,
        key => KeyCode::Char(key),
    };
    Event::Key(code.into())
}

/// The events of a mouse button that goes down at one column and row, and comes up at another.
fn drag_events(from: (u16, u16), to: (u16, u16)) -> [Event; 2] {
    let event = |kind, (column, row)| {
        Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
    };
    [
        event(MouseEventKind::Down(MouseButton::Left), from),
        event(MouseEventKind::Up(MouseButton::Left), to),
    ]
}

fn text_of(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into());
    let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
    rows.map(|row| format!("{}\n", row.trim_end())).collect()
}
