use parlor_streamline::Direction;

use super::*;
use crate::Mark;
use crate::wording::paragraph;

/// Right and up is the one way; up, right and down is stopped by the wall.
const LEVEL: &str = "streamline=2_3/1_0/0_2/X__/___";

fn file(panel: Panel) -> String {
    panel.file.unwrap()
}

#[test]
fn the_verdict_follows_each_edit() {
    let mut visitor = Visitor::new("edit");
    assert_eq!(visitor.panel().headline, "It can be solved in 2 moves, in more than one way.");
    let panel = visitor.act(Act::Tap(Pos::new(0, 0)));
    assert_eq!(panel.headline, "It can be solved in 2 moves, in one way only.");
    assert_eq!(
        (paragraph(&panel.message), marked(&panel, Mark::Route).len()),
        ("Right, up.".to_owned(), 11)
    );
    [Pos::new(0, 5), Pos::new(1, 6)].into_iter().for_each(|at| drop(visitor.act(Act::Tap(at))));
    assert_eq!(visitor.panel().headline, "It cannot be solved.");
    assert!(visitor.act(Act::Flag(Pos::new(1, 6))).headline.contains("one way only"));
    assert_eq!(visitor.press('u').headline, "It cannot be solved.");
}

#[test]
fn every_brush_paints_and_the_address_brings_the_level_back() {
    let mut visitor = Visitor::new(&format!("edit/{LEVEL}"));
    for (brush, row, col) in
        [('e', 0, 0), ('o', 0, 0), ('g', 1, 2), ('s', 0, 1), ('x', 1, 0), ('x', 0, 0)]
    {
        visitor.press(brush);
        visitor.act(Act::Tap(Pos::new(row, col)));
    }
    let panel = visitor.press('t');
    assert_eq!(panel.file.as_deref(), Some("2 3 open\n0 0\n1 2\n v \nX  \n"));
    assert_eq!(visitor.go(&panel.address).file, panel.file);
    visitor.press('g');
    assert!(visitor.act(Act::Tap(Pos::new(0, 0))).headline.contains("a cell of their own"));
}

#[test]
fn a_smaller_board_keeps_its_snake_and_its_goal_apart() {
    let mut visitor = Visitor::new(&format!("edit/{LEVEL}"));
    let mut resize = |text: &str| visitor.act(Act::Type('z', text.to_owned()));
    assert_eq!(file(resize("2x2\n")), "2 2\n1 0\n0 1\nX \n  \n");
    assert_eq!(file(resize("2x1")), "1 2\n0 0\n0 1\n  \n");
    assert!(
        resize("1x1").headline.contains("a cell of their own")
            && resize("300").headline.contains("255")
    );
}

#[test]
fn a_level_comes_in_as_text_as_a_file_or_by_any_link() {
    let text = "2 3\n1 0\n0 2\nX  \n   \n";
    let wide = Vec::from_iter(
        format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes),
    );
    let links = ["#", "#/edit/", "#/compare/dw/"]
        .map(|start| Act::Type('v', format!("https://a.example/{start}{LEVEL}/\n")));
    for act in [Act::Type('v', text.to_owned()), Act::File(wide)].into_iter().chain(links) {
        assert_eq!(file(Visitor::new("edit").act(act.clone())), text, "{act:?}");
    }
    let refused = Visitor::new("edit").act(Act::Type('v', "2 3\n9 9\n0 2\n".to_owned()));
    assert!(refused.headline.contains("line 2"), "{}", refused.headline);
}

#[test]
fn the_two_ways_play_by_themselves_and_stop_at_the_end() {
    let level = "streamline=3_3_open/2_0/0_2/X__/___/___";
    let mut visitor = Visitor::new(&format!("compare/wsdw/{level}"));
    assert_eq!(visitor.panel().headline, "The two ways part at move 1.");
    let snakes = |panel: &Panel| {
        [panel.board.as_ref().unwrap(), &panel.beside.as_ref().unwrap().board]
            .map(|it| it.focus.unwrap().to_string())
    };
    let mut seen = vec![snakes(&visitor.press('p'))];
    while let Some(wait) = visitor.panel().changes_in {
        visitor.at += wait;
        seen.push(snakes(&visitor.panel()));
    }
    assert_eq!(seen, [["1,0", "2,2"], ["2,0", "0,2"], ["2,2", "0,2"], ["0,2", "0,2"]]);
    assert_eq!(snakes(&visitor.press(',')), ["2,2", "0,2"]);
}

#[test]
fn a_way_that_ties_with_the_solvers_is_called_shortest() {
    let level = "streamline=2_2/1_0/0_1/__/__";
    for ways in [[Direction::Up, Direction::Right], [Direction::Right, Direction::Up]] {
        let letters = String::from_iter(ways.map(Direction::letter));
        assert_eq!(
            Visitor::new(&format!("compare/{letters}/{level}")).panel().headline,
            "Yours is a shortest way."
        );
    }
}
