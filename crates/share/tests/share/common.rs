//! Every kind of game, and ways to play one to its end.

use parlor_core::{Budget, Pos, Rng, Size};
use parlor_mines::coach::Technique;
use parlor_mines::replay::{Name, Timestamp};
use parlor_mines::{Grade, Layout, Level, Rules};
use parlor_session::mines::{Clicks, Imported, Source, game_id};
use parlor_session::streamline::LevelFile;
use parlor_session::{
    Assist, Event, Game, Kind, Millis, Move, Options, Sample, Seed, Session, Setup, line,
    streamline,
};
use parlor_streamline::{Direction, Trail};
use parlor_tictactoe::{Side, Strength};

/// A moment in 2026.
pub const TODAY: Millis = 1_780_000_000_000;

/// A Streamline level that is passed by sliding right and then up.
pub const LEVEL: &str = "2 3\n1 0\n0 2\n   \n   \n";

pub fn start(options: Options, seed: u64) -> Session {
    Session::new(Setup { options, seed: Seed::new(None, seed) }).unwrap()
}

pub fn level_files(names: &[&str]) -> Options {
    let file = |&name: &&str| LevelFile { name: name.to_owned(), text: LEVEL.into() };
    Options::Streamline(streamline::Options::Files(names.iter().map(file).collect()))
}

/// Options with every kind of game, and every source of a board or a level.
pub fn every_kind_of_game() -> Vec<Options> {
    let level = Level::new(Size::of::<12, 5>(), 7).unwrap();
    let centre = level.size().centre();
    let layout = Layout::random(level, Rules::Modern, centre, &mut Rng::new(1));
    let id = game_id(layout, Some(centre)).to_string();
    let imported = Imported {
        board: "OOOO\nOO+O".to_owned(),
        millis: 1234,
        player: Name::from_bytes(b"J\xfcrgen"),
        clicks: Clicks { left: 3, right: 2, double: 1 },
        mines_move: true,
        path: Some(2.5),
        played_at: Timestamp::from_unix(1_700_000_000),
        assist: Some(Assist::Aids),
        encoding: Some("windows-1252".to_owned()),
    };
    let named_in_text = Imported { player: Name::from_text("Zoë"), ..imported.clone() };
    let no_guess =
        Source::NoGuess { level: Level::BEGINNER, grade: None, technique: Some(Technique::OneOne) };
    let daily = Source::Daily { level: Level::BEGINNER, grade: Some(Grade::Easy), day: 7 };
    let again = Source::Again { id: id.clone(), of: Box::new(Source::Random(level)) };
    let friends = line::Options {
        names: ["Ada".to_owned(), "Bo".to_owned()],
        starter: Side::Second,
        wins: [2, 1],
        games: 4,
        ..line::Options::new(Kind::Tictactoe, Some(4), Some(3))
    };
    let against_computer = line::Options {
        opponent: Some(Strength::Easy),
        opening: vec![Pos::new(0, 0), Pos::new(1, 1)],
        ..line::Options::new(Kind::Mashup, None, None)
    };
    vec![
        Options::mines(Rules::Strict, Source::Random(level)),
        Options::mines(Rules::Modern, no_guess),
        Options::mines(Rules::Modern, daily),
        Options::mines(Rules::Classic, Source::Board("OOOO\nOO+O".to_owned())),
        Options::mines(Rules::Modern, Source::Id(id.clone())),
        Options::mines(Rules::Modern, again),
        Options::mines(Rules::Classic, Source::Imported(Box::new(imported))),
        Options::mines(Rules::Classic, Source::Imported(Box::new(named_in_text))),
        Options::mines(Rules::Modern, Source::Room(id)),
        Options::Streamline(streamline::Options::campaign(1).unwrap()),
        level_files(&["level1"]),
        Options::Streamline(streamline::Options::random(None, None, Trail::Open)),
        // A Monday, which has the level that is quickest to generate.
        Options::Streamline(streamline::Options::daily(4)),
        Options::Tictactoe(friends),
        Options::Mashup(against_computer),
    ]
}

/// Makes a move as a front end does: with the chance before the move, and the computer's reply.
pub fn play(session: &mut Session, played: Move, at: Millis) {
    settle(session, Some(played), at);
    let _ = session.apply(Event::Play(played), at);
    settle(session, None, at);
}

fn settle(session: &mut Session, next: Option<Move>, at: Millis) {
    while session.game().awaits_chance(next) {
        let rng = session.setup().seed.rng();
        let chance = session.game().draw_chance(next, rng, &mut Budget::new()).unwrap();
        session.apply(Event::Chance(chance), at).unwrap();
    }
}

/// A game with `steps` random events of every kind, which is given up if those do not end it.
pub fn random_game(options: Options, seed: u64, steps: usize) -> Session {
    let mut rng = Rng::new(seed);
    let mut below = |limit: usize| (rng.next_u64() % limit as u64) as usize;
    let mut session = start(options, seed);
    let mut at = TODAY;
    settle(&mut session, None, at);
    session.apply(Event::Start, at).unwrap();
    for _ in 0..steps {
        at += 1 + below(3000) as u64;
        let size = match session.game() {
            Game::Mines(mines) => mines.size(),
            Game::Line(round) => round.size(),
            _ => Size::of::<3, 3>(),
        };
        let cell = Pos::new(below(size.height()), below(size.width()));
        let sample = Sample { time: below(9000) as u64, x: below(65_536) as u16, y: 8 };
        let events = [
            Event::Play(Move::Open(cell)),
            Event::Play(Move::Flag(cell)),
            Event::Play(Move::Chord(cell)),
            Event::Play(Move::Question(cell)),
            Event::Play(Move::Unmark(cell)),
            Event::Play(Move::Place(cell)),
            Event::Play(Move::Slide(Direction::ALL[below(4)])),
            Event::Play(Move::Deal),
            Event::Undo,
            Event::Redo,
            Event::Hint,
            Event::Pause,
            Event::Resume,
            Event::Assist(Assist::Odds),
            Event::Pointer(vec![sample, Sample { time: 40, x: 3, y: 200 }]),
        ];
        match events[below(events.len())].clone() {
            Event::Play(played) => play(&mut session, played, at),
            other => drop(session.apply(other, at)),
        }
    }
    session.give_up(at);
    session
}

/// A level of Streamline, passed in two moves.
pub fn passed_level(options: Options) -> Session {
    let mut session = start(options, 1);
    play(&mut session, Move::Slide(Direction::Right), TODAY);
    play(&mut session, Move::Slide(Direction::Up), TODAY + 700);
    session
}

pub fn assert_same(read: &Session, written: &Session) {
    assert_eq!(read.setup(), written.setup());
    assert_eq!(read.log(), written.log());
}
