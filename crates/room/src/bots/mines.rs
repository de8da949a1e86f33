//! A bot in a race of Mines. It follows the coach's hints, and takes longer over the harder ones.

use parlor_core::{Budget, Pos, Rng};
use parlor_mines::coach::explain;
use parlor_mines::{Game, Grade, Status};
use parlor_session::{Millis, Move};
use parlor_tictactoe::Strength;

use super::{Plan, by_strength, happens};
use crate::protocol::Action;

/// One click on the way through a board.
pub(crate) struct Step {
    cell: Pos,
    /// How hard it is to see that the cell is safe.
    grade: Grade,
    /// A mine beside the cell, which a bot that misreads the numbers clicks first.
    mine_nearby: Option<Pos>,
}

/// The clicks that clear `game` by logic, each near the one before. `None` if the budget runs out.
pub(crate) fn way_through_mines(mut game: Game, budget: &mut Budget) -> Option<Vec<Step>> {
    let size = game.level().size();
    let mut way: Vec<Step> = Vec::new();
    while game.status() == Status::Playing {
        let near = way.last().map(|step| step.cell);
        let proof = explain(&game.position(), near, budget).ok()??;
        let cell = proof.cell();
        let mine_nearby = size.neighbours(cell).find(|&near| game.board().cells()[near].is_mine());
        way.push(Step { cell, grade: proof.technique().grade(), mine_nearby });
        game.uncover(cell);
    }
    Some(way)
}

pub(crate) fn plan_mines(way: &[Step], strength: Strength, rng: &mut Rng) -> Plan {
    let slip_percent = by_strength(strength, [15, 4, 0]);
    let mut plan = Plan::default();
    for step in way {
        let pause = usual_pause(strength, step.grade);
        if let Some(mine) = step.mine_nearby
            && step.grade != Grade::Easy
            && happens(slip_percent, rng)
        {
            plan.add(pause, Action::Play(Move::Open(mine)), rng);
        }
        plan.add(pause, Action::Play(Move::Open(step.cell)), rng);
    }
    plan
}

fn usual_pause(strength: Strength, grade: Grade) -> Millis {
    match grade {
        Grade::Easy => by_strength(strength, [1600, 700, 260]),
        Grade::Medium => by_strength(strength, [5000, 2000, 600]),
        _ => by_strength(strength, [10_000, 4000, 1200]),
    }
}
