//! The openings of a tournament in k in a row, and its referee.

use std::fmt;

use parlor_core::{Pos, Rng};
use parlor_tictactoe::Position;

use crate::game::{Forfeit, Outcome, PlayedGame, Seat};
use crate::player::{Fault, FaultKind, NoAnswer, Player, Question};

/// The random openings of one seed. Every pair plays the same ones: games 0 and 1 share the first
/// opening, games 2 and 3 the second, and so on.
#[derive(Clone, Debug)]
pub struct Openings {
    empty: Position,
    length: usize,
    seed: u64,
}

#[derive(Debug, thiserror::Error)]
#[error("an opening must leave a cell free, so on this board it has at most {most} moves")]
pub struct OpeningTooLong {
    most: usize,
}

impl Openings {
    /// Openings of `length` moves on the `empty` board, or of the usual length for that board.
    pub fn new(empty: Position, length: Option<usize>, seed: u64) -> Result<Self, OpeningTooLong> {
        let most = empty.size().area() - 1;
        // On 3x3, two random moves would decide most games before the bots had played.
        let usual_length = if empty.size().area() <= 9 { 1 } else { 2 };
        let length = length.unwrap_or(usual_length.min(most));
        if length > most {
            return Err(OpeningTooLong { most });
        }
        Ok(Self { empty, length, seed })
    }

    pub fn empty_board(&self) -> &Position {
        &self.empty
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The moves that are on the board when game `number` begins. No opening completes a line, so
    /// one stops short if every move would.
    pub fn opening_of(&self, number: u64) -> Vec<Pos> {
        let mut rng = Rng::stream(self.seed, number / 2);
        let mut position = self.empty.clone();
        let mut moves = Vec::new();
        while moves.len() < self.length {
            let mut cells: Vec<Pos> = position.moves().collect();
            rng.shuffle(&mut cells);
            let mut choices = cells.iter().filter_map(|&cell| Some((cell, position.after(cell)?)));
            let Some((cell, next)) = choices.find(|(_, next)| next.winner().is_none()) else {
                break;
            };
            moves.push(cell);
            position = next;
        }
        moves
    }

    /// The position before each of `moves`, and then the position after the last.
    pub fn positions(&self, moves: &[Pos]) -> Vec<Position> {
        let mut moves = moves.iter();
        let next = |position: &Position| position.after(*moves.next()?);
        std::iter::successors(Some(self.empty.clone()), next).collect()
    }

    /// Lets X and O play game `number`. Returns `None` if a player was interrupted.
    pub(crate) fn play(
        &self,
        number: u64,
        mut seats: [Seat; 2],
        players: [&mut dyn Player; 2],
    ) -> Option<PlayedGame> {
        let mut moves = self.opening_of(number);
        let mut position = self.positions(&moves).pop().expect("the empty board is always there");
        let mut forfeit = None;
        while position.moves().next().is_some() && forfeit.is_none() {
            let seat = position.to_move().index();
            let question = Question::InARow { game: number, position: &position };
            let answer = seats[seat].ask(players[seat], &question);
            match answer.and_then(|cells| Ok(legal_move(&position, &cells)?)) {
                Ok((cell, next)) => {
                    moves.push(cell);
                    position = next;
                }
                Err(NoAnswer::Interrupted) => return None,
                Err(NoAnswer::Fault(fault)) => {
                    forfeit = Some(Forfeit { seat, fault });
                }
            }
        }

        if forfeit.is_some() || position.winner().is_some() {
            // Either way, the side that is to move has lost.
            seats[position.to_move().other().index()].outcome = Outcome::Win;
        } else {
            seats = seats.map(|seat| Seat { outcome: Outcome::Draw, ..seat });
        }
        Some(PlayedGame { number, seats: seats.into(), moves, forfeit })
    }
}

/// The move that an answer names, and the position after it.
fn legal_move(position: &Position, cells: &[Pos]) -> Result<(Pos, Position), Fault> {
    let wrong = |cause: String| Fault::new(FaultKind::WrongAnswer, cause);
    let &[cell] = cells else {
        return Err(wrong(format!("chose {} cells, where one is expected", cells.len())));
    };
    match position.after(cell) {
        Some(next) => Ok((cell, next)),
        None if position.size().contains(cell) => {
            Err(wrong(format!("chose ({cell}), which is taken")))
        }
        None => Err(wrong(format!("chose ({cell}), which is off the board"))),
    }
}

impl fmt::Display for Openings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in a row on {}", self.empty.in_a_row(), self.empty.size())?;
        match self.length {
            0 => write!(f, ", from the empty board"),
            1 => write!(f, ", after 1 random move"),
            length => write!(f, ", after {length} random moves"),
        }
    }
}
