use parlor_play::Place;
use ratatui::Terminal;
use ratatui::backend::TestBackend;

use super::*;
use crate::tui::Theme;

struct Visit(App, RoomScreen);

impl Visit {
    fn new(address: &str) -> Self {
        let mut app = App::new(None, None, 1);
        let Ok(Place::Room(id)) = app.enter(address, Now::default()) else { panic!("{address}") };
        Self(app, RoomScreen::new(id))
    }

    fn shot(&mut self, width: u16, height: u16) -> String {
        self.0.run_jobs(Now::default());
        self.1.refresh(&mut self.0, Now::default()).unwrap();
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.1.draw(frame, &Theme::new(true, false))).unwrap();
        terminal.backend().to_string()
    }

    fn send(&mut self, event: Event) -> Option<Leave> {
        self.shot(80, 12);
        self.1.handle(&event, &mut self.0, Now::default()).unwrap()
    }

    fn press(&mut self, keys: &str) -> Option<Leave> {
        let code = |key| if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) };
        keys.chars().map(|key| self.send(Event::Key(code(key).into()))).last()?
    }
}

#[test]
fn the_first_lesson_is_won_by_keys() {
    let mut visit = Visit::new("train/learn/first-game");
    visit.press(" ");
    insta::assert_snapshot!("first_game", visit.shot(80, 24));
    assert_eq!(visit.press("f   \n"), Some(Leave::To("train/learn/all-mines".to_owned())));
}

#[test]
fn a_list_scrolls_to_its_last_link_and_back_to_its_main_button() {
    let mut visit = Visit::new("train/learn");
    assert_eq!(
        visit.press(&("j".repeat(30) + "\n")),
        Some(Leave::To("train/learn/best-guess".to_owned()))
    );
    assert_eq!(
        visit.press(&("k".repeat(30) + "\n")),
        Some(Leave::To("train/learn/first-game".to_owned()))
    );
}

#[test]
fn a_board_of_several_lines_is_pasted() {
    let mut visit = Visit::new("analyse/2/OO");
    visit.press("-v");
    visit.send(Event::Paste("1O\rOO\r".to_owned()));
    visit.press("\n");
    assert_eq!(visit.1.panel.address, "analyse/1/1O/OO");
}

#[test]
fn every_room_is_drawn_at_any_size() {
    for address in
        ["train", "train/puzzles", "train/storm", "progress", "progress/games", "analyse"]
    {
        let mut visit = Visit::new(address);
        for (width, height) in [(1, 1), (12, 5), (40, 12), (300, 90)] {
            assert!(
                visit.shot(width, height).contains("q Back") || width < 40,
                "{address}, {width}x{height}"
            );
        }
    }
}
