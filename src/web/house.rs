//! What each of the page's routes does. They are internal: nothing but our own page may rely on them.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail};
use parlor_core::Budget;
use parlor_core::text::printable;
use parlor_mines::Rules;
use parlor_mines::formats::GameId;
use parlor_streamline::campaign;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::frame::{Picture, frame};
use super::seat::{Seat, Timed};
use super::shelf::Shelf;
use crate::io::extension_of;
use crate::play::menu::{Action, Form, entries};
use crate::play::review::{Recording, Report};
use crate::play::{Archive, GameKey, Kind, Options, Seed, Session, Setup, mines, streamline};

/// The games and reviews that pages have open.
pub struct House {
    archive: Archive,
    seed: Option<u64>,
    time_limit: Duration,
    seats: Shelf<Seat>,
    reviews: Shelf<Report>,
}

/// An entry of the menu, and what the player has changed in its form.
#[derive(Deserialize)]
struct Filled {
    name: String,
    edits: Vec<(String, String)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Wish {
    Entry(Filled),
    Resume(GameKey),
    Level(usize),
    Id(String),
    PlayOn(StepOf),
}

#[derive(Deserialize)]
struct Open {
    game: Wish,
    leaving: Option<u64>,
}

#[derive(Deserialize)]
struct AtTable {
    table: u64,
    #[serde(default)]
    tab: u64,
    #[serde(default)]
    seen: u64,
    #[serde(default)]
    commands: Vec<Timed>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Played {
    Table(u64),
    Game(GameKey),
}

#[derive(Deserialize)]
struct StepOf {
    review: u64,
    #[serde(default)]
    step: usize,
}

impl House {
    pub fn new(archive: Archive, seed: Option<u64>, time_limit: Duration) -> Self {
        Self { archive, seed, time_limit, seats: Shelf::new(), reviews: Shelf::new() }
    }

    /// The JSON that answers `body` on `route`.
    pub(super) fn answer(&self, route: &str, body: &[u8]) -> Result<String> {
        let answer = match route {
            "lobby" => self.lobby(),
            "form" => json!(self.form(parse(body)?)?),
            "open" => json!(self.open(parse(body)?)?),
            "play" => self.play(parse(body)?)?,
            "search" => self.search(parse(body)?)?,
            "cancel" => json!(self.seat(parse::<AtTable>(body)?.table)?.cancel()),
            "review" => json!(self.review_game(parse(body)?)?),
            "review-summary" => self.review_summary(parse(body)?)?,
            "review-step" => self.review_step(parse(body)?)?,
            _ => bail!("there is no such route"),
        };
        Ok(answer.to_string())
    }

    pub(super) fn review_file(&self, name: &str, bytes: &[u8]) -> Result<String> {
        let recording = Recording::of_file(bytes, Some(extension_of(name.as_ref())));
        let review = recording.and_then(|recording| self.review(recording));
        Ok(review.with_context(|| format!("cannot review {}", printable(name)))?.to_string())
    }

    fn budget(&self) -> Budget {
        Budget::new().with_time(self.time_limit)
    }

    fn lobby(&self) -> Value {
        let levels =
            campaign().iter().map(|level| json!({ "name": level.name(), "par": level.par() }));
        json!({
            "entries": entries(&self.archive),
            "stats": self.archive.stats(),
            "levels": Vec::from_iter(levels),
            "warnings": self.archive.take_warnings(),
        })
    }

    fn form(&self, Filled { name, edits }: Filled) -> Result<Form> {
        let entry = entries(&self.archive).into_iter().find(|entry| entry.name == name);
        let Some(Action::Play(mut form)) = entry.map(|entry| entry.action) else {
            bail!("there is no such game on the menu");
        };
        edits.iter().try_for_each(|(key, value)| form.set(key, value)).map_err(Error::msg)?;
        Ok(form)
    }

    fn open(&self, Open { game, leaving }: Open) -> Result<u64> {
        let options = match game {
            Wish::Resume(key) => return self.resume(key),
            Wish::Entry(filled) => self.form(filled)?.options().map_err(Error::msg)?,
            Wish::Level(number) => Options::Streamline(
                streamline::Options::campaign(number).context("there is no such level")?,
            ),
            Wish::Id(text) => {
                let id: GameId = text.parse().context("the game ID in the address is not valid")?;
                Options::Mines(mines::Options {
                    rules: Rules::Modern,
                    source: mines::Source::Id(id.to_string()),
                })
            }
            Wish::PlayOn(StepOf { review, step }) => self.report(review)?.play_on(step),
        };
        // Let go of the old game, so that the new one can take its place in the archive.
        leaving.into_iter().for_each(|table| self.seats.remove(table));
        let session = Session::start(&self.archive, Setup { options, seed: Seed::new(self.seed) })?;
        Ok(self.seats.put(Seat::new(session)))
    }

    fn resume(&self, key: GameKey) -> Result<u64> {
        match self.seats.find(|seat| seat.look(|play| play.session.key() == Some(key))) {
            Some(table) => Ok(table),
            None => Ok(self.seats.put(Seat::new(Session::resume(&self.archive, key)?))),
        }
    }

    fn seat(&self, table: u64) -> Result<Arc<Seat>> {
        self.seats.get(table).context("that game is no longer open here")
    }

    fn play(&self, AtTable { table, tab, seen, commands }: AtTable) -> Result<Value> {
        let seat = self.seat(table)?;
        if commands.is_empty() {
            seat.catch_up();
        }
        let is_stale = !commands.is_empty() && seat.is_ahead_of(tab, seen);
        let changed = seat.play(tab, if is_stale { &[] } else { &commands }, &|| self.budget())?;
        let mut frame =
            seat.look(|play| frame(table, play, &changed, self.archive.take_warnings()));
        if is_stale {
            frame["message"] =
                "This game went on in another tab. Here it is as it stands now.".into();
        }
        Ok(frame)
    }

    fn search(&self, AtTable { table, .. }: AtTable) -> Result<Value> {
        let seat = self.seat(table)?;
        seat.search_while(|_| true, None, &|| self.budget());
        Ok(seat.look(|play| frame(table, play, &[], self.archive.take_warnings())))
    }

    fn review_game(&self, played: Played) -> Result<u64> {
        self.review(match played {
            Played::Table(table) => {
                self.seat(table)?.look(|play| Recording::of_table(play.session.table()))?
            }
            Played::Game(key) => Recording::of_stored(&self.archive, key)?,
        })
    }

    fn review(&self, recording: Recording) -> Result<u64> {
        Ok(self.reviews.put(recording.review().run(&mut self.budget())?))
    }

    fn report(&self, review: u64) -> Result<Arc<Report>> {
        self.reviews.get(review).context("that review is no longer open here")
    }

    fn review_summary(&self, StepOf { review, .. }: StepOf) -> Result<Value> {
        let report = self.report(review)?;
        let moments = report.moments.iter().map(|moment| {
            json!({ "step": moment.step, "kind": moment.kind.name(), "heading": moment.heading(), "text": moment.sentence })
        });
        Ok(json!({
            "title": report.title,
            "figures": report.fields,
            "verdict": report.verdict,
            "moments": Vec::from_iter(moments),
            "last": report.last_step(),
        }))
    }

    fn review_step(&self, StepOf { review, step }: StepOf) -> Result<Value> {
        let report = self.report(review)?;
        let view = report.view(step.min(report.last_step()));
        Ok(
            json!({ "picture": Picture::new(Kind::Mines, &view), "headline": view.headline, "message": view.message }),
        )
    }
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice(body).context("the request is not understood")
}
