use std::collections::HashSet;

use parlor_cards::{Deck, Suit};
use parlor_core::Rng;
use parlor_tictactoe::{MashupPlayer, Player, TicTacToePlayer, XoPiece};

#[test]
fn every_game_counts_and_only_a_win_is_a_win() {
    let mut player = Player::new("Ada");
    player.won();
    player.lost();
    player.drew();
    player.set_name("Bo");
    assert_eq!((player.name(), player.wins(), player.games()), ("Bo", 1, 3));
    assert_eq!(player.to_string(), "Bo: wins: 1\n\tout of : 3 games");
    assert_eq!(Player::with_tally("Bo", 1, 3), Ok(player));
}

#[test]
fn a_tally_never_has_more_wins_than_games() {
    assert!(Player::with_tally("Ada", 2, 1).is_err());
    let mut veteran = Player::with_tally("Ada", u32::MAX, u32::MAX).unwrap();
    veteran.won();
    assert_eq!((veteran.wins(), veteran.games()), (u32::MAX, u32::MAX));
}

#[test]
fn a_tictactoe_player_can_change_piece() {
    let mut ada = TicTacToePlayer::new(Player::new("Ada"), XoPiece::X);
    ada.set_piece(XoPiece::O);
    assert_eq!((ada.piece(), ada.to_string()), (XoPiece::O, ada.player().to_string()));
}

#[test]
fn a_mashup_player_has_a_whole_suit_shuffled_afresh() {
    let mut rng = Rng::new(1);
    let mut bo = MashupPlayer::new(Player::new("Bo"), Suit::Hearts, &mut rng);
    let first = bo.deck().clone();
    assert_eq!(bo.deal(), first.card(0));
    bo.reshuffle(&mut rng);
    let decks = [Deck::of_suit(Suit::Hearts), first, bo.deck().clone()];
    assert_eq!(decks.iter().collect::<HashSet<_>>().len(), 3);
    let [whole, first, second] = decks.map(|deck| deck.cards().collect::<HashSet<_>>());
    assert_eq!([&first, &second], [&whole, &whole]);
}
