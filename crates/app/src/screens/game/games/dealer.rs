//! How the dealer's table looks.

use parlor_core::{Grid, Pos};
use parlor_session::Move;
use parlor_session::deal::Dealer;
use parlor_text::{Message, message};

use super::{offer, scoreboard_of};
use crate::board::{Board, Cells, Tile};
use crate::parts::{Figure, Offer};
use crate::screens::game::actions::{Command, GameOffer};
use crate::screens::game::model::{Counters, Scoreboard};

pub fn board(dealer: &Dealer) -> Board {
    Board::new(Cells::Cards, Grid::from_fn(dealer.size(), |cell| tile(dealer, cell)))
}

pub fn tile(dealer: &Dealer, cell: Pos) -> Tile {
    match dealer.face_up().get(cell.row * dealer.size().width() + cell.col) {
        None => Tile::CardBack,
        Some(&card) if dealer.options().as_text => Tile::CardText(card),
        Some(&card) => Tile::Card(card),
    }
}

pub fn scoreboard(dealer: &Dealer) -> Scoreboard {
    let cards_left = dealer.cards_left();
    let figure = Figure::new(message!("game-dealer-cards-left"), cards_left);
    scoreboard_of(Counters::Dealer { cards_left }, vec![figure])
}

pub fn headline(dealer: &Dealer) -> Message {
    if !dealer.is_shuffled() {
        return message!("game-dealer-new-deck");
    }
    match dealer.face_up().last() {
        Some(card) => {
            message!("game-dealer-dealt", number = dealer.dealt(), card = card.to_string())
        }
        None => message!("game-dealer-shuffled"),
    }
}

pub fn offers(dealer: &Dealer, has_ended: bool) -> Vec<Offer<GameOffer>> {
    let label = if dealer.is_shuffled() {
        message!("game-offer-deal")
    } else {
        message!("game-offer-shuffle")
    };
    vec![
        offer(Command::Play(Move::Deal), label).when(!has_ended),
        offer(Command::New, message!("game-offer-new-deck")).main(has_ended),
    ]
}
