use parlor_core::{Pos, Rng};
use parlor_mines::replay::{Action, Replay};
use parlor_mines::{Click, Layout, Level, Rules};
use parlor_play::App;
use parlor_play::review::Recording;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::MouseEvent;

use super::*;
use crate::tui::Theme;

/// An expert game that opens along a row until it hits a mine.
fn screen() -> (ReviewScreen, Report) {
    let layout = Layout::random(Level::EXPERT, Rules::Modern, Pos::new(8, 8), &mut Rng::new(2));
    let open = |col| Action::new(500 * (col as u64 - 8), Click::Open(Pos::new(8, col)));
    let file = Replay::record(layout, "Ada", (8..30).map(open)).to_rawvf();
    let mut app = App::new(None, None, 0);
    let id = app.review(Recording::all_in(file.as_bytes(), None).next().unwrap().unwrap()).unwrap();
    app.run_jobs(Default::default());
    let report = app.report(id).unwrap().clone();
    (ReviewScreen::new(&report), report)
}

fn press((screen, report): &mut (ReviewScreen, Report), key: KeyCode) -> Option<Leave> {
    screen.handle(&Event::Key(key.into()), report, 0)
}

fn shot(screen: &mut (ReviewScreen, Report), width: u16, height: u16) -> String {
    shot_at(screen, width, height, 0)
}

fn shot_at(
    (screen, report): &mut (ReviewScreen, Report),
    width: u16,
    height: u16,
    now: Millis,
) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| screen.draw(frame, report, &Theme::new(true, false), now)).unwrap();
    terminal.backend().to_string()
}

#[test]
fn a_playback_keeps_the_games_time_at_the_chosen_speed() {
    let mut screen = screen();
    let second = screen.1.summary.times[1];
    press(&mut screen, KeyCode::Char('+'));
    press(&mut screen, KeyCode::Char(' '));
    for (now, step) in [(second / 2 - 1, 1), (second / 2, 2), (60_000, screen.1.summary.last_step)]
    {
        shot_at(&mut screen, 80, 24, now);
        assert_eq!(screen.0.scene.step, step);
    }
    assert_eq!(screen.0.next_change(), None);
}

#[test]
fn the_fewest_clicks_stand_beside_the_players_where_there_is_room() {
    let mut screen = screen();
    press(&mut screen, KeyCode::Home);
    press(&mut screen, KeyCode::Char('f'));
    for (width, height, has_both) in [(80, 24, false), (140, 24, true), (80, 50, true)] {
        let shot = shot(&mut screen, width, height);
        assert!(shot.contains("The fewest clicks: 1 of"), "{shot}");
        assert_eq!(shot.contains("Move 1 of"), has_both, "{shot}");
    }
}

#[test]
fn an_expert_review_fits_a_small_terminal() {
    let mut screen = screen();
    press(&mut screen, KeyCode::Up);
    insta::assert_snapshot!("moment", shot(&mut screen, 80, 24));
    press(&mut screen, KeyCode::Char('s'));
    insta::assert_snapshot!("summary", shot(&mut screen, 80, 24));
}

#[test]
fn every_size_keeps_the_way_out() {
    let mut screen = screen();
    for key in [KeyCode::End, KeyCode::Up, KeyCode::Char('f'), KeyCode::Char('s')] {
        press(&mut screen, key);
        for width in [1, 2, 3, 5, 12, 40, 200] {
            for height in [0, 1, 2, 3, 4, 8, 14, 15, 70] {
                let shot = shot(&mut screen, width, height);
                assert!(width < 12 || height == 0 || shot.contains("q Back"), "{shot}");
            }
        }
    }
}

#[test]
fn a_click_on_the_bar_plays_on_from_the_step_on_show() {
    let mut screen = screen();
    press(&mut screen, KeyCode::Home);
    press(&mut screen, KeyCode::Right);
    let bar = shot(&mut screen, 80, 24).lines().last().unwrap().to_owned();
    let (column, row) = (bar.find("Play on").unwrap() as u16, 23);
    let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
    let click = Event::Mouse(MouseEvent { kind, column, row, modifiers });
    let wanted = screen.1.play_on(1);
    assert_eq!(screen.0.handle(&click, &screen.1, 0), Some(Leave::PlayOn(wanted)));
}
