//! Withdraws an entrant that cannot get through a game.
//!
//! A program that forgets to flush its output would otherwise be waited for in each of a thousand
//! games, and one that does not compile would be started a thousand times. Once withdrawn, an entrant
//! forfeits its games just as before, only without being asked.
//!
//! The verdict comes from the first games of the entrant's first heat, and its other heats wait for
//! that verdict. If any games that happened to end first could decide, the table would depend on
//! the threads.

use std::sync::OnceLock;

use crate::player::{Answer, Fault, FaultKind, NoAnswer, Player, Question};
use crate::tournament::Contest;

/// An entrant is withdrawn after failing to start this often. Starting has nothing to do with the
/// position, so a second try is enough.
const FAILED_STARTS_TO_WITHDRAW: u32 = 2;
/// An entrant of Mines is withdrawn if this many of its first games are all hopeless. For a bot that
/// stalls on only half of all boards, the chance of that is one in a million.
const HOPELESS_GAMES_IN_MINES: u32 = 20;
/// The same limit for k in a row is half of a heat. If the opponent forfeits whenever it is to move,
/// the entrant is asked in no more games than that.
const HOPELESS_GAMES_IN_A_ROW: u32 = 10;

/// The fault for which an entrant is withdrawn, or `None` if it plays on.
pub type Verdict = OnceLock<Option<Fault>>;

/// A player that plays only while its entrant is not withdrawn.
pub struct Watched<'a> {
    player: Box<dyn Player + 'a>,
    verdict: &'a Verdict,
    is_mines: bool,
    questions_in_game: u32,
    hopeless_games: u32,
    failed_starts: u32,
}

impl<'a> Watched<'a> {
    /// Unless this is the entrant's first heat, this waits for the verdict.
    pub fn new(
        player: Box<dyn Player + 'a>,
        verdict: &'a Verdict,
        is_first_heat: bool,
        contest: &Contest,
    ) -> Self {
        if !is_first_heat {
            verdict.wait();
        }
        let is_mines = contest.is_mines();
        Self {
            player,
            verdict,
            is_mines,
            questions_in_game: 0,
            hopeless_games: 0,
            failed_starts: 0,
        }
    }

    /// Whether a game that ended with `fault` suggests that every other game would end so too.
    fn is_hopeless(&self, fault: &Fault) -> bool {
        // In k in a row, a later stall may be the doing of this one opponent.
        self.questions_in_game == 1 || (self.is_mines && fault.kind == FaultKind::Stalled)
    }

    fn weigh_game(&mut self, fault: Option<&Fault>) {
        let Some(fault) = fault.filter(|fault| self.is_hopeless(fault)) else {
            self.verdict.get_or_init(|| None);
            return;
        };
        self.hopeless_games += 1;
        self.failed_starts += u32::from(fault.kind == FaultKind::CannotStart);
        let most = if self.is_mines { HOPELESS_GAMES_IN_MINES } else { HOPELESS_GAMES_IN_A_ROW };
        if self.hopeless_games == most || self.failed_starts == FAILED_STARTS_TO_WITHDRAW {
            self.verdict.get_or_init(|| Some(Fault { is_withdrawn: true, ..fault.clone() }));
        }
    }
}

impl Player for Watched<'_> {
    fn answer(&mut self, question: &Question<'_>) -> Result<Answer, NoAnswer> {
        if let Some(Some(fault)) = self.verdict.get() {
            return Err(fault.clone().into());
        }
        self.questions_in_game += 1;
        self.player.answer(question)
    }

    fn end_game(&mut self, mut fault: Option<&mut Fault>) {
        // In k in a row, the opponent may forfeit before this player is asked anything.
        if self.questions_in_game > 0 {
            self.player.end_game(fault.as_deref_mut());
            self.weigh_game(fault.as_deref());
        }
        self.questions_in_game = 0;
    }
}

impl Drop for Watched<'_> {
    /// However the first heat ends, the other heats must not be left waiting.
    fn drop(&mut self) {
        self.verdict.get_or_init(|| None);
    }
}
