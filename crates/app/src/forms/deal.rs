//! The form's fields for the dealer, the game that shuffles and deals a deck of cards.

use parlor_cards::Suit;
use parlor_session::deal::Options;
use parlor_text::message;

use super::{Choice, Field, Form};

pub fn fields(options: &Options) -> Vec<Field> {
    vec![suit_field(options.suit), cards_field(options.as_text)]
}

fn suit_field(suit: Option<Suit>) -> Field {
    let choices = [
        Choice::new("all", message!("forms-suit-all")),
        Choice::new(Suit::Spades, message!("forms-suit-spades")),
        Choice::new(Suit::Hearts, message!("forms-suit-hearts")),
        Choice::new(Suit::Diamonds, message!("forms-suit-diamonds")),
        Choice::new(Suit::Clubs, message!("forms-suit-clubs")),
    ];
    let value = suit.map_or_else(|| "all".to_owned(), |suit| suit.to_string());
    Field::choice("suit", message!("forms-suit"), choices, value)
}

fn cards_field(as_text: bool) -> Field {
    let choices = [
        Choice::new("pictures", message!("forms-cards-pictures")),
        Choice::new("text", message!("forms-cards-text"))
            .meaning(message!("forms-cards-text-meaning")),
    ];
    let value = if as_text { "text" } else { "pictures" };
    Field::choice("cards", message!("forms-cards"), choices, value)
}

pub fn options(form: &Form) -> Options {
    Options { suit: form.value("suit").parse().ok(), as_text: form.value("cards") == "text" }
}
