//! The tests of the review, and the games that they share.

mod jobs;
mod moving;
mod sentences;

use parlor_core::Pos;
use parlor_mines::Rules;
use parlor_review::Recording;
use parlor_session::mines::{self, Source};
use parlor_session::{Event, Millis, Move, Options, Seed, Session, Setup};

use super::{MinesReviewAction, MinesReviewModel, ReviewScene, ReviewSummary};
use crate::testing::Visitor;
use crate::{Action, Route, Screen};

fn open(row: usize, col: usize) -> Event {
    Event::Play(Move::Open(Pos::new(row, col)))
}

fn flag(row: usize, col: usize) -> Event {
    Event::Play(Move::Flag(Pos::new(row, col)))
}

fn chord(row: usize, col: usize) -> Event {
    Event::Play(Move::Chord(Pos::new(row, col)))
}

fn options(board: &str) -> Options {
    let source = Source::Board(board.to_owned());
    Options::Mines(mines::Options { rules: Rules::Classic, source })
}

/// The game on `board` that `events` finish. Each event comes with its time.
fn recorded(board: &str, events: &[(Millis, Event)]) -> Recording {
    let setup = Setup { options: options(board), seed: Seed::new(None, 0) };
    let mut session = Session::new(setup).unwrap();
    for (at, event) in events {
        // The session refuses a wasted click, but logs the click all the same.
        let _ = session.apply(event.clone(), *at);
    }
    Recording::of_session(&session).unwrap()
}

/// A game that is lost at once, on a cell that had to be a mine.
pub fn blunder() -> Recording {
    recorded("+O+\n121", &[(0, open(0, 0))])
}

/// A won game of five steps, with two empty chords, a flag that no chord uses and a long pause.
pub fn slow_game() -> Recording {
    let events = [
        (0, open(0, 0)),
        (200, chord(0, 0)),
        (400, chord(0, 0)),
        (600, flag(0, 1)),
        (800, open(0, 2)),
        (1000, open(0, 4)),
        (6000, open(0, 6)),
    ];
    recorded("O+O+O+O", &events)
}

/// A game with so many wasted clicks that no memo holds it.
pub fn endless_game() -> Recording {
    let mut events = vec![(0, open(0, 0))];
    events.extend((1..12_000).map(|at| (at, chord(0, 0))));
    events.push((12_000, open(0, 2)));
    recorded("O+O", &events)
}

/// Somebody at the complete review of `recording`.
pub fn reviewing(recording: Recording) -> Visitor {
    Visitor::with_entropy(Route::MinesReview(recording.into()), 1)
}

fn model(visitor: &Visitor) -> &MinesReviewModel {
    let Screen::MinesReview(model) = visitor.screen() else { panic!("{}", visitor.address()) };
    model
}

fn summary_of(recording: Recording) -> ReviewSummary {
    model(&reviewing(recording)).summary.clone()
}

pub fn scene_after(visitor: &mut Visitor, action: MinesReviewAction) -> &ReviewScene {
    visitor.act(Action::MinesReview(action));
    &model(visitor).scene
}
