//! Each level keeps its unfinished game, and only a restart or a yes loses one.

use parlor_app::screens::game::GameAction;
use parlor_app::{Action, Request};

use super::parlor::Losses;
use super::*;

const BEGINNER: Source = Source::Random(Level::BEGINNER);
const DAILY: Source = Source::Daily { level: Level::BEGINNER, grade: None, day: 0 };
const ONE_ASSISTED_LOSS: Losses = Losses { unassisted: 0, assisted: 1 };

/// The games that the menu offers to continue.
fn listed(parlor: &mut Parlor) -> Vec<String> {
    parlor.home().unfinished.iter().map(|game| game.label.to_string()).collect()
}

#[test]
fn starting_another_level_or_game_costs_nothing_and_all_are_listed() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder).begun();
    let expert = parlor.game().board;
    for source in [BEGINNER, Source::Board("+OOO+".to_owned())] {
        parlor.start(source);
        parlor.press(FLAG);
    }
    parlor.open(tictactoe());
    parlor.press(Command::Tap(Pos::new(1, 1)));

    let mut later = Parlor::new(&folder);
    let labels = ["Tic-tac-toe 3x3", "Mines practice", "Mines beginner", "Mines expert"];
    assert_eq!(listed(&mut later), labels);
    assert!(answer(&later.start(EXPERT)).contains("left unfinished"));
    assert_eq!(later.press(Command::Resume).board, expert);
    assert_eq!(later.losses(), Losses::default());
}

#[test]
fn the_key_of_a_level_goes_to_its_unfinished_game() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder).begun();
    let expert = parlor.game().board;
    for command in [Command::Level(0), FLAG, Command::Level(2)] {
        parlor.press(command);
    }
    assert_eq!(parlor.press(Command::Resume).board, expert);
    assert_eq!(parlor.losses(), Losses::default());
}

#[test]
fn a_restart_loses_the_game_at_its_first_move_and_not_before() {
    for restart in [Command::New, Command::Again, Command::Level(2)] {
        let folder = TempDir::new().unwrap();
        let mut parlor = Parlor::new(&folder).begun();
        let warning = answer(&parlor.press(restart));
        assert!(warning.contains("gives up your unfinished game (Mines: expert"), "{warning}");
        assert_eq!(listed(&mut parlor).len(), 1);
        assert_eq!(parlor.losses(), Losses::default());

        parlor.resume();
        parlor.press(restart);
        parlor.press(Command::Play(Move::Flag(Pos::new(15, 29))));
        assert_eq!(listed(&mut parlor).len(), 1, "{restart:?}");
        assert_eq!(parlor.losses(), Losses { unassisted: 1, assisted: 0 }, "{restart:?}");
    }
}

#[test]
fn a_reload_after_new_game_loses_nothing() {
    let folder = TempDir::new().unwrap();
    let mut server = Parlor::server(&folder).begun();
    server.press(Command::New);
    let status = server.shown().status;
    assert_eq!(status.address, "/game/1");
    server.leave();
    server.send(Request::Visit(parlor_app::Visit {
        screen: Some(status.id),
        ..parlor_app::Visit::at(&status.address)
    }));
    assert_eq!(server.game().headline.unwrap().to_string(), "Paused.");
    assert_eq!(server.losses(), Losses::default());
}

#[test]
fn a_double_click_on_play_loses_nothing() {
    let folder = TempDir::new().unwrap();
    let mut server = Parlor::server(&folder).begun();
    for _ in 0..2 {
        server.send(Request::Open(Route::play(Options::mines(Rules::Modern, EXPERT))));
        server.press(FIRST_CLICK);
    }
    assert_eq!(listed(&mut server).len(), 1);
    assert_eq!(server.losses(), Losses::default());
}

#[test]
fn a_game_that_was_given_up_is_not_offered_and_cannot_be_won() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    parlor.start(Source::Board("O+O".to_owned()));
    parlor.press(Command::Tap(Pos::new(0, 0)));
    let game_screen = parlor.screen.unwrap();
    parlor.give_up(GameKey(1));
    assert_eq!(parlor.losses(), ONE_ASSISTED_LOSS);
    assert!(listed(&mut parlor).is_empty());

    // Neither Back nor the game's address brings the game to life again.
    for way_back in [Request::Return(game_screen), Request::Open(Route::StoredGame(GameKey(1)))] {
        parlor.leave();
        parlor.send(way_back);
        let game = parlor.press(Command::Tap(Pos::new(0, 2)));
        assert_eq!(game.ending(), Some(Ending::Lost));
        assert_eq!(game.headline.unwrap().to_string(), "This game was given up.");
    }
}

#[test]
fn a_game_begun_while_the_store_could_not_be_read_gives_up_no_other() {
    let folder = TempDir::new().unwrap();
    Parlor::new(&folder).begun();
    let file = folder.path().join("parlor.db");
    let away = folder.path().join("away");
    fs::rename(&file, &away).unwrap();
    fs::create_dir(&file).unwrap();
    let mut parlor = Parlor::new(&folder).begun();
    fs::remove_dir(&file).unwrap();
    fs::rename(&away, &file).unwrap();

    assert_eq!(parlor.app.retry(Now::default()), Saving::Done);
    assert_eq!(listed(&mut parlor).len(), 2);
    assert_eq!(parlor.losses(), Losses::default());
}

#[test]
fn a_game_that_waits_for_its_first_write_is_listed_and_can_be_continued() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    parlor.app.archive().set_setting("theme", "dark");
    let other_program = lock(&folder);
    parlor.start(EXPERT);
    let expert = parlor.press(FIRST_CLICK).board;
    parlor.press(Command::Level(0));
    parlor.press(FLAG);
    assert_eq!(listed(&mut parlor), ["Mines beginner", "Mines expert"]);

    let listed_key = parlor.latest_unfinished().unwrap();
    assert_eq!(mines_left(&parlor.start(BEGINNER)), 9);
    parlor.start(EXPERT);
    assert_eq!(parlor.press(Command::Resume).board, expert);
    drop(other_program);
    parlor.give_up(listed_key);
    assert_eq!(listed(&mut Parlor::new(&folder)), ["Mines expert"]);
}

#[test]
fn a_link_with_a_seed_opens_its_own_round() {
    let folder = TempDir::new().unwrap();
    let mut server = Parlor::server(&folder);
    let addresses = ["5/0", "5/3", "5/0"].map(|seed| {
        server.visit(&format!("game=mines&seed={seed}"));
        server.press(FLAG);
        server.shown().status.address
    });
    assert_eq!(addresses, ["/game/1", "/game/2", "/game/1"]);
}

#[test]
fn a_daily_board_that_was_seen_is_taken_up_again_and_a_second_try_is_assisted() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    parlor.start(DAILY);
    parlor.press(Command::Resume);
    parlor.at(4000).leave();

    let mut parlor = Parlor::new(&folder);
    let game = parlor.start(DAILY);
    assert_eq!(clock(&game), 4000);
    assert_eq!(game.assist, None);
    parlor.give_up(GameKey(1));
    assert_eq!(parlor.start(DAILY).assist.unwrap().value.to_string(), "second try");
    assert!(parlor.totals().mines.is_empty());
    assert_eq!(parlor.totals().daily[0].results.unassisted.lost, 1);

    // Deleting the game does not make its board unseen.
    parlor.delete("game/1");
    assert_eq!(parlor.losses(), Losses::default());
    assert!(parlor.start(DAILY).assist.is_some());
    assert_eq!(parlor.at(DAY).start(DAILY).assist, None);
}

#[test]
fn a_game_written_to_a_file_is_assisted() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder).begun();
    parlor.act(Action::Game(GameAction::NoteSaved));
    parlor.press(Command::New);
    parlor.press(FLAG);
    assert_eq!(parlor.losses(), ONE_ASSISTED_LOSS);
}

#[test]
fn the_home_board_is_the_game_under_way_or_else_mines_at_the_last_level() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    let mines_at = |level| Route::play(Options::mines(Rules::Modern, Source::Random(level)));
    assert_eq!(parlor.home().today.board, mines_at(Level::BEGINNER));

    parlor.open(tictactoe());
    parlor.press(Command::Tap(Pos::new(0, 0)));
    let home = parlor.home();
    assert_eq!(home.today.board, Route::StoredGame(home.unfinished[0].key));
    assert!(home.unfinished[0].is_on_board);

    // A first click wins this level.
    let mut parlor = parlor.at(1000);
    let one_click = Level::new("3x1".parse().unwrap(), 1).unwrap();
    parlor.open(mines_at(one_click));
    parlor.press(Command::Tap(Pos::new(0, 0)));
    let home = parlor.home();
    assert_eq!(home.today.board, mines_at(one_click));
    assert!(!home.unfinished[0].is_on_board);
}
