//! An outside bot as a strategy. Here a fault is an error, so that the bot's author sees it at once.

use parlor_core::{Budget, Grid, Pos};
use parlor_mines::{Level, Position, Rules, Strategy, StrategyError, Turn, Visible};
use parlor_tournament::mines_question;

use crate::cli::program::Program;

pub struct ProgramStrategy {
    pub program: Program,
    pub rules: Rules,
}

impl ProgramStrategy {
    fn cells_for(&mut self, position: &Position) -> Result<Vec<Pos>, StrategyError> {
        match self.program.ask(mines_question(position, self.rules)) {
            Ok(answer) => Ok(answer.cells),
            Err(fault) => Err(format!("{} {fault}", self.program.command()).into()),
        }
    }
}

impl Strategy for ProgramStrategy {
    fn first_click(&mut self, level: Level, _: Rules) -> Result<Pos, StrategyError> {
        let covered = Position::new(Grid::filled(level.size(), Visible::Covered), level.mines())?;
        let cells = self.cells_for(&covered)?;
        Ok(*cells.first().ok_or("the program chose no first click")?)
    }

    fn choose(&mut self, turn: &Turn<'_>, _: &mut Budget) -> Result<Vec<Pos>, StrategyError> {
        self.cells_for(turn.position())
    }
}
