//! Which screen is on show, and the ways from one to another.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;
use parlor_play::review::Recording;
use parlor_play::wording::sentence;
use parlor_play::{App, JobId, Millis, Now, OpenId, Options, ReviewRequest};
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyEventKind};
use ratatui::layout::Rect;
use ratatui::widgets::{Clear, Paragraph, Wrap};

use super::game::{Exit, GameScreen, Notices};
use super::menu::{Choice, Menu};
use super::review::{Leave, ReviewScreen};
use super::theme::Theme;
use crate::host::Start;

/// A review covers the menu, and the menu covers the game.
pub struct Screens {
    review: Option<(OpenId, ReviewScreen)>,
    /// `None` during a game, so that it comes back with what the game has changed.
    menu: Option<Menu>,
    game: Option<GameScreen>,
    /// Whether leaving a game leads back to the main menu.
    returns_to_menu: bool,
    theme: Theme,
    /// On show until the next key or click.
    warning: String,
}

impl Screens {
    pub fn new(start: Start, theme: Theme, app: &mut App, now: Now) -> Result<Self> {
        app.load_settings();
        let returns_to_menu = matches!(start, Start::Menu);
        let mut review = None;
        let (menu, id) = match start {
            Start::Review(recording) => {
                review = Some(Self::review_of(*recording, app)?);
                (None, None)
            }
            Start::Menu => (Some(Menu::new(app.lobby())), None),
            Start::Resume(key) => (None, Some(app.resume(key, now)?)),
            Start::New(mut options) => match options.players().map(|players| players.unnamed()) {
                Some(unnamed) if !unnamed.is_empty() => {
                    (Some(Menu::welcome(app.lobby(), &options)), None)
                }
                _ => (None, Some(app.start(options, now)?)),
            },
        };
        let game = id.map(|id| GameScreen::new(id, app, now)).transpose()?;
        Ok(Self { review, menu, game, returns_to_menu, theme, warning: String::new() })
    }

    /// The job that the screen on show is waiting for.
    pub fn job(&self, app: &App) -> Option<JobId> {
        let review = self.review.as_ref().map(|(id, _)| *id);
        app.job(review.or(self.game.as_ref().map(|game| game.id))?)
    }

    /// How long the screen stays as it is if nothing happens. `None` is for ever.
    pub fn next_change(&self, app: &App, now: Now) -> Option<Millis> {
        match &self.review {
            Some((_, review)) => review.next_change(),
            None => self.game.as_ref()?.next_change(app, now),
        }
    }

    pub fn pause(&mut self, app: &mut App, now: Now) -> Result<()> {
        self.game.as_mut().map_or(Ok(()), |game| game.pause(app, now))
    }

    pub fn leave_game(&mut self, app: &mut App, now: Now) {
        if let Some(game) = self.game.take() {
            // A game that is no longer open has been left already.
            let _ = app.leave(game.id, now);
        }
    }

    /// Takes in `event`, and breaks if the player is quitting.
    pub fn handle(&mut self, event: &Event, app: &mut App, now: Now) -> Result<ControlFlow<()>> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => return Ok(Continue(())),
            Event::Key(_) => self.warning.clear(),
            Event::Mouse(mouse) if mouse.kind.is_down() => self.warning.clear(),
            _ => {}
        }
        if let Some((id, review)) = &mut self.review {
            let Some(leave) = review.handle(event, app.report(*id)?, now.steady) else {
                return Ok(Continue(()));
            };
            app.close_review(*id);
            self.review = None;
            if let Leave::PlayOn(options) = leave {
                self.start(options, app, now);
            } else if self.menu.is_none() && self.game.is_none() {
                return Ok(Break(()));
            }
        } else if let Some(menu) = &mut self.menu {
            match menu.handle(event) {
                None => {}
                Some(Choice::Set(key, value)) => app.set_setting(key, &value)?,
                Some(Choice::Back) => self.menu = None,
                Some(Choice::Quit) => return Ok(Break(())),
                Some(Choice::Resume(key)) => self.show_game(app.resume(key, now), app, now),
                Some(Choice::Play(options)) => self.start(options, app, now),
                Some(Choice::Review(key)) => self.open_review(ReviewRequest::Stored(key), app),
            }
        } else if let Some(game) = &mut self.game {
            let of = ReviewRequest::Open(game.id);
            match game.handle(event, app, now)? {
                Continue(()) => {}
                Break(Exit::Review) => self.open_review(of, app),
                Break(Exit::Levels(number)) => self.menu = Some(Menu::levels(app.lobby(), number)),
                Break(Exit::Leave) if !self.returns_to_menu => return Ok(Break(())),
                Break(Exit::Leave) => {
                    self.leave_game(app, now);
                    self.menu = Some(Menu::new(app.lobby()));
                }
            }
        }
        Ok(Continue(()))
    }

    fn start(&mut self, options: Options, app: &mut App, now: Now) {
        self.leave_game(app, now);
        self.show_game(app.start(options, now), app, now);
    }

    fn show_game(&mut self, id: Result<OpenId>, app: &mut App, now: Now) {
        match id.and_then(|id| GameScreen::new(id, app, now)) {
            Ok(game) => (self.game, self.menu) = (Some(game), None),
            Err(error) => {
                self.warning = sentence(&error);
                self.menu = Some(Menu::new(app.lobby()));
            }
        }
    }

    fn open_review(&mut self, of: ReviewRequest, app: &mut App) {
        match app.recording(of).and_then(|recording| Self::review_of(recording, app)) {
            Ok(review) => self.review = Some(review),
            Err(error) => self.warning = sentence(&error),
        }
    }

    fn review_of(recording: Recording, app: &mut App) -> Result<(OpenId, ReviewScreen)> {
        let id = app.review(recording)?;
        Ok((id, ReviewScreen::new(app.report(id)?)))
    }

    pub fn draw(&mut self, frame: &mut Frame, busy_for: Option<Millis>, app: &mut App, now: Now) {
        // The latest news of the store replaces the older.
        if let Some(warning) = app.take_warnings().pop() {
            self.warning = warning;
        }
        if let Some((id, review)) = &mut self.review
            && let Ok(report) = app.report(*id)
        {
            return review.draw(frame, report, &self.theme, now.steady);
        }
        match (&mut self.menu, &mut self.game) {
            (Some(menu), _) => menu.draw(frame, &self.theme),
            (None, game) => {
                let notices = Notices { busy_for, warning: &self.warning };
                return game
                    .iter_mut()
                    .for_each(|game| game.draw(frame, &self.theme, &notices, app, now));
            }
        }
        let (screen, warning) = (frame.area(), self.theme.plain(&self.warning));
        if !warning.is_empty() {
            let lines = textwrap::wrap(&warning, usize::from(screen.width.max(1))).len();
            let area = Rect { height: screen.height.min(lines as u16), ..screen };
            let text = Paragraph::new(warning).style(self.theme.bad).wrap(Wrap { trim: true });
            frame.render_widget(Clear, area);
            frame.render_widget(text, area);
        }
    }
}
