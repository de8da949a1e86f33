//! A strategy of your own in the arena: always click the safest cell.
//!
//! `cargo run --release -p parlor-mines --example safest`

use std::error::Error;

use parlor_core::{Budget, Pos};
use parlor_mines::{Arena, Bot, Level, Rules, Score, Solver, Strategy, StrategyError, Turn};

struct Safest(Solver);

impl Strategy for Safest {
    fn choose(&mut self, turn: &Turn<'_>, budget: &mut Budget) -> Result<Vec<Pos>, StrategyError> {
        let analysis = self.0.analyze(turn.position(), budget)?;
        Ok(analysis.safest().into_iter().chain(analysis.safe()).collect())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arena = Arena::new(Level::EXPERT, Rules::Classic, 1)?;
    let players: [(&str, &mut dyn Strategy); 2] =
        [("safest", &mut Safest(Solver::new())), ("best", &mut Bot::best())];
    for (name, player) in players {
        let mut score = Score::default();
        for game in 0..2000 {
            score.record(arena.play(game, player, &mut Budget::new())?);
        }
        println!("{name} won {} of {}", score.wins(), score.games());
    }
    Ok(())
}
