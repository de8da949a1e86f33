//! The screen on which a Mines game is stepped through, or played back.

mod draw;
mod player;
#[cfg(test)]
mod tests;

use parlor_play::review::{Report, Scene};
use parlor_play::{Millis, Options};
use player::Player;
use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};

use super::bars::KeyBar;
use super::board::Geometry;

#[derive(Default)]
pub struct ReviewScreen {
    scene: Scene,
    player: Player,
    shows_solution: bool,
    /// How far the summary is scrolled, while it is open.
    summary: Option<u16>,
    /// Where the player's board and the solution's were last drawn.
    geometry: [Geometry; 2],
    keys: KeyBar,
}

/// Where a player goes from a review.
#[derive(Debug, PartialEq)]
pub enum Leave {
    Back,
    PlayOn(Options),
    /// The address of the analysis board.
    Analyse(String),
    Drill,
}

impl ReviewScreen {
    pub fn new(report: &Report) -> Self {
        Self { scene: Scene::at(report.summary.last_step), ..Self::default() }
    }

    /// How long the screen stays as it is if nothing happens. `None` is for ever.
    pub fn next_change(&self) -> Option<Millis> {
        self.player.is_playing().then_some(player::FRAME)
    }

    pub fn handle(&mut self, event: &Event, report: &Report, now: Millis) -> Option<Leave> {
        let key = self.key(event)?;
        if let Some(scroll) = self.summary {
            self.summary = match key {
                KeyCode::Up | KeyCode::Left => Some(scroll.saturating_sub(1)),
                KeyCode::Down | KeyCode::Right => Some(scroll.saturating_add(1)),
                KeyCode::PageUp => Some(scroll.saturating_sub(10)),
                KeyCode::PageDown => Some(scroll.saturating_add(10)),
                _ => None,
            };
            return None;
        }
        let (Scene { step, page, saving }, summary) = (self.scene, &report.summary);
        let last = self.last_step(report);
        let mut moments = summary.moments.iter().map(|moment| moment.step);
        let scene = match key {
            KeyCode::Esc | KeyCode::Char('q') => return Some(Leave::Back),
            KeyCode::Enter => return Some(Leave::PlayOn(report.play_on(step))),
            KeyCode::Char('a') => return Some(Leave::Analyse(report.analysis(step))),
            KeyCode::Char('d') if summary.drills > 0 => return Some(Leave::Drill),
            KeyCode::Left => Scene::at(step.saturating_sub(1)),
            KeyCode::Right => Scene::at(last.min(step + 1)),
            KeyCode::Up => Scene::at(moments.rfind(|&at| at < step).unwrap_or(0)),
            KeyCode::Down => Scene::at(moments.find(|&at| at > step).unwrap_or(last)),
            KeyCode::Home => Scene::at(0),
            KeyCode::End => Scene::at(last),
            KeyCode::Char(digit @ '0'..='9') => {
                Scene::at(last * usize::from(digit as u8 - b'0') / 10)
            }
            KeyCode::Char('i') => {
                let pages = report.view(self.scene).page.map_or(1, |(_, pages)| pages);
                Scene { page: (page + 1).min(pages - 1), ..self.scene }
            }
            KeyCode::Char('I') => Scene { page: page.saturating_sub(1), ..self.scene },
            KeyCode::Char('t') => {
                let saving = Some(saving.map_or(0, |shown| shown + 1));
                Scene {
                    saving: saving.filter(|&next| next < summary.savings.len()),
                    ..Scene::at(summary.last_step)
                }
            }
            _ => {
                self.switch(key, report, now);
                return None;
            }
        };
        self.player.stop();
        self.scene = scene;
        None
    }

    /// Takes a key that changes how the game is shown.
    fn switch(&mut self, key: KeyCode, report: &Report, now: Millis) {
        match key {
            KeyCode::Char(' ') if self.player.is_playing() => self.player.stop(),
            KeyCode::Char(' ') => {
                let step = self.scene.step % self.last_step(report).max(1);
                self.player
                    .play(step.checked_sub(1).map_or(0, |done| report.summary.times[done]), now);
            }
            KeyCode::Char('+' | '=') => self.player.change_speed(1, now),
            KeyCode::Char('-') => self.player.change_speed(-1, now),
            KeyCode::Char('f') => {
                self.shows_solution = !self.shows_solution && report.summary.fewest.is_some();
                self.scene.step = self.scene.step.min(self.last_step(report));
            }
            KeyCode::Char('s' | '?') => {
                self.player.stop();
                self.summary = Some(0);
            }
            _ => {}
        }
    }

    /// Moves a playback on to `now`, and gives its time in the game.
    fn catch_up(&mut self, report: &Report, now: Millis) -> Option<Millis> {
        let (time, last) = (self.player.time(now)?, self.last_step(report));
        self.scene = Scene::at(report.summary.times.partition_point(|&at| at <= time).min(last));
        if self.scene.step == last {
            self.player.stop();
        }
        self.player.time(now)
    }

    fn last_step(&self, report: &Report) -> usize {
        if self.shows_solution { report.summary.times.len() - 1 } else { report.summary.last_step }
    }

    /// The key that `event` stands for.
    fn key(&self, event: &Event) -> Option<KeyCode> {
        match event {
            Event::Key(key) if key.modifiers.difference(KeyModifiers::SHIFT).is_empty() => {
                Some(match key.code {
                    KeyCode::Char('h') => KeyCode::Left,
                    KeyCode::Char('j') => KeyCode::Down,
                    KeyCode::Char('k') => KeyCode::Up,
                    KeyCode::Char('l') => KeyCode::Right,
                    code => code,
                })
            }
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::ScrollUp => Some(KeyCode::Left),
                MouseEventKind::ScrollDown => Some(KeyCode::Right),
                MouseEventKind::Down(MouseButton::Left) => self.keys.key_under(*mouse),
                _ => None,
            },
            _ => None,
        }
    }
}
