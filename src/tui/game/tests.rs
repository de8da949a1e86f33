use parlor_mines::{Level, Rules};
use parlor_play::games::mines::{self, Source};
use parlor_play::games::{deal, line, streamline};
use parlor_play::{Ending, Kind, Options, Tile};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Modifier;

use super::*;
use crate::tui::Theme;

/// A game screen whose clock moves on a second with each key.
struct Player {
    app: App,
    screen: GameScreen,
    at: Millis,
}

impl Player {
    fn new(options: Options) -> Self {
        let (mut app, now) = (App::new(None, Some(1), 0), Now::default());
        let id = app.start(options, now).unwrap();
        app.run_jobs(now);
        Self { screen: GameScreen::new(id, &app, now).unwrap(), app, at: 0 }
    }

    fn settle(&mut self) {
        self.app.run_jobs(Now::at(self.at));
    }

    fn send(&mut self, event: Event) {
        assert!(self.screen.handle(&event, &mut self.app, Now::at(self.at)).unwrap().is_continue());
    }

    fn view(&self) -> View {
        let mut view = self.app.view(self.screen.id, Now::at(self.at)).unwrap();
        self.screen.slide.iter().for_each(|slide| _ = slide.show(&mut view.board, self.at));
        view
    }

    fn keys(mut self, keys: &str) -> Self {
        for key in keys.chars() {
            self.send(Event::Key(KeyCode::Char(key).into()));
            self.settle();
            self.at += 1000;
        }
        self
    }

    fn keys_until_over(self, keys: &str) -> Self {
        let press = |player: Self, key| {
            if player.view().ending.is_some() { player } else { player.keys(key) }
        };
        keys.split_inclusive(|_| true).fold(self, press)
    }

    fn mouse(&mut self, kind: MouseEventKind, pos: Pos) {
        self.shot();
        let (_, cell) = self.screen.geometry.cells().find(|(at, _)| *at == pos).unwrap();
        let modifiers = KeyModifiers::NONE;
        self.send(Event::Mouse(MouseEvent { kind, column: cell.x, row: cell.y, modifiers }));
    }

    fn draw(&mut self, width: u16, height: u16, theme: &Theme) -> String {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let (notices, now) = (Notices::default(), Now::at(self.at));
        terminal.draw(|frame| self.screen.draw(frame, theme, &notices, &self.app, now)).unwrap();
        terminal.backend().to_string()
    }

    fn shot(&mut self) -> String {
        self.draw(80, 24, &Theme::new(false, false))
    }

    fn tile(&self, pos: Pos) -> Tile {
        self.view().board.tiles[pos]
    }
}

fn mines(source: Source) -> Player {
    Player::new(Options::Mines(mines::Options { rules: Rules::Modern, source }))
}

fn line(kind: Kind) -> Player {
    Player::new(Options::line(kind, line::Options::new(kind, None, None)))
}

fn streamline() -> Player {
    let text = "2 5\n0 0\n1 4\n     \n     \n".into();
    let file = streamline::LevelFile { name: "corner".to_owned(), text };
    Player::new(Options::Streamline(streamline::Options::Files(vec![file])))
}

fn every_screen() -> Vec<(&'static str, Player)> {
    let expert = || mines(Source::Random(Level::EXPERT));
    vec![
        ("mines", expert().keys(" LLLf")),
        ("mines_lost", expert().keys_until_over(" L L J H H H H K K K L L L L ")),
        ("mines_paused", mines(Source::Random(Level::BEGINNER)).keys(" p")),
        ("help", expert().keys("?")),
        ("streamline", streamline().keys("d")),
        ("tictactoe", line(Kind::Tictactoe).keys(" k h j jll ")),
        ("mashup", line(Kind::Mashup).keys(" k h ")),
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
                assert!(player.draw(width, height, &theme).is_ascii(), "{name} {width}x{height}");
            }
        }
    }
}

#[test]
fn expert_fits_80_by_24_and_scrolls_in_less() {
    let mut player = mines(Source::Random(Level::EXPERT)).keys("LLLLJJ");
    player.shot();
    assert_eq!(player.screen.geometry.cells().count(), 30 * 16);
    player.draw(30, 12, &Theme::new(false, true));
    assert_eq!(player.screen.geometry.cells().last().unwrap().0, Pos::new(15, 29));
}

#[test]
fn without_colour_the_odds_stand_out_from_the_numbers_and_the_cursor_from_both() {
    let mut player = mines(Source::Random(Level::EXPERT)).keys(" oLLLLJJ");
    let mut terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
    let (theme, notices) = (Theme::new(false, false), Notices::default());
    let frame = terminal
        .draw(|frame| player.screen.draw(frame, &theme, &notices, &player.app, Now::default()))
        .unwrap();
    for (pos, cell) in player.screen.geometry.cells() {
        let is_reversed = frame.buffer[cell.as_position()].modifier.contains(Modifier::REVERSED);
        assert_eq!(
            is_reversed,
            (player.tile(pos) == Tile::Covered) != (pos == player.screen.cursor)
        );
    }
}

#[test]
fn a_hint_too_long_for_the_screen_is_shown_a_page_at_a_time() {
    let mut player = mines(Source::Board("+O\n11".to_owned()));
    player = player.keys("ii");
    let (whole, mut shown) = (player.view().message, String::new());
    for _ in &whole {
        shown += &player.draw(50, 13, &Theme::new(true, false));
        player = player.keys("i");
    }
    let words = |text: &str| {
        Vec::from_iter(text.split([' ', '"', '\n']).filter(|word| !word.is_empty())).join(" ")
    };
    assert!(
        shown.contains("for more") && words(&shown).contains(&whole.last().unwrap().to_string()),
        "{shown}"
    );
}

#[test]
fn f2_a_digit_and_after_the_end_space_start_a_new_game() {
    let mut player = mines(Source::Board("+O".to_owned())).keys("h  ");
    assert_eq!(player.tile(Pos::default()), Tile::Covered);
    player = player.keys("3 ");
    player.send(Event::Key(KeyCode::F(2).into()));
    assert!(
        player.view().title.details.starts_with("expert") && player.view().allows(Command::Back)
    );
}

#[test]
fn a_click_acts_on_release_unless_dragged_off() {
    let (mut player, a, b) = (line(Kind::Tictactoe), Pos::new(0, 0), Pos::new(0, 1));
    player.mouse(MouseEventKind::Down(MouseButton::Left), a);
    player.mouse(MouseEventKind::Up(MouseButton::Left), b);
    player.mouse(MouseEventKind::Down(MouseButton::Left), a);
    assert_eq!([player.tile(a), player.tile(b)], [Tile::Empty; 2]);
    player.mouse(MouseEventKind::Up(MouseButton::Left), a);
    assert_eq!(player.tile(a), Tile::Cross);
}

#[test]
fn a_right_release_that_is_called_left_does_not_stick() {
    let mut player = mines(Source::Random(Level::BEGINNER));
    let (corner, centre) = (Pos::new(0, 0), Pos::new(4, 4));
    for (button, pos) in [(MouseButton::Right, corner), (MouseButton::Left, centre)] {
        player.mouse(MouseEventKind::Down(button), pos);
        player.mouse(MouseEventKind::Up(MouseButton::Left), pos);
    }
    player.settle();
    assert_eq!([player.tile(corner), player.tile(centre)], [Tile::Flag, Tile::Number(0)]);
}

#[test]
fn the_snake_is_seen_to_slide_and_then_the_screen_rests() {
    let mut player = streamline();
    player.send(Event::Key(KeyCode::Right.into()));
    for col in 1..5 {
        assert_eq!(player.tile(Pos::new(0, col)), Tile::Snake);
        player.at += slide::STEP;
    }
    player.shot();
    assert_eq!(player.screen.next_change(&player.app, Now::at(player.at)), None);
    assert_eq!(player.keys("s").view().ending, Some(Ending::Won));
}
