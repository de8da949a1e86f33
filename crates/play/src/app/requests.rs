//! The application as the page sees it: a request in, and a response out. These are internal, and
//! may change in any release.

use anyhow::{Context, Error, Result, bail};
use serde::{Deserialize, Serialize};

use super::uploads::Receipt;
use super::{App, JobId, OpenId, Place};
use crate::archive::rows;
use crate::games::streamline;
use crate::log::Sample;
use crate::menu::{Destination, Form, Lobby};
use crate::review::{Scene, Summary};
use crate::rooms::{Act, Panel};
use crate::settings::Settings;
use crate::wording::sentence;
use crate::{Board, Command, GameKey, Millis, Now, Options, View, link};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Lobby,
    Form(Filled),
    /// Changes these settings, which may be none, and shows them all.
    Settings(Vec<(String, String)>),
    Open(GameRequest),
    /// Loses an unfinished game. The player has agreed to its question.
    GiveUp(GameKey),
    /// With no commands, it only shows the game.
    Play {
        game: OpenId,
        commands: Vec<Timed>,
    },
    /// Says that the board is still on show. It comes at every beat while a clock runs.
    Beat(OpenId),
    CatchUp(OpenId),
    Leave(OpenId),
    Link(OpenId),
    /// Of a game that is open. The reply is a review that was opened, or the address of a room.
    Review(OpenId),
    Summary(OpenId),
    Scene {
        review: OpenId,
        scene: Scene,
        with_solution: bool,
    },
    /// The address in a link or a game ID that was pasted, with whatever words came with it.
    Address(String),
    /// Opens what an address names.
    Enter(String),
    /// With no acts, it only shows the room.
    Act {
        room: OpenId,
        acts: Vec<Act>,
    },
    Exit(OpenId),
}

/// An entry of the menu, and what the player has changed in its form.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Filled {
    name: String,
    edits: Vec<(String, String)>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum GameRequest {
    Entry(Filled),
    Resume(GameKey),
    Level(usize),
    /// The part of an address after its `#`.
    Link(String),
    /// What a frame gave as `reopen`.
    Options(String),
    PlayOn {
        review: OpenId,
        step: usize,
    },
}

#[derive(Clone, Copy)]
pub enum ReviewRequest {
    Open(OpenId),
    Stored(GameKey),
}

/// A command, and the steady time at which the page saw it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Timed {
    command: Command,
    at: Millis,
    /// Where the pointer went since the command before, at steady times.
    #[serde(default)]
    trail: Vec<Sample>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Response {
    reply: Reply,
    warnings: Vec<String>,
    settings: Settings,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum Reply {
    Done,
    Error(String),
    Text(String),
    Lobby(Lobby),
    Form(#[cfg_attr(test, ts(as = "crate::menu::ShownForm"))] Form),
    Opened(OpenId),
    Imported(Receipt),
    Game(Box<Frame>),
    Summary {
        summary: Box<Summary>,
        /// There is more to show when this job is done.
        job: Option<JobId>,
    },
    Scene {
        view: Box<View>,
        #[cfg_attr(test, ts(as = "Option<(crate::picture::Picture, String)>"))]
        solution: Option<(Board, String)>,
        /// The address of the analysis board at this step.
        analysis: String,
    },
    Entered(Place),
    Room {
        panel: Box<Panel>,
        /// There is more to show when this job is done.
        job: Option<JobId>,
    },
}

/// A game as it stands.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    view: View,
    /// Its name in the store, once it is there.
    key: Option<GameKey>,
    /// Until then, what opens it again.
    reopen: Option<String>,
    /// Rises with each change to the board.
    revision: u64,
    /// There is more to show when this job is done.
    job: Option<JobId>,
    /// Whether the page is to send beats.
    is_timing: bool,
    /// The steady time.
    now: Millis,
}

impl App {
    pub fn handle(&mut self, request: Request, now: Now) -> Response {
        self.pause_for_silent_pages(now);
        // Another tab may have changed them, but a move does not wait to find out.
        if !matches!(request, Request::Play { .. } | Request::Beat(_)) {
            self.load_settings();
        }
        let reply = self.reply(request, now);
        self.respond(reply)
    }

    pub(super) fn respond(&mut self, reply: Result<Reply>) -> Response {
        let reply = reply.unwrap_or_else(|error| Reply::Error(sentence(&error)));
        Response { reply, warnings: self.take_warnings(), settings: self.settings() }
    }

    fn reply(&mut self, request: Request, now: Now) -> Result<Reply> {
        Ok(match request {
            Request::Lobby => Reply::Lobby(self.lobby()),
            Request::Form(filled) => Reply::Form(self.form(filled)?),
            Request::Settings(edits) => {
                edits.iter().try_for_each(|(key, value)| self.set_setting(key, value))?;
                Reply::Form(self.load_settings().clone())
            }
            Request::Link(id) => {
                let mut link = String::new();
                self.change(id, now, |game, archive| link = game.link(archive, now))?;
                Reply::Text(link)
            }
            Request::Open(game) => {
                let id = self.open_requested(game, now)?;
                self.hear_from_page(id, now).map(|()| Reply::Opened(id))?
            }
            Request::GiveUp(key) => self.give_up(key, now).map(|()| Reply::Done)?,
            Request::Play { game, commands } => {
                for Timed { command, at, trail } in commands {
                    self.change(game, now, |game, archive| {
                        game.track(trail, at.min(now.steady));
                        game.command(command, at.min(now.steady), archive, now);
                    })?;
                }
                self.frame(game, now)?
            }
            Request::Beat(id) => self.beat_of_page(id, now).map(|()| Reply::Done)?,
            Request::CatchUp(id) => self.catch_up(id, now).and_then(|()| self.frame(id, now))?,
            Request::Leave(id) => self.leave(id, now).map(|()| Reply::Done)?,
            Request::Review(game) if let Some(address) = self.review_room(game) => {
                Reply::Text(address)
            }
            Request::Review(game) => Reply::Opened(
                self.recording(ReviewRequest::Open(game)).and_then(|it| self.review(it))?,
            ),
            Request::Summary(id) => Reply::Summary {
                summary: self.report(id)?.summary.clone().into(),
                job: self.job(id),
            },
            Request::Scene { review, scene, with_solution } => {
                let report = self.report(review)?;
                let solution = with_solution.then(|| report.solution(scene.step)).flatten();
                Reply::Scene {
                    view: report.view(scene).into(),
                    solution,
                    analysis: report.analysis(scene.step),
                }
            }
            Request::Address(pasted) => Reply::Text(link::address_in(&pasted)?),
            Request::Enter(address) => match self.enter(&address, now)? {
                place @ Place::Game(id) => {
                    self.hear_from_page(id, now).map(|()| Reply::Entered(place))?
                }
                place => Reply::Entered(place),
            },
            Request::Act { room, acts } => {
                acts.into_iter().try_for_each(|act| self.act(room, act, now))?;
                Reply::Room { panel: self.panel(room, now)?.into(), job: self.job(room) }
            }
            Request::Exit(room) => {
                self.close_room(room);
                Reply::Done
            }
        })
    }

    fn frame(&mut self, id: OpenId, now: Now) -> Result<Reply> {
        self.hear_from_page(id, now)?;
        let game = self.game(id)?;
        let key = game.key(&self.archive);
        let frame = Frame {
            view: game.view(now),
            key,
            reopen: game.options_to_reopen().filter(|_| key.is_none()).map(rows::json),
            revision: game.revision,
            job: self.job(id),
            is_timing: game.is_timing(),
            now: now.steady,
        };
        Ok(Reply::Game(frame.into()))
    }

    fn form(&mut self, Filled { name, edits }: Filled) -> Result<Form> {
        let entry = self.lobby().entries.into_iter().find(|entry| entry.name == name);
        let Some(Destination::Play(mut form)) = entry.map(|entry| entry.leads_to) else {
            bail!("there is no such game on the menu");
        };
        edits.iter().try_for_each(|(key, value)| form.set(key, value)).map_err(Error::msg)?;
        Ok(form)
    }

    pub(super) fn open_requested(&mut self, game: GameRequest, now: Now) -> Result<OpenId> {
        let options = match game {
            GameRequest::Resume(key) => return self.resume(key, now),
            GameRequest::Entry(filled) => self.form(filled)?.options().map_err(Error::msg)?,
            GameRequest::Level(number) => Options::Streamline(
                streamline::Options::campaign(number).context("there is no such level")?,
            ),
            GameRequest::Link(link) => {
                let (options, seed) = link::read(&link).context("that link cannot be opened")?;
                return self.start_seeded(options, seed, now);
            }
            GameRequest::Options(json) => rows::parse(&json).context("that game is gone")?,
            GameRequest::PlayOn { review, step } => self.report(review)?.play_on(step),
        };
        self.start(options, now)
    }
}
