//! How hard a puzzle is. The figures are a judgement, and were not measured on people.

use super::Theme;
use crate::coach::{Proof, Technique};
use crate::{Position, Visible};

const PER_EARLIER_STEP: u32 = 70;
const PER_REDUCED_NUMBER: u32 = 50;
const PER_PAGE: u32 = 30;
/// For each number that has an unflagged covered cell, and so might be the place to look.
const PER_OPEN_NUMBER: u32 = 8;
const MOST_ADDED: u32 = 600;

impl Theme {
    /// The [difficulty](super::Puzzle::difficulty) of its plainest puzzle.
    pub fn difficulty(self) -> u32 {
        match self {
            Self::Technique(Technique::AllMines | Technique::AllSafe) => 500,
            Self::Technique(Technique::OneOne) => 900,
            Self::Technique(Technique::OneTwoOne) => 950,
            Self::Technique(Technique::OneTwo | Technique::OneTwoTwoOne) => 1000,
            Self::Technique(Technique::Hole) => 1100,
            Self::Technique(Technique::Triangle) => 1200,
            Self::Technique(Technique::Corner) | Self::Lookalike => 1400,
            Self::Technique(Technique::MineCount) => 1450,
            Self::Technique(Technique::Chain) => 1650,
            Self::BestGuess => 1900,
        }
    }
}

pub fn of_proof(position: &Position, proof: &Proof) -> u32 {
    let (cells, size) = (position.cells(), position.size());
    let touching = |seen| move |&at: &_| size.neighbours(at).any(|near| cells[near] == seen);
    let numbers = size.places().filter(|&at| !cells[at].is_covered());
    let steps = proof.steps().len();
    let pages: usize = proof.steps().iter().map(|step| step.pages().len()).sum();
    let added = [
        (PER_EARLIER_STEP, steps - 1),
        (PER_PAGE, pages - steps),
        (PER_REDUCED_NUMBER, proof.focus().iter().copied().filter(touching(Visible::Flag)).count()),
        (PER_OPEN_NUMBER, numbers.filter(touching(Visible::Covered)).count()),
    ];
    let added: u32 = added.into_iter().map(|(each, count)| each * count as u32).sum();
    Theme::Technique(proof.technique()).difficulty() + added.min(MOST_ADDED)
}
