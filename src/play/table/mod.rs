mod advice;
mod history;
mod trace;

use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use parlor_core::{Budget, Exhausted};

use super::clock::Clock;
use super::game::{Game, Standing};
use super::log::{Chance, Entry, Event};
use super::search::{Finished, Found, Task, Ticket, Want, exhaustion};
use super::view::{Field, Offer, Tile, Tip};
use super::wording::sentence;
use super::{Assist, Change, Command, Ending, Kind, Millis, Move, Options, Setup, View};

/// One game being played, with its log, its clock, and undo and redo.
///
/// It never searches. When it needs that, it has a [`task`](Self::task) for the front end to run
/// wherever it likes and [`deliver`](Self::deliver).
pub struct Table {
    setup: Setup,
    game: Box<dyn Game>,
    log: Vec<Entry>,
    done: Vec<Turn>,
    undone: Vec<Turn>,
    clock: Clock,
    /// Whether a move other than a flag has been made, which starts the clock.
    begun: bool,
    paused: bool,
    verdict: Option<Verdict>,
    /// The first help that the player had before the verdict.
    assist: Option<Assist>,
    /// Whether the player has done anything worth keeping.
    touched: bool,
    given_up: bool,
    /// The game that this one took the place of.
    replaced: Option<Box<Table>>,
    /// Changes with the board, so that a search of an older board is not mistaken for this one's.
    revision: u64,
    asked: Option<Want>,
    /// The last search failed. It is not tried again before the next command.
    stalled: bool,
    /// The steps of the hint for this board, from the last to the one on show.
    tips: Vec<Tip>,
    /// The map of odds, while it is switched on.
    odds: Option<advice::Odds>,
    message: String,
}

/// How a game stood at its first ending, which nothing changes afterwards.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub ending: Ending,
    pub given_up: bool,
    pub assisted: bool,
    pub elapsed: Millis,
    pub moves: usize,
}

/// A player's move and the computer's answer, which are undone together.
struct Turn {
    played: Move,
    reply: Option<Chance>,
}

fn next_revision() -> u64 {
    static REVISIONS: AtomicU64 = AtomicU64::new(0);
    REVISIONS.fetch_add(1, Ordering::Relaxed)
}

impl Table {
    pub fn new(setup: Setup) -> Result<Self> {
        Ok(Self {
            game: setup.options.start()?,
            assist: Assist::of_setup(&setup),
            setup,
            log: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
            clock: Clock::default(),
            begun: false,
            paused: false,
            verdict: None,
            touched: false,
            given_up: false,
            replaced: None,
            revision: next_revision(),
            asked: None,
            stalled: false,
            tips: Vec::new(),
            odds: None,
            message: String::new(),
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn view(&self, at: Millis) -> View {
        let mut view = self.game.view(self.standing(at));
        self.mark_advice(&mut view);
        view.message.clone_from(&self.message);
        view.ending = self.game.ending();
        let assist = self.assist.filter(|_| self.setup.options.kind() != Kind::Deal);
        view.assist = assist.map(|assist| Field::new("Assisted", assist.name()));
        let timed = self.game.is_timed() && view.ending.is_none();
        view.clock = timed.then(|| self.clock.read(at));
        view.clock_running = timed && self.clock.is_running();
        let offers = [
            (!self.done.is_empty(), Offer::new('u', "Undo", Command::Undo)),
            (!self.undone.is_empty(), Offer::new('U', "Redo", Command::Redo)),
            (self.has_hint(), Offer::new('i', "Hint", Command::Hint)),
            (self.has_odds(), Offer::new('o', "Odds", Command::Odds)),
            (view.clock_running, Offer::new('p', "Pause", Command::Pause)),
        ];
        view.offers.extend(offers.into_iter().filter_map(|(holds, offer)| holds.then_some(offer)));
        if self.paused {
            view.paused = true;
            view.tiles = view.tiles.map(|_| Tile::Covered);
            view.marks.clear();
            view.headline = "Paused.".to_owned();
            view.offers = vec![Offer::new('p', "Resume", Command::Resume)];
        }
        view
    }

    /// How to play, in a few sentences.
    pub fn rules(&self) -> String {
        self.game.rules()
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
        if !matches!(command, Command::Pause | Command::Resume) {
            self.message.clear();
            (self.asked, self.stalled) = (None, false);
        }
        match command {
            Command::New => self.go_on_to(self.game.anew(self.standing(at))),
            Command::Pause if self.game.is_timed() && self.clock.is_running() => {
                self.record(Event::Pause, at)
            }
            Command::Pause => Ok(Change::default()),
            // A click on a hidden board only shows it again.
            _ if self.paused => self.record(Event::Resume, at),
            Command::Resume => Ok(Change::default()),
            Command::Tap(pos) => match self.game.tap(pos) {
                Some(played) => self.apply(Command::Play(played), at),
                None => Ok(Change::default()),
            },
            Command::Play(_) | Command::Hint if self.awaits_chance(None) => {
                Ok(self.refuse("One moment: it is not your move yet."))
            }
            Command::Play(next) if self.awaits_chance(Some(next)) => {
                self.asked = Some(Want::Chance(Some(next)));
                Ok(Change::default())
            }
            Command::Play(played) => self.record(Event::Play(played), at),
            Command::Undo => self.record(Event::Undo, at),
            Command::Redo => self.record(Event::Redo, at),
            Command::Hint => self.hint(at),
            Command::Odds => Ok(self.toggle_odds(at)),
            Command::Next => match self.game.next_level() {
                Some(options) => self.go_on_to(options),
                None => Ok(self.refuse("There is no next level.")),
            },
        }
    }

    /// The search that the table is waiting for.
    pub fn task(&self) -> Option<Task> {
        let mapping = self.wants_odds() && !self.awaits_chance(None);
        let want = self.asked.unwrap_or(if mapping { Want::Odds } else { Want::Chance(None) });
        let search = match want {
            _ if self.stalled => return None,
            Want::Chance(next) => {
                self.game.awaited(next, self.setup.seed.rng())?.map(Found::Chance)
            }
            Want::Hint => self.game.hint()?.map(Found::Tips),
            Want::Odds => self.game.odds()?.map(Found::Odds),
        };
        Some(Task { ticket: Ticket { revision: self.revision, want }, search })
    }

    /// Takes in what a task found, unless the table has stopped waiting for it.
    ///
    /// # Errors
    /// The game cannot go on without what was searched for. The view's message says so too.
    pub fn deliver(&mut self, finished: Finished, at: Millis) -> Result<Change> {
        if self.task().is_none_or(|task| task.ticket != finished.ticket) {
            return Ok(Change::default());
        }
        let asked = self.asked.take();
        match finished.found {
            Ok(Found::Chance(chance)) => {
                let change = self.record(Event::Chance(chance), at)?;
                let Some(Want::Chance(Some(held))) = asked else { return Ok(change) };
                self.record(Event::Play(held), at)
            }
            Ok(Found::Tips(tips)) => {
                self.tips = tips.into_iter().rev().collect();
                Ok(self.show_tip())
            }
            Ok(Found::Odds(risks)) => {
                self.odds = Some(advice::Odds { revision: Some(self.revision), risks });
                Ok(Change::default())
            }
            Err(error) => {
                let cancelled = exhaustion(&error) == Some(Exhausted::Cancelled);
                self.message = if cancelled { "Cancelled.".to_owned() } else { sentence(&error) };
                self.stalled = true;
                match finished.ticket.want {
                    Want::Chance(_) => return Err(error),
                    Want::Odds => self.odds = None,
                    Want::Hint => {}
                }
                Ok(Change::default())
            }
        }
    }

    /// Runs every task on this thread.
    pub fn settle(&mut self, budget: impl Fn() -> Budget) -> Result<Change> {
        let mut change = Change::default();
        while let Some(task) = self.task() {
            let moves_nothing = task.ticket.is_advice();
            let latest = self.deliver(task.run(&mut budget()), super::now())?;
            if !moves_nothing {
                change = latest;
            }
        }
        Ok(change)
    }

    fn awaits_chance(&self, next: Option<Move>) -> bool {
        self.game.awaited(next, self.setup.seed.rng()).is_some()
    }

    fn standing(&self, at: Millis) -> Standing {
        Standing {
            result: self.verdict.map(|verdict| verdict.ending),
            elapsed: self.clock.read(at),
        }
    }

    fn go_on_to(&mut self, options: Options) -> Result<Change> {
        let next = Self::new(Setup { options, seed: self.setup.seed.next() })?;
        self.replaced = None;
        self.replaced = Some(Box::new(std::mem::replace(self, next)));
        Ok(Change::default())
    }

    /// Makes `event` happen and logs it. Nothing else changes the game.
    fn record(&mut self, event: Event, at: Millis) -> Result<Change> {
        let outcome = match &event {
            Event::Play(played) => self.play(*played).inspect(|_| self.undone.clear()),
            Event::Chance(chance) => Ok(self.accept(chance)?),
            Event::Undo => self.undo(),
            Event::Redo => match self.undone.pop() {
                Some(turn) => Ok(self.redo(turn)?),
                None => Err("There is nothing to redo.".to_owned()),
            },
            Event::Hint | Event::Pause | Event::Resume => Ok(Change::default()),
            Event::Assist(_) | Event::GiveUp => {
                self.remark(event, at);
                return Ok(Change::default());
            }
        };
        if event == Event::Resume {
            self.clock.freeze();
        }
        self.paused = event == Event::Pause;
        if outcome.is_ok() && !matches!(event, Event::Hint | Event::Pause | Event::Resume) {
            self.revision = next_revision();
            self.tips.clear();
        }
        self.clock.set_running(self.begun && !self.paused && self.game.ending().is_none(), at);
        if outcome.is_ok() {
            self.judge(&event, at);
        }
        self.log.push(Entry { at, event });
        Ok(outcome.unwrap_or_else(|reason| self.refuse(&reason)))
    }

    fn play(&mut self, played: Move) -> Result<Change, String> {
        if self.game.ending().is_some() {
            return Err("The game is over. You can undo, or start a new one.".to_owned());
        }
        let change = self.game.play(played)?;
        self.begun |= !matches!(played, Move::Flag(_));
        self.done.push(Turn { played, reply: None });
        Ok(change)
    }

    fn accept(&mut self, chance: &Chance) -> Result<Change> {
        if let (Chance::Reply(_), Some(turn)) = (chance, self.done.last_mut()) {
            turn.reply = Some(chance.clone());
        }
        self.game.accept(chance)
    }

    fn undo(&mut self) -> Result<Change, String> {
        self.undone.push(self.done.pop().ok_or("There is nothing to undo.")?);
        Ok(self.game.undo())
    }

    fn redo(&mut self, turn: Turn) -> Result<Change> {
        let mut change = self.play(turn.played).map_err(anyhow::Error::msg)?;
        if let Some(reply) = turn.reply {
            change.cells.extend(self.accept(&reply)?.cells);
        }
        Ok(change)
    }

    fn refuse(&mut self, reason: &str) -> Change {
        reason.clone_into(&mut self.message);
        Change::default()
    }
}
