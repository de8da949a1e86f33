//! What the engine makes of a position on the analysis board.

use anyhow::Result;
use parlor_core::{Budget, Grid, Rng};
use parlor_mines::coach::contradiction;
use parlor_mines::{Board, Cell, Position, Rules, SolveError, Solver, Visible};

use crate::games::mines::{self, odds};
use crate::games::{HintStep, Seed, Setup};
use crate::rooms::{Done, pages};
use crate::wording::counted;
use crate::{Mark, Options, link};

pub fn of(position: &Position, budget: &mut Budget) -> Result<Done> {
    if !matches!(Solver::new().analyze(position, budget), Err(SolveError::Contradiction(_))) {
        return Ok(Done::Findings(
            Some(odds(position, budget)?),
            pages::best_move(position, budget)?,
        ));
    }
    let clash = contradiction(position, budget)?;
    let words = match clash.len() {
        0 => format!(
            "The numbers agree with each other, but not with a total of {}. Change the total.",
            counted(position.mines(), "mine")
        ),
        1 => "The marked number cannot be right, given the cells around it.".to_owned(),
        count => format!("The {count} marked numbers cannot all be right."),
    };
    let marks = clash.into_iter().map(|at| (at, Mark::Clash)).collect();
    Ok(Done::Findings(None, vec![HintStep { message: vec![words.into()], marks }]))
}

/// The link of a game that goes on from `position`, with each layout that fits equally likely.
pub fn game_link(position: &Position, rng: &mut Rng, budget: &mut Budget) -> Result<String> {
    let layout = Solver::new().draw(position, None, rng, budget)?;
    let cells =
        Grid::from_fn(position.size(), |at| match (position.cells()[at], layout.is_mine(at)) {
            (Visible::Number(count), _) => Cell::Adjacent(count),
            (Visible::Covered, false) => Cell::Covered,
            (Visible::Covered, true) => Cell::Mine,
            (Visible::Flag, false) => Cell::Flag,
            (Visible::Flag | Visible::Mine, _) => Cell::FlaggedMine,
        });
    let options = Options::Mines(mines::Options::given(Rules::Modern, &Board::from(cells)));
    Ok(link::write(&Setup { options, seed: Seed::new(None, 0) }))
}
