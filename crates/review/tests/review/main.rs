//! Tests of the crate's public API, and the games that they share.

mod outline;
mod race_mines;
mod race_streamline;
mod recording;
mod report;
mod round;
mod sketch;
mod streamline;
mod study;
mod why_lost;

use parlor_core::{Budget, Pos};
use parlor_mines::Rules;
use parlor_review::Recording;
use parlor_session::mines::{self, Source};
use parlor_session::{Event, Millis, Move, Options, Seed, Session, Setup};
use serde_json::{Value, json};

fn open(row: usize, col: usize) -> Event {
    Event::Play(Move::Open(Pos::new(row, col)))
}

fn flag(row: usize, col: usize) -> Event {
    Event::Play(Move::Flag(Pos::new(row, col)))
}

fn chord(row: usize, col: usize) -> Event {
    Event::Play(Move::Chord(Pos::new(row, col)))
}

fn new_session(rules: Rules, source: Source) -> Session {
    let options = Options::Mines(mines::Options { rules, source });
    Session::new(Setup { options, seed: Seed::new(None, 0) }).unwrap()
}

/// A session on `board` after `events`, each of which comes with its time.
fn played_under(rules: Rules, board: &str, events: &[(Millis, Event)]) -> Session {
    let mut session = new_session(rules, Source::Board(board.to_owned()));
    for (at, event) in events {
        let _ = session.apply(event.clone(), *at);
    }
    session
}

/// The recording of a game under classic rules, which `events` must finish.
fn recorded(board: &str, events: &[(Millis, Event)]) -> Recording {
    Recording::of_session(&played_under(Rules::Classic, board, events)).unwrap()
}

fn read(file: impl AsRef<[u8]>) -> Recording {
    Recording::first_in(file.as_ref(), None).unwrap()
}

/// The same game, as if a program that moves mines had recorded it.
fn with_moving_mines(recording: &Recording) -> Recording {
    let mut fields = json!(recording);
    fields["mines_move"] = json!(true);
    serde_json::from_value(fields).unwrap()
}

fn review_json(recording: &Recording) -> Value {
    json!(recording.review_json(&mut Budget::new()).unwrap())
}
