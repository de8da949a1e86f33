//! What keys and clicks do in the menus.

use std::mem;

use parlor_play::Options;
use parlor_play::games::streamline;
use parlor_play::menu::Destination;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::{Choice, Menu, Screen, Scroll, Target, fields};

impl Menu {
    pub fn handle(&mut self, event: &Event) -> Option<Choice> {
        let before = self.is_at_settings().then(|| self.fields());
        self.take(event).or_else(|| {
            let mut fields =
                before.filter(|_| self.is_at_settings())?.into_iter().zip(self.fields());
            let (_, changed) = fields.find(|(old, new)| old.value != new.value)?;
            Some(Choice::Set(changed.key, changed.value))
        })
    }

    fn take(&mut self, event: &Event) -> Option<Choice> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Press => {
                // With Alt as well it is AltGr, which types letters on Windows.
                let control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
                match key.code {
                    KeyCode::Char('u') if control => self.press(KeyCode::Delete),
                    KeyCode::Char('h') if control => self.press(KeyCode::Backspace),
                    KeyCode::Char(_) if control => None,
                    code => self.press(code),
                }
            }
            Event::Mouse(mouse) => self.point(*mouse),
            _ => None,
        }
    }

    fn press(&mut self, key: KeyCode) -> Option<Choice> {
        let typing = mem::take(&mut self.typing);
        if mem::take(&mut self.is_giving_up) {
            let game = self.unfinished().filter(|_| key == KeyCode::Char('y'))?;
            return Some(Choice::GiveUp(game.key));
        }
        if matches!(self.screen, Screen::Welcome) {
            return self.press_in_welcome(key, typing);
        }
        let key = match key {
            KeyCode::Char('h') => KeyCode::Left,
            KeyCode::Char('j') => KeyCode::Down,
            KeyCode::Char('k') => KeyCode::Up,
            KeyCode::Char('l') => KeyCode::Right,
            KeyCode::Char(' ') => KeyCode::Enter,
            key => key,
        };
        let leaves = matches!(key, KeyCode::Esc | KeyCode::Char('q'));
        match (&mut self.help, &mut self.screen, key) {
            (Some(_), _, _) if leaves => self.help = None,
            (Some(_), _, KeyCode::Enter | KeyCode::Char('?')) => self.help = None,
            (Some(scroll), _, _) => scroll.press(key),
            (_, _, KeyCode::Char('?')) => self.help = Some(Scroll::default()),
            (_, Screen::Home | Screen::Welcome, _) => return self.press_at_home(key, typing),
            _ if leaves && self.covers_game => return Some(Choice::Back),
            _ if leaves => self.open(Screen::Home),
            (_, Screen::Levels(levels), KeyCode::Enter) => {
                let level = streamline::Options::campaign(levels.chosen + 1)?;
                return Some(Choice::Play(Options::Streamline(level)));
            }
            (_, Screen::Levels(levels), _) => levels.press(key),
            (_, Screen::Statistics(..), KeyCode::Char('v')) => {
                return Some(Choice::Enter("progress/games"));
            }
            (_, Screen::Statistics(..), KeyCode::Enter) => self.open(Screen::Home),
            (_, Screen::Statistics(_, scroll), _) => scroll.press(key),
        }
        None
    }

    fn press_at_home(&mut self, key: KeyCode, typing: bool) -> Option<Choice> {
        let (entries, fields) = (self.entries.len(), self.fields().len());
        match (self.field, key) {
            (_, KeyCode::Enter) => return self.act(),
            (_, KeyCode::Char('q')) => return Some(Choice::Quit),
            (_, KeyCode::Char('p')) => self.open_levels(),
            (None, KeyCode::Char('x')) => self.is_giving_up = self.unfinished().is_some(),
            (None, KeyCode::Up) => self.entry = (self.entry + entries - 1) % entries,
            (None, KeyCode::Down) => self.entry = (self.entry + 1) % entries,
            (None, KeyCode::Home) => self.entry = 0,
            (None, KeyCode::End) => self.entry = entries - 1,
            (None, KeyCode::Right | KeyCode::Tab) => self.field = (fields > 0).then_some(0),
            (None, _) => {}
            (Some(_), KeyCode::Esc | KeyCode::Tab | KeyCode::BackTab) => self.field = None,
            (Some(at), KeyCode::Left) if self.fields()[at].is_at_first_choice() => {
                self.field = None
            }
            (Some(at), KeyCode::Up) => self.field = at.checked_sub(1),
            (Some(at), KeyCode::Down) => self.field = Some((at + 1).min(fields - 1)),
            (Some(at), _) => self.edit(at, key, typing),
        }
        None
    }

    fn press_in_welcome(&mut self, key: KeyCode, typing: bool) -> Option<Choice> {
        let (names, at) = (self.fields(), self.field?);
        let next_is_blank = names.get(at + 1).is_some_and(|name| name.value.is_empty());
        match key {
            KeyCode::Enter if typing && next_is_blank => self.field = Some(at + 1),
            KeyCode::Enter => return self.form()?.options().ok().map(Choice::Play),
            KeyCode::Esc => self.open(Screen::Home),
            KeyCode::Tab | KeyCode::BackTab | KeyCode::Up | KeyCode::Down => {
                self.field = Some((at + 1) % names.len());
            }
            _ => self.edit(at, key, typing),
        }
        None
    }

    fn edit(&mut self, at: usize, key: KeyCode, typing: bool) {
        if let Some((field, form)) = self.fields().get(at).zip(self.form_mut()) {
            fields::edit(form, field, key, typing);
            self.typing = matches!(key, KeyCode::Char(_) | KeyCode::Backspace);
        }
    }

    /// Does what the chosen entry is for.
    fn act(&mut self) -> Option<Choice> {
        match &self.entries[self.entry].leads_to {
            Destination::Resume(game) => Some(Choice::Resume(game.key)),
            Destination::Room(address) => Some(Choice::Enter(address)),
            Destination::Statistics => {
                self.open_statistics();
                None
            }
            Destination::Settings(_) => {
                self.field = self.field.is_none().then_some(0);
                None
            }
            Destination::Play(form) => {
                let Ok(options) = form.options() else {
                    // A narrow screen shows the reason only with the options.
                    self.field.get_or_insert(0);
                    return None;
                };
                (!self.open_welcome()).then_some(Choice::Play(options))
            }
        }
    }

    fn point(&mut self, mouse: MouseEvent) -> Option<Choice> {
        let place = (mouse.column, mouse.row).into();
        let under = self.targets.iter().rfind(|(area, _)| area.contains(place)).map(|hit| hit.1);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.pressed = under,
            MouseEventKind::Up(MouseButton::Left) => {
                let target = self.pressed.take().filter(|&target| under == Some(target))?;
                return self.click(target);
            }
            MouseEventKind::ScrollUp => return self.press(KeyCode::Up),
            MouseEventKind::ScrollDown => return self.press(KeyCode::Down),
            _ => {}
        }
        None
    }

    fn click(&mut self, target: Target) -> Option<Choice> {
        self.typing = false;
        // The question was about the entry that was chosen, so any other click answers no.
        self.is_giving_up &= matches!(target, Target::Key(_));
        // Events may come faster than frames, so a target may be of a screen that has gone.
        match (target, &mut self.screen) {
            (Target::Key(key), _) => return self.press(key),
            (Target::Entry(at), Screen::Home) if at == self.entry && self.field.is_none() => {
                return self.act();
            }
            (Target::Entry(at), Screen::Home) => (self.entry, self.field) = (at, None),
            (Target::Level(at), Screen::Levels(levels)) if at == levels.chosen => {
                return self.press(KeyCode::Enter);
            }
            (Target::Level(at), Screen::Levels(levels)) => levels.chosen = at,
            (Target::Field(at) | Target::Set(at, _) | Target::Step(at, _), _) => {
                let key = self.fields().get(at)?.key;
                self.field = Some(at);
                match target {
                    Target::Set(_, value) => self.form_mut()?.set(key, value).ok()?,
                    Target::Step(_, by) => self.form_mut()?.step(key, by),
                    _ => {}
                }
            }
            _ => {}
        }
        None
    }
}
