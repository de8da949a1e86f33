//! Going from one game to the next, and back.
//!
//! Each level keeps its own unfinished game, so going to another level costs nothing. A restart
//! gives the previous game up, but only at the first move, so that a slip of the finger loses nothing.

use parlor_history::{Archive, GameKey, SavedSession};
use parlor_session::{Assist, Ending, Game, Millis, Options, Session, Setup};
use parlor_text::{Message, message};

use super::actions::{Command, TimedCommand};
use super::first_board::FirstBoard;
use super::games::title_of;
use super::open_game::OpenGame;
use super::race;
use crate::context::Context;
use crate::route::Route;
use crate::words::Worded;

/// The game on show, and what is kept of the games that were on show before.
pub(super) struct Series {
    pub game: OpenGame,
    /// The unfinished game that the game on show has replaced. Back returns to the previous game
    /// until the first move in the game on show.
    previous: Option<SavedSession>,
    /// Rises whenever another game is put on show.
    pub game_number: u64,
    /// The level of Streamline that was passed last, once another level is on show, with its key if
    /// it is stored.
    pub passed_level: Option<(Session, Option<GameKey>)>,
}

/// Commands.
impl Series {
    pub fn new(saved: SavedSession, context: &mut Context) -> Self {
        let game = OpenGame::new(saved, context);
        Self { game, previous: None, game_number: 0, passed_level: None }
    }

    /// Carries out `command`, which the front end saw at the [steady](parlor_session::Now::steady)
    /// time `at`.
    pub fn command(&mut self, command: Command, at: Millis, context: &mut Context) {
        if command == Command::Cancel {
            return self.game.cancel(context);
        }
        self.game.begin(command);
        match self.game_asked_for(command) {
            Some(Ok(options)) => self.go_on_to(options, context),
            Some(Err(reason)) => self.game.say(reason),
            None if command == Command::Back => self.go_back_and_resume(context),
            None => self.game.play(command, at, context),
        }
        self.enqueue(context);
    }

    /// The options of the game that `command` asks for, or why there is no such game. `None` for a
    /// command that asks for no new game.
    fn game_asked_for(&self, command: Command) -> Option<Result<Options, Message>> {
        let session = self.game.session();
        let game = session.game();
        Some(match command {
            Command::New => Ok(game.new_game(session.result().map(|result| result.ending))),
            Command::Next => game.next_level().ok_or_else(|| message!("game-no-next-level")),
            Command::Level(index) => {
                game.at_level(index).ok_or_else(|| message!("game-no-such-level"))
            }
            Command::Again => {
                // Again must not reveal a board that the player has not started yet.
                let board = game.same_board().filter(|_| session.is_worth_keeping());
                board.ok_or_else(|| message!("game-no-board-to-repeat"))
            }
            _ => return None,
        })
    }

    fn go_on_to(&mut self, options: Options, context: &mut Context) {
        let seed = self.game.session().setup().seed.next(context.seeds.rng.next_u64());
        let setup = Setup { options, seed };
        let is_previous_level = self
            .previous
            .as_ref()
            .is_some_and(|previous| previous.session.setup().is_same_level(&setup));

        if restarts(&setup, self.game.session()) || (is_previous_level && self.is_restarting()) {
            self.start(setup, context);
        } else if is_previous_level {
            self.go_back_and_resume(context);
        } else if let Some(unfinished) = open_unfinished_at_level(&setup, context) {
            self.put_aside_for(unfinished, context);
            self.game.say(message!("game-goes-on"));
        } else {
            self.start(setup, context);
        }
    }

    /// Shows the game that `commands` have played on the [`FirstBoard`] with this `seed`. It is a
    /// restart of any game that is unfinished at its level.
    pub fn take_over(
        &mut self,
        seed: u32,
        commands: &[TimedCommand],
        context: &mut Context,
    ) -> Result<(), Message> {
        let game = SavedSession::new(FirstBoard::setup(seed), context.archive);
        let game = game.map_err(|error| error.message())?;
        self.leave(context);
        self.put_on_show(game, context).close(context.archive);
        self.previous = open_unfinished_at_level(self.game.session().setup(), context);
        for &TimedCommand { command, at, .. } in commands {
            self.game.play_on_first_board(command, at.min(context.now.steady), context);
        }
        if let Some(previous) = &self.previous {
            let title = title_of(&previous.session).message();
            self.game.say(if self.game.session().is_worth_keeping() {
                message!("game-restart-gave-up", game = title)
            } else {
                message!("game-restart-gives-up", game = title)
            });
        }
        Ok(())
    }

    fn start(&mut self, setup: Setup, context: &mut Context) {
        // A race that is started again has the same rival.
        let session = self.game.session();
        let rival = session.rival().filter(|_| setup.is_same_level(session.setup())).cloned();
        match race::new_game(setup, rival, context.archive, context.now) {
            Ok(next) => self.put_aside_for(next, context),
            Err(error) => self.game.say(error.sentence()),
        }
    }

    /// Shows `next`. The game that was on show can be gone back to, if that game is unfinished.
    fn put_aside_for(&mut self, next: SavedSession, context: &mut Context) {
        let replaced = self.put_on_show(next, context);
        if replaced.session.is_unfinished() && replaced.session.is_worth_keeping() {
            if let Some(earlier) = self.previous.replace(replaced) {
                earlier.close(context.archive);
            }
        } else {
            replaced.close(context.archive);
        }
        let Some(previous) = &mut self.previous else { return };

        previous.set_date(context.now);
        // Time spent looking at the same board again is the player's, even after a pause.
        if shows_same_board(self.game.session().setup(), &previous.session) {
            previous.session.resume(previous.time(context.now.steady));
        } else {
            previous.pause(context.now.steady);
        }
        previous.enqueue(context.archive);
        let title = title_of(&previous.session).message();
        if self.is_restarting() {
            self.game.say(message!("game-restart-gives-up", game = title));
        } else {
            self.game.say(message!("game-previous-is-kept", game = title));
        }
    }

    fn go_back_and_resume(&mut self, context: &mut Context) {
        if self.previous.is_none() {
            return self.game.say(message!("game-nothing-to-go-back-to"));
        }
        self.go_back(context);
        self.game.play(Command::Resume, context.now.steady, context);
    }

    fn go_back(&mut self, context: &mut Context) {
        if let Some(previous) = self.previous.take() {
            self.put_on_show(previous, context).close(context.archive);
        }
    }

    /// Puts `next` on show, and returns the game that was on show.
    fn put_on_show(&mut self, next: SavedSession, context: &mut Context) -> SavedSession {
        let replaced = std::mem::replace(&mut self.game, OpenGame::new(next, context)).saved;
        self.game_number += 1;
        let game = replaced.session.game();
        if matches!(game, Game::Streamline(_)) && game.ending() == Some(Ending::Won) {
            self.passed_level = Some((replaced.session.clone(), replaced.key(context.archive)));
        }
        replaced
    }
}

/// Saving the games, and keeping their clocks.
impl Series {
    /// Queues the new events for the store. After the first move in the game on show, Back can no
    /// longer return to the previous game, so this is when a restart gives the previous game up.
    pub fn enqueue(&mut self, context: &mut Context) {
        let is_restarting = self.is_restarting();
        match self.previous.take_if(|_| self.game.session().is_worth_keeping()) {
            Some(previous) if is_restarting => previous.give_up(context.archive, context.now),
            Some(previous) => previous.close(context.archive),
            None => {}
        }
        self.game.saved.enqueue(context.archive);
    }

    /// Stops the clock. A restart that has had no move is called off.
    pub fn leave(&mut self, context: &mut Context) {
        if self.is_restarting() {
            self.go_back(context);
        }
        self.game.leave(context);
        if let Some(previous) = self.previous.take() {
            previous.close(context.archive);
        }
    }

    /// The game on show and the previous game. After [`Command::Again`], the clock of the previous
    /// game runs on.
    pub fn sessions(&self) -> impl Iterator<Item = &SavedSession> {
        self.previous.iter().chain([&self.game.saved])
    }

    pub fn can_go_back(&self) -> bool {
        self.previous.is_some()
    }

    /// After Again, the board on show has the mines of the previous game, which is still unfinished.
    /// So help with the board on show makes the previous game assisted too.
    pub fn assist_game_with_same_board(&mut self, assist: Assist, context: &mut Context) {
        if let Some(previous) = &mut self.previous
            && shows_same_board(self.game.session().setup(), &previous.session)
        {
            previous.session.add_assist(assist, previous.time(context.now.steady));
            previous.enqueue(context.archive);
        }
    }

    /// The route that a reload goes back to.
    pub fn route(&self, archive: &Archive) -> Route {
        if let Some(key) = self.key_to_reopen(archive) {
            return Route::StoredGame(key);
        }
        if let Some(rival) = self.game.session().rival() {
            return Route::Race { text: rival.game.clone(), is_own: rival.is_own };
        }
        // After Again, the options would show the mines of a game that is still unfinished.
        let options = &self.game.session().setup().options;
        let is_secret = options.is_practice() && self.previous.is_some();
        Route::UnsavedGame((!is_secret).then(|| options.clone()))
    }

    /// While a restart has had no move, a reload goes back to the previous game.
    fn key_to_reopen(&self, archive: &Archive) -> Option<GameKey> {
        match &self.previous {
            Some(previous) if self.is_restarting() => previous.key(archive),
            _ => self.game.saved.key(archive),
        }
    }

    /// Whether the first move in the game on show is going to give up the previous game.
    fn is_restarting(&self) -> bool {
        let setup = self.game.session().setup();
        self.previous.as_ref().is_some_and(|previous| restarts(setup, &previous.session))
    }
}

fn open_unfinished_at_level(setup: &Setup, context: &mut Context) -> Option<SavedSession> {
    let game = context.archive.games().latest_unfinished(|other| other.is_same_level(setup))?;
    SavedSession::open(game, context.archive, context.now).ok()
}

/// Whether a game with the setup `next` takes the place of the game in `session`.
fn restarts(next: &Setup, session: &Session) -> bool {
    next.is_same_level(session.setup()) || shows_same_board(next, session)
}

fn shows_same_board(next: &Setup, session: &Session) -> bool {
    session.game().same_board().as_ref() == Some(&next.options)
}
