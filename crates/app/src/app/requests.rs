//! Carries out each kind of request, and makes its reply.

use parlor_session::Now;
use parlor_text::Message;

use super::App;
use super::rooms::keep_race;
use crate::protocol::{Reply, Request, Visit};
use crate::route::Route;
use crate::scheduler::ScreenId;
use crate::screens::{Action, Outcome, Update};

impl App {
    pub(super) fn reply_to(&mut self, request: Request, now: Now) -> Result<Reply, Message> {
        let Self { screens, services, .. } = self;
        match request {
            Request::Open(route) => self.open(route, now),
            // A duplicated tab has the ID of a screen that the first tab is still at. The new tab
            // gets a screen of its own, or either tab could leave the screen of both.
            Request::Visit(Visit { screen: Some(id), .. }) if screens.is_left(id) => {
                self.come_back(id, now)
            }
            Request::Visit(visit) => self.reopen(&visit, now),
            Request::Act { screen, action: Action::Reviewed(action) } => {
                let route = screens.route_of(screen, action)?;
                self.go_on(screen, route, now)
            }
            Request::Act { screen, action } => self.act(screen, action, now),
            Request::Return(id) => self.come_back(id, now),
            Request::Show(id) => {
                screens.attend(id, services, now, |_, _| ())?;
                self.show(id, now)
            }
            Request::Refresh(id) => {
                screens.attend(id, services, now, |_, _| ())?;
                self.show_changes(id, now)
            }
            Request::Leave(id) => {
                screens.leave(id, services, now);
                Ok(Reply::Done)
            }
            Request::Close(id) => {
                screens.close(id, services, now);
                Ok(Reply::Done)
            }
            Request::Beat(id) => {
                screens.beat(id, services, now)?;
                Ok(Reply::Done)
            }
            Request::KeepRace(address) => {
                Ok(Reply::HandedOver(keep_race(&address, &mut services.archive, now)))
            }
            Request::CollectWarnings => Ok(Reply::Done),
            Request::Set { key, value } => {
                services.settings.change(&key, &value, &mut services.archive)?;
                Ok(Reply::Done)
            }
        }
    }

    fn open(&mut self, route: Route, now: Now) -> Result<Reply, Message> {
        let id = self.screens.open(route, None, &mut self.services, now)?;
        self.show(id, now)
    }

    /// Opens a new screen for `visit`, and takes the screen to where the player had come.
    fn reopen(&mut self, visit: &Visit, now: Now) -> Result<Reply, Message> {
        let route = Route::parse_with_memo(&visit.address, visit.memo.as_deref())?;
        let id = self.screens.open(route, visit.bookmark.as_deref(), &mut self.services, now)?;
        self.show(id, now)
    }

    fn come_back(&mut self, id: ScreenId, now: Now) -> Result<Reply, Message> {
        self.screens.come_back_to(id, &mut self.services, now)?;
        self.show(id, now)
    }

    fn act(&mut self, id: ScreenId, action: Action, now: Now) -> Result<Reply, Message> {
        let Self { screens, services, .. } = self;
        let outcome =
            screens.attend(id, services, now, |screen, context| screen.act(action, context));
        if let Some(key) = services.game_to_give_up.take() {
            screens.give_up_open_game(key, id, services, now)?;
        }
        match outcome?? {
            Outcome::Stay => self.show_changes(id, now),
            Outcome::Go(route) => self.go_on(id, route, now),
            Outcome::Link(link) => Ok(Reply::Link(link)),
            Outcome::File(file) => Ok(Reply::File(file)),
            Outcome::Text(text) => Ok(Reply::Text(text)),
        }
    }

    /// Replies with only what has changed, if the screen can report its changes. Otherwise the
    /// reply has the whole screen.
    fn show_changes(&mut self, id: ScreenId, now: Now) -> Result<Reply, Message> {
        let Some(update) = self.screens.report(id, &mut self.services, now)? else {
            return self.show(id, now);
        };
        // The memo of a review may hold a whole replay, and no step changes it.
        let with_memo = !matches!(update, Update::Scene(_));
        let status = self.screens.status(id, with_memo, &mut self.services, now)?.into();
        Ok(match update {
            Update::Move(report) => Reply::Moved { status, report },
            Update::Scene(scene) => Reply::Stepped { status, scene },
        })
    }

    /// Shows a screen, or the screen that its last job has led to.
    fn show(&mut self, id: ScreenId, now: Now) -> Result<Reply, Message> {
        if let Some(route) = self.screens.take_onward_route(id) {
            return self.go_on(id, route, now);
        }
        Ok(Reply::Screen(self.screens.show(id, &mut self.services, now)?.into()))
    }

    /// Opens `route`, and leaves the screen that led there. If the route cannot be opened, the
    /// player stays where they were.
    fn go_on(&mut self, from: ScreenId, route: Route, now: Now) -> Result<Reply, Message> {
        let id = self.screens.open(route, None, &mut self.services, now)?;
        self.screens.leave(from, &mut self.services, now);
        self.show(id, now)
    }
}
