//! The boards of a tournament in Mines, and its referee.

use std::fmt;

use parlor_core::{Budget, Pos};
use parlor_mines::{Arena, ArenaError, Bout, BoutError, Level, Rules, Status, StrategyError};

use crate::game::{Forfeit, Outcome, PlayedGame, Seat};
use crate::player::{Fault, FaultKind, NoAnswer, Player, Question};

/// The numbered boards of one seed. They are those of `parlor mines bot`.
#[derive(Clone, Copy, Debug)]
pub struct Boards {
    arena: Arena,
    level: Level,
    rules: Rules,
    seed: u64,
    needs_no_guess: bool,
}

impl Boards {
    /// # Errors
    /// The mines leave no room for the first click that the rules promise.
    pub fn new(
        level: Level,
        rules: Rules,
        needs_no_guess: bool,
        seed: u64,
    ) -> Result<Self, StrategyError> {
        let arena = Arena::new(level, rules, seed)?;
        if needs_no_guess {
            // Such a board always starts on a zero.
            let rules = Rules::Modern;
            return Ok(Self { arena: arena.no_guess()?, level, rules, seed, needs_no_guess });
        }
        Ok(Self { arena, level, rules, seed, needs_no_guess })
    }

    pub fn arena(&self) -> Arena {
        self.arena
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Board `number` after `clicks`, which must be the first moves of a game that was played on it.
    ///
    /// # Errors
    /// The budget ran out before the board was found again.
    pub fn replay(
        &self,
        number: u64,
        clicks: &[Pos],
        budget: &mut Budget,
    ) -> Result<Bout, BoutError> {
        let mut bout = self.arena.begin(number);
        if !clicks.is_empty() {
            bout.uncover(clicks, budget)?;
        }
        Ok(bout)
    }

    /// Lets `player` play board `number`. Returns `None` if the player was interrupted.
    /// `new_budget` gives the budget for finding a board that needs no guess.
    pub(crate) fn play(
        &self,
        number: u64,
        mut seat: Seat,
        player: &mut dyn Player,
        new_budget: impl Fn() -> Budget,
    ) -> Result<Option<PlayedGame>, BoutError> {
        let mut bout = self.arena.begin(number);
        let mut forfeit = None;
        while bout.status() == Status::Playing && forfeit.is_none() {
            let question = Question::Mines { turn: bout.turn(), rules: self.rules };
            let cells = match seat.ask(player, &question) {
                Ok(cells) => cells,
                Err(NoAnswer::Interrupted) => return Ok(None),
                Err(NoAnswer::Fault(fault)) => {
                    forfeit = Some(Forfeit { seat: 0, fault });
                    break;
                }
            };
            // The first click decides the board, so it is played alone.
            let is_first = bout.turn().opened().is_empty();
            let cells = if is_first { &cells[..cells.len().min(1)] } else { &cells[..] };
            let clicks_before = bout.clicks().len();
            if let Err(error) = bout.uncover(cells, &mut new_budget()) {
                let Some(fault) = wrong_answer(error.cause(), cells) else { return Err(error) };
                // The answer's first cells may have been uncovered. Those clicks are taken back, so
                // that the record ends at the position in which the player was asked.
                let clicks: Vec<Pos> = bout.clicks().take(clicks_before).collect();
                bout = self.replay(number, &clicks, &mut new_budget())?;
                forfeit = Some(Forfeit { seat: 0, fault });
            }
        }
        if bout.status() == Status::Won {
            seat.outcome = Outcome::Win;
        }
        Ok(Some(PlayedGame { number, seats: vec![seat], moves: bout.clicks().collect(), forfeit }))
    }
}

/// The player's fault in answering with `cells`, or `None` if `error` is not the player's fault.
fn wrong_answer(error: &ArenaError, cells: &[Pos]) -> Option<Fault> {
    let cause = match (error, cells) {
        (ArenaError::OffBoard(cell), _) => format!("chose ({cell}), which is off the board"),
        (ArenaError::NoProgress, []) => "chose no cell".to_owned(),
        (ArenaError::NoProgress, [cell]) => format!("chose ({cell}), which is uncovered already"),
        (ArenaError::NoProgress, _) => {
            format!("chose {} cells, all uncovered already", cells.len())
        }
        _ => return None,
    };
    Some(Fault::new(FaultKind::WrongAnswer, cause))
}

impl fmt::Display for Boards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.needs_no_guess {
            write!(f, "{}, no-guess", self.level)
        } else {
            write!(f, "{}, {} rules", self.level, self.rules)
        }
    }
}
