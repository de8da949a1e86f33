//! The store as the front ends see it: always there, and never failing.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::figures::Figures;
use super::record::{self, word};
use super::{Kind, Millis, Options, Setup, Stats, Table, now, streamline};
use crate::io::name_of;
use crate::store::{self, Store};

/// All the games that were played. Trouble with the file becomes a warning, and play goes on.
#[derive(Clone, Default)]
pub struct Archive(Arc<Mutex<Shared>>);

#[derive(Default)]
struct Shared {
    /// `None` when nothing is to be kept, or the file has proved unusable.
    path: Option<PathBuf>,
    store: Option<Store>,
    warnings: Vec<String>,
    /// How many of the warnings have been taken. They are kept so that none is given twice.
    taken: usize,
}

/// Names a stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameKey(pub(super) i64);

/// A game that can be continued.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Saved {
    pub id: GameKey,
    pub kind: Kind,
    pub title: String,
}

impl Archive {
    /// The player's own archive. Its file is made when there is first something to keep.
    pub fn open() -> Self {
        store::default_path().map(Self::at).unwrap_or_else(|| {
            let archive = Self::none();
            archive.warn("Games are not being saved: there is no data folder. Set PARLOR_HOME.");
            archive
        })
    }

    /// The archive in the file at `path`.
    pub fn at(path: PathBuf) -> Self {
        Self(Arc::new(Mutex::new(Shared { path: Some(path), ..Shared::default() })))
    }

    /// An archive that is empty, and keeps nothing.
    pub fn none() -> Self {
        Self::default()
    }

    /// What the player has yet to be told, a sentence or two each.
    pub fn take_warnings(&self) -> Vec<String> {
        let shared = &mut *self.lock();
        let taken = std::mem::replace(&mut shared.taken, shared.warnings.len());
        shared.warnings[taken..].to_vec()
    }

    /// The latest game that can be continued, of one kind or of any.
    pub fn unfinished(&self, kind: Option<Kind>) -> Option<Saved> {
        self.open_games(kind).into_iter().find_map(|id| {
            let table = self.load(id).inspect_err(|error| self.warn(format!("{error:#}."))).ok()?;
            Some(Saved { id, kind: table.setup().options.kind(), title: table.view(now()).title })
        })
    }

    /// The options of the latest game of `kind`, without its tally of rounds.
    pub fn last_options(&self, kind: Kind) -> Option<Options> {
        let setup = self.read(|store| store.last_setup(&word(kind)))??;
        let mut options = record::parse::<Setup>(&setup)?.options;
        if let Options::Tictactoe(line) | Options::Mashup(line) = &mut options {
            (line.wins, line.games) = ([0; 2], 0);
        }
        Some(options)
    }

    /// The first level of the campaign that has not been passed, or level 1 once all have.
    pub fn next_campaign_level(&self) -> Option<Options> {
        let open = self.figures().campaign.into_iter().find(|level| !level.passed);
        streamline::Options::campaign(open.map_or(1, |open| open.level)).map(Options::Streamline)
    }

    /// The statistics as numbers.
    pub fn figures(&self) -> Figures {
        Figures::new(&self.read(|store| store.totals()).unwrap_or_default())
    }

    /// The statistics, ready to draw.
    pub fn stats(&self) -> Stats {
        let mines = word(Kind::Mines);
        let wins = self.read(|store| store.latest_wins(&mines, 30)).unwrap_or_default();
        let recent = self.read(|store| store.results(&mines, 50)).unwrap_or_default();
        Stats::new(&self.figures(), &wins, &recent)
    }

    pub(super) fn load(&self, GameKey(id): GameKey) -> Result<Table> {
        let stored = self.read(|store| store.load(id)).flatten();
        let (setup, events) = stored.with_context(|| format!("Saved game {id} was not found"))?;
        record::restore(&setup, &events).with_context(|| format!("Saved game {id} cannot be read"))
    }

    /// The unfinished attempt at `options`, if they are those of a daily board.
    pub(super) fn unfinished_daily(&self, options: &Options) -> Option<GameKey> {
        record::daily(options)?;
        let is_attempt =
            |&key: &GameKey| self.load(key).is_ok_and(|table| table.setup().options == *options);
        self.open_games(Some(options.kind())).into_iter().find(is_attempt)
    }

    /// The unfinished games that nobody is playing and that `next` takes the place of, each as it
    /// loads. Practice on a known board takes the place only of other practice.
    pub(super) fn displaced_by(&self, next: &Options) -> Vec<(GameKey, Result<Table>)> {
        let is_left =
            |&GameKey(id): &GameKey| self.read(|store| Ok(store.is_claimed(id))) == Some(false);
        let left = self.open_games(Some(next.kind())).into_iter().filter(is_left);
        let mut games = Vec::from_iter(left.map(|key| (key, self.load(key))));
        if next.is_practice() {
            games.retain(|(_, table)| {
                table.as_ref().map_or(true, |table| table.setup().options.is_practice())
            });
        }
        games
    }

    /// Gives up the games that `next` takes the place of.
    pub(super) fn displace(&self, next: &Options, at: Millis) {
        for (GameKey(id), table) in self.displaced_by(next) {
            let Ok(mut table) = table else {
                self.write(|store| store.close(id));
                continue;
            };
            let stored = table.log().len();
            table.give_up(at);
            self.write(|store| store.append(id, &record::append(&table, stored)));
        }
    }

    fn open_games(&self, kind: Option<Kind>) -> Vec<GameKey> {
        let ids = self.read(|store| store.open_games(kind.map(word).as_deref()));
        ids.into_iter().flatten().map(GameKey).collect()
    }

    /// Like [`write`](Self::write), but it makes no file.
    pub(super) fn read<T>(&self, work: impl FnOnce(&mut Store) -> store::Result<T>) -> Option<T> {
        let exists = self.lock().path.as_ref()?.exists();
        if exists { self.write(work) } else { None }
    }

    /// What `work` gives, unless there is no store or it fails.
    pub(super) fn write<T>(&self, work: impl FnOnce(&mut Store) -> store::Result<T>) -> Option<T> {
        let mut shared = self.lock();
        let path = shared.path.clone()?;
        let store = shared.store.take().map_or_else(|| Store::open(&path), Ok);
        let error = match store.and_then(|store| work(shared.store.insert(store))) {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        if !error.may_pass() {
            (shared.path, shared.store) = (None, None);
        }
        drop(shared);
        self.warn(format!("Games are not being saved: {error} ({}).", name_of(&path)));
        None
    }

    fn warn(&self, warning: impl Into<String>) {
        let (warning, warnings) = (warning.into(), &mut self.lock().warnings);
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        // A panic rolls its transaction back, so what it leaves is sound.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
