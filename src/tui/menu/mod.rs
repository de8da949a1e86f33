//! The screens before a game: the main menu, the welcome, the level picker and the statistics.

mod art;
mod canvas;
mod fields;
mod home;
mod input;
mod levels;
mod pages;
#[cfg(test)]
mod tests;

use canvas::{Canvas, Hint, Target};
use levels::Levels;
use pages::Scroll;
use parlor_play::menu::{self, Destination, Entry, Form, Lobby, Unfinished};
use parlor_play::stats::Stats;
use parlor_play::{GameKey, Options};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::theme::Theme;

/// What the player came to the menu for.
#[derive(Debug, PartialEq)]
pub enum Choice {
    Play(Options),
    Resume(GameKey),
    /// The player has agreed to the question.
    GiveUp(GameKey),
    /// An address.
    Enter(&'static str),
    /// A setting's key, and its new value.
    Set(&'static str, String),
    /// The game that the picker was opened from.
    Back,
    Quit,
}

pub struct Menu {
    stats: Stats,
    /// When the last export was made.
    backup: String,
    entries: Vec<Entry>,
    screen: Screen,
    covers_game: bool,
    /// The keys, which cover the screen while they show.
    help: Option<Scroll>,
    entry: usize,
    /// The option or name that has the focus. With none, the list has it.
    field: Option<usize>,
    /// Whether the latest key was typed into that field.
    typing: bool,
    /// Whether the player is being asked to agree that the chosen game is given up.
    is_giving_up: bool,
    /// What a click would hit, as last drawn.
    targets: Vec<(Rect, Target)>,
    pressed: Option<Target>,
}

enum Screen {
    Home,
    Welcome,
    Levels(Levels),
    Statistics(Stats, Scroll),
}

impl Menu {
    pub fn new(Lobby { entries, stats, backup, .. }: Lobby) -> Self {
        Self {
            entries,
            stats,
            backup,
            screen: Screen::Home,
            covers_game: false,
            help: None,
            entry: 0,
            field: None,
            typing: false,
            is_giving_up: false,
            targets: Vec::new(),
            pressed: None,
        }
    }

    /// Opens on the welcome to a game of two players.
    pub fn welcome(mut lobby: Lobby, options: &Options) -> Self {
        let entry = lobby.set_options(options);
        let mut menu = Self { entry, ..Self::new(lobby) };
        menu.open_welcome();
        menu
    }

    /// Opens on the level picker, over a game at level `number`.
    pub fn levels(lobby: Lobby, number: usize) -> Self {
        let levels = Levels::new(number.saturating_sub(1), lobby.stats.campaign.clone());
        Self { screen: Screen::Levels(levels), covers_game: true, ..Self::new(lobby) }
    }

    pub fn show_statistics(&mut self, stats: Stats) {
        if let Screen::Statistics(shown, _) = &mut self.screen {
            shown.clone_from(&stats);
        }
        self.stats = stats;
    }

    pub fn draw(&mut self, frame: &mut Frame, theme: &Theme) {
        let mut area = frame.area();
        let canvas = &mut Canvas { frame, theme, targets: Vec::new() };
        // On a tall terminal the keys stay near what they work on.
        area = canvas::centred(area, area.width, self.tallest());
        if area.height > 2 {
            area.height -= 1;
            canvas.hints(Rect { y: area.bottom(), height: 1, ..area }, &self.hints());
        }
        match (&mut self.help, &mut self.screen) {
            (Some(scroll), _) => scroll.draw(canvas, area, "Keys", pages::keys(theme)),
            (_, Screen::Home) => self.draw_home(canvas, area),
            (_, Screen::Welcome) => self.draw_welcome(canvas, area),
            (_, Screen::Levels(levels)) => levels.draw(canvas, area),
            (_, Screen::Statistics(stats, scroll)) => {
                scroll.draw(
                    canvas,
                    area,
                    "Statistics",
                    pages::statistics(stats, theme, area.width),
                );
            }
        }
        self.targets = std::mem::take(&mut canvas.targets);
    }

    fn tallest(&self) -> u16 {
        if matches!(self.screen, Screen::Statistics(..)) { u16::MAX } else { 26 }
    }

    fn hints(&self) -> Vec<Hint> {
        let play = ("Enter", "play", Some(KeyCode::Enter));
        let back = ("Esc", "back", Some(KeyCode::Esc));
        let help = ("?", "keys", Some(KeyCode::Char('?')));
        let quit = ("q", "quit", Some(KeyCode::Char('q')));
        let choose = ("Up/Down", "choose", None);
        let options = ("Right", "options", Some(KeyCode::Right));
        match (&self.screen, self.form().map(Form::level)) {
            _ if self.help.is_some() => vec![back],
            _ if self.is_giving_up => {
                vec![
                    ("y", "give up", Some(KeyCode::Char('y'))),
                    ("Esc", "keep", Some(KeyCode::Esc)),
                ]
            }
            (Screen::Welcome, _) if self.fields().len() > 1 => {
                vec![
                    play,
                    ("Tab", "other name", Some(KeyCode::Tab)),
                    ("Del", "clear", Some(KeyCode::Delete)),
                    back,
                ]
            }
            (Screen::Welcome, _) => vec![play, ("Del", "clear", Some(KeyCode::Delete)), back],
            (Screen::Levels(_), _) => vec![play, ("Arrows", "choose", None), help, back],
            (Screen::Statistics(stats, _), _) if !stats.sections.is_empty() => {
                let past = ("v", "review a past game", Some(KeyCode::Char('v')));
                vec![past, ("Up/Down", "scroll", None), help, back]
            }
            (Screen::Statistics(..), _) => vec![("Up/Down", "scroll", None), help, back],
            _ if self.is_at_settings() => match self.field {
                Some(_) => vec![("Left/Right", "change", None), choose, help, back],
                None => vec![("Right", "change", Some(KeyCode::Right)), choose, help, quit],
            },
            _ if self.field.is_some() => {
                vec![play, ("Left/Right", "change", None), choose, help, back]
            }
            (_, Some(Some(_))) => {
                vec![play, options, choose, ("p", "levels", Some(KeyCode::Char('p'))), help, quit]
            }
            (_, Some(_)) => vec![play, options, choose, help, quit],
            (_, None) if self.unfinished().is_some() => {
                let give_up = ("x", "give up", Some(KeyCode::Char('x')));
                vec![("Enter", "continue", Some(KeyCode::Enter)), give_up, choose, help, quit]
            }
            (_, None) => vec![("Enter", "show", Some(KeyCode::Enter)), choose, help, quit],
        }
    }

    /// The chosen entry's game, if it is one to continue.
    fn unfinished(&self) -> Option<&Unfinished> {
        match &self.entries[self.entry].leads_to {
            Destination::Resume(game) => Some(game),
            _ => None,
        }
    }

    fn is_at_settings(&self) -> bool {
        matches!(self.entries[self.entry].leads_to, Destination::Settings(_))
    }

    fn form(&self) -> Option<&Form> {
        match &self.entries[self.entry].leads_to {
            Destination::Play(form) | Destination::Settings(form) => Some(form),
            _ => None,
        }
    }

    fn form_mut(&mut self) -> Option<&mut Form> {
        match &mut self.entries[self.entry].leads_to {
            Destination::Play(form) | Destination::Settings(form) => Some(form),
            _ => None,
        }
    }

    /// The fields on this screen.
    fn fields(&self) -> Vec<menu::Field> {
        let names = matches!(self.screen, Screen::Welcome);
        self.form().map(|form| fields::shown(form, names)).unwrap_or_default()
    }

    fn open(&mut self, screen: Screen) {
        (self.screen, self.field, self.typing) = (screen, None, false);
    }

    /// Stays at home if the game takes no names.
    fn open_welcome(&mut self) -> bool {
        let has_names = self.form().is_some_and(|form| !fields::shown(form, true).is_empty());
        if has_names {
            self.open(Screen::Welcome);
            self.field = Some(0);
        }
        has_names
    }

    fn open_statistics(&mut self) {
        self.open(Screen::Statistics(self.stats.clone(), Scroll::default()));
    }

    fn open_levels(&mut self) {
        let level = |(at, entry): (usize, &Entry)| match &entry.leads_to {
            Destination::Play(form) => Some((at, form.level()?)),
            _ => None,
        };
        let Some((entry, number)) = self.entries.iter().enumerate().find_map(level) else { return };
        self.entry = entry;
        self.open(Screen::Levels(Levels::new(
            number.saturating_sub(1),
            self.stats.campaign.clone(),
        )));
    }
}
