//! The event loop. It sleeps until there is an input, or the screen is due to change.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::Result;
use parlor_core::Cancel;
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
use ratatui::layout::Rect;
use ratatui::widgets::{Clear, Paragraph, Wrap};

use super::game::{Exit, GameScreen, Remarks, SPIN_STEP};
use super::menu::{Choice, Menu};
use super::review::{Leave, ReviewScreen};
use super::terminal::Terminal;
use super::worker::Worker;
use super::{Settings, Start, Theme};
use crate::play::review::{Recording, Report};
use crate::play::wording::sentence;
use crate::play::{Archive, Finished, Millis, Options, Seed, Session, Setup, now};

/// How long a search may take and still seem instant. Input waits for it that long.
const INSTANT: Millis = 30;

pub enum Input {
    Event(Event),
    Finished(Finished, Cancel),
    Reviewed(Box<Result<Report>>, Cancel),
    Suspend,
    Quit,
}

struct App {
    archive: Archive,
    seed: Option<u64>,
    theme: Theme,
    /// `None` during a game, so that it comes back with what the game has changed.
    menu: Option<Menu>,
    /// Whether leaving a game leads back to the main menu.
    returns_to_menu: bool,
    game: Option<GameScreen>,
    /// The game that waits behind the level picker.
    set_aside: Option<GameScreen>,
    /// Covers the game or the menu that it was opened from.
    review: Option<ReviewScreen>,
    worker: Worker,
    inputs: Receiver<Input>,
    backlog: VecDeque<Input>,
    /// On show until the next key or click.
    warning: String,
}

pub fn run(start: Start, archive: Archive, settings: Settings) -> Result<()> {
    let (sender, inputs) = mpsc::channel();
    let mut terminal = Terminal::open(&sender)?;
    let returns_to_menu = matches!(start, Start::Menu);
    let (menu, game) = match start {
        Start::Menu => (Some(Menu::new(archive.clone())), None),
        Start::Welcome(options) => (Some(Menu::welcome(archive.clone(), options)), None),
        Start::Game(session) => (None, Some(GameScreen::new(*session))),
    };
    let mut app = App {
        archive,
        seed: settings.seed,
        theme: Theme::for_terminal(settings.ascii),
        menu,
        returns_to_menu,
        game,
        set_aside: None,
        review: None,
        worker: Worker::new(sender, settings.time_limit),
        inputs,
        backlog: VecDeque::new(),
        warning: String::new(),
    };
    let outcome = app.run(&mut terminal);
    let paused = app.pause();
    drop(terminal);
    app.archive.take_warnings().iter().for_each(crate::io::warn);
    outcome.and(paused)
}

impl App {
    fn run(&mut self, terminal: &mut Terminal) -> Result<()> {
        loop {
            self.settle()?;
            self.backlog.extend(self.inputs.try_iter());
            // A burst of input is drawn once, at its end.
            if self.backlog.is_empty() {
                terminal.draw(|frame| self.draw(frame))?;
            }
            match self.backlog.pop_front().or_else(|| self.wait()) {
                Some(Input::Event(event)) if self.handle(&event)?.is_break() => return Ok(()),
                Some(Input::Finished(finished, cancel)) => self.deliver(finished, &cancel)?,
                Some(Input::Reviewed(report, cancel)) => {
                    if let Some(review) = self.review.as_mut().filter(|_| !cancel.is_cancelled()) {
                        review.deliver(*report);
                    }
                }
                Some(Input::Suspend) => {
                    self.pause()?;
                    terminal.suspend()?;
                }
                Some(Input::Quit) => return Ok(()),
                Some(Input::Event(_)) | None => {}
            }
        }
    }

    /// Starts the search that the game needs, and sees it through if it is quick.
    fn settle(&mut self) -> Result<()> {
        loop {
            self.worker.work_on(self.game.as_ref().and_then(GameScreen::task));
            let left = self.worker.busy_for().and_then(|time| INSTANT.checked_sub(time));
            match left.map(|left| self.inputs.recv_timeout(Duration::from_millis(left))) {
                Some(Ok(Input::Finished(finished, cancel))) => self.deliver(finished, &cancel)?,
                Some(Ok(input)) => self.backlog.push_back(input),
                _ => return Ok(()),
            }
        }
    }

    fn wait(&self) -> Option<Input> {
        let spin = self.worker.busy_for().map(|_| SPIN_STEP);
        let change = self.game.as_ref().and_then(|game| game.next_change(now()));
        match spin.into_iter().chain(change).min() {
            Some(time) => self.inputs.recv_timeout(Duration::from_millis(time)).ok(),
            None => self.inputs.recv().ok(),
        }
    }

    fn deliver(&mut self, finished: Finished, cancel: &Cancel) -> Result<()> {
        match &mut self.game {
            Some(game) if self.worker.accept(finished.ticket, cancel) => {
                game.deliver(finished, now())
            }
            _ => Ok(()),
        }
    }

    fn pause(&mut self) -> Result<()> {
        self.game.as_mut().map_or(Ok(()), |game| game.pause(now()))
    }

    fn handle(&mut self, event: &Event) -> Result<ControlFlow<()>> {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => return Ok(Continue(())),
            Event::Key(key) => match (key.modifiers, key.code) {
                (KeyModifiers::CONTROL, KeyCode::Char('c')) => return Ok(Break(())),
                (KeyModifiers::CONTROL, KeyCode::Char('z')) => {
                    self.backlog.push_front(Input::Suspend);
                    return Ok(Continue(()));
                }
                (_, KeyCode::Esc) if self.worker.busy_for().is_some() => self.worker.cancel(),
                _ => self.warning.clear(),
            },
            Event::Mouse(mouse) if mouse.kind.is_down() => self.warning.clear(),
            _ => {}
        }
        if let Some(review) = &mut self.review {
            let Some(leave) = review.handle(event) else { return Ok(Continue(())) };
            self.review = None;
            if let Leave::PlayOn(options) = leave {
                self.start(options);
            }
            return Ok(Continue(()));
        }
        if let Some(game) = &mut self.game {
            let Break(exit) = game.handle(event, now())? else { return Ok(Continue(())) };
            self.menu = match exit {
                Exit::Review => {
                    let recording = game.recording();
                    self.open_review(recording);
                    return Ok(Continue(()));
                }
                Exit::Levels(number) => {
                    self.set_aside = self.game.take();
                    Some(Menu::levels(self.archive.clone(), number))
                }
                Exit::Leave => {
                    self.pause()?;
                    self.returns_to_menu.then(|| Menu::new(self.archive.clone()))
                }
            };
            self.game = None;
            return Ok(if self.menu.is_some() { Continue(()) } else { Break(()) });
        }
        match self.menu.as_mut().and_then(|menu| menu.handle(event)) {
            None => {}
            Some(Choice::Back) => (self.game, self.menu) = (self.set_aside.take(), None),
            Some(Choice::Quit) => return Ok(Break(())),
            Some(Choice::Resume(key)) => self.sit_down(Session::resume(&self.archive, key)),
            Some(Choice::Play(options)) => self.start(options),
            Some(Choice::Review(key)) => self.open_review(Recording::of_stored(&self.archive, key)),
        }
        Ok(Continue(()))
    }

    fn start(&mut self, options: Options) {
        self.set_aside = None;
        self.sit_down(Session::start(&self.archive, Setup { options, seed: Seed::new(self.seed) }));
    }

    fn sit_down(&mut self, session: Result<Session>) {
        match session {
            Ok(session) => (self.game, self.menu) = (Some(GameScreen::new(session)), None),
            Err(error) => self.warning = sentence(&error),
        }
    }

    fn open_review(&mut self, recording: Result<Recording>) {
        match recording {
            Ok(recording) => self.review = Some(ReviewScreen::new(self.worker.review(recording))),
            Err(error) => self.warning = sentence(&error),
        }
    }

    fn draw(&mut self, frame: &mut Frame) {
        for warning in self.archive.take_warnings() {
            self.warning += &format!("Warning: {} ", sentence(&warning));
        }
        if let Some(review) = &mut self.review {
            return review.draw(frame, &self.theme);
        }
        if let Some(game) = &mut self.game {
            let remarks = Remarks { busy_for: self.worker.busy_for(), warning: &self.warning };
            return game.draw(frame, &self.theme, &remarks, now());
        }
        if let Some(menu) = &mut self.menu {
            menu.draw(frame, &self.theme);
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
