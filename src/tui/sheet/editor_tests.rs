//! The editors, the reviews of rounds and levels, and the win-in-N puzzles on the full screen.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::tui::testing::Viewer;

/// Presses the left button at the left edge of the screen, and drags it along the line of the board's
/// first cell that shows `sign`, to the right edge.
fn drag_across(viewer: &mut Viewer, sign: &str) {
    let row = viewer.shot().lines().position(|line| line.contains(sign)).unwrap() as u16;
    let mouse = |kind, column| {
        Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
    };
    viewer.send(mouse(MouseEventKind::Down(MouseButton::Left), 0));
    for column in 1..80 {
        viewer.send(mouse(MouseEventKind::Drag(MouseButton::Left), column));
    }
    viewer.send(mouse(MouseEventKind::Up(MouseButton::Left), 79));
}

#[test]
fn a_board_of_several_lines_is_pasted() {
    let mut viewer = Viewer::at("/analyse/2/OO");
    viewer.press("-v");
    viewer.send(Event::Paste("1O\rOO\r".to_owned()));
    viewer.press("\n");
    assert_eq!(viewer.address(), "/analyse/1/1O/OO");
}

#[test]
fn a_typed_reply_sets_the_size_the_mines_or_both() {
    let mut viewer = Viewer::at("/analyse/1/1O/OF");
    for (reply, position) in [("3 x 2, 2 mines", "2/1OO/OFO"), ("3", "3/1OO/OFO"), ("2x1", "2/1O")]
    {
        viewer.press(&format!("s{reply}\n"));
        assert_eq!(viewer.address(), format!("/analyse/{position}"));
    }
    viewer.press("slarge\n");
    assert!(viewer.shot().contains("Give a size such as 16x16"), "{}", viewer.shot());

    let mut viewer = Viewer::at("/edit");
    viewer.press("z3x2\n");
    assert!(viewer.address().starts_with("/edit/streamline=2_3/"), "{}", viewer.address());
}

#[test]
fn each_drag_of_the_mouse_is_one_undo() {
    let mut viewer = Viewer::at("/analyse/1/OOOO/8888");
    viewer.press("0 ");
    let before_drag = viewer.address().to_owned();
    viewer.press("g");
    drag_across(&mut viewer, "8");
    assert_eq!(viewer.address(), "/analyse/1/OOOO/FFFF");
    viewer.press("u");
    assert_eq!(viewer.address(), before_drag);
}

#[test]
fn the_arrows_step_through_a_review() {
    for address in ["/compare/sa/game=streamline&number=1", "/review/game=tictactoe&moves=0,0/1,1"]
    {
        let mut viewer = Viewer::at(address);
        for key in [KeyCode::Left, KeyCode::Left, KeyCode::Right] {
            viewer.send(Event::Key(key.into()));
        }
        assert!(viewer.shot().contains("1 of 2"), "{}", viewer.shot());
    }
}

#[test]
fn each_screen_is_drawn_at_any_size() {
    for address in [
        "/analyse",
        "/edit",
        "/train/lines/2",
        "/compare/sa/game=streamline&number=1",
        "/review/game=tictactoe&moves=0,0/1,1",
    ] {
        let mut viewer = Viewer::at(address);
        for (width, height) in [(1, 1), (12, 5), (40, 12), (300, 90)] {
            let shot = viewer.draw(width, height).to_string();
            assert!(shot.contains("q Back") || width < 40, "{address}, {width}x{height}");
        }
    }
}
