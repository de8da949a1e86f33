//! Finds the right answers to a puzzle in which no cell is safe.

use parlor_core::{Budget, Pos};

use crate::bot::{Forecaster, is_fitted_to};
use crate::{Bot, Position, SolveError};

/// A guess counts as good if its chance of winning is within this margin of the best guess. On a
/// board where those chances are not known, the risks are compared instead.
const MARGIN: f64 = 0.025;
/// Outside a solved endgame, a guess that is this much riskier than the bot's is never good.
const FAR_RISKIER: f64 = 0.15;

/// The covered cells that are about as good to guess as the bot's choice, in reading order.
pub(super) fn good_guesses(
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Pos>, SolveError> {
    let mut bot = Bot::deep();
    let Some(mut assessment) = bot.assess(position, budget)? else { return Ok(Vec::new()) };
    let best = assessment.advice;
    let mut cells: Vec<Pos> =
        position.size().places().filter(|&at| position.cells()[at].is_covered()).collect();
    if best.win_chance.is_none() {
        let margin = if is_fitted_to(position.level()) { FAR_RISKIER } else { MARGIN };
        cells.retain(|&cell| assessment.risk(cell) <= best.risk + margin);
        if !is_fitted_to(position.level()) {
            return Ok(cells);
        }
    }

    let mut forecaster = Forecaster::new();
    // Cells far from every number differ only in how many neighbours they have, and there may be
    // hundreds. So one chance is worked out for each count of neighbours.
    let mut open_ground_chances = [None; 9];
    let mut chance_of = |cell: Pos| -> Result<f64, SolveError> {
        let shares_chance = best.win_chance.is_none() && is_in_open_ground(position, cell);
        let shared = &mut open_ground_chances[position.size().neighbours(cell).count()];
        if shares_chance && let Some(chance) = *shared {
            return Ok(chance);
        }
        let estimate = forecaster.chance_after(position, &mut assessment, &[cell], budget)?;
        let chance = estimate.map_or(0.0, |estimate| estimate.chance());
        if shares_chance {
            *shared = Some(chance);
        }
        Ok(chance)
    };
    let least_chance = chance_of(best.cell)? - MARGIN;
    let mut good = Vec::new();
    for cell in cells {
        let chance = chance_of(cell)?;
        if chance > 0.0 && chance >= least_chance {
            good.push(cell);
        }
    }
    Ok(good)
}

/// Whether every cell within two steps of `cell` is covered.
fn is_in_open_ground(position: &Position, cell: Pos) -> bool {
    let size = position.size();
    let mut within_two = size.neighbours(cell).flat_map(|near| size.neighbours(near));
    within_two.all(|near| position.cells()[near].is_covered())
}
