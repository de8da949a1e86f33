//! The files that a page sends: exports to import, and replays to import or to review.

use std::io::{Read, Seek};

use anyhow::{Context, Result, anyhow, ensure};
use parlor_core::text::printable;
use serde::{Deserialize, Serialize};

use super::requests::Reply;
use super::{App, Response};
use crate::archive::{Import, Intake, Tally, is_export};
use crate::review::Recording;
use crate::wording::{counted, sentence};
use crate::{Millis, Now};

const REPLAY_LIMIT: u64 = 16 << 20;

/// What the page says of a file that it sends.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Label {
    name: String,
    /// When the file was written.
    written: Millis,
    /// When the player chose it. Files that were chosen together are one import.
    chosen: Millis,
    /// How many files were chosen together.
    files: usize,
    /// Whether a replay is to be reviewed, and not to join the player's games.
    is_for_review: bool,
}

/// How the import of some files stands, after one of them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Receipt {
    /// What was wrong with this file.
    fault: Option<String>,
    /// The counts of all the files so far, and whether any game among them was good.
    summary: String,
    has_games: bool,
    /// Whether the user has yet to say whose some of the replays are.
    has_question: bool,
}

/// A file on its way in.
pub struct Upload<R> {
    label: Label,
    /// The file, until the first step reads it or hands it to `import`.
    file: Option<R>,
    import: Option<Import<R>>,
}

impl<R: Read + Seek> Upload<R> {
    pub fn new(label: Label, file: R) -> Self {
        Self { label, file: Some(file), import: None }
    }

    /// How many games of an export have been taken in, and how many have been found so far.
    pub fn progress(&self) -> (usize, usize) {
        self.import.as_ref().map_or((0, 0), Import::progress)
    }
}

impl Label {
    /// The content tells a file's format. The extension only helps to explain a damaged file.
    fn extension(&self) -> Option<&str> {
        self.name.rsplit_once('.').map(|(_, extension)| extension)
    }

    fn source(&self) -> String {
        match self.files.saturating_sub(1) {
            0 => self.name.clone(),
            more => format!("{} and {}", self.name, counted(more, "other file")),
        }
    }
}

impl App {
    /// Does the next piece of the work on `upload`. It gives the response after the last.
    pub fn upload_more(
        &mut self,
        upload: &mut Upload<impl Read + Seek>,
        now: Now,
    ) -> Option<Response> {
        let mut tally = Tally::default();
        let outcome = match self.take_piece(upload, &mut tally, now) {
            Ok(Step::More) => return None,
            Ok(Step::Review(reply)) => return Some(self.respond(reply)),
            Ok(Step::Done) => Ok(()),
            Err(error) => Err(error),
        };
        if let Some(import) = &upload.import {
            tally.add(import.tally());
        }
        tally.refused += usize::from(outcome.is_err());
        let fault =
            outcome.err().or_else(|| tally.first_damage.clone().map(|fault| anyhow!(fault)));
        let name = printable(&upload.label.name);

        let all = self.uploads.get_or_insert_mut(upload.label.chosen, Tally::default);
        all.add(&tally);
        let receipt = Receipt {
            fault: fault.map(|fault| format!("{name}: {}", sentence(&fault))),
            summary: all.to_string(),
            has_games: all.added + all.updated + all.known + all.practice > 0,
            has_question: self.players().iter().any(|player| player.is_own.is_none()),
        };
        self.load_settings();
        Some(self.respond(Ok(Reply::Imported(receipt))))
    }

    fn take_piece(
        &mut self,
        upload: &mut Upload<impl Read + Seek>,
        tally: &mut Tally,
        now: Now,
    ) -> Result<Step> {
        if let Some(import) = &mut upload.import {
            return Ok(if self.import_more(import)? { Step::More } else { Step::Done });
        }
        let (label, mut file) = (&upload.label, upload.file.take().context("it was read already")?);
        let mut bytes = Vec::new();
        file.by_ref().take(2).read_to_end(&mut bytes)?;
        if is_export(&bytes) {
            upload.import = Some(Import::new(file, &label.source(), label.chosen)?);
            return Ok(Step::More);
        }
        file.take(REPLAY_LIMIT).read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() as u64 <= REPLAY_LIMIT,
            "a replay is at most {} MiB",
            REPLAY_LIMIT >> 20
        );
        if label.is_for_review {
            let (game, encoding) =
                (Recording::first_in(&bytes, label.extension()), self.encoding());
            let review = game.and_then(|game| self.review(game.with_usual_encoding(encoding)));
            let review =
                review.with_context(|| format!("cannot review {}", printable(&label.name)));
            return Ok(Step::Review(review.map(Reply::Opened)));
        }
        let mut intake = Intake::new(&label.source(), label.chosen);
        let outcome = self.keep_replays(&bytes, label, &mut intake, now);
        *tally = intake.tally;
        outcome.map(|()| Step::Done)
    }

    /// A damaged game does not keep the others out. The file is refused if it has no good one.
    fn keep_replays(
        &mut self,
        bytes: &[u8],
        label: &Label,
        intake: &mut Intake,
        now: Now,
    ) -> Result<()> {
        let mut faults = Vec::new();
        let (mut games, written) = (0, label.written.min(now.date));
        for game in Recording::all_in(bytes, label.extension()) {
            games += 1;
            if let Err(fault) = game
                .and_then(|game| intake.add_replay(&game.without_future_date(now.date), written))
            {
                faults.push((games, fault));
            }
            if intake.is_full() {
                self.store_replays(intake)?;
            }
        }
        self.store_replays(intake)?;
        let damaged = faults.len();
        match faults.into_iter().next() {
            Some((_, fault)) if damaged == games => return Err(fault),
            Some((number, fault)) => {
                intake.tally.first_damage = Some(format!("game {number}: {fault:#}"));
            }
            None => {}
        }
        intake.tally.damaged = damaged;
        Ok(())
    }
}

enum Step {
    More,
    Done,
    Review(Result<Reply>),
}
