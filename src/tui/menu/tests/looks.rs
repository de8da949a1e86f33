//! How each page of the menu looks, whatever the size of the screen.

use parlor_app::screens::home::HomeAction::{ChangeSetting, SetOption};
use parlor_app::screens::statistics::{RecentTimes, StatisticsTable};
use parlor_app::{Action, App, Reply, Request, Route, Screen, Shown};
use parlor_core::Rng;
use parlor_history::LevelProgress;
use parlor_session::Now;
use parlor_text::Message;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::Event;

use super::{drag_events, key_event, new_app, text_of};
use crate::tui::menu::{Choice, Menu};
use crate::tui::theme::Theme;
use crate::tui::view::{Surroundings, View};

/// One view, and a model that a test may alter. The player never gets to another screen.
struct Sample {
    app: App,
    shown: Shown,
    menu: Menu,
}

impl Sample {
    fn new(route: Route) -> Self {
        let mut app = new_app();
        let shown = screen_after(&mut app, Request::Open(route));
        Self { menu: Menu::new(&shown.screen, None), app, shown }
    }

    fn home_after(keys: &str) -> Self {
        let mut sample = Self::new(Route::Home);
        sample.press(keys);
        sample
    }

    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.send(&key_event(key));
        }
    }

    fn send(&mut self, event: &Event) {
        let choice = self.menu.take_event(event, &self.shown.screen);
        if let Some(Choice::Act(action @ (SetOption { .. } | ChangeSetting { .. }))) = choice {
            let action = Action::Home(action);
            let request = Request::Act { screen: self.shown.status.id, action };
            self.shown = screen_after(&mut self.app, request);
        }
    }

    fn draw(&mut self, width: u16, height: u16, ascii: bool) -> Buffer {
        let theme = &Theme::new(ascii, true);
        let surroundings =
            Surroundings { theme, now: Now::default(), busy_for: None, warning: None };
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let frame = terminal.draw(|frame| self.menu.draw(frame, &self.shown, &surroundings));
        frame.unwrap().buffer.clone()
    }
}

fn screen_after(app: &mut App, request: Request) -> Shown {
    let Reply::Screen(shown) = app.handle(request, Now::default()).reply else {
        panic!("the reply is not a screen")
    };
    *shown
}

fn levels() -> Sample {
    let mut sample = Sample::new(Route::Campaign);
    let Screen::Campaign(model) = &mut sample.shown.screen else { panic!("not the campaign") };
    model.levels[0].progress = LevelProgress::AtPar;
    model.levels[1].progress = LevelProgress::Passed;
    model.levels[2].progress = LevelProgress::AtPar;
    sample.press("lll");
    sample
}

fn statistics() -> Sample {
    let mut sample = Sample::new(Route::Statistics);
    let Screen::Statistics(model) = &mut sample.shown.screen else { panic!("not the statistics") };
    let cells = |cells: [&str; 3]| cells.map(Message::of).to_vec();
    model.tables = vec![StatisticsTable {
        title: Message::of("Best times"),
        columns: cells(["Mines", "Won", "Best time"]),
        rows: vec![cells(["beginner", "6 of 10", "9.250 s"]), cells(["expert", "0 of 2", "-"])],
    }];
    model.recent_times = Some(RecentTimes {
        title: Message::of("Recent times: beginner"),
        times: vec![41_000, 30_500, 33_000, 18_200, 9250, 12_000],
    });
    sample
}

fn samples() -> Vec<(&'static str, Sample)> {
    vec![
        ("home", Sample::home_after("")),
        ("custom_mines", Sample::home_after("lllljjjjjl")),
        ("too_many_mines", Sample::home_after("lllljjj99\n")),
        ("streamline", Sample::home_after("j")),
        ("welcome", Sample::home_after("jjj\nAda")),
        ("levels", levels()),
        ("statistics", statistics()),
        ("no_statistics", Sample::new(Route::Statistics)),
        ("settings", Sample::home_after("kl")),
        ("keys", Sample::home_after("?")),
    ]
}

#[test]
fn each_page_looks_as_recorded() {
    for (name, mut sample) in samples() {
        insta::assert_snapshot!(name, text_of(&sample.draw(80, 24, false)));
    }
}

#[test]
fn ascii_means_ascii() {
    let entries = (0..8).map(|down| ("entry", Sample::home_after(&"j".repeat(down))));
    for (name, mut sample) in samples().into_iter().chain(entries) {
        assert!(text_of(&sample.draw(80, 24, true)).is_ascii(), "{name}");
    }
}

#[test]
fn every_page_survives_every_size_with_keys_and_clicks() {
    const KEYS: [char; 10] = ['h', 'j', 'k', 'l', 'p', '0', '?', '\n', '\t', '\x1b'];
    let small_sizes = (1..=40).flat_map(|width| (1..=15).map(move |height| (width, height)));
    let mut rng = Rng::new(1);
    for (width, height) in small_sizes.chain([(58, 16), (80, 1), (1, 60), (79, 23), (200, 60)]) {
        for (name, mut sample) in samples() {
            let screen = sample.draw(width, height, false).area;
            for area in &sample.menu.click_areas {
                let is_on_screen = area.cells.is_empty() || screen.union(area.cells) == screen;
                assert!(is_on_screen, "{name} at {width}x{height}");
            }
            let place = (rng.below(width.into()) as u16, rng.below(height.into()) as u16);
            for event in drag_events(place, place) {
                sample.send(&event);
            }
            for _ in 0..4 {
                sample.send(&key_event(KEYS[rng.below(KEYS.len())]));
            }
            sample.draw(width, height, false);
        }
    }
}

#[test]
fn a_narrow_table_loses_whole_columns_and_never_half_a_number() {
    let narrow = text_of(&statistics().draw(28, 24, false));
    assert!(narrow.contains("beginner  6 of 10 ") && !narrow.contains("10    9"), "{narrow}");
}
