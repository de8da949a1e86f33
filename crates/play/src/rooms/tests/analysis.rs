use std::collections::HashMap;

use super::*;
use crate::Mark;
use crate::wording::paragraph;

fn paste(text: &str) -> Panel {
    Visitor::new("analyse/2/OOO").act(Act::Type('v', text.to_owned()))
}

#[test]
fn the_odds_and_the_hint_follow_each_edit() {
    let mut visitor = Visitor::new("analyse/1/OOO/OOO");
    assert_eq!(marked(&visitor.panel(), Mark::Risk(17)).len(), 6);
    let panel = visitor.act(Act::Tap(Pos::new(0, 0)));
    assert_eq!(
        (panel.address.as_str(), marked(&panel, Mark::Risk(33)).len()),
        ("analyse/1/1OO/OOO", 3)
    );
    assert!(paragraph(&panel.message).starts_with("Mine count"));
}

#[test]
fn a_contradiction_is_marked_where_it_lies() {
    let panel = Visitor::new("analyse/2/1O0O1O").panel();
    assert_eq!(marked(&panel, Mark::Clash), [Pos::new(0, 0), Pos::new(0, 2)]);
    assert!(panel.buttons.iter().any(|button| button.key == 'p' && !button.enabled));
    assert_eq!(marked(&Visitor::new("analyse/2/3O").panel(), Mark::Clash), [Pos::new(0, 0)]);
    assert!(paragraph(&Visitor::new("analyse/0/1O").panel().message).contains("total of 0 mines"));
}

#[test]
fn resizing_keeps_the_cells_and_every_edit_can_be_undone() {
    let mut visitor = Visitor::new("analyse/1/1O/OF");
    assert_eq!(
        visitor.act(Act::Type('s', "3 x 2, 2 mines".to_owned())).address,
        "analyse/2/1OO/OFO"
    );
    assert_eq!(visitor.act(Act::Type('s', "1x1".to_owned())).address, "analyse/1/1");
    assert!(visitor.act(Act::Type('s', "0x999".to_owned())).headline.contains("255"));
    assert_eq!(visitor.press('n').address, "analyse/1/O");
    assert_eq!(
        "uuuuy".chars().map(|key| visitor.press(key)).last().unwrap().address,
        "analyse/2/1OO/OFO"
    );
}

#[test]
fn text_ids_and_links_can_be_pasted() {
    for (text, address) in [
        ("1O\r\nOO\r\n", "2/1O/OO"),
        ("3x1x1\n1HH", "1/1OO"),
        ("3x2:u84", "2/OOO/OOO"),
        ("https://a.example/#id=3x2:u84&rules=classic", "2/OOO/OOO"),
        (" https://a.example/#/analyse/1/1OO\n", "1/1OO"),
    ] {
        assert_eq!(paste(text).address, format!("analyse/{address}"), "{text}");
    }
    let refused = paste("1O\nO%");
    assert!(
        refused.headline.contains("line 2") && refused.address == "analyse/2/OOO",
        "{}",
        refused.headline
    );
}

#[test]
fn playing_on_draws_evenly_from_the_layouts_that_fit() {
    // Either the middle cell is a mine and one of three far ones, or the two cells at the sides are.
    let mut visitor = Visitor::new("analyse/2/O1O1OOOO");
    let mut counts = HashMap::<_, usize>::new();
    (0..800).for_each(|_| *counts.entry(visitor.press('p').onward.unwrap()).or_default() += 1);
    assert!(
        counts.len() == 4 && counts.values().all(|count| (160..240).contains(count)),
        "{counts:?}"
    );
    assert!(
        counts.keys().all(|address| matches!(
            visitor.app.enter(address, Now::default()),
            Ok(Place::Game(_))
        ))
    );
}
