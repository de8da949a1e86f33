//! A front end for tests, which runs every job at once and keeps the time by hand.

use parlor_session::{Millis, Now};
use parlor_text::Message;

use crate::screens::SavedFile;
use crate::{Action, App, Hosting, Reply, Request, Route, Screen, Shown, Status, Visit};

/// Somebody at a screen of an application that stores nothing.
pub(crate) struct Visitor {
    pub app: App,
    pub shown: Shown,
    /// The time on both of the host's clocks.
    pub time: Millis,
}

impl Visitor {
    pub fn at(address: &str) -> Self {
        Self::with_entropy(Route::parse(address).unwrap(), 1)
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
        let mut visitor = Self { app, shown, time: 0 };
        visitor.settle();
        visitor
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
                self.shown.status = *status;
            }
            Reply::Done | Reply::Link(_) | Reply::Imported(_) => {}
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
        let mut visitor = Self::at("/train/learn");
        let Status { address, memo, bookmark, .. } = self.shown.status.clone();
        visitor.send(Request::Visit(Visit { address, screen: None, memo, bookmark })).unwrap();
        visitor.settle();
        visitor
    }

    /// Leaves this screen for `route`.
    pub fn go(&mut self, route: Route) -> &Screen {
        self.send(Request::Leave(self.shown.status.id)).unwrap();
        self.send(Request::Open(route)).unwrap();
        self.settle()
    }
}
