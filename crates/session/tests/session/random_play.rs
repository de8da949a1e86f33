//! Random play, which every kind of options must pass.

use parlor_cards::Suit;
use parlor_core::{Grid, Pos, Rng, Size};
use parlor_mines::{Grade, Layout, Level, Rules, Visible};
use parlor_session::mines::{Source, game_id};
use parlor_session::{
    Change, Effect, Ending, Event, Game, Kind, Millis, Move, Options, Refusal, Seed, Session,
    Setup, deal, line, streamline,
};
use parlor_streamline::{Direction, Trail};
use parlor_tictactoe::{Side, Strength};
use proptest::prelude::*;

use crate::common::*;

/// Options of every game, with every source of boards and of levels.
fn samples() -> Vec<Options> {
    let custom = Level::new(Size::of::<12, 5>(), 7).unwrap();
    let centre = custom.size().centre();
    let layout = Layout::random(custom, Rules::Modern, centre, &mut Rng::new(1));
    let id = game_id(layout, Some(centre)).to_string();
    let no_guess = Source::NoGuess { level: Level::INTERMEDIATE, grade: None, technique: None };
    let easy_daily = Source::Daily { level: Level::BEGINNER, grade: Some(Grade::Easy), day: 7 };
    let again = Source::Again { id: id.clone(), of: Box::new(Source::Random(custom)) };
    let friends = line::Options {
        names: ["Ada".to_owned(), "Bo".to_owned()],
        starter: Side::Second,
        ..line::Options::new(Kind::Tictactoe, Some(4), Some(3))
    };
    let computer_starts =
        line::Options { starter: Side::Second, ..round(Kind::Tictactoe, Some(Strength::Best)) };
    let with_opening = line::Options {
        opening: vec![Pos::new(0, 0), Pos::new(1, 1)],
        ..round(Kind::Mashup, None)
    };
    vec![
        random_board(),
        Options::mines(Rules::Classic, Source::Random(Level::INTERMEDIATE)),
        Options::mines(Rules::Modern, Source::Random(Level::EXPERT)),
        Options::mines(Rules::Strict, Source::Random(custom)),
        Options::mines(Rules::Modern, no_guess),
        Options::mines(Rules::Modern, easy_daily),
        Options::mines(Rules::Modern, Source::Id(id.clone())),
        Options::mines(Rules::Modern, Source::Room(id)),
        Options::mines(Rules::Classic, again),
        given_board(BOARD),
        imported_board(BOARD),
        Options::Streamline(streamline::Options::campaign(1).unwrap()),
        Options::Streamline(streamline::Options::random(None, None, Trail::Solid)),
        Options::Streamline(streamline::Options::random(None, None, Trail::Open)),
        // A Monday, which has the level that is quickest to generate.
        Options::Streamline(streamline::Options::daily(4)),
        level_files(&[LEVEL, LEVEL]),
        Options::Tictactoe(round(Kind::Tictactoe, Some(Strength::Medium))),
        Options::Tictactoe(computer_starts),
        Options::Tictactoe(friends),
        Options::Mashup(round(Kind::Mashup, Some(Strength::Easy))),
        Options::Mashup(with_opening),
        Options::Deal(deal::Options::default()),
        Options::Deal(deal::Options { suit: Some(Suit::Hearts), as_text: true }),
    ]
}

/// A random step of play: a kind of step, and a place that is brought onto the board or just off.
#[derive(Clone, Copy, Debug)]
struct Choice {
    kind: usize,
    row: usize,
    col: usize,
}

/// Runs `check` on each of the samples, with a few seeds and lists of choices.
fn for_every_game(check: impl Fn(Session, Vec<Choice>)) {
    for options in samples() {
        let choice = (0..16_usize, 0..1000_usize, 0..1000_usize)
            .prop_map(|(kind, row, col)| Choice { kind, row, col });
        let choices = prop::collection::vec(choice, 0..120);
        proptest!(ProptestConfig::with_cases(8), |(seed: u64, choices in choices)| {
            let setup = Setup { options: options.clone(), seed: Seed::new(None, seed) };
            let mut session = Session::new(setup).unwrap();
            settle(&mut session, None, 0);
            session.resume(0);
            check(session, choices);
        });
    }
}

/// Makes any move of any game, and lets the computer reply.
fn play_choice(session: &mut Session, choice: Choice, at: Millis) -> Result<Change, Refusal> {
    let size = Snapshot::of(session).cells.size();
    let pos = Pos::new(choice.row % (size.height() + 1), choice.col % (size.width() + 1));
    let moves = [
        Move::Open(pos),
        Move::Flag(pos),
        Move::Chord(pos),
        Move::Place(pos),
        Move::Slide(Direction::ALL[choice.row % 4]),
        Move::Deal,
        Move::Question(pos),
        Move::Unmark(pos),
    ];
    play_at(session, moves[choice.kind % moves.len()], at)
}

/// Plays `choices` a millisecond apart, with undos, redos and pauses among the moves.
fn play_with_controls(session: &mut Session, choices: Vec<Choice>) {
    for (at, choice) in (1..).zip(choices) {
        session.resume(at);
        match choice.kind {
            12 => drop(session.apply(Event::Undo, at)),
            13 => drop(session.apply(Event::Redo, at)),
            14 => session.pause(at),
            _ => drop(play_choice(session, choice, at)),
        }
    }
}

/// What a player sees of a game, and so what an undo must bring back.
#[derive(Debug, PartialEq)]
struct Snapshot {
    cells: Grid<String>,
    ending: Option<Ending>,
}

impl Snapshot {
    fn of(session: &Session) -> Self {
        let cells = match session.game() {
            Game::Mines(mines) => Grid::from_fn(mines.size(), |pos| {
                let seen = Visible::from(mines.game().board().cells()[pos]);
                format!("{seen:?} {}", mines.has_question_mark(pos))
            }),
            Game::Streamline(level) => Grid::from_fn(level.state().size(), |pos| {
                format!("{:?} {}", level.state().cell(pos), level.state().player() == pos)
            }),
            Game::Line(round) => {
                Grid::from_fn(round.size(), |pos| format!("{:?}", round.piece(pos)))
            }
            Game::Deal(dealer) => {
                let cards = dealer.face_up();
                let width = dealer.size().width();
                Grid::from_fn(dealer.size(), |pos| {
                    format!("{:?}", cards.get(pos.row * width + pos.col))
                })
            }
        };
        Self { cells, ending: session.game().ending() }
    }

    /// Asserts that `change` names every cell that differs in the `later` snapshot.
    fn assert_reported(&self, later: &Self, change: &Change) {
        assert!(!change.cells.is_empty() && change.effect != Effect::Nothing);
        for (pos, cell) in later.cells.iter() {
            assert!(self.cells[pos] == *cell || change.cells.contains(&pos), "{pos}: {change:?}");
        }
    }
}

#[test]
fn undo_restores_every_board_and_redo_brings_it_back() {
    for_every_game(|mut session, choices| {
        let mut boards = vec![Snapshot::of(&session)];
        let mut changes = Vec::new();
        for choice in choices {
            if let Ok(change) = play_choice(&mut session, choice, 0) {
                boards.push(Snapshot::of(&session));
                changes.push(change);
            }
        }
        for pair in boards.windows(2).rev() {
            assert!(session.can_undo());
            let change = session.apply(Event::Undo, 0).unwrap();
            assert_eq!(Snapshot::of(&session), pair[0]);
            assert_eq!(change.effect, Effect::Undone);
            pair[1].assert_reported(&pair[0], &change);
        }
        assert!(!session.can_undo());
        assert_eq!(session.apply(Event::Undo, 0), Err(Refusal::NothingToUndo));
        for (later, change) in boards[1..].iter().zip(changes) {
            assert!(session.can_redo());
            assert_eq!(session.apply(Event::Redo, 0), Ok(change));
            assert_eq!(&Snapshot::of(&session), later);
        }
        assert!(!session.can_redo());
    });
}

#[test]
fn the_choices_reach_an_accepted_move_in_every_game() {
    for options in samples() {
        let mut session = start(options.clone());
        settle(&mut session, None, 0);
        let mut choices = (0..128).map(|step| Choice { kind: step, row: step / 8, col: step / 32 });
        assert!(choices.any(|choice| play_choice(&mut session, choice, 0).is_ok()), "{options:?}");
    }
}

#[test]
fn a_move_reports_its_cells_or_else_changes_nothing() {
    for_every_game(|mut session, choices| {
        for choice in choices {
            let before = Snapshot::of(&session);
            match play_choice(&mut session, choice, 0) {
                Ok(change) => before.assert_reported(&Snapshot::of(&session), &change),
                Err(_) => assert_eq!(Snapshot::of(&session), before),
            }
        }
    });
}

#[test]
fn the_stored_log_brings_every_game_back() {
    for_every_game(|mut session, choices| {
        play_with_controls(&mut session, choices);
        session.pause(500);
        let stored = serde_json::to_string(&(session.setup(), session.log())).unwrap();
        let (setup, log) = serde_json::from_str(&stored).unwrap();
        let mut restored = Session::restore(setup, log).unwrap();
        assert_eq!(Snapshot::of(&restored), Snapshot::of(&session));
        assert_eq!(restored.result(), session.result());
        assert_eq!(restored.is_hidden(), session.is_hidden());
        assert_eq!(restored.trace(), session.trace());
        session.resume(700);
        restored.resume(700);
        assert_eq!(restored.elapsed(800), session.elapsed(800));
    });
}

#[test]
fn a_new_game_looks_the_same_whatever_chance_has_hidden() {
    for_every_game(|session, _| {
        let mut other = start(session.setup().options.clone());
        settle(&mut other, None, 0);
        // A random level and the computer's first move are chance that is meant to be seen.
        let shows_chance = match session.game() {
            Game::Streamline(_) => true,
            Game::Line(round) => round.options().is_computer(round.options().starter),
            _ => false,
        };
        let has_dealt_cards =
            session.setup().options.is_practice() && session.setup().options.kind() == Kind::Mashup;
        assert!(shows_chance || has_dealt_cards || Snapshot::of(&session) == Snapshot::of(&other));
    });
}

#[test]
fn what_was_played_here_passes_the_check_of_an_import_unchanged() {
    for_every_game(|mut session, choices| {
        for (at, choice) in (1..).zip(choices) {
            let _ = play_choice(&mut session, choice, at);
        }
        if session.is_worth_keeping() {
            let verified = Session::verify(session.setup().clone(), session.log().to_vec());
            assert_eq!(verified.unwrap().log(), session.log());
        }
    });
}

#[test]
fn every_game_that_follows_can_be_started() {
    for_every_game(|mut session, choices| {
        play_with_controls(&mut session, choices);
        let game = session.game();
        let new_game = game.new_game(session.result().map(|result| result.ending));
        let following = [Some(new_game), game.next_level(), game.at_level(2), game.same_board()];
        for options in following.into_iter().flatten() {
            assert_eq!(options.check(), Ok(()));
            assert_eq!(options.kind(), session.setup().options.kind());
        }
    });
}
