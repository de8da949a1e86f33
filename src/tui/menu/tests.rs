use parlor_play::games::{line, streamline};
use parlor_play::stats::{Chart, LevelProgress, Section};
use parlor_play::{App, Command, Kind, Now};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::*;

fn lobby() -> Lobby {
    App::new(None, None, 0).lobby()
}

/// The lobby of a player who has tapped one cell in each of `games`.
fn lobby_after(games: impl IntoIterator<Item = (Options, usize)>) -> Lobby {
    let (folder, now) = (tempfile::tempdir().unwrap(), Now::default());
    let mut app = App::new(Some(crate::store::in_folder(folder.path().to_owned())), None, 0);
    for (options, col) in games {
        let id = app.start(options, now).unwrap();
        app.play(id, Command::Tap(parlor_core::Pos::new(0, col)), 0, now).unwrap();
    }
    app.lobby()
}

fn draw(menu: &mut Menu, width: u16, height: u16, ascii: bool) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| menu.draw(frame, &Theme::new(ascii, true))).unwrap().buffer.clone()
}

fn text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into());
    let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
    rows.map(|row| format!("{}\n", row.trim_end())).collect()
}

fn screen(menu: &mut Menu) -> String {
    text(&draw(menu, 80, 24, false))
}

/// What the last of `keys` chose.
fn press(menu: &mut Menu, keys: &str) -> Option<Choice> {
    let code = |key| match key {
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '\x1b' => KeyCode::Esc,
        key => KeyCode::Char(key),
    };
    keys.chars().fold(None, |_, key| menu.handle(&Event::Key(code(key).into())))
}

fn after(keys: &str) -> Menu {
    let mut menu = Menu::new(lobby());
    assert_eq!(press(&mut menu, keys), None);
    menu
}

fn drag(menu: &mut Menu, from: (u16, u16), to: (u16, u16)) -> Option<Choice> {
    let event = |kind, (column, row)| {
        Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
    };
    assert_eq!(menu.handle(&event(MouseEventKind::Down(MouseButton::Left), from)), None);
    menu.handle(&event(MouseEventKind::Up(MouseButton::Left), to))
}

fn find(menu: &mut Menu, word: &str) -> (u16, u16) {
    let place = |(y, row): (u16, &str)| Some((row[..row.find(word)?].chars().count() as u16, y));
    (0..).zip(screen(menu).lines()).find_map(place).unwrap()
}

fn click(menu: &mut Menu, word: &str) -> Option<Choice> {
    let place = find(menu, word);
    drag(menu, place, place)
}

fn summary(choice: Option<Choice>) -> String {
    let Some(Choice::Play(options)) = choice else { panic!("{choice:?} is no game") };
    Form::new(&options).summary()
}

fn screens() -> Vec<(&'static str, Menu)> {
    let showing = |screen| Menu { screen, ..after("") };
    let words = |words: [&str; 3]| words.map(str::to_owned).to_vec();
    let times = Section {
        title: "Best times".into(),
        columns: words(["Mines", "Won", "Best time"]),
        rows: vec![words(["beginner", "6 of 10", "9.250 s"]), words(["expert", "0 of 2", "-"])],
    };
    let seconds = vec![41.0, 30.5, 33.0, 18.2, 9.25, 12.0];
    let chart = Some(Chart { title: "Recent times: beginner".into(), seconds });
    let stats = Stats { sections: vec![times], chart, ..Stats::default() };
    let progress = vec![LevelProgress::AtPar, LevelProgress::Passed, LevelProgress::AtPar];
    vec![
        ("home", after("")),
        ("custom_mines", after("lllljjjjjl")),
        ("too_many_mines", after("lllljjj99\n")),
        ("streamline", after("j")),
        ("welcome", after("jjj\nAda")),
        ("levels", showing(Screen::Levels(Levels::new(3, progress)))),
        ("statistics", showing(Screen::Statistics(stats, Scroll::default()))),
        ("no_statistics", after("kk\n")),
        ("settings", after("kl")),
        ("keys", after("?")),
    ]
}

#[test]
fn each_screen_looks_as_recorded() {
    for (name, mut menu) in screens() {
        insta::assert_snapshot!(name, screen(&mut menu));
    }
}

#[test]
fn ascii_means_ascii() {
    let entries = (0..8).map(|down| ("entry", after(&"j".repeat(down))));
    for (name, mut menu) in screens().into_iter().chain(entries) {
        assert!(text(&draw(&mut menu, 80, 24, true)).is_ascii(), "{name}");
    }
}

#[test]
fn every_screen_survives_every_size_with_keys_and_clicks() {
    let small = (1..=40).flat_map(|width| (1..=15).map(move |height| (width, height)));
    let mut rng = parlor_core::Rng::new(1);
    for (width, height) in small.chain([(58, 16), (80, 1), (1, 60), (79, 23), (200, 60)]) {
        for (name, mut menu) in screens() {
            let area = draw(&mut menu, width, height, false).area;
            let on_screen = |(cells, _): &(Rect, _)| cells.is_empty() || area.union(*cells) == area;
            assert!(menu.targets.iter().all(on_screen), "{name} at {width}x{height}");
            let place = (rng.below(width.into()) as u16, rng.below(height.into()) as u16);
            drag(&mut menu, place, place);
            for _ in 0..4 {
                press(&mut menu, &"hjklp0?\n\t\x1b"[rng.below(10)..][..1]);
            }
            draw(&mut menu, width, height, false);
        }
    }
}

#[test]
fn enter_plays_at_once_with_the_options_shown() {
    assert_eq!(summary(press(&mut after(""), "\n")), "level beginner, rules modern, board random");
    assert_eq!(
        summary(press(&mut after("llllj20j10j30"), " ")),
        "level custom, width 20, height 10, mines 30, rules modern, board random"
    );
}

#[test]
fn the_mouse_sets_options_and_plays_unless_it_is_dragged_off() {
    let mut menu = after("");
    assert_eq!(click(&mut menu, "expert").or(click(&mut menu, "no-guess")), None);
    let play = find(&mut menu, "[ Play ]");
    assert_eq!(drag(&mut menu, play, (0, 0)).or(drag(&mut menu, (0, 0), play)), None);
    assert_eq!(
        summary(drag(&mut menu, play, play)),
        "level expert, rules modern, board no-guess, grade any"
    );
    assert_eq!(click(&mut menu, "Dealer"), None);
    assert_eq!(summary(click(&mut menu, "› Dealer")), "suit all, cards pictures");
}

#[test]
fn the_picker_plays_the_chosen_level() {
    let level = streamline::Options::campaign(12).map(Options::Streamline).map(Choice::Play);
    assert_eq!(press(&mut Menu::levels(lobby(), 2), "j\n"), level);
    assert_eq!(press(&mut Menu::levels(lobby(), 2), "q"), Some(Choice::Back));
    let mut menu = after("p");
    assert_eq!(click(&mut menu, "12"), None);
    assert_eq!(click(&mut menu, "12"), level);
}

#[test]
fn the_welcome_takes_any_letters_as_names() {
    let round = line::Options::new(Kind::Tictactoe, Some(4), Some(3));
    let mut menu = Menu::welcome(lobby(), &Options::Tictactoe(round.clone()));
    let named = line::Options { names: ["q hjkl?".into(), "Zoë".into()], ..round };
    assert_eq!(press(&mut menu, "q hjkl?\nZoë\n"), Some(Choice::Play(Options::Tictactoe(named))));
}

#[test]
fn a_key_acts_only_when_it_is_pressed() {
    let release =
        KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
    assert_eq!(after("").handle(&Event::Key(release)), None);
}

#[test]
fn left_leads_back_from_the_options_to_the_list() {
    assert_eq!(summary(press(&mut after("llhhj"), "\n")), "mode campaign, level 1");
}

#[test]
fn the_menu_remembers_the_last_game() {
    let round = line::Options::new(Kind::Tictactoe, Some(4), None);
    let named =
        Options::Tictactoe(line::Options { names: ["Ada".into(), "Bo".into()], ..round.clone() });
    let lobby = lobby_after([(named.clone(), 0)]);
    assert_eq!(press(&mut Menu::new(lobby.clone()), "\n"), Some(Choice::Resume(GameKey(1))));
    let again = Some(Choice::Play(named));
    assert_eq!(press(&mut Menu::new(lobby.clone()), "jjj\n\n"), again);
    assert_eq!(press(&mut Menu::welcome(lobby, &Options::Tictactoe(round)), "\n"), again);
}

#[test]
fn an_unfinished_game_is_given_up_only_by_a_yes_to_its_question() {
    let round = line::Options::new(Kind::Tictactoe, None, None);
    let menu = || Menu::new(lobby_after([(Options::Tictactoe(round.clone()), 0)]));
    let mut asking = menu();
    assert_eq!(press(&mut asking, "x"), None);
    assert!(text(&draw(&mut asking, 80, 24, false)).contains("Give up your unfinished game"));
    assert_eq!(press(&mut asking, "y"), Some(Choice::GiveUp(GameKey(1))));
    assert_eq!(["x\n", "y", "xjy"].map(|keys| press(&mut menu(), keys)), [None, None, None]);
}

#[test]
fn a_narrow_table_loses_whole_columns_and_never_half_a_number() {
    let (_, mut menu) = screens().into_iter().find(|(name, _)| *name == "statistics").unwrap();
    let narrow = text(&draw(&mut menu, 28, 24, false));
    assert!(narrow.contains("beginner  6 of 10 ") && !narrow.contains("10    9"), "{narrow}");
}

#[test]
fn the_statistics_lead_to_the_past_games() {
    assert_eq!(press(&mut after("kk\n"), "v"), Some(Choice::Enter("progress/games")));
}

#[test]
fn a_changed_setting_is_passed_on_at_once() {
    assert_eq!(press(&mut after("k\nj"), "l"), Some(Choice::Set("question_marks", "on".into())));
}

#[test]
fn q_goes_back_and_then_quits() {
    assert_eq!(press(&mut after("p?qq"), "q"), Some(Choice::Quit));
}
