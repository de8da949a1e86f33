//! Ways to start and to play a session in a few words.

use parlor_core::{Budget, Pos};
use parlor_mines::replay::Name;
use parlor_mines::{Level, Rules};
use parlor_session::mines::{Clicks, Imported, MinesGame, Source};
use parlor_session::{
    Change, Event, Game, Kind, Millis, Move, Options, Refusal, Seed, Session, Setup, line,
    streamline,
};
use parlor_tictactoe::Strength;

/// A board of Mines. Opening its top left corner uncovers the two columns on the left.
pub const BOARD: &str = "OOOO\nOO+O";

/// A Streamline level that is passed by sliding right and then up.
pub const LEVEL: &str = "2 3\n1 0\n0 2\n   \n   \n";

/// A setup whose seed the player did not choose.
pub fn setup(options: Options) -> Setup {
    Setup { options, seed: Seed::new(None, 1) }
}

pub fn start(options: Options) -> Session {
    Session::new(setup(options)).unwrap()
}

pub fn given_board(text: &str) -> Options {
    Options::mines(Rules::Classic, Source::Board(text.to_owned()))
}

pub fn imported(board: &str) -> Imported {
    Imported {
        board: board.to_owned(),
        millis: 0,
        player: Name::default(),
        clicks: Clicks::default(),
        mines_move: false,
        path: None,
        played_at: None,
        assist: None,
        encoding: None,
    }
}

/// A game on a known board that, unlike a [`given_board`], does not count as assisted.
pub fn imported_board(board: &str) -> Options {
    Options::mines(Rules::Classic, Source::Imported(Box::new(imported(board))))
}

pub fn random_board() -> Options {
    Options::mines(Rules::Modern, Source::Random(Level::BEGINNER))
}

pub fn daily_board() -> Options {
    Options::mines(
        Rules::Modern,
        Source::Daily { level: Level::BEGINNER, grade: None, day: 20_000 },
    )
}

pub fn level_files(texts: &[&str]) -> Options {
    let file = |&text: &&str| streamline::LevelFile { name: String::new(), text: text.into() };
    Options::Streamline(streamline::Options::Files(texts.iter().map(file).collect()))
}

pub fn round(kind: Kind, opponent: Option<Strength>) -> line::Options {
    line::Options { opponent, ..line::Options::new(kind, None, None) }
}

pub fn open(row: usize, col: usize) -> Move {
    Move::Open(Pos::new(row, col))
}

pub fn flag(row: usize, col: usize) -> Move {
    Move::Flag(Pos::new(row, col))
}

pub fn chord(row: usize, col: usize) -> Move {
    Move::Chord(Pos::new(row, col))
}

pub fn place(row: usize, col: usize) -> Move {
    Move::Place(Pos::new(row, col))
}

pub fn mines(session: &Session) -> &MinesGame {
    let Game::Mines(mines) = session.game() else { panic!("not a game of Mines") };
    mines
}

/// Draws and applies all the chance that must come before `next`, and returns the changed cells.
pub fn settle(session: &mut Session, next: Option<Move>, at: Millis) -> Vec<Pos> {
    let mut cells = Vec::new();
    while session.game().awaits_chance(next) {
        let rng = session.setup().seed.rng();
        let chance = session.game().draw_chance(next, rng, &mut Budget::new()).unwrap();
        cells.extend(session.apply(Event::Chance(chance), at).unwrap().cells);
    }
    cells
}

/// Makes a move as a front end does: with the chance before the move, and the computer's reply.
pub fn play_at(session: &mut Session, played: Move, at: Millis) -> Result<Change, Refusal> {
    settle(session, Some(played), at);
    let mut change = session.apply(Event::Play(played), at)?;
    change.cells.extend(settle(session, None, at));
    Ok(change)
}

pub fn play(session: &mut Session, played: Move) -> Result<Change, Refusal> {
    play_at(session, played, 0)
}

/// A session after `moves`, which must all be accepted.
pub fn after(options: Options, moves: &[Move]) -> Session {
    let mut session = start(options);
    for &played in moves {
        play(&mut session, played).unwrap();
    }
    session
}
