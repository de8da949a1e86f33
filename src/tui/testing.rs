//! The full screen for tests, which runs every job at once and keeps the time by hand.

use parlor_app::{App, Hosting, Route, Shown};
use parlor_session::{Millis, Now};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{Event, KeyCode};

use super::screens::Screens;
use super::theme::Theme;

/// Somebody at the full screen.
pub struct Viewer {
    pub app: App,
    pub screens: Screens,
    /// The time on both of the host's clocks.
    pub time: Millis,
}

impl Viewer {
    /// Opens `address` in ASCII, with nothing stored.
    pub fn at(address: &str) -> Self {
        let app = App::new(Hosting { entropy: 1, ..Hosting::default() });
        Self::new(app, Route::parse(address).unwrap(), Theme::new(true, false))
    }

    pub fn new(mut app: App, route: Route, theme: Theme) -> Self {
        let screens = Screens::new(route, theme, &mut app, Now::default()).unwrap();
        let mut viewer = Self { app, screens, time: 0 };
        viewer.settle();
        viewer
    }

    pub fn shown(&self) -> &Shown {
        self.screens.top().expect("the player has not quit")
    }

    pub fn address(&self) -> &str {
        &self.shown().status.address
    }

    /// Runs the jobs that are waiting, and takes in what they have changed.
    pub fn settle(&mut self) {
        loop {
            self.app.run_jobs(Now::at(self.time));
            self.screens.refresh(&mut self.app, Now::at(self.time));
            if self.screens.job().is_none() {
                return;
            }
        }
    }

    pub fn send(&mut self, event: Event) {
        self.screens.handle(&event, &mut self.app, Now::at(self.time));
        self.settle();
    }

    /// Presses each of `keys`, with a line break for Enter.
    pub fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            let code = if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) };
            self.send(Event::Key(code.into()));
        }
    }

    pub fn draw(&mut self, width: u16, height: u16) -> TestBackend {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.screens.draw(frame, None, Now::at(self.time))).unwrap();
        terminal.backend().clone()
    }

    /// The text of the screen, at 80 columns by 24 lines.
    pub fn shot(&mut self) -> String {
        self.draw(80, 24).to_string()
    }
}
