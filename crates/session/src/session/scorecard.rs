//! How a game counts: its result, and whether the player had help.

use crate::mines::Pace;
use crate::{Assist, Ending, Event, Millis, Setup};

/// How a game stood at its first ending. Nothing changes the result afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub ending: Ending,
    pub given_up: bool,
    /// The first help that the player had.
    pub assist: Option<Assist>,
    /// Whether the player tried to place a flag, even in vain.
    pub has_flags: bool,
    /// The time on the game's clock.
    pub elapsed: Millis,
    /// How many of the player's moves were accepted and not undone.
    pub moves: usize,
    /// The 3BV and the clicks, in a game of Mines.
    pub pace: Option<Pace>,
    /// When the game ended.
    pub at: Millis,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Scorecard {
    pub result: Option<GameResult>,
    /// The first help that the player had before the result.
    pub assist: Option<Assist>,
    /// Whether the player has done anything worth keeping.
    pub touched: bool,
    pub given_up: bool,
    /// How many turns have been undone since the result, and not redone.
    turns_behind_result: usize,
    /// Whether a new move has followed such an undo, so that no redo leads back to the result.
    has_branched_from_result: bool,
    /// Whether the player has tried to place a flag, even in vain.
    pub has_flags: bool,
}

impl Scorecard {
    /// A game is assisted from its start if the player may know the board.
    pub fn new(setup: &Setup) -> Self {
        let assist = if setup.options.is_practice() {
            Some(Assist::KnownLayout)
        } else if setup.seed.chosen {
            Some(Assist::ChosenSeed)
        } else {
            None
        };
        Self { assist, ..Self::default() }
    }

    /// Counts an event that was accepted.
    pub fn count(&mut self, event: &Event) {
        match event {
            Event::Play(_) if self.is_result_undone() => self.has_branched_from_result = true,
            Event::Play(_) | Event::Start => self.touched = true,
            Event::GiveUp => self.given_up = true,
            Event::Hint => self.count_assist(Assist::Hint),
            Event::Undo if self.result.is_some() => self.turns_behind_result += 1,
            Event::Undo => self.count_assist(Assist::Undo),
            Event::Redo => self.turns_behind_result = self.turns_behind_result.saturating_sub(1),
            Event::Assist(assist) => self.count_assist(*assist),
            _ => {}
        }
    }

    pub fn is_result_undone(&self) -> bool {
        self.turns_behind_result > 0 || self.has_branched_from_result
    }

    fn count_assist(&mut self, assist: Assist) {
        // A game in which the player has looked at something secret is kept even without a move,
        // so that the help is not forgotten.
        if matches!(
            assist,
            Assist::Hint | Assist::Save | Assist::Link | Assist::Odds | Assist::Values
        ) {
            self.touched = true;
        }
        if self.assist.is_none() && self.result.is_none() {
            self.assist = Some(assist);
        }
    }

    /// Makes an ending the game's result.
    pub fn end(
        &mut self,
        ending: Ending,
        elapsed: Millis,
        moves: usize,
        pace: Option<Pace>,
        at: Millis,
    ) {
        self.result = Some(GameResult {
            ending,
            given_up: self.given_up,
            assist: self.assist,
            has_flags: self.has_flags,
            elapsed,
            moves,
            pace,
            at,
        });
    }
}
