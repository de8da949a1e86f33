//! Going from one game to the next, and back.

use parlor_session::streamline;
use parlor_streamline::Trail;

use super::*;

#[test]
fn a_game_left_for_a_new_one_is_offered_back_until_a_move_is_made() {
    let mut player = expert();
    let left = player.press(tap(8, 8));
    let new = player.press_all([Command::New, Command::New]);
    assert!(new.allows(Command::Back));
    assert!(answer(&new).contains("gives up"));
    let back = player.press(Command::Back);
    assert_eq!(back.board, left.board);
    assert_eq!(clock(&back), Some(2000));
    assert_eq!(back.assist, None);
    assert!(!player.press_all([Command::New, tap(0, 0)]).allows(Command::Back));
}

#[test]
fn another_level_costs_nothing_and_its_own_key_leads_back() {
    let mut player = expert();
    let left = player.press(tap(8, 8));
    let beginner = player.press(Command::Level(0));
    assert!(answer(&beginner).contains("is kept (Mines: expert, modern rules)"));
    assert_eq!(player.press(Command::Level(2)).board, left.board);
}

#[test]
fn going_on_from_one_game_twice_deals_two_boards() {
    let random = streamline::Options::random(Some(Level::EXPERT.size()), None, Trail::Solid);
    let mut player = Player::new(Options::Streamline(random));
    player.press_all([slide(Direction::Up), slide(Direction::Right)]);
    let first = player.press(Command::Next);
    assert!(first.allows(Command::Back));
    let second = player.press_all([Command::Back, Command::Next]);
    assert_ne!(first.board.tiles, second.board.tiles);
}

#[test]
fn the_same_board_again_does_not_count_and_leads_on_to_a_new_one() {
    let mut player = expert();
    let first = player.press(tap(8, 8));
    let again = player.press(Command::Again);
    assert_eq!(again.board, first.board);
    assert_eq!(assist(&again).unwrap(), "known board");
    let next = player.press_all([Command::New, tap(8, 8)]);
    assert_eq!(next.assist, None);
    assert_eq!(next.title, first.title);
    assert_ne!(next.board, first.board);
}

#[test]
fn playing_a_board_again_is_no_way_to_study_it_for_free() {
    let mut player = daily();
    assert!(player.press(Command::Again).board.hidden);
    let back = player.press_all([Command::Resume, Command::Again, Command::Back]);
    assert_eq!(clock(&back), Some(3000));
    assert!(!player.press_all([Command::Again, Command::Odds]).allows(Command::Back));
}

#[test]
fn the_link_of_a_board_that_is_played_again_is_help_with_the_first_game() {
    let mut player = expert();
    player.press_all([tap(8, 8), Command::Again]);
    player.reply_to(GameAction::Link);
    assert_eq!(assist(&player.press(Command::Back)).unwrap(), "link");
}

#[test]
fn the_memo_never_holds_the_mines_of_an_unfinished_game() {
    let mut player = expert();
    player.press(tap(8, 8));
    let random = Route::UnsavedGame(Some(mines_options(Source::Random(Level::EXPERT))));
    assert_eq!(player.visitor.shown.status.memo, random.memo());
    player.press(Command::Again);
    assert_eq!(player.visitor.shown.status.memo, None);
}

#[test]
fn leaving_calls_off_a_restart_that_has_had_no_move() {
    let mut player = expert();
    let left = player.press(tap(8, 8));
    player.press(Command::New);
    player.visitor.send(Request::Leave(player.id())).unwrap();
    player.visitor.send(Request::Return(player.id())).unwrap();
    assert_eq!(player.press(Command::Resume).board, left.board);
}
