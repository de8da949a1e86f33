//! The archive over a store in a scratch folder, at moments that the tests choose.

mod past;
mod records;
mod saving;
mod training;
mod transfer;

use std::path::PathBuf;

use parlor_core::Pos;
use parlor_history::{Archive, GameKey, Intake, SavedSession};
use parlor_mines::Rules;
use parlor_review::Recording;
use parlor_session::mines::Source;
use parlor_session::{Event, Kind, Millis, Move, Now, Options, Seed, Setup, line};
use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

use crate::{Cause, Home, Place, Store, cause_of};

struct File {
    path: PathBuf,
}

impl Home for File {
    fn place(&self) -> Place {
        Place::File("parlor.db".to_owned())
    }

    fn exists(&self) -> bool {
        self.path.exists()
    }

    fn connect(&self) -> Result<Connection, Cause> {
        Connection::open(&self.path).map_err(cause_of)
    }
}

/// A data folder that several archives can share, as several running Parlors do.
struct Folder {
    folder: TempDir,
}

impl Folder {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap() }
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("parlor.db")
    }

    fn archive(&self) -> Archive {
        Archive::new(Some(Box::new(Store::new(File { path: self.path() }))))
    }

    fn database(&self) -> Connection {
        Connection::open(self.path()).unwrap()
    }

    /// Holds the write lock until the connection is dropped.
    fn lock(&self) -> Connection {
        let connection = self.database();
        connection.execute_batch("BEGIN IMMEDIATE").unwrap();
        connection
    }
}

fn start(archive: &mut Archive, options: Options) -> SavedSession {
    SavedSession::new(Setup { options, seed: Seed::new(None, 1) }, archive).unwrap()
}

fn save(game: &SavedSession, archive: &mut Archive, at: Millis) {
    game.enqueue(archive);
    archive.flush(Now::at(at));
}

fn click(game: &mut SavedSession, col: usize, at: Millis) {
    game.session.apply(Event::Play(Move::Open(Pos::new(0, col))), at).unwrap();
}

fn flag(game: &mut SavedSession, col: usize, at: Millis) {
    game.session.apply(Event::Play(Move::Flag(Pos::new(0, col))), at).unwrap();
}

/// A game of Mines on the row `..*..`, whose first click has uncovered the two cells on the left.
/// Nothing is saved yet.
fn begin_mines(archive: &mut Archive, at: Millis) -> SavedSession {
    let level = serde_json::from_value(json!({"size": "5x1", "mines": 1})).unwrap();
    let mut game = start(archive, Options::mines(Rules::Modern, Source::Random(level)));
    let layout = serde_json::from_value(json!({"chance": {"mines": ["5x1", "20"]}})).unwrap();
    game.session.apply(layout, at).unwrap();
    click(&mut game, 0, at);
    game
}

/// Stores a game of Mines whose second and last click is in column `col`.
fn play_mines(archive: &mut Archive, col: usize, ended: Millis, time: Millis) -> GameKey {
    let mut game = begin_mines(archive, ended - time);
    click(&mut game, col, ended);
    save(&game, archive, ended);
    game.key(archive).unwrap()
}

fn win_mines(archive: &mut Archive, ended: Millis, time: Millis) -> GameKey {
    play_mines(archive, 4, ended, time)
}

fn lose_mines(archive: &mut Archive, ended: Millis, time: Millis) -> GameKey {
    play_mines(archive, 2, ended, time)
}

/// Stores a round of tic-tac-toe that the first player wins on the fifth move.
fn win_tictactoe(archive: &mut Archive, ended: Millis) -> GameKey {
    let options = Options::Tictactoe(line::Options::new(Kind::Tictactoe, None, None));
    let mut game = start(archive, options);
    for (row, col) in [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)] {
        game.session.apply(Event::Play(Move::Place(Pos::new(row, col))), ended).unwrap();
    }
    save(&game, archive, ended);
    game.key(archive).unwrap()
}

/// Imports, at the time `at`, a replay in which `player` wins on the row `..*..`.
fn import_replay(archive: &mut Archive, player: &str, seconds: u32, at: Millis) {
    let clicks = format!("0 lc (8 8)\n0 lr (8 8)\n{seconds} lc (72 8)\n{seconds} lr (72 8)\n");
    let file = format!("Player: {player}\nWidth: 5\nHeight: 1\nBoard:\n00*00\n{clicks}");
    let mut intake = Intake::new("a replay", at);
    intake.add_replay(&Recording::first_in(file.as_bytes(), None).unwrap(), at).unwrap();
    intake.store(archive).unwrap();
}
