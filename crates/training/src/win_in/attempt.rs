//! One try at a win-in-N puzzle.

use parlor_core::Pos;
use parlor_session::{Options, Seed, Setup, line};
use serde::{Deserialize, Serialize};

use super::puzzle::WinIn;

/// Who made a move of a win-in-N puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mover {
    /// The move set the puzzle up. Even if it is on the player's side, the player did not make it.
    Setup,
    Player,
    /// The move is the computer's reply to a right move of the player's.
    Opponent,
}

/// A move of a win-in-N puzzle, and who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WinInMove {
    #[cfg_attr(feature = "typescript", ts(type = "Pos"))]
    pub cell: Pos,
    pub mover: Mover,
}

/// One try at a win-in-N puzzle. The first move that leaves the solution ends the try.
///
/// Each action returns the *verdict*, which is whether the puzzle was solved, if that action is
/// what decides the verdict. Actions after the verdict do nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct WinInAttempt {
    puzzle: WinIn,
    /// The player's right moves, each followed by the reply unless the move won.
    played: Vec<Pos>,
    wrong_move: Option<Pos>,
    verdict: Option<bool>,
}

impl WinInAttempt {
    pub fn new(puzzle: WinIn) -> Self {
        Self { puzzle, played: Vec::new(), wrong_move: None, verdict: None }
    }

    /// Plays on `cell`. A right move is answered at once, and a cell that is not free is ignored.
    pub fn play(&mut self, cell: Pos) -> Option<bool> {
        if self.is_over() {
            return None;
        }
        let after_move = self.round_after(&self.played).position().after(cell)?;
        // The last move may be any that completes a line, and not only the solution's.
        if after_move.winner().is_some() {
            self.played.push(cell);
            self.verdict = Some(true);
        } else if let [right_move, reply, ..] = *self.rest_of_solution()
            && cell == right_move
        {
            self.played.extend([right_move, reply]);
        } else {
            self.wrong_move = Some(cell);
            self.verdict = Some(false);
        }
        self.verdict
    }

    /// Asks for the answer, which counts as a miss.
    pub fn give_up(&mut self) -> Option<bool> {
        if self.is_over() {
            return None;
        }
        self.verdict = Some(false);
        self.verdict
    }

    pub fn puzzle(&self) -> &WinIn {
        &self.puzzle
    }

    /// Whether the puzzle was solved, or `None` while the attempt is open.
    pub fn verdict(&self) -> Option<bool> {
        self.verdict
    }

    pub fn is_over(&self) -> bool {
        self.verdict.is_some()
    }

    /// The move that lost the attempt, if a move did.
    pub fn wrong_move(&self) -> Option<Pos> {
        self.wrong_move
    }

    /// The computer's latest reply, or `None` before the player's first right move.
    pub fn latest_reply(&self) -> Option<Pos> {
        self.played.iter().copied().skip(1).step_by(2).next_back()
    }

    /// How many right moves the player has yet to make.
    pub fn moves_left(&self) -> usize {
        self.rest_of_solution().len().div_ceil(2)
    }

    /// The solution from the player's next right move on. It is empty once the puzzle is solved.
    pub fn rest_of_solution(&self) -> &[Pos] {
        &self.puzzle.solution()[self.played.len()..]
    }

    /// The moves of both sides that set the puzzle up. A review of [`Self::review_setup`] should
    /// skip these moves, so that the player is never blamed for them.
    pub fn setup_moves(&self) -> &[Pos] {
        &self.puzzle.round().opening
    }

    /// Every move from the empty board on, with who made it. A wrong move comes last.
    pub fn moves(&self) -> Vec<WinInMove> {
        let mut moves = Vec::new();
        for &cell in self.setup_moves() {
            moves.push(WinInMove { cell, mover: Mover::Setup });
        }
        let movers = [Mover::Player, Mover::Opponent].into_iter().cycle();
        for (cell, mover) in self.moves_after_setup().into_iter().zip(movers) {
            moves.push(WinInMove { cell, mover });
        }
        moves
    }

    /// The round whose opening is the board to show. A wrong move is left off the board, because
    /// the rest of the solution starts from the position before that move.
    pub fn board_setup(&self) -> Setup {
        self.setup_after(&self.played)
    }

    /// The round to review. Its opening is all of [`Self::moves`], a wrong move included.
    pub fn review_setup(&self) -> Setup {
        self.setup_after(&self.moves_after_setup())
    }

    /// The moves that the player has made, a wrong move included.
    pub(super) fn own_moves(&self) -> Vec<Pos> {
        self.moves_after_setup().into_iter().step_by(2).collect()
    }

    fn moves_after_setup(&self) -> Vec<Pos> {
        self.played.iter().copied().chain(self.wrong_move).collect()
    }

    /// The puzzle's round, with `moves` added to its opening.
    fn round_after(&self, moves: &[Pos]) -> line::Options {
        let mut round = self.puzzle.round().clone();
        round.opening.extend(moves);
        round
    }

    fn setup_after(&self, moves: &[Pos]) -> Setup {
        // The seed depends on the puzzle alone, so that Mashup's cards keep their faces between
        // moves.
        let seed = Seed::new(None, self.setup_moves().len() as u64);
        Setup { options: Options::line(self.puzzle.kind(), self.round_after(moves)), seed }
    }
}
