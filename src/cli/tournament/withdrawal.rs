//! Withdraws a program that never gets through a game.
//!
//! A program that forgets to flush its output would otherwise be waited for in each of a thousand
//! games. Once withdrawn, it forfeits its games just as before, only without the wait.

use std::sync::{Mutex, MutexGuard};

use parlor_core::text::printable;
use parlor_tournament::{Answer, Fault, FaultKind, NoAnswer, Player, Question};

use crate::cli::parallel::Progress;
use crate::cli::program::Program;

/// A program that runs out of time in half of its games has a chance of one in a million of doing
/// so in this many in a row.
const STALLS_TO_WITHDRAW: u32 = 20;

/// How one entrant has behaved so far, on all threads.
pub struct Conduct<'a> {
    name: &'a str,
    progress: &'a Progress,
    state: Mutex<State>,
}

enum State {
    /// The program has run out of time in every game so far.
    Unproved { stalls: u32 },
    /// It has got through a game without stalling, and so is never withdrawn.
    Proved,
    /// It forfeits every game, for this fault.
    Withdrawn(Fault),
}

/// A program that plays only while its entrant is not withdrawn.
pub struct Watched<'a> {
    program: Program,
    conduct: &'a Conduct<'a>,
    /// In k in a row, the opponent may forfeit before this program is asked anything.
    was_asked: bool,
}

impl<'a> Conduct<'a> {
    pub fn new(name: &'a str, progress: &'a Progress) -> Self {
        Self { name, progress, state: Mutex::new(State::Unproved { stalls: 0 }) }
    }

    pub fn watch(&'a self, program: Program) -> Watched<'a> {
        Watched { program, conduct: self, was_asked: false }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no thread panics while it holds the state")
    }

    fn note_game(&self, fault: Option<&Fault>) {
        let mut state = self.state();
        let State::Unproved { stalls } = *state else { return };
        let name = printable(self.name);
        *state = match fault {
            Some(fault) if fault.kind == FaultKind::CannotStart => {
                self.progress.warn(format_args!("{name} forfeits its games: it {fault}"));
                State::Withdrawn(fault.clone())
            }
            Some(fault) if fault.kind == FaultKind::Stalled && stalls + 1 < STALLS_TO_WITHDRAW => {
                State::Unproved { stalls: stalls + 1 }
            }
            Some(fault) if fault.kind == FaultKind::Stalled => {
                self.progress.warn(format_args!(
                    "{name} forfeits its games: it ran out of time in each of its first \
                     {STALLS_TO_WITHDRAW}"
                ));
                State::Withdrawn(fault.clone())
            }
            _ => State::Proved,
        };
    }
}

impl Player for Watched<'_> {
    fn answer(&mut self, question: &Question<'_>) -> Result<Answer, NoAnswer> {
        if let State::Withdrawn(fault) = &*self.conduct.state() {
            return Err(fault.clone().into());
        }
        self.was_asked = true;
        self.program.answer(question)
    }

    fn end_game(&mut self, mut fault: Option<&mut Fault>) {
        if std::mem::take(&mut self.was_asked) {
            self.program.end_game(fault.as_deref_mut());
            self.conduct.note_game(fault.as_deref());
        }
    }
}
