//! The screen of a room: the trainer, the insights, an editor, or a review of a game but Mines.

mod blocks;
mod draw;
#[cfg(test)]
mod tests;

use anyhow::Result;
use parlor_core::Pos;
use parlor_play::rooms::{Act, Panel, Taps};
use parlor_play::{App, Millis, Now, OpenId};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;

use super::bars::KeyBar;
use super::board::Geometry;

/// How often a room is looked at while its clock runs.
const POLL: Millis = 200;

pub struct RoomScreen {
    pub id: OpenId,
    pub panel: Panel,
    cursor: Pos,
    /// The link that Enter follows. With none, it presses the main button.
    chosen: Option<usize>,
    scroll: usize,
    /// The key of a button that has asked a question, and the reply so far.
    reply: Option<(char, String)>,
    /// Where things were last drawn: the board, the keys, the text, and the line of each link in it.
    geometry: Geometry,
    keys: Vec<KeyBar>,
    text: Rect,
    link_lines: Vec<usize>,
}

/// Where a player goes from a room.
#[derive(Debug, PartialEq)]
pub enum Leave {
    Back,
    To(String),
}

/// What an input comes to.
enum Wish {
    Act(Act),
    Leave(Leave),
}

impl RoomScreen {
    pub fn new(id: OpenId) -> Self {
        let (panel, cursor, chosen, scroll, reply) = Default::default();
        let (geometry, keys, text, link_lines) = Default::default();
        Self { id, panel, cursor, chosen, scroll, reply, geometry, keys, text, link_lines }
    }

    /// How long the screen stays as it is if nothing happens. `None` is for ever.
    pub fn next_change(&self) -> Option<Millis> {
        self.panel.countdown.map(|_| POLL).or(self.panel.changes_in)
    }

    /// Whether the player is typing a reply.
    pub fn is_asking(&self) -> bool {
        self.reply.is_some()
    }

    /// Takes the room as it now stands, and says if the player has asked to go on from it.
    pub fn refresh(&mut self, app: &mut App, now: Now) -> Result<Option<Leave>> {
        let before = std::mem::replace(&mut self.panel, app.panel(self.id, now)?);
        let size = |panel: &Panel| panel.board.as_ref().map(|board| board.tiles.size());
        if let Some(board) = &self.panel.board {
            let focus = board.focus.filter(|_| before.board.as_ref() != Some(board));
            let centre = (size(&before) != size(&self.panel)).then(|| board.tiles.size().centre());
            self.cursor = focus.or(centre).unwrap_or(self.cursor);
        }
        let has_main = self.panel.buttons.iter().any(|button| button.is_main);
        let first = (!has_main && self.panel.board.is_none()).then_some(0);
        self.chosen = self.chosen.filter(|&link| link < self.panel.links().count()).or(first);
        Ok(self.panel.onward.take().map(Leave::To))
    }

    pub fn handle(&mut self, event: &Event, app: &mut App, now: Now) -> Result<Option<Leave>> {
        let wish = match event {
            _ if self.reply.is_some() => self.type_reply(event).map(Wish::Act),
            Event::Key(key) if key.modifiers.difference(KeyModifiers::SHIFT).is_empty() => {
                self.press(key.code)
            }
            Event::Mouse(mouse) => self.point(*mouse),
            _ => None,
        };
        match wish {
            Some(Wish::Act(act)) => {
                app.act(self.id, act, now).and_then(|()| self.refresh(app, now))
            }
            Some(Wish::Leave(leave)) => Ok(Some(leave)),
            None => Ok(None),
        }
    }

    fn type_reply(&mut self, event: &Event) -> Option<Act> {
        let (_, reply) = self.reply.as_mut()?;
        match event {
            Event::Paste(text) => reply.push_str(&text.replace("\r\n", "\n").replace('\r', "\n")),
            Event::Key(key) => match key.code {
                KeyCode::Char(letter) => reply.push(letter),
                KeyCode::Backspace => _ = reply.pop(),
                KeyCode::Esc => self.reply = None,
                KeyCode::Enter => {
                    return self.reply.take().map(|(key, reply)| Act::Type(key, reply));
                }
                _ => {}
            },
            _ => {}
        }
        None
    }

    fn press(&mut self, key: KeyCode) -> Option<Wish> {
        let is_button = |letter| self.panel.buttons.iter().any(|button| button.key == letter);
        let takes_taps = self.panel.taps != Taps::Ignored;
        let (down, right) = match key {
            KeyCode::Esc | KeyCode::Char('q') => return Some(Wish::Leave(Leave::Back)),
            KeyCode::Char(letter) if is_button(letter) => return self.press_button(letter),
            KeyCode::Char(letter @ ('i' | 'I')) => return Some(Wish::Act(Act::Press(letter))),
            KeyCode::Char(digit @ '1'..='9') => {
                return self.follow(usize::from(digit as u8 - b'1'));
            }
            KeyCode::Char('f') => return Some(Wish::Act(Act::Flag(self.cursor))),
            KeyCode::Char(' ') | KeyCode::Enter if takes_taps => {
                return Some(Wish::Act(Act::Tap(self.cursor)));
            }
            KeyCode::Char(' ') | KeyCode::Enter if let Some(link) = self.chosen => {
                return self.follow(link);
            }
            KeyCode::Char(' ') | KeyCode::Enter => {
                return self
                    .press_button(self.panel.buttons.iter().find(|button| button.is_main)?.key);
            }
            KeyCode::Left | KeyCode::Char('h') if is_button(',') => return self.press_button(','),
            KeyCode::Right | KeyCode::Char('l') if is_button('.') => return self.press_button('.'),
            KeyCode::Up | KeyCode::Char('k') => (-1, 0),
            KeyCode::Down | KeyCode::Char('j') => (1, 0),
            KeyCode::Left | KeyCode::Char('h') => (0, -1),
            KeyCode::Right | KeyCode::Char('l') => (0, 1),
            KeyCode::PageUp => (-10, 0),
            KeyCode::PageDown => (10, 0),
            _ => return None,
        };
        match self.panel.board.as_ref().filter(|_| takes_taps && down != 10 && down != -10) {
            Some(board) => self.cursor = board.tiles.size().step(self.cursor, down, right)?,
            None => (0..isize::abs(down)).for_each(|_| self.go_through_text(down > 0)),
        }
        None
    }

    /// Chooses the next link if it is in sight, or about to be, and else scrolls.
    fn go_through_text(&mut self, is_down: bool) {
        let next = if is_down {
            Some(self.chosen.map_or(0, |link| link + 1))
        } else {
            self.chosen.and_then(|link| link.checked_sub(1))
        };
        let line =
            next.and_then(|link| self.link_lines.get(link)).filter(|_| self.panel.board.is_none());
        let is_in_sight = |scroll: usize| {
            line.is_some_and(|line| (scroll..scroll + usize::from(self.text.height)).contains(line))
        };
        if !is_down && self.scroll == 0 && next.is_none() {
            self.chosen = None;
        } else if !is_in_sight(self.scroll) {
            self.scroll = if is_down { self.scroll + 1 } else { self.scroll.saturating_sub(1) };
        }
        if is_in_sight(self.scroll) {
            self.chosen = next;
        }
    }

    fn press_button(&mut self, key: char) -> Option<Wish> {
        let button =
            self.panel.buttons.iter().find(|button| button.key == key && button.enabled)?;
        self.reply = button.question.map(|_| (key, String::new()));
        self.scroll = 0;
        match &button.address {
            Some(address) => Some(Wish::Leave(Leave::To(address.clone()))),
            None => self.reply.is_none().then_some(Wish::Act(Act::Press(key))),
        }
    }

    fn follow(&self, link: usize) -> Option<Wish> {
        self.panel.links().nth(link).map(|address| Wish::Leave(Leave::To(address.to_owned())))
    }

    fn point(&mut self, mouse: MouseEvent) -> Option<Wish> {
        let cell =
            self.geometry.cell_at(mouse.column, mouse.row).filter(|_| self.panel.board.is_some());
        self.cursor = cell.unwrap_or(self.cursor);
        match (mouse.kind, cell) {
            (MouseEventKind::Down(MouseButton::Right), Some(cell)) => {
                Some(Wish::Act(Act::Flag(cell)))
            }
            (MouseEventKind::Down(MouseButton::Left), Some(cell)) => {
                Some(Wish::Act(Act::Tap(cell)))
            }
            (MouseEventKind::Drag(MouseButton::Left), Some(cell))
                if self.panel.taps == Taps::Paint =>
            {
                Some(Wish::Act(Act::Tap(cell)))
            }
            (MouseEventKind::Down(MouseButton::Left), None)
                if self.text.contains((mouse.column, mouse.row).into()) =>
            {
                let line = self.scroll + usize::from(mouse.row - self.text.y);
                self.follow(self.link_lines.iter().position(|&own| own == line)?)
            }
            (MouseEventKind::Down(MouseButton::Left), None) => {
                self.press(self.keys.iter().find_map(|bar| bar.key_under(mouse))?)
            }
            (MouseEventKind::ScrollUp, _) => self.press(KeyCode::Up),
            (MouseEventKind::ScrollDown, _) => self.press(KeyCode::Down),
            _ => None,
        }
    }
}
