use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use crate::tui::testing::Viewer;

#[test]
fn the_first_lesson_is_won_by_keys() {
    let mut viewer = Viewer::at("/train/learn/first-game");
    viewer.press(" ");
    insta::assert_snapshot!("first_game", viewer.shot());
    viewer.press("f   \n");
    assert_eq!(viewer.address(), "/train/learn/all-mines");
}

#[test]
fn a_list_scrolls_to_its_last_link_and_back_to_its_main_key() {
    let mut viewer = Viewer::at("/train/learn");
    let mut press_and_draw = |keys: String| {
        for key in keys.chars() {
            viewer.draw(80, 12);
            viewer.press(&key.to_string());
        }
        viewer.address().to_owned()
    };
    assert_eq!(press_and_draw("j".repeat(30) + "\n"), "/train/learn/best-guess");
    assert_eq!(press_and_draw("q".to_owned()), "/train/learn");
    assert_eq!(press_and_draw("k".repeat(30) + "\n"), "/train/learn/first-game");
}

#[test]
fn a_missed_puzzle_is_explained_and_leads_to_its_lesson() {
    let mut viewer = Viewer::at("/train/puzzles/hole");
    viewer.press("s");
    let explained = viewer.shot();
    assert!(explained.contains("Not this time."), "{explained}");
    viewer.press("1");
    assert_eq!(viewer.address(), "/train/learn/hole");
    viewer.press("q");
    assert_eq!(viewer.shot(), explained);
}

#[test]
fn a_storm_counts_down_and_ends_by_itself() {
    let mut viewer = Viewer::at("/train/storm");
    viewer.press("\n");
    viewer.time += 60_000;
    assert!(viewer.shot().contains("2:00"), "{}", viewer.shot());
    viewer.time += 120_000;
    viewer.settle();
    assert!(viewer.shot().contains("Time. You solved 0 puzzles."), "{}", viewer.shot());
}

#[test]
fn the_trainer_is_drawn_at_any_size() {
    for place in ["", "learn", "learn/hole", "puzzles", "themes", "games", "mistakes", "storm"] {
        let mut viewer = Viewer::at(&format!("/train/{place}"));
        for (width, height) in [(1, 1), (12, 5), (40, 12), (300, 90)] {
            let shot = viewer.draw(width, height).to_string();
            assert!(shot.contains("q Back") || width < 40, "{place}, {width}x{height}");
        }
    }
}

#[test]
fn control_keys_edit_a_reply_and_type_nothing() {
    let control = |letter| Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL));
    let mut viewer = Viewer::at("/analyse");
    viewer.press("s77");
    viewer.send(control('u'));
    viewer.press("3x1 19");
    viewer.send(control('h'));
    viewer.send(control('a'));
    viewer.press("\n");
    assert_eq!(viewer.address(), "/analyse/1/OOO");
}
