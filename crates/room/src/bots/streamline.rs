//! A bot in a race of Streamline. It knows a shortest way, and a weaker bot strays from that way.

use parlor_core::{Budget, Rng};
use parlor_session::Move;
use parlor_streamline::{Direction, GameState, solve};
use parlor_tictactoe::Strength;

use super::{Plan, by_strength, happens};
use crate::protocol::Action;

const MOST_WRONG_TURNS: usize = 3;
/// Before its first slide, a bot looks the level over for as long as this many slides take.
const FIRST_LOOK: u64 = 3;

/// `None` if the budget runs out.
pub(crate) fn plan_streamline(
    mut level: GameState,
    strength: Strength,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Plan> {
    let pause = by_strength(strength, [4500, 2400, 1100]);
    let stray_percent = by_strength(strength, [35, 12, 0]);
    let mut plan = Plan::default();
    let mut wrong_turns = 0;
    let mut next_pause = FIRST_LOOK * pause;
    while !level.level_passed() {
        let mut direction = *solve(&level, budget).ok()??.first()?;
        if wrong_turns < MOST_WRONG_TURNS && happens(stray_percent, rng) {
            wrong_turns += 1;
            direction = another_slide(&level, direction, rng).unwrap_or(direction);
        }
        let slide = level.slide(direction)?;
        plan.add(next_pause, Action::Play(Move::Slide(direction)), rng);
        next_pause = pause;
        // A wrong turn that still leads to the goal is kept, and makes the bot's way longer.
        if solve(&level, budget).ok()?.is_none() {
            level.undo(&slide);
            plan.add(pause, Action::Undo, rng);
        }
    }
    Some(plan)
}

/// A direction other than `best` in which the snake can slide, if there is one.
fn another_slide(level: &GameState, best: Direction, rng: &mut Rng) -> Option<Direction> {
    let is_open =
        |&direction: &Direction| direction != best && level.clone().slide(direction).is_some();
    let open: Vec<Direction> = Direction::ALL.into_iter().filter(is_open).collect();
    rng.choose(&open).copied()
}
