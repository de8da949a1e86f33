//! Cards and decks, as a caller sees them.

use std::collections::{HashMap, HashSet};
use std::iter;

use parlor_cards::{Card, Deck, Face, Suit, Token};
use parlor_core::Rng;
use serde_json::{from_value, json};

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

#[test]
fn a_new_deck_goes_suit_by_suit_and_face_by_face() {
    let lines = [
        "A:♠ 2:♠ 3:♠ 4:♠ 5:♠ 6:♠ 7:♠ 8:♠ 9:♠ t:♠ J:♠ Q:♠ K:♠",
        "A:♡ 2:♡ 3:♡ 4:♡ 5:♡ 6:♡ 7:♡ 8:♡ 9:♡ t:♡ J:♡ Q:♡ K:♡",
        "A:♢ 2:♢ 3:♢ 4:♢ 5:♢ 6:♢ 7:♢ 8:♢ 9:♢ t:♢ J:♢ Q:♢ K:♢",
        "A:♣ 2:♣ 3:♣ 4:♣ 5:♣ 6:♣ 7:♣ 8:♣ 9:♣ t:♣ J:♣ Q:♣ K:♣",
    ];
    assert_eq!(Deck::new().to_string(), lines.join("\n"));
    assert_eq!(Suit::ALL.map(|suit| Deck::of_suit(suit).to_string()), lines);
}

#[test]
fn cards_are_dealt_from_the_top_until_none_remain() {
    let (whole, mut deck) = (Deck::new(), Deck::new());
    for index in 0..52 {
        assert_eq!(deck.card_count(), 52 - index);
        assert_eq!(deck.card(0), whole.card(index));
        assert_eq!(deck.card(52 - index), None);
        assert_eq!(deck.deal(), whole.card(index));
    }
    deck.shuffle(&mut Rng::new(0));
    assert_eq!((deck.deal(), deck.card_count(), deck.to_string()), (None, 0, String::new()));
}

#[test]
fn the_cards_that_remain_show_thirteen_to_a_line() {
    let deck = Deck::try_from(Deck::new().cards().skip(38).collect::<Vec<_>>()).unwrap();
    assert_eq!(deck.to_string(), "K:♢ A:♣ 2:♣ 3:♣ 4:♣ 5:♣ 6:♣ 7:♣ 8:♣ 9:♣ t:♣ J:♣ Q:♣\nK:♣");
}

/// These orders are promised for good: if this fails, mend the code and not the test.
#[test]
fn a_seed_keeps_its_shuffle() {
    let shuffled = |mut deck: Deck, seed| {
        deck.shuffle(&mut Rng::new(seed));
        deck.to_string()
    };
    let lines = [
        "9:♣ 9:♠ 3:♢ 2:♡ t:♠ J:♢ Q:♡ 9:♡ 2:♢ 7:♠ 4:♡ 4:♢ 8:♠",
        "5:♡ 3:♠ 5:♣ K:♢ Q:♠ 4:♣ Q:♢ A:♠ A:♡ 7:♣ 4:♠ K:♡ 2:♣",
        "t:♡ 6:♡ 8:♢ 3:♡ K:♣ J:♣ 7:♡ K:♠ 7:♢ 5:♢ 6:♣ 5:♠ 3:♣",
        "A:♢ 6:♢ J:♠ J:♡ 6:♠ Q:♣ A:♣ 8:♡ t:♢ t:♣ 9:♢ 8:♣ 2:♠",
    ];
    assert_eq!(shuffled(Deck::new(), 1), lines.join("\n"));
    assert_eq!(
        shuffled(Deck::of_suit(Suit::Hearts), 7),
        "6:♡ 9:♡ J:♡ K:♡ 7:♡ 3:♡ 4:♡ Q:♡ t:♡ 5:♡ 2:♡ 8:♡ A:♡"
    );
}

#[test]
fn every_card_is_equally_likely_at_every_place() {
    let (ordered, mut rng) = (Deck::new(), Rng::new(2));
    let mut counts = [[0.0_f64; 52]; 52];
    for _ in 0..5200 {
        let mut deck = Deck::new();
        deck.shuffle(&mut rng);
        for (place, card) in deck.cards().enumerate() {
            counts[place][ordered.cards().position(|other| other == card).unwrap()] += 1.0;
        }
    }
    let chi_square: f64 = counts.iter().flatten().map(|n| (n - 100.0).powi(2) / 100.0).sum();
    // An even shuffle gives 52 x 51 on average, with a standard deviation of about 74.
    assert!((chi_square - 2652.0).abs() < 300.0, "{chi_square}");
}

#[test]
fn every_order_of_a_small_deck_is_equally_likely() {
    let small = Deck::try_from(Deck::new().cards().take(4).collect::<Vec<_>>()).unwrap();
    let (mut counts, mut rng) = (HashMap::new(), Rng::new(3));
    for mut deck in iter::repeat_n(small, 24_000) {
        deck.shuffle(&mut rng);
        *counts.entry(deck).or_insert(0.0_f64) += 1.0;
    }
    let chi_square: f64 = counts.values().map(|n| (n - 1000.0).powi(2) / 1000.0).sum();
    assert_eq!(counts.len(), 24);
    assert!(chi_square < 50.0, "{chi_square} is past the 99.9% point for 23 degrees");
}

#[test]
fn cards_match_by_suit_alone() {
    let cards: HashSet<_> = Deck::new().cards().chain([Card::EMPTY]).collect();
    assert_eq!(cards.len(), 53);
    for one in &cards {
        assert_eq!(one.is_empty(), *one == Card::EMPTY);
        for other in &cards {
            assert_eq!(one.matches(other), one.suit() == other.suit(), "{one} {other}");
        }
    }
}

#[test]
fn the_empty_card_is_three_spaces_with_no_face_or_suit() {
    assert_eq!(Card::EMPTY.to_string(), "   ");
    assert_eq!((Card::EMPTY.face(), Card::EMPTY.suit()), (None, None));
}

#[test]
fn a_card_is_read_from_its_text() {
    for one in Deck::new().cards().chain([Card::EMPTY]) {
        assert_eq!(card(&one.to_string()), one);
    }
    for text in ["t:♡", "T:H", "10:hearts", " t : ♥ "] {
        assert_eq!((card(text).face(), card(text).suit()), (Some(Face::Ten), Some(Suit::Hearts)));
    }
    for text in ["A", "A:", ":♠", "1:♠", "AA:♠", "A:x", "A:♠:♠", "♠:A"] {
        assert!(text.parse::<Card>().is_err(), "{text}");
    }
}

#[test]
fn a_suit_is_read_from_its_name_letter_or_symbol() {
    for suit in Suit::ALL {
        let (name, symbol) = (suit.to_string(), suit.symbol());
        for text in [&name, &name.to_uppercase(), &name[..1], &format!("{symbol}\u{fe0f}")] {
            assert_eq!(text.parse(), Ok(suit), "{text}");
        }
    }
    assert!("stars".parse::<Suit>().is_err());
    assert_eq!(Suit::ALL.map(Suit::is_red), [false, true, true, false]);
}

#[test]
fn a_deck_is_serialised_as_a_list_of_its_cards() {
    let deck = Deck::try_from(vec![card("K:♣"), card("t:♠")]).unwrap();
    assert_eq!(json!(deck), json!(["K:♣", "t:♠"]));
    assert_eq!(from_value::<Deck>(json!(deck)).unwrap(), deck);
    assert_eq!(json!((Face::Queen, Suit::Clubs)), json!(["queen", "clubs"]));
}

#[test]
fn a_deck_with_a_repeated_or_empty_card_is_refused() {
    let error = |cards| from_value::<Deck>(cards).unwrap_err().to_string();
    assert_eq!(error(json!(["A:♠", "2:♠", "A:♠"])), "the deck has A:♠ more than once");
    assert_eq!(error(json!(["A:♠", "   "])), "the deck's card at index 1 is empty");
}
