//! Finds one player's bad moves in a game of k in a row.
//!
//! The solver says which moves threw away a win or a draw, but on a large board it can prove little.
//! So each move is also checked for what happens in the next few turns, which needs no proof of
//! the whole game, and which tells the bot's author more.

use parlor_core::{Budget, Exhausted, Pos};
use parlor_review::round::{Judgement, Mistake, Verdict};
use parlor_tictactoe::{Position, Solver};

use super::direction::Direction;
use super::kinds::{Cause, Slip, Thrown, Weakness};
use crate::game::Outcome;
use crate::in_a_row::Openings;
use crate::results::SeatedGame;

/// The work that the positions of one game share, which is about a tenth of a second.
const WORK_PER_GAME: u64 = 20_000_000;
/// The work and the turns for looking ahead from a move that the solver could not judge.
const WORK_PER_MOVE: u64 = 1_000_000;
const MOST_TURNS_AHEAD: usize = 4;

pub fn judge(
    openings: &Openings,
    played: &SeatedGame,
    budget: &mut Budget,
) -> Result<(Cause, Vec<Slip>), Exhausted> {
    let SeatedGame { game, seat } = played;
    let positions = openings.positions(&game.moves);
    let first_step = openings.opening_of(game.number).len();
    let judgement = Judgement::of_positions(&positions, first_step, WORK_PER_GAME, budget)?;

    let mut verdicts = Vec::new();
    let mut slips = Vec::new();
    for (step, [before, after]) in positions.array_windows().enumerate() {
        let is_own = before.to_move().index() == *seat;
        let Some(verdict) = judgement.verdict(step).filter(|_| is_own) else { continue };
        verdicts.push(verdict);
        let own_move = Move { before, after, cell: game.moves[step], verdict };
        slips.extend(own_move.slip(step, budget)?);
    }
    Ok((cause_of(game.seats[*seat].outcome, &verdicts), slips))
}

/// The cause of a draw or a loss, from the verdicts on the player's own moves. A player may throw
/// away a result and be given it back, so it is the last such move that counts.
fn cause_of(outcome: Outcome, verdicts: &[Verdict]) -> Cause {
    let decides = |mistake: &Mistake| match outcome {
        Outcome::Loss => mistake.loses,
        _ => mistake.had_win,
    };
    match verdicts.iter().rev().filter_map(mistake_in).find(decides) {
        Some(mistake) if mistake.had_win => Cause::ThrewAwayWin,
        Some(_) => Cause::ThrewAwayDraw,
        None if verdicts.contains(&Verdict::Unproved) => Cause::Unproved,
        None if outcome == Outcome::Loss => Cause::LostOpening,
        None => Cause::EvenDraw,
    }
}

fn mistake_in(verdict: &Verdict) -> Option<Mistake> {
    match verdict {
        Verdict::Mistake(mistake) => Some(*mistake),
        _ => None,
    }
}

struct Move<'a> {
    before: &'a Position,
    after: &'a Position,
    cell: Pos,
    verdict: Verdict,
}

impl Move<'_> {
    fn slip(&self, step: usize, budget: &mut Budget) -> Result<Option<Slip>, Exhausted> {
        let Some((weakness, better)) = self.simplest_weakness(budget)? else { return Ok(None) };
        let (thrown, cost) = match mistake_in(&self.verdict) {
            Some(Mistake { had_win: true, loses: true, .. }) => (Some(Thrown::Win), 1.0),
            Some(Mistake { had_win: true, .. }) => (Some(Thrown::Win), 0.5),
            Some(_) => (Some(Thrown::Draw), 0.5),
            None => (None, 0.0),
        };
        let mover = self.before.to_move();
        let direction = match weakness {
            Weakness::MissedLine => Direction::of_line_through(self.before, better, mover),
            Weakness::MissedBlock => Direction::of_line_through(self.before, better, mover.other()),
            _ => None,
        };
        Ok(Some(Slip { step, weakness, better: Some(better), thrown, direction, cost }))
    }

    /// The simplest thing that is wrong with the move, and a move that does not have that fault.
    fn simplest_weakness(&self, budget: &mut Budget) -> Result<Option<(Weakness, Pos)>, Exhausted> {
        if let Some(better) = self.missed_win(1, budget)? {
            return Ok(Some((Weakness::MissedLine, better)));
        }
        if let Some(better) = self.missed_defence(1, budget)? {
            return Ok(Some((Weakness::MissedBlock, better)));
        }
        // A slower win is no fault, and neither is a quicker loss of a game that cannot be saved.
        if !matches!(self.verdict, Verdict::Mistake(_) | Verdict::Unproved) {
            return Ok(None);
        }
        if let Some(better) = self.missed_win(2, budget)? {
            return Ok(Some((Weakness::MissedFork, better)));
        }
        if let Some(better) = self.missed_defence(2, budget)? {
            return Ok(Some((Weakness::AllowedFork, better)));
        }
        match mistake_in(&self.verdict) {
            Some(Mistake { had_win: true, better, .. }) => {
                Ok(Some((Weakness::MissedDeepWin, better)))
            }
            Some(Mistake { better, .. }) => Ok(Some((Weakness::AllowedDeepWin, better))),
            None => {
                Ok(budget.attempt(WORK_PER_MOVE, |budget| self.deep_weakness(budget))?.flatten())
            }
        }
    }

    /// Looks a little further ahead, for a move that the solver could not judge.
    fn deep_weakness(&self, budget: &mut Budget) -> Result<Option<(Weakness, Pos)>, Exhausted> {
        for turns in 3..=MOST_TURNS_AHEAD {
            if let Some(better) = self.missed_win(turns, budget)? {
                return Ok(Some((Weakness::MissedDeepWin, better)));
            }
            if let Some(better) = self.missed_defence(turns, budget)? {
                return Ok(Some((Weakness::AllowedDeepWin, better)));
            }
        }
        Ok(None)
    }

    /// A move that would have won within this many `turns`, if the move that was made does not.
    fn missed_win(&self, turns: usize, budget: &mut Budget) -> Result<Option<Pos>, Exhausted> {
        let wins = Solver::new(self.before).wins_within(turns, budget)?;
        Ok(wins.first().copied().filter(|_| !wins.contains(&self.cell)))
    }

    /// A move that would have kept the opponent from winning within this many `turns`, if the move
    /// that was made does not.
    fn missed_defence(&self, turns: usize, budget: &mut Budget) -> Result<Option<Pos>, Exhausted> {
        if !can_win(self.after, turns, budget)? {
            return Ok(None);
        }
        // Some defences only put a loss off, so the solver's own move is tried first.
        let proved_best = mistake_in(&self.verdict).map(|mistake| mistake.better);
        for cell in proved_best.into_iter().chain(self.before.moves()) {
            if let Some(after) = self.before.after(cell)
                && !can_win(&after, turns, budget)?
            {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }
}

/// Whether the side to move can force a line within this many `turns` of its own.
fn can_win(position: &Position, turns: usize, budget: &mut Budget) -> Result<bool, Exhausted> {
    Ok(!Solver::new(position).wins_within(turns, budget)?.is_empty())
}
