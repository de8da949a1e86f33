//! Long gaps between steps (clicks that changed the board), and what the player could have seen
//! during each gap.

use std::cmp::Reverse;

use parlor_core::{Budget, Exhausted, Pos};
use parlor_mines::coach::{Step, Technique, ask, explain};
use parlor_mines::{Game, Position, SolveError, Solver};
use parlor_session::Millis;

use crate::playthrough::{PlayedClick, Playthrough, usual_gap};

/// A gap is a hesitation if it lasts at least `SHORTEST_HESITATION`, and at least `USUAL_GAPS`
/// times the player's usual gap between steps.
const SHORTEST_HESITATION: Millis = 700;
const USUAL_GAPS: Millis = 3;
/// Only this many of the longest hesitations are explained, each with at most this much work.
const MOST_EXPLAINED: usize = 60;
const WORK_PER_EXPLANATION: u64 = 2_000_000;

pub(crate) struct Hesitation {
    /// The step that ended the hesitation.
    pub step: usize,
    /// The first cell that the step changed.
    pub cell: Pos,
    pub from: Millis,
    pub to: Millis,
    /// The reasoning that decides `cell`. If `cell` was a guess, this is the reasoning for the
    /// easiest safe cell instead, and is empty if no cell was safe. It is `None` if the hesitation
    /// was not explained.
    pub reasoning: Option<Vec<Step>>,
}

impl Hesitation {
    /// The hesitations of a game that began as `start`, longest first.
    pub fn find_all(
        start: Game,
        playthrough: &Playthrough,
        budget: &mut Budget,
    ) -> Result<Vec<Self>, Exhausted> {
        let steps: Vec<&PlayedClick> = playthrough.steps().collect();
        let usual = usual_gap(playthrough.steps());
        let shortest = SHORTEST_HESITATION.max(usual.saturating_mul(USUAL_GAPS));

        let mut hesitations = Vec::new();
        for (index, [previous, next]) in steps.array_windows().enumerate() {
            if next.at.saturating_sub(previous.at) >= shortest {
                hesitations.push(Self {
                    step: index + 1,
                    cell: next.first_changed.unwrap_or_default(),
                    from: previous.at,
                    to: next.at,
                    reasoning: None,
                });
            }
        }
        hesitations.sort_by_cached_key(|hesitation| Reverse(hesitation.millis()));
        explain_longest(&mut hesitations, start, &steps, budget)?;
        Ok(hesitations)
    }

    pub fn millis(&self) -> Millis {
        self.to - self.from
    }

    /// The hardest technique in the reasoning.
    pub fn technique(&self) -> Option<Technique> {
        self.reasoning.iter().flatten().map(Step::technique).max()
    }
}

/// Fills in the reasoning of the first [`MOST_EXPLAINED`] of `hesitations`, which are sorted
/// longest first.
fn explain_longest(
    hesitations: &mut [Hesitation],
    mut game: Game,
    steps: &[&PlayedClick],
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    // Taking the hesitations in the order of play means that the game is played only once.
    let mut longest: Vec<&mut Hesitation> = hesitations.iter_mut().take(MOST_EXPLAINED).collect();
    longest.sort_by_cached_key(|hesitation| hesitation.step);

    let mut steps_played = 0;
    for hesitation in longest {
        for step in &steps[steps_played..hesitation.step] {
            game.click(step.click);
        }
        steps_played = hesitation.step;

        let search = |budget: &mut Budget| reasoning_for(&game.position(), hesitation.cell, budget);
        hesitation.reasoning = budget.capped(WORK_PER_EXPLANATION, search).ok();
        // Reaching the cap only leaves this hesitation unexplained. Running out of the whole
        // budget, such as its time, stops the review.
        budget.spend(1)?;
    }
    Ok(())
}

fn reasoning_for(
    position: &Position,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Vec<Step>, SolveError> {
    let risk = Solver::new().analyze(position, budget)?.probabilities()[cell];
    let steps = match risk {
        Some(0.0 | 1.0) => ask(position, cell, budget)?.map(|answer| answer.steps().to_vec()),
        _ => explain(position, Some(cell), budget)?.map(|proof| proof.steps().to_vec()),
    };
    Ok(steps.unwrap_or_default())
}
