//! Which screen is on show, and the ways from one to another.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;
use parlor_play::wording::sentence;
use parlor_play::{App, JobId, Millis, Now, OpenId, Options, ReviewRequest};
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyEventKind};
use ratatui::layout::Rect;
use ratatui::widgets::{Clear, Paragraph, Wrap};

use super::game::{Exit, GameScreen, Notices};
use super::layers::{Layer, Layers};
use super::menu::{Choice, Menu};
use super::review::Leave;
use super::room;
use super::theme::Theme;
use crate::host::Start;

/// The layers cover the menu, and the menu covers the game.
pub struct Screens {
    layers: Layers,
    /// The addresses of the rooms that the game was started from, to go back to.
    rooms_left: Vec<String>,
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
        let mut layers = Layers::default();
        let (menu, id) = match start {
            Start::Review(recording) => {
                layers.add_review(app.review(*recording)?, app)?;
                (None, None)
            }
            Start::Address(address) => (None, layers.enter(&address, app, now)?),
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
        Ok(Self {
            layers,
            rooms_left: Vec::new(),
            menu,
            game,
            returns_to_menu,
            theme,
            warning: String::new(),
        })
    }

    /// The job that the screen on show is waiting for.
    pub fn job(&self, app: &App) -> Option<JobId> {
        app.job(self.layers.top().map(Layer::id).or(self.game.as_ref().map(|game| game.id))?)
    }

    /// How long the screen stays as it is if nothing happens. `None` is for ever.
    pub fn next_change(&self, app: &App, now: Now) -> Option<Millis> {
        match self.layers.top() {
            Some(Layer::Review(_, review)) => review.next_change(),
            Some(Layer::Room(room)) => room.next_change(),
            None => self.game.as_ref()?.next_change(app, now),
        }
    }

    /// Whether the player is typing a reply.
    pub fn is_asking(&self) -> bool {
        matches!(self.layers.top(), Some(Layer::Room(room)) if room.is_asking())
    }

    /// Takes in what a room's jobs and its clock have changed.
    pub fn catch_up(&mut self, app: &mut App, now: Now) -> Result<()> {
        if let Some(Layer::Room(room)) = self.layers.top_mut()
            && let Some(room::Leave::To(address)) = room.refresh(app, now)?
        {
            self.enter(&address, app, now);
        }
        Ok(())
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
        if self.layers.top().is_some() {
            self.handle_layer(event, app, now)?;
            if let Some(menu) = self.menu.as_mut().filter(|_| self.layers.top().is_none()) {
                // Games may have been deleted in the rooms.
                menu.show_statistics(app.stats());
            }
            if self.layers.top().is_none() && self.menu.is_none() && self.game.is_none() {
                return Ok(Break(()));
            }
        } else if let Some(menu) = &mut self.menu {
            match menu.handle(event) {
                None => {}
                Some(Choice::Set(key, value)) => app.set_setting(key, &value)?,
                Some(Choice::Back) => self.menu = None,
                Some(Choice::Quit) => return Ok(Break(())),
                Some(Choice::Resume(key)) => self.show_game(app.resume(key, now), app, now),
                Some(Choice::GiveUp(key)) => {
                    self.warning =
                        app.give_up(key, now).err().map(|it| sentence(&it)).unwrap_or_default();
                    self.menu = Some(Menu::new(app.lobby()));
                }
                Some(Choice::Play(options)) => self.start(options, app, now),
                Some(Choice::Enter(address)) => self.enter(address, app, now),
            }
        } else if let Some(game) = &mut self.game {
            let id = game.id;
            match game.handle(event, app, now)? {
                Continue(()) => {}
                Break(Exit::Review) => self.open_review(id, app, now),
                Break(Exit::Levels(number)) => self.menu = Some(Menu::levels(app.lobby(), number)),
                Break(Exit::Leave) if !self.returns_to_menu && self.rooms_left.is_empty() => {
                    return Ok(Break(()));
                }
                Break(Exit::Leave) => {
                    self.leave_game(app, now);
                    self.menu = self.returns_to_menu.then(|| Menu::new(app.lobby()));
                    for address in std::mem::take(&mut self.rooms_left) {
                        self.enter(&address, app, now);
                    }
                }
            }
        }
        Ok(Continue(()))
    }

    /// Gives `event` to the top layer, and goes where that leads.
    fn handle_layer(&mut self, event: &Event, app: &mut App, now: Now) -> Result<()> {
        match self.layers.top_mut() {
            Some(Layer::Review(id, review)) => {
                match (review.handle(event, app.report(*id)?, now.steady), *id) {
                    (Some(Leave::Back), _) => self.layers.pop(app),
                    (Some(Leave::PlayOn(options)), _) => self.start(options, app, now),
                    (Some(Leave::Analyse(address)), _) => self.enter(&address, app, now),
                    (Some(Leave::Drill), id) => self.enter(&App::drills_of(id), app, now),
                    (None, _) => {}
                }
            }
            Some(Layer::Room(room)) => match room.handle(event, app, now)? {
                Some(room::Leave::Back) => self.layers.pop(app),
                Some(room::Leave::To(address)) => self.enter(&address, app, now),
                None => {}
            },
            None => {}
        }
        Ok(())
    }

    fn enter(&mut self, address: &str, app: &mut App, now: Now) {
        match self.layers.enter(address, app, now) {
            Ok(Some(game)) => {
                self.leave_game(app, now);
                self.show_game(Ok(game), app, now);
            }
            Ok(None) => {}
            Err(error) => self.warning = sentence(&error),
        }
    }

    fn start(&mut self, options: Options, app: &mut App, now: Now) {
        self.leave_game(app, now);
        self.show_game(app.start(options, now), app, now);
    }

    fn show_game(&mut self, id: Result<OpenId>, app: &mut App, now: Now) {
        self.rooms_left = self.layers.clear(app);
        match id.and_then(|id| GameScreen::new(id, app, now)) {
            Ok(game) => (self.game, self.menu) = (Some(game), None),
            Err(error) => {
                self.warning = sentence(&error);
                self.menu = Some(Menu::new(app.lobby()));
            }
        }
    }

    fn open_review(&mut self, game: OpenId, app: &mut App, now: Now) {
        if let Some(address) = app.review_room(game) {
            return self.enter(&address, app, now);
        }
        let review =
            app.recording(ReviewRequest::Open(game)).and_then(|recording| app.review(recording));
        if let Err(error) = review.and_then(|id| self.layers.add_review(id, app)) {
            self.warning = sentence(&error);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, busy_for: Option<Millis>, app: &mut App, now: Now) {
        // The latest news of the store replaces the older.
        if let Some(warning) = app.take_warnings().pop() {
            self.warning = warning;
        }
        match (self.layers.top_mut(), &mut self.menu, &mut self.game) {
            (Some(Layer::Review(id, review)), ..) => {
                app.report(*id)
                    .into_iter()
                    .for_each(|report| review.draw(frame, report, &self.theme, now.steady));
            }
            (Some(Layer::Room(room)), ..) => room.draw(frame, &self.theme),
            (None, Some(menu), _) => menu.draw(frame, &self.theme),
            (None, None, game) => {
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
