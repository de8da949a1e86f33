//! What a game's screen gets from the store: records, its review, and games that are still open.

use parlor_app::screens::game::{GameAction, Happening};
use parlor_app::screens::home::HomeAction;
use parlor_app::{Action, Reply, Request, Screen};
use parlor_session::streamline;
use parlor_streamline::Direction::{self, Down, Left, Right};
use parlor_text::Paragraph;

use super::*;

/// Passes the first level of the campaign. Returns what the last move did, and the win's standing.
fn pass_first_level(parlor: &mut Parlor, way: &[Direction]) -> (Vec<Happening>, String) {
    parlor.open(Route::play(Options::Streamline(streamline::Options::campaign(1).unwrap())));
    let mut happenings = Vec::new();
    for &direction in way {
        let action = Command::Play(Move::Slide(direction)).into();
        let reply = parlor.send(Request::Act { screen: parlor.screen.unwrap(), action });
        let Reply::Moved { report, .. } = reply else { panic!("a move is reported") };
        happenings = report.happenings;
    }
    (happenings, standing(parlor))
}

fn standing(parlor: &mut Parlor) -> String {
    Paragraph { sentences: parlor.game().end.unwrap().standing }.to_string()
}

#[test]
fn a_win_is_compared_with_the_earlier_wins_at_its_level() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    let (_, first) = pass_first_level(&mut parlor, &[Right, Down, Left]);
    assert_eq!(first, "Your first win at this level, and so your best!");

    let (happenings, better) = pass_first_level(&mut parlor, &[Down, Left]);
    assert_eq!(happenings, [Happening::Slid, Happening::Won, Happening::NewRecord]);
    assert_eq!(better, "A new best, by 1 move! Number 1 of your 2 wins.");

    let (happenings, worse) = pass_first_level(&mut parlor, &[Right, Down, Left]);
    assert_eq!(happenings, [Happening::Slid, Happening::Won]);
    assert_eq!(worse, "1 move behind your best of 2 moves. Number 2 of your 3 wins.");
}

#[test]
fn the_review_of_a_stored_game_of_mines_has_an_address_that_lasts() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    parlor.start(Source::Board("+O".to_owned()));
    parlor.press(Command::Tap(Pos::new(0, 1)));
    parlor.act(Action::Game(GameAction::Review));
    assert_eq!(parlor.shown().status.address, "/review/1");
}

#[test]
fn a_game_that_was_left_open_here_comes_back_with_its_odds() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder).begun();
    let with_odds = parlor.press(Command::Odds).board;
    let screen = parlor.screen;
    parlor.home();
    assert!(answer(&parlor.start(EXPERT)).contains("left unfinished"));
    assert_eq!(parlor.screen, screen);
    assert_eq!(parlor.press(Command::Resume).board, with_odds);
}

#[test]
fn a_game_that_is_open_and_waits_for_its_first_write_can_be_given_up() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    parlor.send(Request::Set { key: "theme".to_owned(), value: "dark".to_owned() });
    let other_writer = lock(&folder);
    let mut parlor = parlor.begun();
    let key = parlor.home().unfinished[0].key;
    let Screen::Home(home) = parlor.act(Action::Home(HomeAction::GiveUp(key))) else {
        panic!("the player stays at the menu")
    };
    assert!(home.unfinished.is_empty());

    drop(other_writer);
    assert_eq!(parlor.app.retry(Now::default()), Saving::Done);
    assert_eq!(parlor.losses().unassisted, 1);
}
