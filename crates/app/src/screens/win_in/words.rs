//! The task and the solution of a puzzle, in words. The board has its rows and columns numbered, so
//! cells are written out.

use parlor_core::Pos;
use parlor_session::Kind;
use parlor_text::{Message, message};
use parlor_training::WinInAttempt;

/// What the player is to do next, in an attempt that is not over.
pub fn task(attempt: &WinInAttempt) -> Message {
    let puzzle = attempt.puzzle();
    let goal =
        message!("win-in-goal", line = puzzle.round().in_a_row, moves = attempt.moves_left());
    match attempt.latest_reply() {
        Some(reply) => message!("win-in-reply", reply = reply.to_string(), goal = goal),
        None if puzzle.kind() == Kind::Mashup => message!("win-in-start-mashup", goal = goal),
        None => message!("win-in-start-tictactoe", goal = goal),
    }
}

pub fn verdict(is_solved: bool, rating_change: i32) -> Message {
    let change = format!("{rating_change:+}");
    if is_solved {
        message!("win-in-solved", change = change)
    } else {
        message!("win-in-missed", change = change)
    }
}

/// What was wrong with the player's move if there was one, and how the solution goes on.
pub fn correction(attempt: &WinInAttempt) -> Vec<Message> {
    let mut sentences = Vec::new();
    if let Some(cell) = attempt.wrong_move() {
        let moves = attempt.moves_left();
        sentences.push(message!("win-in-wrong-move", cell = cell.to_string(), moves = moves));
    }
    if let Some(line) = line_of_play(attempt.rest_of_solution()) {
        sentences.push(message!("win-in-solution", line = line));
    }
    sentences
}

/// The player's moves with the replies between them, or `None` if there are no moves.
fn line_of_play(moves: &[Pos]) -> Option<Message> {
    Some(match moves {
        [] => return None,
        [last] => Message::of(last.to_string()),
        [cell, reply, rest @ ..] => message!(
            "win-in-line",
            cell = cell.to_string(),
            reply = reply.to_string(),
            rest = line_of_play(rest)?,
        ),
    })
}
