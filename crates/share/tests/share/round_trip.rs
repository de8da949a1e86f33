//! What goes into a link comes out of it.

use parlor_core::Pos;
use parlor_mines::Rules;
use parlor_session::mines::Source;
use parlor_session::{Assist, Ending, Event, Move, Options, deal};
use parlor_share::{WriteError, read, write, write_pair};
use proptest::prelude::*;

use crate::common::*;

proptest! {
    #![proptest_config(ProptestConfig::with_cases(8))]

    #[test]
    fn every_kind_of_game_comes_back_whole(seed: u64, steps in 0..80_usize) {
        for options in every_kind_of_game() {
            let session = random_game(options, seed, steps);
            let shared = read(&write("Ada", &session).unwrap()).unwrap();
            assert_eq!(shared.first.name, "Ada");
            assert_same(&shared.first.session, &session);
            assert!(shared.second.is_none());
        }
    }
}

#[test]
fn two_games_come_back_in_their_order() {
    let [ada, bo] = [1, 2].map(|seed| random_game(every_kind_of_game().remove(4), seed, 30));
    let shared = read(&write_pair(("Ada", &ada), ("Bo", &bo)).unwrap()).unwrap();
    let second = shared.second.unwrap();
    assert_eq!([shared.first.name, second.name], ["Ada", "Bo"]);
    assert_same(&shared.first.session, &ada);
    assert_same(&second.session, &bo);
}

#[test]
fn a_rooms_round_that_went_on_after_a_mine_comes_back_whole() {
    let mut session = start(Options::mines(Rules::Modern, Source::Room("4x2:0,0,u02".into())), 0);
    session.apply(Event::Start, TODAY).unwrap();
    let mine = Pos::new(1, 2);
    for event in [Event::Play(Move::Open(mine)), Event::Undo, Event::Play(Move::Flag(mine))] {
        session.apply(event, TODAY + 1000).unwrap();
    }
    for (row, col) in [(0, 2), (0, 3), (1, 3)] {
        play(&mut session, Move::Open(Pos::new(row, col)), TODAY + 7000);
    }
    let shared = read(&write("Ada", &session).unwrap()).unwrap().first.session;
    assert_same(&shared, &session);
    assert_eq!(shared.result().unwrap().ending, Ending::Lost);
    assert_eq!(shared.game().ending(), Some(Ending::Won));
}

#[test]
fn a_clock_that_was_set_back_comes_back_as_it_was() {
    let mut session = passed_level(level_files(&["level1"]));
    session.apply(Event::Undo, TODAY - 3_600_000).unwrap();
    assert_same(&read(&write("", &session).unwrap()).unwrap().first.session, &session);
}

#[test]
fn a_link_tells_nothing_of_the_senders_folders_or_later_levels() {
    let session = passed_level(level_files(&["/home/ada/secret/level1", "level2"]));
    let shared = read(&write("Ada", &session).unwrap()).unwrap();
    assert_eq!(shared.first.session.setup().options, level_files(&["level1"]));
}

#[test]
fn a_name_arrives_as_one_short_line_that_is_safe_to_print() {
    let session = passed_level(level_files(&["level1"]));
    let arrives_as = |name: &str| read(&write(name, &session).unwrap()).unwrap().first.name;
    assert_eq!(arrives_as(" Zoë 李 "), "Zoë 李");
    assert_eq!(arrives_as("Ada\x1b[2J\nBo"), r"Ada\u{1b}[2J\nBo");
    assert_eq!(arrives_as(&"a".repeat(5000)).len(), 64);
}

#[test]
fn impossible_times_are_marked_on_the_way_in() {
    let mut session = start(Options::mines(Rules::Modern, Source::Room("4x2:0,0,u02".into())), 0);
    session.apply(Event::Start, TODAY).unwrap();
    for (at, row, col) in [(900, 0, 2), (100, 0, 3), (950, 1, 3)] {
        play(&mut session, Move::Open(Pos::new(row, col)), TODAY + at);
    }
    let shared = read(&write("Ada", &session).unwrap()).unwrap();
    assert_eq!(shared.first.session.assist(), Some(Assist::Impossible));
}

#[test]
fn what_cannot_be_shared_says_why() {
    let unfinished = start(level_files(&["level1"]), 0);
    assert_eq!(write("Ada", &unfinished), Err(WriteError::NotOver));
    let dealer = start(Options::Deal(deal::Options::default()), 0);
    assert_eq!(write("Ada", &dealer), Err(WriteError::NotAGame));
    let endless = random_game(level_files(&["level1"]), 1, 40_000);
    assert_eq!(write("Ada", &endless), Err(WriteError::TooLong));
}
