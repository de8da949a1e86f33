//! A Parlor for tests, which runs every job at once and keeps the time by hand.

use std::io::Cursor;

use parlor_app::screens::deletion::DeletionAction;
use parlor_app::screens::home::{HomeAction, HomeModel};
use parlor_app::screens::progress::ProgressModel;
use parlor_app::words::Worded;
use parlor_app::{Action, App, Hosting, Reply, Request, Screen, ScreenId, Shown};
use parlor_history::storage::Storage;
use parlor_history::{ArchiveError, Export, Import, Intake, Totals};
use parlor_review::Recording;

use super::*;
use crate::store::in_folder;

pub struct Parlor {
    pub app: App,
    /// The screen that the player is at.
    pub screen: Option<ScreenId>,
    /// The time on both of the host's clocks.
    pub time: Millis,
    warnings: Vec<String>,
}

/// The assisted and the unassisted losses, in all games together.
#[derive(Debug, Default, PartialEq)]
pub struct Losses {
    pub unassisted: u32,
    pub assisted: u32,
}

impl Parlor {
    pub fn new(folder: &TempDir) -> Self {
        Self::over(in_folder(folder.path().to_owned()), false)
    }

    /// A Parlor whose front ends are pages, as `parlor web` is.
    pub fn server(folder: &TempDir) -> Self {
        Self::over(in_folder(folder.path().to_owned()), true)
    }

    pub fn over(storage: Box<dyn Storage>, serves_pages: bool) -> Self {
        let hosting =
            Hosting { storage: Some(storage), entropy: 1, serves_pages, ..Hosting::default() };
        Self { app: App::new(hosting), screen: None, time: 0, warnings: Vec::new() }
    }

    pub fn at(self, time: Millis) -> Self {
        Self { time, ..self }
    }

    /// This Parlor, after the first click of a game of expert.
    pub fn begun(mut self) -> Self {
        self.start(EXPERT);
        self.press(FIRST_CLICK);
        self
    }

    pub fn now(&self) -> Now {
        Now::at(self.time)
    }

    /// Sends `request`, which must succeed, and runs the jobs that it orders.
    pub fn send(&mut self, request: Request) -> Reply {
        let response = self.app.handle(request, self.now());
        self.warnings.extend(response.warnings.iter().map(ToString::to_string));
        self.app.run_jobs(self.now());
        match &response.reply {
            Reply::Error(error) => panic!("{error}"),
            Reply::Screen(shown) => self.screen = Some(shown.status.id),
            _ => {}
        }
        response.reply
    }

    /// The whole screen that the player is at.
    pub fn shown(&mut self) -> Shown {
        match self.send(Request::Show(self.screen.unwrap())) {
            Reply::Screen(shown) => *shown,
            _ => panic!("a screen is shown whole"),
        }
    }

    pub fn open(&mut self, route: Route) -> Screen {
        self.leave();
        self.send(Request::Open(route));
        self.shown().screen
    }

    pub fn visit(&mut self, address: &str) -> Screen {
        self.open(Route::parse(address).unwrap())
    }

    pub fn act(&mut self, action: Action) -> Screen {
        self.send(Request::Act { screen: self.screen.unwrap(), action });
        self.shown().screen
    }

    pub fn leave(&mut self) {
        if let Some(screen) = self.screen.take() {
            self.send(Request::Leave(screen));
        }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        self.warnings.extend(self.app.take_warnings().iter().map(ToString::to_string));
        std::mem::take(&mut self.warnings)
    }
}

/// Games.
impl Parlor {
    pub fn game(&mut self) -> GameModel {
        let Screen::Game(game) = self.shown().screen else { panic!("no game is on show") };
        game
    }

    pub fn start(&mut self, source: Source) -> GameModel {
        self.open(Route::play(Options::mines(Rules::Modern, source)));
        self.game()
    }

    pub fn press(&mut self, command: Command) -> GameModel {
        self.act(command.into());
        self.game()
    }

    pub fn latest_unfinished(&mut self) -> Option<GameKey> {
        self.app.archive().games().latest_unfinished(|_| true).map(|game| game.key())
    }

    /// Goes on with the game that was played last.
    pub fn resume(&mut self) -> GameModel {
        let key = self.latest_unfinished().unwrap();
        self.open(Route::StoredGame(key));
        self.game()
    }

    /// Begins a game of Mines, and gives it up.
    pub fn lose(&mut self, source: Source) {
        self.start(source);
        self.press(Command::Tap(Pos::new(4, 4)));
        let key = self.latest_unfinished().unwrap();
        self.give_up(key);
    }

    pub fn give_up(&mut self, key: GameKey) {
        self.home();
        self.act(Action::Home(HomeAction::GiveUp(key)));
    }
}

/// What has been stored.
impl Parlor {
    pub fn home(&mut self) -> HomeModel {
        let Screen::Home(home) = self.open(Route::Home) else { unreachable!() };
        home
    }

    pub fn progress(&mut self) -> ProgressModel {
        let Screen::Progress(progress) = self.visit("/progress") else { unreachable!() };
        progress
    }

    pub fn totals(&mut self) -> Totals {
        self.app.archive().results().totals()
    }

    pub fn losses(&mut self) -> Losses {
        self.totals().games.first().map_or_else(Losses::default, |row| Losses {
            unassisted: row.results.unassisted.lost,
            assisted: row.results.assisted.lost,
        })
    }

    /// Agrees to the question at `/progress/delete/GAMES`, and returns what the screen then says.
    pub fn delete(&mut self, games: &str) -> String {
        self.visit(&format!("/progress/delete/{games}"));
        match self.act(Action::Deletion(DeletionAction::Delete)) {
            Screen::Deletion(deletion) => deletion.headline.to_string(),
            _ => panic!("the screen says what was deleted"),
        }
    }

    pub fn export(&mut self) -> Result<Vec<u8>, ArchiveError> {
        let now = self.now();
        let archive = self.app.archive();
        let mut export = Export::begin(archive)?;
        let mut file = Vec::new();
        while let Some(piece) = export.next_piece(archive)? {
            file.extend(piece);
        }
        export.finish(archive, now);
        Ok(file)
    }

    /// Imports an export, and returns what the import says that it did, or why it stopped.
    pub fn import(&mut self, file: &[u8]) -> Result<String, String> {
        let words = |error: parlor_history::ImportError| error.message().to_string();
        let mut import = Import::new(Cursor::new(file), "a file", self.time).map_err(words)?;
        while import.step(self.app.archive()).map_err(words)? {}
        Ok(import.tally().message().to_string())
    }

    pub fn import_replays(&mut self, files: &[&[u8]]) {
        let mut intake = Intake::new("some replays", self.time);
        for game in files.iter().flat_map(|file| Recording::all_in(file, None)) {
            intake.add_replay(&game.unwrap(), self.time).unwrap();
        }
        intake.store(self.app.archive()).unwrap();
    }

    /// Says that every name in the imported replays is the user's own.
    pub fn claim_all_replays(&mut self) {
        let mut imports = self.app.archive().imports();
        let players: Vec<_> = imports.players().into_iter().map(|player| player.key).collect();
        imports.set_own(&players, true).unwrap();
    }
}
