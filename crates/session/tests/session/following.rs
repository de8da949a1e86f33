//! Which game follows another.

use parlor_mines::{Level, Rules};
use parlor_session::mines::Source;
use parlor_session::{Assist, Ending, Kind, Options, Seed, streamline};
use parlor_tictactoe::Side;

use crate::common::*;

#[test]
fn the_next_round_has_the_other_starter_and_the_new_tally() {
    let session = start(Options::Mashup(round(Kind::Mashup, None)));
    let Options::Mashup(next) = session.game().new_game(Some(Ending::Lost)) else {
        panic!("not Mashup")
    };
    assert_eq!(next.starter, Side::Second);
    assert_eq!(next.wins, [0, 1]);
    assert_eq!(next.games, 1);
}

#[test]
fn the_same_board_again_is_assisted_and_is_followed_by_a_fresh_board() {
    assert_eq!(start(random_board()).game().same_board(), None);
    let first = after(random_board(), &[open(4, 4)]);
    let again = start(first.game().same_board().unwrap());
    assert_eq!(again.game().layout(), first.game().layout());
    assert_eq!(again.assist(), Some(Assist::KnownLayout));
    assert_eq!(again.game().new_game(None), random_board());
}

#[test]
fn a_daily_board_is_followed_by_no_guess_boards() {
    let source = Source::NoGuess { level: Level::EXPERT, grade: None, technique: None };
    let session = start(daily_board());
    assert_eq!(session.game().at_level(2), Some(Options::mines(Rules::Modern, source)));
    assert_eq!(session.game().at_level(4), None);
}

#[test]
fn the_campaign_goes_on_to_its_last_level() {
    let level = |number| streamline::Options::campaign(number).map(Options::Streamline);
    assert_eq!(start(level(1).unwrap()).game().next_level(), level(2));
    let last = parlor_streamline::campaign().len();
    assert_eq!(start(level(last).unwrap()).game().next_level(), None);
}

#[test]
fn only_a_chosen_seed_goes_on_to_its_next_round() {
    assert_eq!(Seed::new(Some(5), 0).next(9), Seed { value: 5, round: 1, chosen: true });
    assert_eq!(Seed::new(None, 5).next(9), Seed::new(None, 9));
}
