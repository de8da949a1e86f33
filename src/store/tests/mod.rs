//! The application over a store in a scratch folder, at moments that the tests choose.

mod clock;
mod replays;
mod sharing;
mod training;
mod transfer;
mod unfinished;

use std::io::Cursor;

use parlor_core::Pos;
use parlor_mines::{Level, Rules};
use parlor_play::games::mines::{self, Source};
use parlor_play::wording::paragraph;
use parlor_play::{
    App, Command, GameKey, Import, Millis, Move, Now, OpenId, Options, Saving, View,
};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;

const VERSION_1: &[u8] = include_bytes!("../../../tests/parlor/fixtures/v1.db");
const DAY: Millis = 86_400_000;
const EXPERT: Source = Source::Random(Level::EXPERT);
const DAILY: Source = Source::Daily { level: Level::BEGINNER, grade: None, day: 0 };
const FLAG: Command = Command::Play(Move::Flag(Pos::new(0, 0)));

/// A Parlor, and the game and the room that it opened last.
struct Parlor {
    app: App,
    id: Option<OpenId>,
    room: Option<OpenId>,
    at: Millis,
}

impl Parlor {
    fn new(folder: &TempDir) -> Self {
        Self {
            app: App::new(Some(in_folder(folder.path().to_owned())), None, 1),
            id: None,
            room: None,
            at: 0,
        }
    }

    /// An expert game whose first click was at the moment 0.
    fn begun(folder: &TempDir) -> Self {
        let mut parlor = Self::new(folder);
        parlor.start(EXPERT);
        parlor.press(Command::Tap(Pos::new(8, 8)));
        parlor
    }

    fn start(&mut self, source: Source) -> View {
        self.leave();
        let options = Options::Mines(mines::Options { rules: Rules::Modern, source });
        self.id = self.app.start(options, Now::at(self.at)).ok();
        self.view()
    }

    fn resume(&mut self) -> View {
        let key = self.app.latest_unfinished(None).unwrap();
        self.id = self.app.resume(key, Now::at(self.at)).ok();
        self.view()
    }

    fn leave(&mut self) {
        self.id.take().into_iter().for_each(|id| self.app.leave(id, Now::at(self.at)).unwrap());
    }

    fn press(&mut self, command: Command) -> View {
        self.app.play(self.id.unwrap(), command, self.at, Now::at(self.at)).unwrap();
        self.view()
    }

    fn view(&mut self) -> View {
        self.app.run_jobs(Now::at(self.at));
        self.app.view(self.id.unwrap(), Now::at(self.at)).unwrap()
    }

    fn request(&mut self, request: Value) -> Value {
        let response = self.app.handle(serde_json::from_value(request).unwrap(), Now::at(self.at));
        self.app.run_jobs(Now::at(self.at));
        json!(response)["reply"]["value"].take()
    }

    /// Makes the first click of a game of expert, as a page does.
    fn begin_on_page(&mut self) -> Value {
        let entry = json!({"name": "Mines", "edits": [["level", "expert"]]});
        let game = self.request(json!({"open": {"entry": entry}}));
        let click = json!({"command": {"tap": {"row": 8, "col": 8}}, "at": self.at});
        self.request(json!({"play": {"game": game, "commands": [click]}}));
        game
    }

    fn export(&mut self) -> anyhow::Result<Vec<u8>> {
        let (mut export, mut file) = (self.app.begin_export()?, Vec::new());
        while let Some(piece) = self.app.export_more(&mut export)? {
            file.extend(piece);
        }
        self.app.finish_export(&export, Now::at(self.at));
        Ok(file)
    }

    /// What the import says that it did.
    fn import(&mut self, file: &[u8]) -> anyhow::Result<String> {
        let mut import = Import::new(Cursor::new(file), "a file", self.at)?;
        while self.app.import_more(&mut import)? {}
        Ok(import.tally().to_string())
    }

    /// The unassisted and the assisted losses.
    fn losses(&mut self) -> (u32, u32) {
        let games = self.app.totals().games;
        games.first().map_or((0, 0), |row| (row.results.unassisted.lost, row.results.assisted.lost))
    }
}

fn database(folder: &TempDir) -> Connection {
    Connection::open(folder.path().join("parlor.db")).unwrap()
}

fn events(folder: &TempDir) -> i64 {
    database(folder).query_row("SELECT sum(events) FROM games", [], |row| row.get(0)).unwrap()
}

#[test]
fn a_daily_board_that_was_seen_is_taken_up_again_and_a_second_try_is_assisted() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::new(&folder);
    parlor.start(DAILY);
    parlor.press(Command::Resume);
    parlor.at = 4000;
    parlor.leave();
    let mut parlor = Parlor::new(&folder);
    let view = parlor.start(DAILY);
    assert_eq!((view.clock, view.assist), (Some(4000), None));
    let key = parlor.app.latest_unfinished(None).unwrap();
    parlor.leave();
    parlor.app.give_up(key, Now::default()).unwrap();
    assert_eq!(parlor.start(DAILY).assist.unwrap().value, "second try");
    let totals = parlor.app.totals();
    assert_eq!((totals.mines.len(), totals.daily[0].results.unassisted.lost), (0, 1));
    parlor.enter("progress/delete/game/1");
    parlor.act(parlor_play::rooms::Act::Press('y'));
    assert_eq!((parlor.losses(), parlor.start(DAILY).assist.is_some()), ((0, 0), true));
    parlor.at = DAY;
    assert_eq!(parlor.start(DAILY).assist, None);
}

#[test]
fn a_game_written_to_a_file_is_assisted() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::begun(&folder);
    parlor.app.save_file(parlor.id.unwrap(), "", Now::default(), |_| Ok(())).unwrap();
    parlor.press(Command::New);
    parlor.press(FLAG);
    assert_eq!(parlor.losses(), (0, 1));
}

#[test]
fn moves_and_whole_games_wait_while_another_program_holds_the_lock() {
    let folder = TempDir::new().unwrap();
    let (mut parlor, other) = (Parlor::begun(&folder), database(&folder));
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    for command in [FLAG, Command::New, Command::Tap(Pos::new(8, 8))] {
        parlor.press(command);
    }
    parlor.leave();
    assert_eq!((parlor.app.saving(), parlor.app.take_warnings()), (Saving::Busy, vec![]));
    parlor.app.retry(Now::at(3000));
    assert!(parlor.app.take_warnings()[0].contains("locked by another program"));
    drop(other);
    assert_eq!((parlor.app.retry(Now::at(3050)), events(&folder)), (Saving::Done, 8));
    assert!(parlor.app.take_warnings()[0].contains("saved again"));
    assert_eq!((parlor.losses(), parlor.resume().board.hidden), ((1, 0), true));
}

#[test]
fn a_store_that_fails_from_the_start_warns_once_and_is_tried_again() {
    let folder = TempDir::new().unwrap();
    let obstacle = folder.path().join("parlor.db");
    fs::create_dir(&obstacle).unwrap();
    let mut parlor = Parlor::begun(&folder);
    parlor.press(FLAG);
    let warnings = parlor.app.take_warnings();
    assert_eq!(warnings.iter().filter(|warning| warning.contains("not being saved")).count(), 1);
    fs::remove_dir(obstacle).unwrap();
    assert_eq!((parlor.app.retry(Now::default()), events(&folder)), (Saving::Done, 3));
}

/// A folder whose connections run a pragma first.
struct Limited(Folder, &'static str);

impl Home for Limited {
    fn explain(&self, error: Error) -> String {
        self.0.explain(error)
    }

    fn exists(&self) -> bool {
        true
    }

    fn connect(&self) -> Result<Connection, Error> {
        self.0.connect().inspect(|connection| connection.execute_batch(self.1).unwrap())
    }
}

#[test]
fn a_full_or_read_only_store_says_what_to_do_and_the_game_goes_on() {
    for (pragma, advice) in [
        ("PRAGMA max_page_count = 1", "Free some space."),
        ("PRAGMA query_only = 1", "Make both writable."),
    ] {
        let folder = TempDir::new().unwrap();
        drop(Parlor::begun(&folder));
        let store = Store::new(Limited(Folder(folder.path().to_owned()), pragma));
        let mut parlor =
            Parlor { app: App::new(Some(Box::new(store)), None, 1), id: None, room: None, at: 0 };
        parlor.resume();
        (0..300).for_each(|_| drop(parlor.press(FLAG)));
        assert_eq!(parlor.view().status[0].value, "98");
        assert!(
            matches!(&parlor.app.take_warnings()[..], [only] if only.contains(advice)),
            "{pragma}"
        );
    }
}

#[test]
fn a_newer_parlors_migration_is_noticed_by_reads_too() {
    let folder = TempDir::new().unwrap();
    let mut parlor = Parlor::begun(&folder);
    database(&folder).pragma_update(None, "user_version", 99).unwrap();
    assert_eq!(parlor.app.latest_unfinished(None), None);
    assert!(parlor.app.take_warnings()[0].contains("a newer Parlor"));
}

#[test]
fn every_game_of_version_1_replays_to_the_result_that_it_had() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("parlor.db"), VERSION_1).unwrap();
    let query = "SELECT id, kind = 'mines' AND result NOT NULL, score FROM games";
    let games: Vec<(i64, bool, Option<f64>)> = (database(&folder).prepare(query).unwrap())
        .query_map([], |row| row.try_into())
        .unwrap()
        .map(Result::unwrap)
        .collect();
    let mut app = Parlor::new(&folder).app;
    for &(id, has_time, millis) in &games {
        app.resume(GameKey(id), Now::default()).unwrap();
        if has_time {
            let game = app.recording(parlor_play::ReviewRequest::Stored(GameKey(id))).unwrap();
            let review = json!(game.review_json(&mut Default::default()).unwrap());
            assert_eq!(review["seconds"], millis.unwrap() / 1000.0);
        }
    }
    assert!(games.len() > 10 && app.take_warnings().is_empty());
}

#[test]
fn version_1s_daily_games_leave_the_no_guess_totals_exact() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("parlor.db"), VERSION_1).unwrap();
    let variant = r#"{"level":{"size":"30x16","mines":99},"rules":"modern","no_guess":true}"#;
    let games = [
        (true, 9),
        (true, 8),
        (false, 0),
        (true, 7),
        (true, -1),
        (true, 6),
        (true, 5),
        (false, 0),
        (true, 30),
    ];
    for (ended, (won, score)) in (1..).zip(games) {
        let insert =
            "INSERT INTO games (kind, setup, open, assisted, daily, result, variant, score, ended)
                      VALUES ('mines', '', 0, 0, ?, ?, ?, ?, ?)";
        let (daily, result) = ((score < 0).then_some("a day"), if won { "won" } else { "lost" });
        database(&folder)
            .execute(insert, (daily, result, variant, i64::abs(score), ended))
            .unwrap();
    }
    let totals = json!(Parlor::new(&folder).app.totals());
    let expert = |list: &str| {
        let row = totals[list].as_array().unwrap().last().unwrap();
        json!(["won", "lost", "streak", "best_streak", "best_ms"].map(|field| &row[field]))
    };
    assert_eq!(
        [expert("mines"), expert("daily")],
        [json!([6, 2, 1, 3, 5]), json!([1, 0, 1, 1, 1])]
    );
}
