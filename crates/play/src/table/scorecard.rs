//! How a game counts: its result, and whether the player had help.

use std::fmt;

use crate::games::Setup;
use crate::log::{Assist, Event};
use crate::{Ending, Millis};

#[derive(Default)]
pub struct Scorecard {
    pub result: Option<GameResult>,
    /// The first help that the player had before the result.
    pub assist: Option<Assist>,
    /// Whether the player has done anything worth keeping.
    pub touched: bool,
    pub given_up: bool,
    /// Whether a flag has been asked for, even in vain.
    pub has_flags: bool,
}

/// How a game stood at its first ending, which nothing changes afterwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameResult {
    pub ending: Ending,
    pub given_up: bool,
    pub assist: Option<Assist>,
    pub has_flags: bool,
    pub elapsed: Millis,
    pub moves: usize,
    /// When the game ended.
    pub at: Millis,
}

impl GameResult {
    /// The words that end a shared result if the game was assisted, such as `, with help`.
    pub fn reservation(self) -> &'static str {
        match self.assist {
            None => "",
            Some(Assist::SecondAttempt) => ", on a second try",
            Some(_) => ", with help",
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let how = if self.ending == Ending::Won { "won in" } else { "lost after" };
        write!(f, "{how} {:.3} s{}", self.elapsed as f64 / 1000.0, self.reservation())
    }
}

impl Scorecard {
    pub fn new(setup: &Setup) -> Self {
        let known = setup.options.is_practice().then_some(Assist::KnownLayout);
        let assist = known.or(setup.seed.chosen.then_some(Assist::ChosenSeed));
        Self { assist, ..Self::default() }
    }

    /// Takes in an event that was not refused.
    pub fn count(&mut self, event: &Event) {
        self.given_up |= *event == Event::GiveUp;
        let assist = match event {
            Event::Hint => Some(Assist::Hint),
            Event::Undo => Some(Assist::Undo),
            Event::Assist(assist) => Some(*assist),
            _ => None,
        };
        let has_looked = matches!(
            assist,
            Some(Assist::Hint | Assist::Save | Assist::Link | Assist::Odds | Assist::Values)
        );
        self.touched |= has_looked || matches!(event, Event::Play(_) | Event::Start);
        self.assist = self.assist.or(assist.filter(|_| self.result.is_none()));
    }

    /// Takes in an ending. Only the first is the result.
    pub fn end(&mut self, ending: Ending, elapsed: Millis, moves: usize, at: Millis) {
        let Self { given_up, assist, has_flags, .. } = *self;
        self.result.get_or_insert(GameResult {
            ending,
            given_up,
            assist,
            has_flags,
            elapsed,
            moves,
            at,
        });
    }
}
