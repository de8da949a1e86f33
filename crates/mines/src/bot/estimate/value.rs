//! The learned value of a position: the chance that the bot wins from it, with no move played.
//!
//! The game is won if every [region](regions) of unknown cells is cleared, so the value is a
//! product with a factor for each region. A pocket's factor is solved exactly. The factor of any
//! other region comes from a small neural network, which was fitted to play-outs.

use parlor_core::{Budget, Exhausted};

use super::features::{FEATURES, Surroundings, features};
use super::fifty_fifties::FiftyFifties;
use super::tally::Tally;
use super::weights::{FIRST_LAYER, OUTPUT, SECOND_LAYER};
use crate::Level;
use crate::bot::guess::Guesser;
use crate::bot::network::{hidden_layer, weighted_sum};
use crate::bot::regions::regions;
use crate::solver::{Knowledge, Spot};

/// The most work for solving a pocket. A larger pocket is left to the network.
const POCKET_WORK: u64 = 20_000;

/// Whether the network was fitted to boards like `level`: each side has at least 8 cells, and there
/// are at most 900 cells, of which at most a quarter are mines.
pub fn is_fitted_to(level: Level) -> bool {
    let size = level.size();
    size.width().min(size.height()) >= 8 && size.area() <= 900 && level.mines() * 4 <= size.area()
}

/// A position as the network sees it.
pub struct Description {
    /// The exact chance of clearing all the pockets.
    pub pockets: f64,
    /// The features of each of the other regions.
    pub regions: Vec<[f64; FEATURES]>,
}

impl Description {
    /// The chance of clearing every region.
    pub fn value(&self) -> f64 {
        self.pockets * self.regions.iter().map(chance_of_clearing).product::<f64>()
    }
}

/// The network's output for a region. The network has two hidden layers.
fn chance_of_clearing(features: &[f64; FEATURES]) -> f64 {
    let first = hidden_layer(&FIRST_LAYER, features);
    let second = hidden_layer(&SECOND_LAYER, &first);
    let output = weighted_sum(&OUTPUT[0], &second);
    // This curve rises from 0 to 1 as the logistic one does, and needs no exponential, whose last
    // bits may differ between platforms.
    0.5 + 0.5 * output / (1.0 + output * output).sqrt()
}

impl Guesser {
    /// Describes the position that was last surveyed. This overwrites a solved endgame.
    pub fn describe(
        &mut self,
        known: &Knowledge,
        budget: &mut Budget,
    ) -> Result<Description, Exhausted> {
        let regions = regions(known);
        let tallies: Vec<Tally> =
            regions.iter().map(|region| Tally::new(known, &self.chances, region)).collect();
        let surroundings = Surroundings::new(known, &self.engine, &self.chances, &tallies);
        let mut description = Description { pockets: 1.0, regions: Vec::new() };
        for (region, tally) in regions.iter().zip(&tallies) {
            if let Some(chance) = self.solve_if_pocket(known, region, budget)? {
                description.pockets *= chance;
            } else {
                let mut probe = self.scratch.probe(known, &self.chances, budget);
                let fifty_fifties = FiftyFifties::of(&mut probe, region)?;
                description.regions.push(features(&surroundings, tally, &fifty_fifties));
            }
        }
        Ok(description)
    }

    /// The chance of clearing `region` with perfect play, if it is a small pocket that no safe cell
    /// can help with.
    fn solve_if_pocket(
        &mut self,
        known: &Knowledge,
        region: &[Spot],
        budget: &mut Budget,
    ) -> Result<Option<f64>, Exhausted> {
        let Some(pocket) = self.engine.survey.sealed_pocket_with(known, region[0]) else {
            return Ok(None);
        };
        budget.attempt(POCKET_WORK, |budget| {
            self.layouts.list_part(&self.engine.survey, pocket, budget)?;
            Ok(self.endgame.solve(known, &self.layouts, budget)?.win_chance)
        })
    }
}
