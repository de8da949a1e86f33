//! Each level keeps its unfinished game, and only a restart or a yes loses one.

use parlor_play::games::line;
use parlor_play::menu::Destination;
use parlor_play::{Ending, Kind};

use super::*;

const BEGINNER: Source = Source::Random(Level::BEGINNER);

impl Parlor {
    /// The games that the menu offers to continue.
    fn listed(&mut self) -> Vec<String> {
        let entries = self.app.lobby().entries.into_iter();
        let label = |leads_to| match leads_to {
            Destination::Resume(game) => Some(game.label),
            _ => None,
        };
        entries.filter_map(|entry| label(entry.leads_to)).collect()
    }
}

#[test]
fn starting_another_level_or_game_costs_nothing_and_all_are_listed() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::begun(&folder);
    let expert = parlor.view().board;
    for source in [BEGINNER, Source::Board("+OOO+".to_owned())] {
        parlor.start(source);
        parlor.press(FLAG);
    }
    let round = Options::Tictactoe(line::Options::new(Kind::Tictactoe, None, None));
    parlor.leave();
    parlor.id = parlor.app.start(round, Now::default()).ok();
    parlor.press(Command::Tap(Pos::new(1, 1)));

    let mut later = Parlor::new(&folder);
    assert_eq!(
        later.listed(),
        ["Tic-tac-toe 3x3", "Mines practice", "Mines beginner", "Mines expert"]
    );
    assert!(paragraph(&later.start(EXPERT).message).contains("left unfinished"));
    assert_eq!((later.press(Command::Resume).board, later.losses()), (expert, (0, 0)));
}

#[test]
fn the_key_of_a_level_goes_to_its_unfinished_game() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::begun(&folder);
    let expert = parlor.view().board;
    parlor.press(Command::Level(0));
    parlor.press(FLAG);
    parlor.press(Command::Level(2));
    assert_eq!((parlor.press(Command::Resume).board, parlor.losses()), (expert, (0, 0)));
}

#[test]
fn a_restart_loses_the_game_at_its_first_move_and_not_before() {
    for restart in [Command::New, Command::Again, Command::Level(2)] {
        let folder = TempDir::new().unwrap();
        let mut parlor = Parlor::begun(&folder);
        let warning = paragraph(&parlor.press(restart).message);
        assert!(warning.contains("gives up your unfinished game (Mines: expert"), "{warning}");
        parlor.leave();
        assert_eq!((parlor.losses(), parlor.listed().len()), ((0, 0), 1));
        parlor.resume();
        parlor.press(restart);
        parlor.press(Command::Play(Move::Flag(Pos::new(15, 29))));
        assert_eq!((parlor.losses(), parlor.listed().len()), ((1, 0), 1), "{restart:?}");
    }
}

#[test]
fn a_reload_after_new_game_and_a_double_click_on_play_lose_nothing() {
    let folder = TempDir::new().unwrap();
    let mut server = Parlor::new(&folder);
    let game = server.begin_on_page();
    let new = json!({"command": "new", "at": 0});
    assert_eq!(server.request(json!({"play": {"game": game, "commands": [new]}}))["key"], 1);
    server.request(json!({"leave": game}));
    assert_eq!(server.request(json!({"catch_up": game}))["view"]["headline"], "Paused.");
    server.begin_on_page();
    server.begin_on_page();
    assert_eq!((server.losses(), server.listed().len()), ((0, 0), 1));
}

#[test]
fn a_game_that_was_given_up_is_not_offered_and_cannot_be_won() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    parlor.start(Source::Board("O+O".to_owned()));
    parlor.press(Command::Tap(Pos::new(0, 0)));
    parlor.leave();
    parlor.request(json!({"give_up": 1}));
    assert_eq!((parlor.losses(), parlor.listed().len()), ((0, 1), 0));
    parlor.id = parlor.app.resume(GameKey(1), Now::default()).ok();
    let view = parlor.press(Command::Tap(Pos::new(0, 2)));
    assert_eq!(
        (view.ending, view.headline.as_str()),
        (Some(Ending::Lost), "This game was given up.")
    );
}

#[test]
fn a_game_begun_while_the_store_could_not_be_read_gives_up_no_other() {
    let folder = TempDir::new().unwrap();
    drop(Parlor::begun(&folder));
    let (file, away) = (folder.path().join("parlor.db"), folder.path().join("away"));
    fs::rename(&file, &away).unwrap();
    fs::create_dir(&file).unwrap();
    let mut parlor = Parlor::begun(&folder);
    fs::remove_dir(&file).unwrap();
    fs::rename(&away, &file).unwrap();
    assert_eq!(parlor.app.retry(Now::default()), Saving::Done);
    assert_eq!((parlor.losses(), parlor.listed().len()), ((0, 0), 2));
}

#[test]
fn a_game_that_waits_for_its_first_write_is_listed_and_can_be_continued() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    parlor.app.set_setting("theme", "dark").unwrap();
    let other = database(&folder);
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    parlor.start(EXPERT);
    let expert = parlor.press(Command::Tap(Pos::new(8, 8))).board;
    parlor.press(Command::Level(0));
    parlor.press(FLAG);
    parlor.leave();
    assert_eq!(parlor.listed(), ["Mines beginner", "Mines expert"]);
    let listed_key = parlor.app.latest_unfinished(None).unwrap();
    assert_eq!(parlor.start(BEGINNER).status[0].value, "9");
    parlor.start(EXPERT);
    assert_eq!(parlor.press(Command::Resume).board, expert);

    drop(other);
    parlor.leave();
    parlor.app.give_up(listed_key, Now::default()).unwrap();
    assert_eq!(Parlor::new(&folder).listed(), ["Mines expert"]);
}

#[test]
fn a_link_with_a_seed_opens_its_own_round() {
    let folder = TempDir::new().unwrap();
    let mut server = Parlor::new(&folder);
    let flag = json!({"command": FLAG, "at": 0});
    let keys = ["5/0", "5/3", "5/0"].map(|seed| {
        let game = server.request(json!({"open": {"link": format!("game=mines&seed={seed}")}}));
        server.request(json!({"play": {"game": game, "commands": [flag]}}))["key"].take()
    });
    assert_eq!(keys, [1, 2, 1]);
}
