//! Sharing and racing, from one player's screens to another's.

mod links;
mod races;
mod rooms;

use parlor_core::Pos;
use parlor_mines::Cell;
use parlor_session::{Game, Millis, Move};
use parlor_streamline::Direction;

use crate::screens::game::{Command, GameAction, GameModel};
use crate::screens::share::{ShareAction, ShareModel};
use crate::testing::Visitor;
use crate::{Action, Route, Screen};

/// A board whose ID opens its left half. The three safe cells that are left take a click each.
const BOARD: &str = "id=4x2:0,0,u02";
const SAFE_CELLS: [Pos; 3] = [Pos::new(0, 2), Pos::new(0, 3), Pos::new(1, 3)];
const MINE: Pos = Pos::new(1, 2);
/// A level that is passed by right and up, or with two moves more by up, down, right and up.
const LEVEL: &str = "streamline=2_3/1_0/0_2/___/___/";

impl Visitor {
    fn game(&self) -> &GameModel {
        let Screen::Game(game) = self.screen() else { panic!("{} is no game", self.address()) };
        game
    }

    fn sharing(&self) -> &ShareModel {
        let Screen::Share(share) = self.screen() else {
            panic!("{} shares nothing", self.address())
        };
        share
    }

    fn title(&self) -> String {
        self.shown.status.title.to_string()
    }

    fn command(&mut self, command: Command) {
        self.act(command.into());
    }

    /// Opens each of `cells`, after a wait of `pace` before each.
    fn open_cells(&mut self, cells: &[Pos], pace: Millis) {
        for &cell in cells {
            self.time += pace;
            self.command(Command::Play(Move::Open(cell)));
        }
    }

    fn slide(&mut self, directions: &[Direction], pace: Millis) {
        for &direction in directions {
            self.time += pace;
            self.command(Command::Play(Move::Slide(direction)));
        }
    }

    /// Clears the board of Mines on show, whose game must be stored with its mines laid.
    fn clear_board(&mut self, pace: Millis) {
        while self.game().end.is_none() {
            let Ok(Route::StoredGame(key)) = Route::parse(self.address()) else {
                panic!("not stored")
            };
            let session = self.app.archive().games().load(key).unwrap().into_session();
            let Game::Mines(mines) = session.game() else { panic!("not a game of Mines") };
            let board = mines.game().board();
            let safe = board.size().places().find(|&cell| board.cell(cell) == Some(Cell::Covered));
            self.open_cells(&[safe.unwrap()], pace);
        }
    }

    /// The address of the link to the game on show, which `name` has finished.
    fn link_as(&mut self, name: &str) -> String {
        self.act(Action::Game(GameAction::Share));
        self.act(Action::Share(ShareAction::SetName(name.to_owned())));
        self.sharing().address.clone().unwrap()
    }

    /// Takes the choice with this `label` on the screen of a challenge.
    fn choose(&mut self, label: &str) {
        let Screen::Challenge(challenge) = self.screen() else { panic!("this is no challenge") };
        let choice = challenge.choices.iter().find(|choice| choice.label.to_string() == label);
        self.go(choice.unwrap().route.clone());
    }
}

/// The link to Ada's game on [`BOARD`], in which she opened `cells` a second apart.
fn adas_link(cells: &[Pos]) -> String {
    let mut ada = Visitor::with_store(BOARD);
    ada.open_cells(cells, 1000);
    ada.link_as("Ada")
}

/// Somebody who has just started the clock of a race against the game in `link`.
fn racing(link: &str) -> Visitor {
    let mut racer = Visitor::with_store(link);
    racer.choose("Race");
    racer.command(Command::Resume);
    racer
}
