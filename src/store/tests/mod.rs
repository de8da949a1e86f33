//! The application over a store in a scratch folder, at moments that the tests choose.

mod clock;
mod home;
mod migration;
mod open_games;
mod parlor;
mod records;
mod replays;
mod sharing;
mod training;
mod transfer;
mod trouble;
mod unfinished;

use std::fs;

use parlor::Parlor;
use parlor_app::Route;
use parlor_app::screens::game::{Command, Counters, GameModel};
use parlor_core::Pos;
use parlor_history::{GameKey, Saving};
use parlor_mines::{Level, Rules};
use parlor_session::mines::Source;
use parlor_session::{DAY, Ending, Kind, Millis, Move, Now, Options, line};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

const EXPERT: Source = Source::Random(Level::EXPERT);
const FLAG: Command = Command::Play(Move::Flag(Pos::new(0, 0)));

/// The first click of the tests' games of expert.
const FIRST_CLICK: Command = Command::Tap(Pos::new(8, 8));

/// A connection to the folder's database, such as another program might have.
fn database(folder: &TempDir) -> Connection {
    Connection::open(folder.path().join("parlor.db")).unwrap()
}

/// A connection that keeps every other writer out until it is dropped.
fn lock(folder: &TempDir) -> Connection {
    let connection = database(folder);
    connection.execute_batch("BEGIN IMMEDIATE").unwrap();
    connection
}

fn tictactoe() -> Route {
    Route::play(Options::Tictactoe(line::Options::new(Kind::Tictactoe, None, None)))
}

fn mines_left(game: &GameModel) -> isize {
    let Counters::Mines { mines_left, .. } = game.scoreboard.counters else {
        panic!("it is not Mines")
    };
    mines_left
}

fn clock(game: &GameModel) -> Millis {
    game.clock.expect("the game has a clock").elapsed
}

/// What the game has said in answer to the last command.
fn answer(game: &GameModel) -> String {
    game.answer.as_ref().map(|page| page.words.to_string()).unwrap_or_default()
}
