//! Tic-tac-toe and Mashup.

use parlor_tictactoe::Side;

use super::*;
use crate::screens::game::{Counters, TimedCommand};
use crate::{Board, Tile};

fn wins(game: &GameModel) -> [u32; 2] {
    let Counters::Round { players, .. } = &game.scoreboard.counters else { panic!("not a round") };
    players.each_ref().map(|player| player.wins)
}

#[test]
fn the_first_ending_is_the_result() {
    let mut player = tictactoe(None);
    player.press_all([tap(0, 0), tap(1, 0), tap(0, 1), tap(1, 1), tap(0, 2)]);
    let replayed = player.press_all([Command::Undo, tap(2, 2), tap(1, 2)]);
    assert_eq!(wins(&replayed), [1, 0]);
    assert_eq!(
        replayed.headline.unwrap().to_string(),
        "The round stays with Player 1, who won it before the undo."
    );
    let next_round = player.press(Command::New);
    assert_eq!(wins(&next_round), [1, 0]);
    assert_eq!(figure(&next_round, "Player 1 (X)"), "1 win");
    assert_eq!(figure(&next_round, "Player 2 (O)"), "0 wins");
}

fn pieces(game: &GameModel) -> usize {
    game.board.tiles.values().filter(|&&tile| tile != Tile::Empty).count()
}

#[test]
fn a_tap_while_the_computer_thinks_is_dropped() {
    let mut player = tictactoe(Some(Strength::Best));
    player.send(tap(0, 0));
    player.send(tap(2, 2));
    player.wait(500);
    player.run_jobs();
    assert_eq!(pieces(&player.model()), 2);

    let late_arrival = TimedCommand { command: tap(2, 2), at: 499, trail: Vec::new() };
    player.visitor.act(Action::Game(GameAction::Commands(vec![late_arrival])));
    assert_eq!(pieces(&player.model()), 2);
    assert_eq!(pieces(&player.press(tap(2, 2))), 4);
}

#[test]
fn cancel_does_not_keep_the_computer_from_moving() {
    let mut player = tictactoe(Some(Strength::Best));
    player.send(tap(0, 0));
    assert_eq!(pieces(&player.press(Command::Cancel)), 2);
}

#[test]
fn no_two_players_share_a_name() {
    let names = |first: &str, second: &str| {
        let names = [first.to_owned(), second.to_owned()];
        let round = line::Options { names, ..line::Options::new(Kind::Mashup, None, None) };
        Side::ALL.map(|side| round.name(side))
    };
    assert_eq!(names("Ada", "Ada"), ["Ada", "Ada 2"]);
    assert_eq!(names("Player 2", ""), ["Player 2", "Player 2 2"]);
    assert_eq!(names("Computer", "Bo"), ["Computer (human)", "Bo"]);
}

#[test]
fn the_values_are_always_those_of_the_player_to_move() {
    let mut player = tictactoe(None);
    assert_eq!(cells_marked(&player.press(Command::Odds), Mark::Draw).len(), 9);
    player.send(tap(0, 0));
    assert_eq!(cells_marked(&player.model(), Mark::Draw), []);
    player.run_jobs();
    assert_eq!(cells_marked(&player.model(), Mark::Draw), [Pos::new(1, 1)]);
    assert_eq!(cells_marked(&player.model(), Mark::Loss).len(), 7);
}

#[test]
fn a_review_of_mashup_has_the_cards_of_its_round() {
    let mut player = Player::new(round_options(Kind::Mashup, None));
    player.press(Command::New);
    let round = player.press_all((0..7).map(|turn| tap(turn % 2, turn / 2)));
    player.visitor.act(Action::Game(GameAction::Review));
    let Ok(Route::RoundReview(review)) = Route::parse(player.visitor.address()) else {
        panic!("not the review of a round")
    };
    let options = review.setup.options.round().unwrap().clone();
    let reviewed = line::Round::dealt(Kind::Mashup, options, review.setup.seed.rng()).unwrap();
    assert_eq!(Board::of_round(&reviewed).tiles, round.board.tiles);
}

#[test]
fn a_round_that_goes_on_has_no_review() {
    let mut player = tictactoe(None);
    player.press(tap(0, 0));
    let refusal = player.visitor.try_act(Action::Game(GameAction::Review)).err().unwrap();
    assert_eq!(refusal.sentence().to_string(), "There is nothing to review yet.");
}
