use parlor_core::Pos;

use super::*;
use crate::screens::analysis::{AnalysisAction, AnalysisBrush, AnalysisCommand};
use crate::screens::editing::Painting;
use crate::screens::editor::{EditorAction, EditorBrush, EditorCommand};
use crate::{Action, Route};

fn tap() -> Painting {
    Painting::starting_at(Pos::new(1, 1))
}

#[test]
fn the_analysis_board_keeps_its_brush_and_its_odds() {
    let mut visitor = Visitor::at("/analyse/1/1O/OO");
    visitor.act(Action::Analysis(AnalysisAction::PickBrush(AnalysisBrush::Number(3))));
    visitor.act(Action::Analysis(AnalysisAction::Command(AnalysisCommand::ToggleOdds)));
    reload(&mut visitor);
    assert_opens_with_damaged_bookmark(&visitor);
}

#[test]
fn the_editor_keeps_its_level_and_its_brush_through_play_and_back() {
    let mut visitor = Visitor::at("/edit");
    visitor.act(Action::Editor(EditorAction::Paint(tap())));
    visitor.act(Action::Editor(EditorAction::PickBrush(EditorBrush::Goal)));
    assert_opens_with_damaged_bookmark(&visitor);
    let (place, before) = (visitor.place(), look(&visitor));
    let play = |visitor: &mut Visitor| {
        visitor.act(Action::Editor(EditorAction::Command(EditorCommand::Play)));
    };
    assert!(visitor.go_and_come_back(play).starts_with("/game"));
    assert_eq!(look(&visitor), before);

    let restarted = look(&visitor.restarted_at(place).unwrap());
    for part in ["board", "brushes"] {
        assert_eq!(restarted["model"][part], before["model"][part]);
    }
}

#[test]
fn the_menu_opens_the_work_in_progress_until_it_is_cleared() {
    let analysis = [
        AnalysisAction::Paint(tap()),
        AnalysisAction::Command(AnalysisCommand::Clear),
        AnalysisAction::Command(AnalysisCommand::Undo),
    ];
    let editor = [
        EditorAction::Paint(tap()),
        EditorAction::Command(EditorCommand::Clear),
        EditorAction::Command(EditorCommand::Undo),
    ];
    let cases =
        [("/analyse", analysis.map(Action::Analysis)), ("/edit", editor.map(Action::Editor))];
    for (address, [paint, clear, undo]) in cases {
        let from_menu = |visitor: &Visitor| visitor.restarted_at(Visit::at(address)).unwrap();
        let mut visitor = Visitor::with_store(address);
        let blank = visitor.address().to_owned();
        visitor.act(paint);
        let work = visitor.address().to_owned();

        let mut visitor = from_menu(&visitor);
        assert_eq!(visitor.address(), work);
        visitor.act(clear);
        assert_eq!(from_menu(&visitor).address(), blank);
        visitor.act(undo);
        assert_eq!(from_menu(&visitor).address(), work);
    }
}

#[test]
fn looking_at_a_link_leaves_the_work_in_progress_alone() {
    let mut visitor = Visitor::with_store("/analyse");
    visitor.act(Action::Analysis(AnalysisAction::Paint(tap())));
    let work = visitor.address().to_owned();
    visitor.go(Route::parse("/analyse/1/1O/OO").unwrap());
    visitor.go(Route::Analysis(None));
    assert_eq!(visitor.address(), work);
}

#[test]
fn a_board_too_large_for_an_export_is_kept_only_until_parlor_ends() {
    let mut visitor = Visitor::with_store("/analyse");
    visitor.act(Action::Analysis(AnalysisAction::Resize { width: 50, height: 50, mines: None }));
    let work = visitor.address().to_owned();
    visitor.go(Route::Analysis(None));
    assert_eq!(visitor.address(), work);
    assert_eq!(visitor.app.archive().settings(), [("draft/analysis".to_owned(), String::new())]);
}
