//! A front end for tests, which runs every job at once and keeps the time by hand.

use std::sync::Arc;

use parlor_session::{Millis, Now};
use parlor_store::{Cause, Home, Place, Store, cause_of};
use parlor_text::Message;
use rusqlite::Connection;
use tempfile::TempDir;

use crate::screens::SavedFile;
use crate::{Action, App, Hosting, Reply, Request, Route, Screen, Shown, Status, Visit};

/// A scratch folder for a store, which outlasts an application.
#[derive(Clone)]
struct Folder(Arc<TempDir>);

impl Home for Folder {
    fn place(&self) -> Place {
        Place::File("parlor.db".to_owned())
    }

    fn exists(&self) -> bool {
        self.0.path().join("parlor.db").exists()
    }

    fn connect(&self) -> Result<Connection, Cause> {
        Connection::open(self.0.path().join("parlor.db")).map_err(cause_of)
    }
}

/// Somebody at a screen of an application, which stores nothing unless it was made
/// [with a store](Self::with_store).
pub(crate) struct Visitor {
    pub app: App,
    pub shown: Shown,
    /// The time on both of the host's clocks.
    pub time: Millis,
    folder: Option<Folder>,
}

impl Visitor {
    pub fn at(address: &str) -> Self {
        Self::with_entropy(Route::parse(address).unwrap(), 1)
    }

    pub fn with_store(address: &str) -> Self {
        let folder = Folder(TempDir::new().unwrap().into());
        let mut visitor = Self::started(Some(folder), 1);
        visitor.go(Route::parse(address).unwrap());
        visitor
    }

    /// A visitor to an application that has just started, at a screen that has no effects.
    fn started(folder: Option<Folder>, entropy: u64) -> Self {
        let app = App::new(Hosting {
            storage: folder.clone().map(|folder| Box::new(Store::new(folder)) as _),
            follows_settings: folder.is_some(),
            entropy,
            ..Hosting::default()
        });
        Self { folder, ..Self::of(app, Route::Course) }
    }

    pub fn with_entropy(route: Route, entropy: u64) -> Self {
        Self::of(App::new(Hosting { entropy, ..Hosting::default() }), route)
    }

    pub fn of(mut app: App, route: Route) -> Self {
        let shown = match app.handle(Request::Open(route), Now::default()).reply {
            Reply::Screen(shown) => *shown,
            Reply::Error(error) => panic!("{error}"),
            _ => panic!("opening a route shows a screen"),
        };
        let mut visitor = Self { app, shown, time: 0, folder: None };
        visitor.settle();
        visitor
    }

    /// A connection that keeps every other writer out of the store until it is dropped.
    pub fn lock_store(&self) -> Connection {
        let connection = self.folder.as_ref().expect("there is a store").connect().unwrap();
        connection.execute_batch("BEGIN IMMEDIATE").unwrap();
        connection
    }

    pub fn screen(&self) -> &Screen {
        &self.shown.screen
    }

    pub fn address(&self) -> &str {
        &self.shown.status.address
    }

    /// Sends `request` and takes in the reply, but leaves any job to wait.
    pub fn send(&mut self, request: Request) -> Result<Option<SavedFile>, Message> {
        match self.app.handle(request, Now::at(self.time)).reply {
            Reply::Error(error) => return Err(error),
            Reply::File(file) => return Ok(Some(file)),
            Reply::Screen(shown) => self.shown = *shown,
            Reply::Moved { status, report } => {
                let Screen::Game(game) = &mut self.shown.screen else {
                    panic!("only a game moves")
                };
                game.apply(*report);
                self.shown.status = *status;
            }
            Reply::Stepped { status, scene } => {
                let Screen::MinesReview(review) = &mut self.shown.screen else {
                    panic!("only a review of Mines has scenes")
                };
                review.scene = *scene;
                self.shown.status = Status { memo: self.shown.status.memo.take(), ..*status };
            }
            Reply::Done
            | Reply::Link(_)
            | Reply::Text(_)
            | Reply::Imported(_)
            | Reply::HandedOver(_) => {}
        }
        Ok(None)
    }

    /// Runs the jobs that are waiting, and looks at the screen again.
    pub fn settle(&mut self) -> &Screen {
        loop {
            self.app.run_jobs(Now::at(self.time));
            self.send(Request::Show(self.shown.status.id)).unwrap();
            if self.shown.status.job.is_none() {
                return self.screen();
            }
        }
    }

    pub fn try_act(&mut self, action: Action) -> Result<&Screen, Message> {
        self.send(Request::Act { screen: self.shown.status.id, action })?;
        Ok(self.settle())
    }

    pub fn act(&mut self, action: Action) -> &Screen {
        self.try_act(action).unwrap_or_else(|error| panic!("{error}"))
    }

    /// The visitor after a reload of the page, with an application that has been restarted.
    pub fn reloaded(&self) -> Self {
        self.restarted_at(self.place()).unwrap()
    }

    /// What the page keeps in its history of the screen on show.
    pub fn place(&self) -> Visit {
        let Status { address, memo, bookmark, .. } = self.shown.status.clone();
        Visit { address, screen: None, memo, bookmark }
    }

    /// The visitor to `place` after a restart, which keeps only the store and changes the seeds.
    pub fn restarted_at(&self, place: Visit) -> Result<Self, Message> {
        let entropy = self.shown.status.id.0 + 2;
        let mut visitor = Self { time: self.time, ..Self::started(self.folder.clone(), entropy) };
        visitor.send(Request::Visit(place))?;
        visitor.settle();
        Ok(visitor)
    }

    /// Leaves this screen for `route`.
    pub fn go(&mut self, route: Route) -> &Screen {
        self.send(Request::Leave(self.shown.status.id)).unwrap();
        self.send(Request::Open(route)).unwrap();
        self.settle()
    }
}
