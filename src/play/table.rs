use anyhow::Result;
use parlor_core::Budget;

use super::clock::Clock;
use super::game::{Game, Standing};
use super::log::{Entry, Event};
use super::{Change, Command, Ending, Millis, Move, Options, Setup, View};

/// One game being played, with its log, its clock, and undo and redo.
pub struct Table {
    setup: Setup,
    game: Box<dyn Game>,
    log: Vec<Entry>,
    done: Vec<Move>,
    undone: Vec<Move>,
    clock: Clock,
    /// Whether a move other than a flag has been made, which starts the clock.
    begun: bool,
    result: Option<Ending>,
    /// A move that waits for chance, as a first click does for its mines.
    held: Option<Move>,
    message: String,
}

impl Table {
    pub fn new(setup: Setup) -> Result<Self> {
        Ok(Self {
            game: setup.options.start()?,
            setup,
            log: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
            clock: Clock::default(),
            begun: false,
            result: None,
            held: None,
            message: String::new(),
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn view(&self, at: Millis) -> View {
        let view = self.game.view(self.standing(at));
        View { message: self.message.clone(), ending: self.game.ending(), ..view }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game.ending()
    }

    /// The answer to the last command, if it needs one.
    pub fn message(&self) -> &str {
        &self.message
    }

    pub fn has_next_level(&self) -> bool {
        self.game.next_level().is_some()
    }

    /// The game as a file with this extension, or why it has none.
    pub fn file(&self, extension: &str) -> Result<Vec<u8>, String> {
        self.game.file(extension)
    }

    /// Carries out `command`, which the front end saw at the moment `at`. One that cannot be
    /// carried out changes nothing but the view's message.
    pub fn apply(&mut self, command: Command, at: Millis) -> Result<Change> {
        self.message.clear();
        self.held = None;
        match command {
            Command::Play(next)
                if self.game.awaited(Some(next), self.setup.seed.rng()).is_some() =>
            {
                self.held = Some(next);
                Ok(Change::default())
            }
            Command::Play(played) => self.record(Event::Play(played), at),
            Command::Undo => self.record(Event::Undo, at),
            Command::Redo => self.record(Event::Redo, at),
            Command::New => self.go_on_to(self.game.anew(self.standing(at))),
            Command::Next => match self.game.next_level() {
                Some(options) => self.go_on_to(options),
                None => Ok(self.refuse("There is no next level.".to_owned())),
            },
        }
    }

    /// Runs the searches that the game waits for, on this thread.
    pub fn settle(&mut self, budget: impl Fn() -> Budget) -> Result<Change> {
        while let Some(search) = self.game.awaited(self.held, self.setup.seed.rng()) {
            let chance = search.run(&mut budget())?;
            self.record(Event::Chance(chance), super::now())?;
        }
        match self.held.take() {
            Some(held) => self.record(Event::Play(held), super::now()),
            None => Ok(Change::default()),
        }
    }

    fn standing(&self, at: Millis) -> Standing {
        Standing { result: self.result, elapsed: self.clock.read(at) }
    }

    fn go_on_to(&mut self, options: Options) -> Result<Change> {
        *self = Self::new(Setup { options, seed: self.setup.seed.next() })?;
        Ok(Change::default())
    }

    /// Makes `event` happen and logs it. Nothing else changes the game.
    fn record(&mut self, event: Event, at: Millis) -> Result<Change> {
        let outcome = match &event {
            Event::Play(played) => self.play(*played).inspect(|_| self.undone.clear()),
            Event::Chance(chance) => Ok(self.game.accept(chance)?),
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
        };
        self.result = self.result.or(self.game.ending());
        self.clock.set_running(self.begun && self.game.ending().is_none(), at);
        self.log.push(Entry { at, event });
        Ok(outcome.unwrap_or_else(|reason| self.refuse(reason)))
    }

    fn play(&mut self, played: Move) -> Result<Change, String> {
        if self.game.ending().is_some() {
            return Err("The game is over. You can undo, or start a new one.".to_owned());
        }
        let change = self.game.play(played)?;
        self.begun |= !matches!(played, Move::Flag(_));
        self.done.push(played);
        Ok(change)
    }

    fn undo(&mut self) -> Result<Change, String> {
        self.undone.push(self.done.pop().ok_or("There is nothing to undo.")?);
        Ok(self.game.undo())
    }

    fn redo(&mut self) -> Result<Change, String> {
        let again = self.undone.pop().ok_or("There is nothing to redo.")?;
        self.play(again)
    }

    fn refuse(&mut self, reason: String) -> Change {
        self.message = reason;
        Change::default()
    }
}
