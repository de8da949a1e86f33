//! Judges the click that lost a game of Mines, as the coach's review does.

use parlor_core::Budget;
use parlor_mines::coach::{JudgedMove, Review, Step, Technique, Verdict};
use parlor_mines::{Game, Grade, Rules};

use super::kinds::{Cause, Reasoning, Slip, Weakness};
use crate::game::PlayedGame;
use crate::mines::Boards;

/// The most [`Budget`] work that the coach may spend on judging one game's last click. Only a huge
/// board comes near this limit.
const WORK_PER_GAME: u64 = 100_000_000;

/// Returns `None` if the budget was too small.
pub fn judge(
    boards: &Boards,
    lost: &PlayedGame,
    budget: &mut Budget,
) -> Option<(Cause, Vec<Slip>)> {
    let replay = boards.replay(lost.number, &lost.moves, budget).ok()?.replay("")?;
    let (last, earlier) = replay.actions().split_last()?;
    let mut game = Game::from_board(replay.start().clone(), Rules::Classic);
    for action in earlier {
        game.click(action.click());
    }
    let review =
        budget.capped(WORK_PER_GAME, |budget| Review::of_game(game, &[*last], budget)).ok()?;
    let fatal = review.moves().first()?;

    let Some((cause, weakness)) = mistake_in(fatal) else {
        return Some((Cause::BadLuck, Vec::new()));
    };
    let slip = Slip {
        step: earlier.len(),
        weakness,
        better: fatal.better().map(|better| better.cell()),
        thrown: None,
        direction: None,
        cost: fatal.cost_estimate().unwrap_or_default(),
    };
    Some((cause, vec![slip]))
}

/// `None` if the move was no mistake.
fn mistake_in(fatal: &JudgedMove) -> Option<(Cause, Weakness)> {
    match fatal.verdict() {
        Verdict::Blunder => {
            let steps = fatal.answer().map_or(&[][..], |answer| answer.steps());
            let weakness = match steps.iter().map(Step::technique).max() {
                Some(Technique::AllMines) => Weakness::PlainMine,
                hardest => Weakness::Blunder(reasoning_of(hardest)),
            };
            Some((Cause::Blunder, weakness))
        }
        _ if !fatal.is_mistake() => None,
        Verdict::NeedlessGuess => {
            let technique = fatal.proof().map(|proof| proof.technique());
            Some((Cause::NeedlessGuess, Weakness::NeedlessGuess(reasoning_of(technique))))
        }
        _ => Some((Cause::PoorGuess, Weakness::PoorGuess)),
    }
}

/// Without a technique, the proof was too long for the coach to write out.
fn reasoning_of(technique: Option<Technique>) -> Reasoning {
    match technique {
        Some(Technique::MineCount) => Reasoning::MineCount,
        Some(technique) if technique.grade() == Grade::Easy => Reasoning::OneNumber,
        // Patterns such as 1-2-1 follow from comparing their numbers two at a time.
        Some(technique) if technique.grade() == Grade::Medium => Reasoning::TwoNumbers,
        _ => Reasoning::ManyNumbers,
    }
}
