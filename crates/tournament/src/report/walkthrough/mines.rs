//! A game of Mines, with the coach's review of each click.

use parlor_core::{Budget, Grid};
use parlor_mines::Visible;
use parlor_mines::coach::{JudgedMove, Review, Step, Verdict};

use super::{Drawing, Frame, Symbol};
use crate::game::PlayedGame;
use crate::mines::Boards;

/// The most cells of a board that the report draws. A larger board would slow the page down, and a
/// reader could not find the marked cell on it.
const MOST_CELLS: usize = 2500;
/// The most [`Budget`] work that the coach may spend on reviewing one game.
const WORK_PER_REVIEW: u64 = 200_000_000;

/// Draws a game that was lost or forfeited. Returns `None` if its board is too large.
pub(super) fn draw(boards: &Boards, game: &PlayedGame) -> Option<Drawing> {
    let size = boards.level().size();
    if size.area() > MOST_CELLS {
        return None;
    }
    let mut symbols = Grid::filled(size, None);
    let mut frames = Vec::new();
    let mut bout = boards.arena().begin(game.number);
    for &click in &game.moves {
        frames.push(Frame::of_move(click, format!("The bot opens ({click}).")));
        let opened_before = bout.turn().opened().len();
        bout.uncover(&[click], &mut Budget::new()).ok()?;
        let turn = bout.turn();
        for &cell in &turn.opened()[opened_before..] {
            if let Some(Visible::Number(count)) = turn.position().cell(cell) {
                symbols[cell] = Some(Symbol(char::from(b'0' + count.get()), frames.len()));
            }
        }
    }
    if let Some(forfeit) = &game.forfeit {
        frames.push(Frame::of_forfeit(forfeit));
        return Some(Drawing { symbols, frames });
    }

    let replay = bout.replay("")?;
    if let Ok(review) = Review::of(&replay, &mut Budget::new().with_work(WORK_PER_REVIEW)) {
        frames = review.moves().iter().map(reviewed_frame).collect();
    }
    for mine in replay.layout().mines() {
        symbols[mine] = Some(Symbol('*', frames.len()));
    }
    frames.push(Frame::of_end("The click hit a mine. This is where the mines were."));
    Some(Drawing { symbols, frames })
}

/// A click, in the words of the coach.
fn reviewed_frame(judged: &JudgedMove) -> Frame {
    let cell = judged.riskiest();
    let answer = judged.answer().map(|answer| answer.text()).unwrap_or_default();
    let mut clues = Vec::new();
    let text = match (judged.verdict(), judged.proof()) {
        (Verdict::First, _) => format!("The first click is at ({cell})."),
        (Verdict::Safe, _) => format!("({cell}) is safe."),
        (Verdict::Blunder, _) => {
            let steps = judged.answer().map_or(&[][..], |answer| answer.steps());
            clues.extend(steps.iter().flat_map(Step::clues));
            format!("Blunder. {answer}")
        }
        (Verdict::NeedlessGuess, Some(proof)) if judged.is_mistake() => {
            clues.extend(proof.focus());
            format!("Needless guess. {answer} {}", proof.text())
        }
        (Verdict::NeedlessGuess, _) if judged.is_mistake() => format!("Needless guess. {answer}"),
        (Verdict::NeedlessGuess, _) => format!("An early guess, which cost nothing. {answer}"),
        _ if judged.is_mistake() => format!("Poor guess. {answer}"),
        _ => format!("No cell is safe. {answer}"),
    };
    let is_mistake = judged.is_mistake();
    let better = judged.better().map(|better| better.cell()).filter(|_| is_mistake);
    Frame { better, clues, is_mistake, ..Frame::of_move(cell, text) }
}
