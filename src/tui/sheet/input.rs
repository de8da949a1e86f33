//! Turns keys and clicks into the actions and the links of a [`Sheet`].

use parlor_app::Action;
use parlor_core::Pos;
use parlor_text::{Message, message};
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::SheetView;
use crate::game_file::save_under_free_name;
use crate::navigator::Navigator;
use crate::sheets::{Press, Sheet};
use crate::tui::terminal;
use crate::tui::typing::code_of;

/// How many lines Page Up and Page Down move.
const PAGE: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Up,
    Down,
}

impl SheetView {
    pub(super) fn take_event(
        &mut self,
        event: &Event,
        sheet: &Sheet,
        navigator: &mut Navigator,
    ) -> Result<(), Message> {
        let press = match event {
            _ if self.asking.is_some() => return self.type_reply(event, navigator),
            Event::Key(key) if key.modifiers.difference(KeyModifiers::SHIFT).is_empty() => {
                self.read_key(key.code, sheet)
            }
            Event::Mouse(mouse) => self.read_mouse(*mouse, sheet),
            _ => None,
        };
        if press.is_some() {
            self.notice = None;
        }
        match press {
            Some(Press::Act(action)) => navigator.act(action).map(drop),
            Some(Press::Open(route)) => navigator.open(route),
            Some(Press::Ask(question)) => {
                self.asking = Some((question, String::new()));
                Ok(())
            }
            Some(Press::Copy(text)) => {
                terminal::copy_to_clipboard(&text);
                self.notice = Some(message!("share-terminal-copied"));
                Ok(())
            }
            Some(Press::Save { action, stem, extension }) => {
                self.notice = Some(save_under_free_name(navigator, action, &stem, extension)?);
                Ok(())
            }
            Some(Press::Back) => navigator.back(),
            None => Ok(()),
        }
    }

    fn type_reply(&mut self, event: &Event, navigator: &mut Navigator) -> Result<(), Message> {
        let Some((question, reply)) = &mut self.asking else { return Ok(()) };
        match event {
            Event::Paste(text) => reply.push_str(&text.replace("\r\n", "\n").replace('\r', "\n")),
            Event::Key(key) => match code_of(key) {
                Some(KeyCode::Char(letter)) => reply.push(letter),
                Some(KeyCode::Backspace) => _ = reply.pop(),
                Some(KeyCode::Delete) => reply.clear(),
                Some(KeyCode::Esc) => self.asking = None,
                Some(KeyCode::Enter) => {
                    let action = (question.read_reply)(reply);
                    self.asking = None;
                    navigator.act(action?)?;
                }
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    fn read_key(&mut self, key: KeyCode, sheet: &Sheet) -> Option<Press> {
        let has_key = |letter| sheet.keys.iter().any(|key| key.letter == letter);
        let cell_keys = sheet.usable_cell_keys();
        let press = match key {
            KeyCode::Esc | KeyCode::Char('q') => return Some(Press::Back),
            KeyCode::Char(letter) if has_key(letter) => self.press_key(letter, sheet)?,
            KeyCode::Char(letter @ ('i' | 'I')) => Press::Act(sheet.page_turn(letter)?),
            KeyCode::Char(digit @ '1'..='9') => press_item(usize::from(digit as u8 - b'1'), sheet)?,
            KeyCode::Char('f') => Press::Act(cell_keys?.flag?(self.cursor)),
            KeyCode::Char(' ') | KeyCode::Enter => match (cell_keys, self.chosen_item) {
                (Some(cell_keys), _) => Press::Act((cell_keys.tap)(self.cursor)),
                (None, Some(item)) => press_item(item, sheet)?,
                (None, None) => {
                    let main = sheet.keys.iter().find(|key| key.is_main)?;
                    self.press_key(main.letter, sheet)?
                }
            },
            // In a review, the arrows stand for the keys that step back and forward.
            KeyCode::Left | KeyCode::Char('h') if has_key(',') => self.press_key(',', sheet)?,
            KeyCode::Right | KeyCode::Char('l') if has_key('.') => self.press_key('.', sheet)?,
            _ => {
                self.steer(key, sheet);
                return None;
            }
        };
        Some(press)
    }

    /// Handles the arrows and the page keys. The arrows move the cursor if the board's cells can be
    /// chosen. Otherwise they move through the list or scroll the text, as the page keys always do.
    fn steer(&mut self, key: KeyCode, sheet: &Sheet) {
        let (down, right) = match key {
            KeyCode::Up | KeyCode::Char('k') => (-1, 0),
            KeyCode::Down | KeyCode::Char('j') => (1, 0),
            KeyCode::Left | KeyCode::Char('h') => (0, -1),
            KeyCode::Right | KeyCode::Char('l') => (0, 1),
            KeyCode::PageUp => return self.go_through_words(Way::Up, PAGE, sheet),
            KeyCode::PageDown => return self.go_through_words(Way::Down, PAGE, sheet),
            _ => return,
        };
        match sheet.board().filter(|_| sheet.usable_cell_keys().is_some()) {
            Some(board) => {
                let next = board.tiles.size().step(self.cursor, down, right);
                self.cursor = next.unwrap_or(self.cursor);
            }
            None if down < 0 => self.go_through_words(Way::Up, 1, sheet),
            None if down > 0 => self.go_through_words(Way::Down, 1, sheet),
            None => {}
        }
    }

    /// At each step, the next item is chosen if it is in sight. Otherwise the words scroll.
    fn go_through_words(&mut self, way: Way, steps: usize, sheet: &Sheet) {
        for _ in 0..steps {
            let next_item = match way {
                Way::Up => self.chosen_item.and_then(|item| item.checked_sub(1)),
                Way::Down => Some(self.chosen_item.map_or(0, |item| item + 1)),
            };
            // Beside a board, items are picked by their numbers, and the arrows only scroll.
            let choosable = next_item.filter(|_| sheet.board().is_none());
            if way == Way::Up && self.scroll == 0 && next_item.is_none() {
                self.chosen_item = None;
            } else if !self.is_in_sight(choosable) {
                self.scroll = match way {
                    Way::Up => self.scroll.saturating_sub(1),
                    Way::Down => self.scroll + 1,
                };
            }
            if self.is_in_sight(choosable) {
                self.chosen_item = choosable;
            }
        }
    }

    fn is_in_sight(&self, item: Option<usize>) -> bool {
        let lines_in_sight = self.scroll..self.scroll + usize::from(self.drawn.words.height);
        let line = item.and_then(|item| self.drawn.item_lines.get(item));
        line.is_some_and(|line| lines_in_sight.contains(line))
    }

    fn press_key(&mut self, letter: char, sheet: &Sheet) -> Option<Press> {
        let key = sheet.usable_key(letter)?;
        // The result of a key is described at the top of the text, so the text scrolls back there.
        self.scroll = 0;
        Some(key.press.clone())
    }

    fn read_mouse(&mut self, mouse: MouseEvent, sheet: &Sheet) -> Option<Press> {
        if sheet.board().is_some()
            && let Some(cell) = self.drawn.board.cell_at(mouse.column, mouse.row)
        {
            self.cursor = cell;
            let action = match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    self.has_stroke = true;
                    sheet.usable_cell_keys()?.tap
                }
                MouseEventKind::Down(MouseButton::Right) => sheet.usable_cell_keys()?.flag?,
                MouseEventKind::Drag(MouseButton::Left) => self.drag_action(sheet)?,
                _ => return self.read_wheel(mouse, sheet),
            };
            return Some(Press::Act(action(cell)));
        }
        if mouse.kind != MouseEventKind::Down(MouseButton::Left) {
            return self.read_wheel(mouse, sheet);
        }
        self.has_stroke = false;
        if self.drawn.words.contains((mouse.column, mouse.row).into()) {
            let line = self.scroll + usize::from(mouse.row - self.drawn.words.y);
            let item = self.drawn.item_lines.iter().position(|&item_line| item_line == line)?;
            return press_item(item, sheet);
        }
        let key = self.drawn.key_bars.iter().find_map(|bar| bar.key_under(mouse))?;
        self.read_key(key, sheet)
    }

    /// A drag that began beside the board starts its stroke at the first cell that it reaches.
    fn drag_action(&mut self, sheet: &Sheet) -> Option<fn(Pos) -> Action> {
        let cell_keys = sheet.usable_cell_keys()?;
        let continue_stroke = cell_keys.drag?;
        let action = if self.has_stroke { continue_stroke } else { cell_keys.tap };
        self.has_stroke = true;
        Some(action)
    }

    fn read_wheel(&mut self, mouse: MouseEvent, sheet: &Sheet) -> Option<Press> {
        match mouse.kind {
            MouseEventKind::ScrollUp => self.read_key(KeyCode::Up, sheet),
            MouseEventKind::ScrollDown => self.read_key(KeyCode::Down, sheet),
            _ => None,
        }
    }
}

fn press_item(item: usize, sheet: &Sheet) -> Option<Press> {
    sheet.items().nth(item).map(|item| item.press.clone())
}
