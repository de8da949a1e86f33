//! Why a move, some chance or some options are refused.

use parlor_core::{Budget, Exhausted, Pos, Size};
use parlor_mines::{Level, Rules};
use parlor_session::mines::Source;
use parlor_session::{
    Chance, DrawError, Event, InvalidChance, InvalidOptions, Kind, Move, Options, Refusal, line,
};
use parlor_streamline::Direction;
use parlor_tictactoe::{MoveError, Side};

use crate::common::*;

#[test]
fn a_wasted_click_says_why_and_is_logged() {
    let mut session = after(given_board(BOARD), &[open(0, 0), flag(0, 3)]);
    for (played, refusal) in [
        (open(0, 0), Refusal::CellUncovered),
        (flag(0, 0), Refusal::CellUncovered),
        (open(0, 3), Refusal::CellFlagged),
        (chord(0, 2), Refusal::ChordNeedsNumber),
        (chord(0, 1), Refusal::ChordFlagsDiffer { number: 1, flags: 0 }),
        (chord(0, 0), Refusal::NothingToChord),
        (Move::Question(Pos::new(0, 2)), Refusal::QuestionNeedsFlag),
        (Move::Deal, Refusal::ForeignMove),
    ] {
        assert_eq!(play(&mut session, played), Err(refusal));
        assert_eq!(session.log().last().unwrap().event, Event::Play(played));
    }
}

#[test]
fn a_move_off_the_board_is_neither_logged_nor_counted() {
    let mut session = start(given_board(BOARD));
    let refusal = Refusal::OffBoard { cell: Pos::new(2, 0), size: Size::of::<4, 2>() };
    assert_eq!(play(&mut session, open(2, 0)), Err(refusal));
    assert!(session.log().is_empty());
    assert_eq!(mines(&session).clicks(), 0);
}

#[test]
fn strict_rules_have_no_chords() {
    let mut session = start(Options::mines(Rules::Strict, Source::Board(BOARD.to_owned())));
    assert_eq!(play(&mut session, chord(0, 0)), Err(Refusal::ChordUnderStrictRules));
}

#[test]
fn a_crowded_no_guess_board_starts_only_where_an_opening_fits() {
    let level = Level::new(Size::of::<3, 3>(), 5).unwrap();
    let source = Source::NoGuess { level, grade: None, technique: None };
    let mut session = start(Options::mines(Rules::Modern, source));
    assert!(matches!(play(&mut session, open(1, 1)), Err(Refusal::NoRoomForOpening(_))));
    assert!(session.trace().unwrap().tried.is_empty());
    assert!(session.game().awaits_chance(Some(open(0, 0))));
}

#[test]
fn a_game_that_is_over_takes_no_move() {
    let mut session = after(given_board(BOARD), &[open(1, 2)]);
    assert_eq!(play(&mut session, open(0, 0)), Err(Refusal::GameOver));
}

#[test]
fn a_passed_level_says_whether_another_follows() {
    let way = [Move::Slide(Direction::Right), Move::Slide(Direction::Up)];
    for (levels, has_next_level) in [(vec![LEVEL], false), (vec![LEVEL, LEVEL], true)] {
        let mut session = after(level_files(&levels), &way);
        assert_eq!(play(&mut session, way[0]), Err(Refusal::LevelPassed { has_next_level }));
    }
}

#[test]
fn the_edge_blocks_the_snake() {
    let mut session = start(level_files(&[LEVEL]));
    let refusal = Refusal::Blocked(Direction::Left);
    assert_eq!(play(&mut session, Move::Slide(Direction::Left)), Err(refusal));
}

#[test]
fn a_taken_cell_cannot_be_taken_again() {
    let mut session = after(Options::Tictactoe(round(Kind::Tictactoe, None)), &[place(1, 1)]);
    let refusal = Refusal::Placement(MoveError::Taken(Pos::new(1, 1)));
    assert_eq!(play(&mut session, place(1, 1)), Err(refusal));
}

#[test]
fn a_new_move_ends_redo_but_a_refused_move_does_not() {
    let mut session = after(given_board(BOARD), &[open(0, 0), flag(1, 2)]);
    session.apply(Event::Undo, 0).unwrap();
    play(&mut session, open(0, 0)).unwrap_err();
    assert!(session.can_redo());
    play(&mut session, flag(0, 3)).unwrap();
    assert_eq!(session.apply(Event::Redo, 0), Err(Refusal::NothingToRedo));
}

#[test]
fn chance_that_does_not_fit_is_refused() {
    let reply = Event::Chance(Chance::Reply(Pos::new(0, 0)));
    for (options, reason) in [
        (random_board(), InvalidChance::NotALayout),
        (level_files(&[LEVEL]), InvalidChance::NotAwaited),
        (Options::Tictactoe(round(Kind::Tictactoe, None)), InvalidChance::NotAwaited),
    ] {
        assert_eq!(start(options).apply(reply.clone(), 0), Err(Refusal::Chance(reason)));
    }
}

#[test]
fn a_search_for_a_board_says_which_limit_stopped_it() {
    let session = start(daily_board());
    let mut budget = Budget::new().with_work(0);
    let drawn = session.game().draw_chance(None, session.setup().seed.rng(), &mut budget);
    assert_eq!(drawn, Err(DrawError::NoGuessBoardNotFound(Exhausted::Work)));
}

#[test]
fn options_that_no_game_can_have_are_refused() {
    let error = |options: Options| options.check().unwrap_err();
    assert!(matches!(error(given_board("no board")), InvalidOptions::Text(_)));
    assert_eq!(error(level_files(&[])), InvalidOptions::NoLevels);

    let all_mines = Source::Random(Level::new(Size::of::<2, 2>(), 4).unwrap());
    let crowded = Options::mines(Rules::Classic, all_mines);
    assert!(matches!(error(crowded), InvalidOptions::TooManyMines(_)));

    let huge = Options::Mashup(line::Options::new(Kind::Mashup, Some(9), None));
    assert!(matches!(error(huge), InvalidOptions::Round(_)));

    let corner = Pos::new(0, 0);
    let twice = line::Options { opening: vec![corner, corner], ..round(Kind::Tictactoe, None) };
    assert_eq!(error(Options::Tictactoe(twice)), InvalidOptions::Opening(MoveError::Taken(corner)));
}

#[test]
fn a_name_has_a_longest_length() {
    let mut options = round(Kind::Tictactoe, None);
    let longest = "é".repeat(line::LONGEST_NAME);
    assert_eq!(options.set_name(Side::First, &format!(" {longest} ")), Ok(()));
    assert_eq!(options.set_name(Side::First, &format!("{longest}e")), Err(line::NameTooLong));
    assert_eq!(options.name(Side::First), longest);
}

#[test]
fn a_refused_question_mark_is_no_click_in_the_trace() {
    let mut session = start(given_board(BOARD));
    let question = Move::Question(Pos::new(0, 0));
    assert_eq!(play(&mut session, question), Err(Refusal::QuestionNeedsFlag));
    play(&mut session, open(0, 0)).unwrap();
    let moves: Vec<_> =
        session.trace().unwrap().line.into_iter().map(|(_, played)| played).collect();
    assert_eq!(moves, [open(0, 0)]);
}
