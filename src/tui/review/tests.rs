use parlor_app::{App, Hosting, Route};
use parlor_core::{Pos, Rng};
use parlor_mines::replay::{self, Replay};
use parlor_mines::{Click, Layout, Level, Rules};
use parlor_review::Recording;
use ratatui::crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::*;
use crate::tui::Theme;
use crate::tui::testing::Viewer;

/// Somebody at the review of an expert game that opens along a row until it hits a mine.
fn viewer() -> Viewer {
    let layout = Layout::random(Level::EXPERT, Rules::Modern, Pos::new(8, 8), &mut Rng::new(2));
    let open = |col| replay::Action::new(500 * (col as u64 - 8), Click::Open(Pos::new(8, col)));
    let file = Replay::record(layout, "Ada", (8..30).map(open)).to_rawvf();
    let route = Route::MinesReview(Recording::first_in(file.as_bytes(), None).unwrap().into());
    Viewer::new(App::new(Hosting::default()), route, Theme::new(true, false))
}

fn model(viewer: &Viewer) -> &MinesReviewModel {
    model_of(viewer.shown()).expect("the review is on show")
}

fn press(viewer: &mut Viewer, key: KeyCode) {
    viewer.send(Event::Key(key.into()));
}

fn shot(viewer: &mut Viewer, width: u16, height: u16) -> String {
    viewer.draw(width, height).to_string()
}

#[test]
fn a_playback_keeps_the_games_time_at_the_chosen_speed() {
    let mut viewer = viewer();
    let second_click = model(&viewer).summary.steps[1].ends_at;
    let last_step = model(&viewer).summary.last_step;
    viewer.press("+ ");
    assert!(viewer.shot().contains("0.0 s, at 2x"), "{}", viewer.shot());
    for (time, step) in [(second_click / 2 - 1, 1), (second_click / 2, 2), (60_000, last_step)] {
        viewer.time = time;
        viewer.settle();
        assert_eq!(model(&viewer).scene.step, step);
    }
    assert_eq!(viewer.screens.next_change(Now::at(viewer.time)), None);
}

#[test]
fn the_fewest_clicks_stand_beside_the_players_where_there_is_room() {
    let mut viewer = viewer();
    viewer.press("0f");
    for (width, height, has_both) in [(80, 24, false), (140, 24, true), (80, 50, true)] {
        let shot = shot(&mut viewer, width, height);
        assert!(shot.contains("The fewest clicks: 1 of"), "{shot}");
        assert_eq!(shot.contains("Move 1 of"), has_both, "{shot}");
    }
}

#[test]
fn an_expert_review_fits_a_small_terminal() {
    let mut screen = viewer();
    press(&mut screen, KeyCode::Up);
    insta::assert_snapshot!("moment", shot(&mut screen, 80, 24));
    press(&mut screen, KeyCode::Char('s'));
    insta::assert_snapshot!("summary", shot(&mut screen, 80, 24));
}

#[test]
fn one_key_goes_through_the_savings_and_back_to_the_end() {
    let mut viewer = viewer();
    viewer.press("0t");
    assert!(viewer.shot().contains("Hesitations: 3.5 s"), "{}", viewer.shot());
    viewer.press("t");
    assert!(model(&viewer).scene.is_end);
}

#[test]
fn every_size_keeps_the_way_out() {
    let mut viewer = viewer();
    for key in [KeyCode::End, KeyCode::Up, KeyCode::Char('f'), KeyCode::Char('s')] {
        press(&mut viewer, key);
        for width in [1, 2, 3, 5, 12, 40, 200] {
            for height in [0, 1, 2, 3, 4, 8, 14, 15, 70] {
                let shot = shot(&mut viewer, width, height);
                assert!(width < 12 || height == 0 || shot.contains("q Back"), "{shot}");
            }
        }
    }
}

#[test]
fn a_click_on_the_bar_plays_on_from_the_step_on_show() {
    let mut viewer = viewer();
    press(&mut viewer, KeyCode::Home);
    press(&mut viewer, KeyCode::Right);
    let tiles = model(&viewer).scene.board.tiles.clone();
    let bar = viewer.shot().lines().last().unwrap().to_owned();
    viewer.send(Event::Mouse(MouseEvent {
        kind: MouseEventKind::Down(MouseButton::Left),
        column: bar.find("Play on").unwrap() as u16,
        row: 23,
        modifiers: KeyModifiers::NONE,
    }));
    let Screen::Game(game) = &viewer.shown().screen else { panic!("{}", viewer.address()) };
    assert_eq!(game.board.tiles, tiles);
}

#[test]
fn the_way_back_from_the_drills_finds_the_review_as_it_was() {
    let mut viewer = viewer();
    viewer.press("ki");
    let before = viewer.shot();
    viewer.press("d");
    assert_eq!(viewer.address(), "/train/mistakes");
    viewer.press("q");
    assert_eq!(viewer.shot(), before);
}
