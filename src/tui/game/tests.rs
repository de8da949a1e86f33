use parlor_app::screens::game::Command;
use parlor_app::{App, Hosting, Route, Tile};
use parlor_mines::{Level, Rules};
use parlor_session::mines::Source;
use parlor_session::{Ending, Kind, Options, deal, line, streamline};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::style::Modifier;

use super::*;
use crate::navigator::Trail;
use crate::tui::Theme;

/// Somebody at a game, whose clock moves on a second with each key. Unlike a `Viewer`, a player can
/// look at the view's cursor and geometry.
struct Player {
    app: App,
    trail: Trail,
    view: GameView,
    time: Millis,
}

impl Player {
    fn new(options: Options) -> Self {
        let mut app = App::new(Hosting { chosen_seed: Some(1), ..Hosting::default() });
        let mut trail = Trail::default();
        trail.navigator(&mut app, Now::default()).open(Route::play(options)).unwrap();
        let view = GameView::new(game_of(trail.top().unwrap()));
        let mut player = Self { app, trail, view, time: 0 };
        player.settle();
        player
    }

    fn shown(&self) -> &Shown {
        self.trail.top().unwrap()
    }

    fn game(&self) -> &GameModel {
        game_of(self.shown())
    }

    /// The tile that is drawn on `cell`, which lags behind the model while the snake slides.
    fn tile(&self, cell: Pos) -> Tile {
        let mut board = self.game().board.clone();
        if let Some(slide) = &self.view.slide {
            slide.show(&mut board, self.time);
        }
        board.tiles[cell]
    }

    fn settle(&mut self) {
        self.app.run_jobs(Now::at(self.time));
        self.trail.navigator(&mut self.app, Now::at(self.time)).refresh().unwrap();
    }

    fn send(&mut self, event: Event) {
        let navigator = &mut self.trail.navigator(&mut self.app, Now::at(self.time));
        self.view.handle(&event, navigator).unwrap();
        self.settle();
    }

    fn keys(mut self, keys: &str) -> Self {
        for key in keys.chars() {
            self.send(Event::Key(KeyCode::Char(key).into()));
            self.time += 1000;
        }
        self
    }

    fn keys_until_over(mut self, keys: &str) -> Self {
        for key in keys.chars() {
            if self.game().end.is_none() {
                self = self.keys(&key.to_string());
            }
        }
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, cell: Pos) {
        self.shot();
        let (_, area) = self.view.input.geometry.cells().find(|&(drawn, _)| drawn == cell).unwrap();
        let modifiers = KeyModifiers::NONE;
        self.send(Event::Mouse(MouseEvent { kind, column: area.x, row: area.y, modifiers }));
    }

    fn draw(&mut self, width: u16, height: u16, theme: &Theme) -> TestBackend {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let surroundings =
            Surroundings { theme, now: Now::at(self.time), busy_for: None, warning: None };
        let shown = self.trail.top().unwrap();
        terminal.draw(|frame| self.view.draw(frame, shown, &surroundings)).unwrap();
        terminal.backend().clone()
    }

    fn shot(&mut self) -> String {
        self.draw(80, 24, &Theme::new(false, false)).to_string()
    }
}

fn mines(source: Source) -> Player {
    Player::new(Options::mines(Rules::Modern, source))
}

fn expert() -> Player {
    mines(Source::Random(Level::EXPERT))
}

fn round(kind: Kind) -> Player {
    Player::new(Options::line(kind, line::Options::new(kind, None, None)))
}

fn streamline() -> Player {
    let text = "2 5\n0 0\n1 4\n     \n     \n".into();
    let file = streamline::LevelFile { name: "corner".to_owned(), text };
    Player::new(Options::Streamline(streamline::Options::Files(vec![file])))
}

fn every_screen() -> Vec<(&'static str, Player)> {
    vec![
        ("mines", expert().keys(" LLLf")),
        ("mines_lost", expert().keys_until_over(" L L J H H H H K K K L L L L ")),
        ("mines_paused", mines(Source::Random(Level::BEGINNER)).keys(" p")),
        ("help", expert().keys("?")),
        ("streamline", streamline().keys("d")),
        ("tictactoe", round(Kind::Tictactoe).keys(" k h j jll ")),
        ("mashup", round(Kind::Mashup).keys(" k h ")),
        ("dealer", Player::new(Options::Deal(deal::Options::default())).keys("dddd")),
    ]
}

#[test]
fn each_screen_looks_as_it_did() {
    for (name, mut player) in every_screen() {
        insta::assert_snapshot!(name, player.shot());
    }
}

#[test]
fn every_screen_survives_every_size_in_ascii() {
    let theme = Theme::new(true, true);
    for (name, mut player) in every_screen() {
        for width in (1..=14).chain([33, 80, 161]) {
            for height in (1..=13).chain([24, 45]) {
                let text = player.draw(width, height, &theme).to_string();
                assert!(text.is_ascii(), "{name} {width}x{height}");
            }
        }
    }
}

#[test]
fn expert_fits_80_by_24_and_scrolls_in_less() {
    let mut player = expert().keys("LLLLJJ");
    player.shot();
    assert_eq!(player.view.input.geometry.cells().count(), 30 * 16);
    player.draw(30, 12, &Theme::new(false, true));
    let (last_cell, _) = player.view.input.geometry.cells().last().unwrap();
    assert_eq!(last_cell, Pos::new(15, 29));
}

#[test]
fn without_colour_the_odds_stand_out_from_the_numbers_and_the_cursor_from_both() {
    let mut player = expert().keys(" oLLLLJJ");
    let screen = player.draw(80, 24, &Theme::new(false, false));
    for (cell, area) in player.view.input.geometry.cells() {
        let is_reversed = screen.buffer()[area.as_position()].modifier.contains(Modifier::REVERSED);
        let is_covered = player.tile(cell) == Tile::Covered;
        assert_eq!(is_reversed, is_covered != (cell == player.view.input.cursor));
    }
}

#[test]
fn a_hint_too_long_for_the_screen_is_shown_a_page_at_a_time() {
    let mut player = mines(Source::Board("+O\n11".to_owned())).keys("ii");
    let sentences = player.game().answer.clone().unwrap().words.sentences;
    let mut screens = String::new();
    for _ in &sentences {
        screens += &player.draw(50, 13, &Theme::new(true, false)).to_string();
        player = player.keys("i");
    }
    let words: Vec<_> = screens.split([' ', '"', '\n']).filter(|word| !word.is_empty()).collect();
    assert!(screens.contains("for more"), "{screens}");
    assert!(words.join(" ").contains(&sentences.last().unwrap().to_string()), "{screens}");
}

#[test]
fn f2_a_digit_and_after_the_end_space_start_a_new_game() {
    let mut player = mines(Source::Board("+O".to_owned())).keys("h  ");
    assert_eq!(player.tile(Pos::default()), Tile::Covered);
    player = player.keys("3 ");
    player.send(Event::Key(KeyCode::F(2).into()));
    assert!(player.game().title.message().to_string().starts_with("Mines: expert"));
    assert!(player.game().allows(Command::Back));
}

#[test]
fn the_cursor_stays_on_the_board_when_a_smaller_level_follows() {
    let player = expert().keys("LLLL1 ");
    assert_eq!(player.tile(Level::BEGINNER.size().centre()), Tile::Number(0));
}

#[test]
fn a_click_acts_on_release_unless_dragged_off() {
    let mut player = round(Kind::Tictactoe);
    let pressed = Pos::new(0, 0);
    let beside = Pos::new(0, 1);
    player.mouse(MouseEventKind::Down(MouseButton::Left), pressed);
    player.mouse(MouseEventKind::Up(MouseButton::Left), beside);
    player.mouse(MouseEventKind::Down(MouseButton::Left), pressed);
    assert_eq!([player.tile(pressed), player.tile(beside)], [Tile::Empty; 2]);
    player.mouse(MouseEventKind::Up(MouseButton::Left), pressed);
    assert_eq!(player.tile(pressed), Tile::Cross);
}

#[test]
fn a_right_release_that_is_called_left_does_not_stick() {
    let mut player = mines(Source::Random(Level::BEGINNER));
    let corner = Pos::new(0, 0);
    let centre = Pos::new(4, 4);
    for (button, cell) in [(MouseButton::Right, corner), (MouseButton::Left, centre)] {
        player.mouse(MouseEventKind::Down(button), cell);
        player.mouse(MouseEventKind::Up(MouseButton::Left), cell);
    }
    assert_eq!([player.tile(corner), player.tile(centre)], [Tile::Flag, Tile::Number(0)]);
}

#[test]
fn the_snake_is_seen_to_slide_and_then_the_screen_rests() {
    let mut player = streamline();
    player.send(Event::Key(KeyCode::Right.into()));
    for column in 1..5 {
        assert_eq!(player.tile(Pos::new(0, column)), Tile::Snake);
        player.time += slide::STEP;
    }
    player.shot();
    assert_eq!(player.view.next_change(player.shown(), Now::at(player.time)), None);
    assert_eq!(player.keys("s").game().ending(), Some(Ending::Won));
}
