use std::collections::HashMap;

use parlor_core::{Budget, Pos};
use parlor_session::Kind;

use super::searches::LayMines;
use super::*;
use crate::job::Search;
use crate::screens::editing::Painting;
use crate::screens::puzzle_board::tests::cells_marked;
use crate::testing::Visitor;
use crate::{Action, Mark, Request, Screen};

fn model(visitor: &Visitor) -> &AnalysisModel {
    let Screen::Analysis(model) = visitor.screen() else { panic!("not on the analysis board") };
    model
}

/// Carries out `action`, and returns the address that holds the position.
fn act(visitor: &mut Visitor, action: AnalysisAction) -> &str {
    visitor.act(Action::Analysis(action));
    visitor.address()
}

fn command(visitor: &mut Visitor, command: AnalysisCommand) -> &str {
    act(visitor, AnalysisAction::Command(command))
}

fn resize(width: usize, height: usize, mines: Option<usize>) -> AnalysisAction {
    AnalysisAction::Resize { width, height, mines }
}

fn tap(row: usize, col: usize) -> AnalysisAction {
    AnalysisAction::Paint(Painting::starting_at(Pos::new(row, col)))
}

fn marked(visitor: &Visitor, mark: Mark) -> Vec<Pos> {
    cells_marked(&model(visitor).board, mark)
}

fn advice(visitor: &Visitor) -> String {
    model(visitor).advice.as_ref().unwrap().words.to_string()
}

fn trouble(visitor: &Visitor) -> String {
    model(visitor).trouble.as_ref().unwrap().to_string()
}

fn can_play_on(visitor: &Visitor) -> bool {
    let offers = &model(visitor).offers;
    offers.iter().any(|offer| offer.action == AnalysisCommand::PlayOn && offer.enabled)
}

#[test]
fn the_odds_and_the_hint_follow_each_edit() {
    let mut visitor = Visitor::at("/analyse/1/OOO/OOO");
    assert_eq!(marked(&visitor, Mark::Risk(17)).len(), 6);
    assert_eq!(act(&mut visitor, tap(0, 0)), "/analyse/1/1OO/OOO");
    assert_eq!(marked(&visitor, Mark::Risk(33)).len(), 3);
    assert!(advice(&visitor).starts_with("Mine count"));
    command(&mut visitor, AnalysisCommand::ToggleOdds);
    assert_eq!(marked(&visitor, Mark::Risk(33)), []);
}

#[test]
fn the_odds_from_before_an_edit_stay_until_the_next_are_ready() {
    let mut visitor = Visitor::at("/analyse/1/OOO/OOO");
    let screen = visitor.shown.status.id;
    visitor.send(Request::Act { screen, action: Action::Analysis(resize(2, 1, None)) }).unwrap();
    assert_eq!(marked(&visitor, Mark::Risk(17)).len(), 2);
    assert!(!can_play_on(&visitor));
    visitor.settle();
    assert_eq!(marked(&visitor, Mark::Risk(50)).len(), 2);
}

#[test]
fn a_contradiction_is_marked_where_it_lies() {
    let visitor = Visitor::at("/analyse/2/1O0O1O");
    assert_eq!(marked(&visitor, Mark::Clash), [Pos::new(0, 0), Pos::new(0, 2)]);
    assert_eq!(trouble(&visitor), "There are no odds.");
    assert!(!can_play_on(&visitor));
    assert_eq!(marked(&Visitor::at("/analyse/2/3O"), Mark::Clash), [Pos::new(0, 0)]);
    assert!(advice(&Visitor::at("/analyse/0/1O")).contains("total of 0 mines"));
}

#[test]
fn a_whole_drag_is_one_undo() {
    let mut visitor = Visitor::at("/analyse/1/OOOO");
    act(&mut visitor, AnalysisAction::ToggleFlag(Pos::new(0, 3)));
    act(&mut visitor, AnalysisAction::PickBrush(AnalysisBrush::Number(0)));
    act(&mut visitor, tap(0, 0));
    let cells = vec![Pos::new(0, 1), Pos::new(0, 2), Pos::new(7, 7)];
    let rest_of_drag = AnalysisAction::Paint(Painting { cells, continues_stroke: true });
    assert_eq!(act(&mut visitor, rest_of_drag), "/analyse/1/000F");
    assert_eq!(command(&mut visitor, AnalysisCommand::Undo), "/analyse/1/OOOF");
    assert_eq!(command(&mut visitor, AnalysisCommand::Redo), "/analyse/1/000F");
}

#[test]
fn each_brush_paints_the_tile_that_pictures_it() {
    let mut visitor = Visitor::at("/analyse/1/*O");
    for choice in model(&visitor).brushes.clone() {
        act(&mut visitor, AnalysisAction::PickBrush(choice.brush));
        act(&mut visitor, tap(0, 0));
        assert_eq!(model(&visitor).board.tiles[Pos::new(0, 0)], choice.tile);
    }
}

#[test]
fn there_is_no_brush_for_a_nine() {
    let mut visitor = Visitor::at("/analyse/1/OO");
    act(&mut visitor, AnalysisAction::PickBrush(AnalysisBrush::Number(9)));
    assert_eq!(act(&mut visitor, tap(0, 0)), "/analyse/1/1O");
}

#[test]
fn resizing_keeps_the_cells_and_every_edit_can_be_undone() {
    let mut visitor = Visitor::at("/analyse/1/1O/OF");
    assert_eq!(act(&mut visitor, resize(3, 2, Some(2))), "/analyse/2/1OO/OFO");
    assert_eq!(act(&mut visitor, resize(1, 1, None)), "/analyse/1/1");
    act(&mut visitor, resize(0, 999, None));
    assert!(trouble(&visitor).contains("255"));
    assert_eq!(command(&mut visitor, AnalysisCommand::Clear), "/analyse/1/O");
    for _ in 0..4 {
        command(&mut visitor, AnalysisCommand::Undo);
    }
    assert_eq!(command(&mut visitor, AnalysisCommand::Redo), "/analyse/2/1OO/OFO");
}

#[test]
fn there_are_never_more_mines_than_cells() {
    let mut visitor = Visitor::at("/analyse/1/OO");
    assert_eq!(act(&mut visitor, AnalysisAction::SetMines(3)), "/analyse/1/OO");
    assert!(model(&visitor).trouble.is_some());
    assert_eq!(act(&mut visitor, AnalysisAction::SetMines(2)), "/analyse/2/OO");
    assert_eq!(command(&mut visitor, AnalysisCommand::AddMine), "/analyse/2/OO");
    assert_eq!(command(&mut visitor, AnalysisCommand::RemoveMine), "/analyse/1/OO");
}

fn after_pasting(text: &str) -> Visitor {
    let mut visitor = Visitor::at("/analyse/2/OOO");
    act(&mut visitor, AnalysisAction::Paste(text.to_owned()));
    visitor
}

#[test]
fn text_ids_and_links_can_be_pasted() {
    for (text, position) in [
        ("1O\r\nOO\r\n", "2/1O/OO"),
        ("3x1x1\n1HH", "1/1OO"),
        ("3x2:u84", "2/OOO/OOO"),
        ("https://a.example/#id=3x2:u84&rules=classic", "2/OOO/OOO"),
        (" https://a.example/#/analyse/1/1OO\n", "1/1OO"),
        ("analyse/1/1OO\n", "1/1OO"),
        ("/analyse/1/1OO", "1/1OO"),
    ] {
        assert_eq!(after_pasting(text).address(), format!("/analyse/{position}"), "{text}");
    }
}

#[test]
fn a_paste_that_holds_no_board_is_refused_with_the_reason() {
    for (text, reason) in [
        ("1O\nO%", "line 2"),
        ("https://a.example/#/analyse/1/1O/O", "row 2"),
        ("https://a.example/#game=tictactoe", "no board of Mines"),
    ] {
        let visitor = after_pasting(text);
        assert!(trouble(&visitor).contains(reason), "{}", trouble(&visitor));
        assert_eq!(visitor.address(), "/analyse/2/OOO");
    }
}

#[test]
fn playing_on_starts_an_assisted_game_from_the_position() {
    let mut visitor = Visitor::at("/analyse/2/O1O1OOOO");
    let position = model(&visitor).board.tiles.clone();
    command(&mut visitor, AnalysisCommand::PlayOn);
    let Screen::Game(game) = visitor.screen() else { panic!("no game has opened") };
    assert_eq!((game.kind, &game.board.tiles), (Kind::Mines, &position));
    assert!(game.assist.is_some());
}

#[test]
fn playing_on_draws_evenly_from_the_layouts_that_fit() {
    // Either the cell between the numbers is a mine, with one of the three far cells, or else the
    // two cells at the other sides of the numbers are.
    let mut counts = HashMap::new();
    for seed in 0..800 {
        let search = LayMines { sketch: "2/O1O1OOOO".parse().unwrap(), seed };
        let game = search.run(&mut Budget::new()).unwrap();
        *counts.entry(format!("{game:?}")).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 4);
    assert!(counts.values().all(|count| (160..240).contains(count)), "{counts:?}");
}

#[test]
fn the_bar_is_exact_in_an_endgame_and_says_so_where_it_is_not() {
    let bar = |address: &str| model(&Visitor::at(address)).win_bar.clone();
    let coin_toss = bar("/analyse/1/OO/11");
    assert_eq!((coin_toss.percent, coin_toss.words.to_string()), (Some(50), "50%".to_owned()));
    let beginner = bar(&format!("/analyse/10/1OOOOOOOO{}", "/OOOOOOOOO".repeat(8)));
    assert!(beginner.words.to_string().starts_with("about 8"), "{}", beginner.words);
    let impossible = bar("/analyse/2/3O");
    assert_eq!((impossible.percent, impossible.words.to_string()), (None, "not known".to_owned()));
}

#[test]
fn the_best_guesses_are_given_with_their_chances_only_when_no_cell_is_safe() {
    let guessing = advice(&Visitor::at("/analyse/4/OOOO/OOOO/OOOO/OOOO"));
    assert!(
        guessing.contains("with their chances of winning: (1,0) 52.8%, (0,1) 52.8%, (0,0) 52.1%."),
        "{guessing}"
    );
    assert!(!advice(&Visitor::at("/analyse/2/OOO/121")).contains("best guesses"));
}
