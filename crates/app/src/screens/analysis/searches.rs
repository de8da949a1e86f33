//! What the solver and the coach make of a position on the analysis board.

use parlor_core::{Budget, Grid, Pos, Rng};
use parlor_mines::coach::contradiction;
use parlor_mines::{Board, Cell, Position, Rules, SolveError, Solver, Visible};
use parlor_review::Sketch;
use parlor_session::{Options, mines};
use parlor_text::message;
use serde::{Deserialize, Serialize};

use super::win_chance::EstimateWinChance;
use crate::board::{Mark, risk_marks};
use crate::explanation::{Page, pages_of_best_move};
use crate::job::{Failure, JobKind, Search};

pub(in crate::screens) const JOBS: &[JobKind] = &[
    JobKind::of::<AnalysePosition>(),
    JobKind::of::<EstimateWinChance>(),
    JobKind::of::<LayMines>(),
];

#[derive(Serialize, Deserialize)]
pub(super) struct AnalysePosition {
    pub sketch: Sketch,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Findings {
    /// The risk of each covered cell, or `None` if the position is impossible.
    pub odds: Option<Vec<(Pos, Mark)>>,
    pub advice: Vec<Page>,
}

/// Makes a game that goes on from a position. Each layout that fits is equally likely.
#[derive(Serialize, Deserialize)]
pub(super) struct LayMines {
    pub sketch: Sketch,
    pub seed: u64,
}

impl Search for AnalysePosition {
    const NAME: &str = "analyse position";
    type Found = Findings;

    fn run(self, budget: &mut Budget) -> Result<Findings, Failure> {
        let position = self.sketch.position();
        Ok(match risk_marks(position, budget) {
            Ok(odds) => {
                Findings { odds: Some(odds), advice: pages_of_best_move(position, budget)? }
            }
            Err(SolveError::Contradiction(_)) => {
                Findings { odds: None, advice: vec![why_impossible(position, budget)?] }
            }
            Err(error) => return Err(error.into()),
        })
    }
}

fn why_impossible(position: &Position, budget: &mut Budget) -> Result<Page, Failure> {
    let clashing_numbers = contradiction(position, budget)?;
    let words = match clashing_numbers.len() {
        0 => message!("analysis-wrong-total", mines = position.mines()),
        1 => message!("analysis-wrong-number"),
        count => message!("analysis-wrong-numbers", count = count),
    };
    Ok(Page::new(words).marking(clashing_numbers, Mark::Clash))
}

impl Search for LayMines {
    const NAME: &str = "lay mines under position";
    type Found = Options;

    fn run(self, budget: &mut Budget) -> Result<Options, Failure> {
        let position = self.sketch.position();
        let layout = Solver::new().draw(position, None, &mut Rng::new(self.seed), budget)?;
        let cells = Grid::from_fn(position.size(), |place| match position.cells()[place] {
            Visible::Number(count) => Cell::Adjacent(count),
            Visible::Covered if layout.is_mine(place) => Cell::Mine,
            Visible::Covered => Cell::Covered,
            Visible::Flag if layout.is_mine(place) => Cell::FlaggedMine,
            Visible::Flag => Cell::Flag,
            // With an uncovered mine, the game would be lost before it began.
            Visible::Mine => Cell::FlaggedMine,
        });
        Ok(Options::Mines(mines::Options::given(Rules::Modern, &Board::from(cells))))
    }
}
