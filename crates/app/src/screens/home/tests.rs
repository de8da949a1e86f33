use parlor_session::{Kind, Options, line};
use parlor_tictactoe::Side;

use super::games::form_for_new_match;
use super::*;
use crate::testing::Visitor;
use crate::{Action, Request, Screen};

fn home(visitor: &Visitor) -> &HomeModel {
    let Screen::Home(model) = visitor.screen() else { panic!("the menu is not on show") };
    model
}

fn set_option(visitor: &mut Visitor, game: GameEntry, key: &str, value: &str) {
    let action = HomeAction::SetOption { game, key: key.to_owned(), value: value.to_owned() };
    visitor.act(Action::Home(action));
}

#[test]
fn every_game_can_be_played_with_the_options_that_it_is_offered_with() {
    for entry in GameEntry::ALL {
        let screen = Visitor::at("/")
            .try_act(Action::Home(HomeAction::Play(entry)))
            .map(|screen| matches!(screen, Screen::Game(_)));
        assert_eq!(screen, Ok(true), "{entry:?}");
    }
}

#[test]
fn an_option_changes_only_the_form_of_its_own_entry() {
    let mut visitor = Visitor::at("/");
    set_option(&mut visitor, GameEntry::Mines, "level", "expert");
    assert_eq!(home(&visitor).game(GameEntry::Mines).form.value("level"), "expert");
    assert_eq!(home(&visitor).game(GameEntry::StrictMines).form.value("level"), "beginner");
}

#[test]
fn a_form_with_a_problem_starts_no_game() {
    let mut visitor = Visitor::at("/");
    set_option(&mut visitor, GameEntry::Streamline, "number", "0");
    let error = visitor.try_act(Action::Home(HomeAction::Play(GameEntry::Streamline))).err();
    assert_eq!(error.unwrap().to_string(), "Level must be a number from 1 to 40");
}

#[test]
fn coming_back_finds_the_forms_as_they_were_left() {
    let mut visitor = Visitor::at("/");
    let menu = visitor.shown.status.id;
    set_option(&mut visitor, GameEntry::Mines, "level", "expert");
    visitor.go(home(&visitor).statistics.route.clone());
    visitor.send(Request::Return(menu)).unwrap();
    assert_eq!(home(&visitor).game(GameEntry::Mines).form.value("level"), "expert");
}

#[test]
fn a_pasted_link_opens_its_game() {
    let pasted = "Try https://example.org/#game=mines&level=expert".to_owned();
    let mut visitor = Visitor::at("/");
    assert!(matches!(visitor.act(Action::Home(HomeAction::OpenPasted(pasted))), Screen::Game(_)));
    assert!(visitor.shown.status.title.to_string().contains("expert"));
}

#[test]
fn options_that_name_nobody_keep_the_names_in_the_form() {
    let mut visitor = Visitor::at("/");
    set_option(&mut visitor, GameEntry::Tictactoe, "name1", "Ada");
    let options = Options::Tictactoe(line::Options::new(Kind::Tictactoe, Some(5), None));
    visitor.act(Action::Home(HomeAction::SetAllOptions(options.into())));
    let form = &home(&visitor).game(GameEntry::Tictactoe).form;
    assert_eq!(form.value("size"), "5");
    assert_eq!(form.value("name1"), "Ada");
}

#[test]
fn a_new_match_forgets_the_tally_and_the_starter() {
    let fresh = line::Options::new(Kind::Mashup, None, None);
    let last = line::Options { wins: [2, 1], games: 3, starter: Side::Second, ..fresh.clone() };
    assert_eq!(form_for_new_match(Options::Mashup(last)).options(), Ok(Options::Mashup(fresh)));
}
