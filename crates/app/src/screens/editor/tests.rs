use parlor_core::Pos;
use parlor_streamline::Direction;

use super::*;
use crate::screens::editing::Painting;
use crate::screens::puzzle_board::tests::cells_marked;
use crate::testing::Visitor;
use crate::{Action, Mark, Request, Screen};

/// The one way through is right and then up, since a wall stands above the snake.
const LEVEL: &str = "streamline=2_3/1_0/0_2/X__/___";
const LEVEL_TEXT: &str = "2 3\n1 0\n0 2\nX  \n   \n";

fn editor_on_level() -> Visitor {
    Visitor::at(&format!("/edit/{LEVEL}"))
}

fn model(visitor: &Visitor) -> &EditorModel {
    let Screen::Editor(model) = visitor.screen() else { panic!("not in the editor") };
    model
}

/// Carries out `action`, and returns the headline.
fn act(visitor: &mut Visitor, action: EditorAction) -> String {
    visitor.act(Action::Editor(action));
    model(visitor).headline.to_string()
}

fn tap(row: usize, col: usize) -> EditorAction {
    EditorAction::Paint(Painting::starting_at(Pos::new(row, col)))
}

fn drag_to(row: usize, col: usize) -> EditorAction {
    EditorAction::Paint(Painting::continuing_to(Pos::new(row, col)))
}

fn file(visitor: &mut Visitor) -> String {
    let action = Action::Editor(EditorAction::MakeFile);
    let file = visitor.send(Request::Act { screen: visitor.shown.status.id, action });
    String::from_utf8(file.unwrap().unwrap().bytes).unwrap()
}

const UNDO: EditorAction = EditorAction::Command(EditorCommand::Undo);

#[test]
fn the_verdict_follows_each_edit() {
    let mut visitor = Visitor::at("/edit");
    let headline = model(&visitor).headline.to_string();
    assert_eq!(headline, "It can be solved in 2 moves, in more than one way.");
    assert_eq!(act(&mut visitor, tap(0, 0)), "It can be solved in 2 moves, in one way only.");
    assert_eq!(model(&visitor).solution.as_ref().unwrap().to_string(), "Right, up.");
    assert_eq!(cells_marked(&model(&visitor).board, Mark::Route).len(), 11);

    act(&mut visitor, tap(0, 5));
    assert_eq!(act(&mut visitor, tap(1, 6)), "It cannot be solved.");
    assert!(model(&visitor).is_bad_news);
    assert!(act(&mut visitor, EditorAction::Erase(Pos::new(1, 6))).contains("one way only"));
    assert_eq!(act(&mut visitor, UNDO), "It cannot be solved.");
}

#[test]
fn every_brush_paints_and_the_address_brings_the_level_back() {
    let mut visitor = editor_on_level();
    for (brush, row, col) in [
        (EditorBrush::Erase, 0, 0),
        (EditorBrush::Snake, 0, 0),
        (EditorBrush::Goal, 1, 2),
        (EditorBrush::Arrow(Direction::Down), 0, 1),
        (EditorBrush::Wall, 1, 0),
        (EditorBrush::Wall, 0, 0),
    ] {
        act(&mut visitor, EditorAction::PickBrush(brush));
        act(&mut visitor, tap(row, col));
    }
    act(&mut visitor, EditorAction::Command(EditorCommand::SwitchTrail));
    assert_eq!(file(&mut visitor), "2 3 open\n0 0\n1 2\n v \nX  \n");
    assert_eq!(file(&mut visitor.reloaded()), file(&mut visitor));

    act(&mut visitor, EditorAction::PickBrush(EditorBrush::Goal));
    assert!(act(&mut visitor, tap(0, 0)).contains("a cell of their own"));
}

#[test]
fn each_brush_paints_the_tile_that_pictures_it() {
    for choice in &model(&editor_on_level()).brushes {
        let mut visitor = editor_on_level();
        act(&mut visitor, EditorAction::PickBrush(choice.brush));
        act(&mut visitor, tap(0, 0));
        assert_eq!(model(&visitor).board.tiles[Pos::new(0, 0)], choice.tile);
    }
}

#[test]
fn a_whole_drag_is_one_undo_and_may_cross_the_snake() {
    let mut visitor = editor_on_level();
    for action in [tap(1, 0), drag_to(1, 1), drag_to(1, 2), drag_to(9, 9)] {
        act(&mut visitor, action);
    }
    assert_eq!(file(&mut visitor), "2 3\n1 0\n0 2\nX  \n XX\n");
    act(&mut visitor, UNDO);
    assert_eq!(file(&mut visitor), LEVEL_TEXT);
}

#[test]
fn a_drag_that_begins_with_a_refusal_has_an_undo_of_its_own() {
    let mut visitor = editor_on_level();
    act(&mut visitor, tap(1, 1));
    let before_drag = file(&mut visitor);
    act(&mut visitor, EditorAction::PickBrush(EditorBrush::Snake));
    for action in [tap(0, 2), drag_to(0, 1), UNDO] {
        act(&mut visitor, action);
    }
    assert_eq!(file(&mut visitor), before_drag);
}

#[test]
fn a_smaller_board_keeps_its_snake_and_its_goal_apart() {
    let mut visitor = editor_on_level();
    let resize = |width, height| EditorAction::Resize { width, height };
    act(&mut visitor, resize(2, 2));
    assert_eq!(file(&mut visitor), "2 2\n1 0\n0 1\nX \n  \n");
    act(&mut visitor, resize(2, 1));
    assert_eq!(file(&mut visitor), "1 2\n0 0\n0 1\n  \n");
    assert!(act(&mut visitor, resize(1, 1)).contains("a cell of their own"));
    assert!(act(&mut visitor, resize(300, 300)).contains("255"));
}

#[test]
fn a_level_comes_in_as_text_as_a_file_or_by_any_link() {
    let windows_text = format!("\u{feff}{LEVEL_TEXT}").replace('\n', "\r\n");
    let utf16 = windows_text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut actions =
        vec![EditorAction::Paste(LEVEL_TEXT.to_owned()), EditorAction::OpenFile(utf16)];
    for start in ["https://a.example/#", "#/edit/", "https://a.example/#/compare/dw/", "edit/", ""]
    {
        actions.push(EditorAction::Paste(format!("{start}{LEVEL}/\n")));
    }
    for action in actions {
        let mut visitor = Visitor::at("/edit");
        act(&mut visitor, action.clone());
        assert_eq!(file(&mut visitor), LEVEL_TEXT, "{action:?}");
    }
}

#[test]
fn a_paste_that_holds_no_level_is_refused_with_the_reason() {
    for (text, reason) in [("2 3\n9 9\n0 2\n", "line 2"), ("#game=mines", "no level of Streamline")]
    {
        let mut visitor = editor_on_level();
        let headline = act(&mut visitor, EditorAction::Paste(text.to_owned()));
        assert!(
            headline.starts_with("That is no level") && headline.contains(reason),
            "{headline}"
        );
        assert_eq!(file(&mut visitor), LEVEL_TEXT);
    }
}

#[test]
fn the_level_and_its_undos_are_still_there_after_playing_it() {
    let mut visitor = editor_on_level();
    act(&mut visitor, tap(0, 1));
    let tiles = model(&visitor).board.tiles.clone();
    visitor.go_and_come_back(|visitor| {
        let play = Action::Editor(EditorAction::Command(EditorCommand::Play));
        let Screen::Game(game) = visitor.act(play) else { panic!("no game has opened") };
        assert_eq!(game.board.tiles, tiles);
    });
    act(&mut visitor, UNDO);
    assert_eq!(file(&mut visitor), LEVEL_TEXT);
}
