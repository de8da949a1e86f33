//! The application as the page sees it: a request in, and a response out. These are internal, and
//! may change in any release.

use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, bail};
use parlor_core::text::printable;
use serde::{Deserialize, Serialize};

use super::{App, GAME_CLOSED, JobId, OpenId, Place, UNTIL_LEFT};
use crate::archive::rows;
use crate::games::streamline;
use crate::log::Sample;
use crate::menu::{Destination, Form, Lobby};
use crate::review::{Recording, Scene, Summary};
use crate::rooms::{Act, Panel};
use crate::settings::Settings;
use crate::wording::sentence;
use crate::{Board, Command, GameKey, Millis, Now, Options, View, link};

/// A page that has been silent for this long is taken to be closed. A hidden tab may speak only
/// once a minute.
const LEASE: Millis = 90_000;

const REPLAY_LIMIT: usize = 16 << 20;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Lobby,
    Form(Filled),
    /// Changes these settings, which may be none, and shows them all.
    Settings(Vec<(String, String)>),
    Open(GameRequest),
    /// With no commands, it only shows the game, and says that the page is still there.
    Play {
        game: OpenId,
        commands: Vec<Timed>,
    },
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

/// What the page says of a file that it sends.
#[derive(Deserialize)]
pub struct Upload {
    /// It is only shown, and its extension read.
    name: String,
    /// If a replay is to join the player's games and not be reviewed, when the file was written.
    keep_as_of: Option<Millis>,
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
    /// The steady time.
    now: Millis,
}

impl App {
    pub fn handle(&mut self, request: Request, now: Now) -> Response {
        self.drop_silent_pages(now);
        // Another tab may have changed them, but a move does not wait to find out.
        if !matches!(request, Request::Play { .. }) {
            self.load_settings();
        }
        let reply = self.reply(request, now);
        self.respond(reply)
    }

    /// Leaves the games of pages that have gone without a word. A host that shares its store with
    /// other processes calls this now and then.
    pub fn drop_silent_pages(&mut self, now: Now) {
        let leases = self.games.iter().filter_map(|(&id, game)| Some((id, game.attended?)));
        for (id, until) in Vec::from_iter(leases.filter(|&(_, until)| until < now.steady)) {
            // Its clock stops where the page was last heard from.
            let _ = self.leave(id, Now { steady: until - LEASE, ..now });
        }
    }

    /// Takes in an export or a replay.
    pub fn handle_file(&mut self, upload: &Upload, bytes: &[u8]) -> Response {
        let extension =
            Path::new(&upload.name).extension().and_then(|extension| extension.to_str());
        let (verb, reply) = match (extension, bytes, upload.keep_as_of) {
            (Some("parlor"), ..) | (_, [0x1f, 0x8b, ..], _) => {
                ("import", self.import(bytes).map(Reply::Text))
            }
            _ if bytes.len() > REPLAY_LIMIT => {
                ("read", Err(anyhow!("a replay is at most {} MiB", REPLAY_LIMIT >> 20)))
            }
            (.., Some(end)) => {
                ("import", self.keep_replays(bytes, extension, end).map(Reply::Text))
            }
            (.., None) => (
                "review",
                Recording::first_in(bytes, extension)
                    .and_then(|game| self.review(game))
                    .map(Reply::Opened),
            ),
        };
        self.load_settings();
        self.respond(reply.with_context(|| format!("cannot {verb} {}", printable(&upload.name))))
    }

    /// A damaged game does not keep the others out.
    fn keep_replays(
        &mut self,
        bytes: &[u8],
        extension: Option<&str>,
        end: Millis,
    ) -> Result<String> {
        let mut import = self.import_replays()?;
        let faults = Recording::all_in(bytes, extension)
            .filter_map(|game| game.and_then(|game| import.add(&game, end)).err());
        let (fault, added) = (faults.reduce(|first, _| first), import.finish()?);
        fault.map_or(Ok(()), |fault| Err(anyhow!("{fault:#}. {added}"))).map(|()| added)
    }

    fn respond(&mut self, reply: Result<Reply>) -> Response {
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
                self.update(id, UNTIL_LEFT, now, |game, _| link = game.link(now))?;
                self.renew_lease(id, now).map(|()| Reply::Text(link))?
            }
            Request::Open(game) => {
                let id = self.open_requested(game, now)?;
                self.renew_lease(id, now).map(|()| Reply::Opened(id))?
            }
            Request::Play { game, commands } => {
                for Timed { command, at, trail } in commands {
                    self.update(game, UNTIL_LEFT, now, |game, archive| {
                        game.track(trail, at.min(now.steady));
                        game.command(command, at.min(now.steady), archive, now);
                    })?;
                }
                self.frame(game, now)?
            }
            Request::CatchUp(id) => self.catch_up(id, now).and_then(|()| self.frame(id, now))?,
            Request::Leave(id) => {
                self.games.get_mut(&id).context(GAME_CLOSED)?.page_has_left = true;
                self.leave(id, now).map(|()| Reply::Done)?
            }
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
            Request::Enter(address) => match self.enter(&address, now)? {
                place @ Place::Game(id) => {
                    self.renew_lease(id, now).map(|()| Reply::Entered(place))?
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

    fn renew_lease(&mut self, id: OpenId, now: Now) -> Result<()> {
        // A closing page cannot wait its turn, so its last moves may come after its goodbye.
        if self.game(id)?.page_has_left {
            return self.leave(id, now);
        }
        self.update(id, Some(now.steady + LEASE), now, |_, _| ())
    }

    fn frame(&mut self, id: OpenId, now: Now) -> Result<Reply> {
        self.renew_lease(id, now)?;
        let (game, job) = (self.game(id)?, self.job(id));
        let (view, key) = (game.view(now), self.archive.key(game.saved.slot));
        let (reopen, revision) = (game.fresh_options().map(rows::json), game.revision);
        Ok(Reply::Game(Frame { view, key, reopen, revision, job, now: now.steady }.into()))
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
