//! Commands in and models out, with no storage. What is stored is tested with the store.

mod clock;
mod first_board;
mod mines;
mod reports;
mod rounds;
mod series;
mod streamline;

use parlor_core::Pos;
use parlor_mines::{Level, Rules};
use parlor_session::mines::Source;
use parlor_session::{Kind, Millis, Move, Now, Options, line};
use parlor_streamline::Direction;
use parlor_tictactoe::Strength;

use super::{Command, GameAction, GameModel};
use crate::testing::Visitor;
use crate::{Action, Mark, Reply, Request, Route, Screen, ScreenId};

/// Somebody at one game, whose clock moves on a second with each command that is pressed. The model
/// is kept up to date by the game's reports, as it is in a front end.
pub(crate) struct Player {
    pub visitor: Visitor,
}

impl Player {
    pub fn new(options: Options) -> Self {
        Self { visitor: Visitor::with_entropy(Route::play(options), 1) }
    }

    pub fn with_setting(mut self, key: &str, value: &str) -> Self {
        self.visitor.send(Request::Set { key: key.to_owned(), value: value.to_owned() }).unwrap();
        self
    }

    pub fn id(&self) -> ScreenId {
        self.visitor.shown.status.id
    }

    /// The model as it stands now.
    pub fn model(&mut self) -> GameModel {
        self.visitor.send(Request::Refresh(self.id())).unwrap();
        let Screen::Game(game) = self.visitor.screen() else { panic!("the player is at no game") };
        game.clone()
    }

    /// Gives a command, and leaves its job to wait.
    pub fn send(&mut self, command: Command) {
        self.visitor.send(Request::Act { screen: self.id(), action: command.into() }).unwrap();
    }

    pub fn run_jobs(&mut self) {
        self.visitor.app.run_jobs(Now::at(self.visitor.time));
    }

    pub fn wait(&mut self, time: Millis) {
        self.visitor.time += time;
    }

    /// Gives a command, runs its jobs, and looks at the game a second later.
    pub fn press(&mut self, command: Command) -> GameModel {
        self.send(command);
        self.run_jobs();
        self.wait(1000);
        self.model()
    }

    pub fn press_all(&mut self, commands: impl IntoIterator<Item = Command>) -> GameModel {
        for command in commands {
            self.press(command);
        }
        self.model()
    }

    /// Sends `action`, and returns the reply without taking it in.
    pub fn reply_to(&mut self, action: GameAction) -> Reply {
        let request = Request::Act { screen: self.id(), action: Action::Game(action) };
        self.visitor.app.handle(request, Now::at(self.visitor.time)).reply
    }
}

pub(crate) fn tap(row: usize, col: usize) -> Command {
    Command::Tap(Pos::new(row, col))
}

pub(crate) fn flag(row: usize, col: usize) -> Command {
    Command::Play(Move::Flag(Pos::new(row, col)))
}

fn slide(direction: Direction) -> Command {
    Command::Play(Move::Slide(direction))
}

pub(crate) fn mines_options(source: Source) -> Options {
    Options::mines(Rules::Modern, source)
}

pub(crate) fn board(text: &str) -> Player {
    Player::new(mines_options(Source::Board(text.to_owned())))
}

pub(crate) fn expert() -> Player {
    Player::new(mines_options(Source::Random(Level::EXPERT)))
}

const DAILY: Source = Source::Daily { level: Level::BEGINNER, grade: None, day: 0 };

fn daily() -> Player {
    Player::new(mines_options(DAILY))
}

fn round_options(kind: Kind, opponent: Option<Strength>) -> Options {
    Options::line(kind, line::Options { opponent, ..line::Options::new(kind, None, None) })
}

pub(crate) fn tictactoe(opponent: Option<Strength>) -> Player {
    Player::new(round_options(Kind::Tictactoe, opponent))
}

fn campaign_options(number: usize) -> Options {
    Options::Streamline(parlor_session::streamline::Options::campaign(number).unwrap())
}

/// The value of the figure that has this `label`.
fn figure(game: &GameModel, label: &str) -> String {
    let figures = game.scoreboard.figures();
    figures.iter().find(|figure| figure.label.to_string() == label).unwrap().value.to_string()
}

/// The words of the answer to the last command, which are empty if there is no answer.
pub(crate) fn answer(game: &GameModel) -> String {
    game.answer.as_ref().map(|answer| answer.words.to_string()).unwrap_or_default()
}

fn assist(game: &GameModel) -> Option<String> {
    game.assist.as_ref().map(|assist| assist.value.to_string())
}

pub(crate) fn clock(game: &GameModel) -> Option<Millis> {
    game.clock.map(|clock| clock.elapsed)
}

fn cells_marked(game: &GameModel, wanted: Mark) -> Vec<Pos> {
    game.board.marks.iter().filter(|&&(_, mark)| mark == wanted).map(|&(cell, _)| cell).collect()
}
