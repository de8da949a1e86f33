//! Rates how hard a puzzle is. The figures are a judgement, and were not measured on people.

use parlor_core::Pos;

use super::Theme;
use crate::coach::{Proof, Technique};
use crate::{Position, Visible};

/// The points for each step of the proof before the last one.
const PER_EARLIER_STEP: u32 = 70;
/// The points for each number of the proof that touches a flag, and so needs less than it shows.
const PER_REDUCED_NUMBER: u32 = 50;
/// The points for each page of a step after its first page.
const PER_EXTRA_PAGE: u32 = 30;
/// The points for each number that touches an unflagged covered cell. The player has to search all
/// such numbers for the place where the proof starts.
const PER_OPEN_NUMBER: u32 = 8;
/// The most points that are added to the difficulty of the theme.
const MOST_ADDED: u32 = 600;

impl Theme {
    /// The base [difficulty](super::Puzzle::difficulty) of a puzzle with this theme. A proof that
    /// is long or hard to spot adds to it.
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

/// The difficulty of finding `proof` in `position`: the difficulty of its technique, plus points
/// for whatever makes the proof longer or harder to spot.
pub fn of_proof(position: &Position, proof: &Proof) -> u32 {
    let size = position.size();
    let cells = position.cells();
    let touches = |at: Pos, wanted: Visible| size.neighbours(at).any(|near| cells[near] == wanted);

    let steps = proof.steps().len();
    let pages: usize = proof.steps().iter().map(|step| step.pages().len()).sum();
    let reduced_numbers = proof.focus().iter().filter(|&&at| touches(at, Visible::Flag)).count();
    let open_numbers = size
        .places()
        .filter(|&at| !cells[at].is_covered() && touches(at, Visible::Covered))
        .count();
    let added = PER_EARLIER_STEP * (steps - 1) as u32
        + PER_EXTRA_PAGE * (pages - steps) as u32
        + PER_REDUCED_NUMBER * reduced_numbers as u32
        + PER_OPEN_NUMBER * open_numbers as u32;
    Theme::Technique(proof.technique()).difficulty() + added.min(MOST_ADDED)
}
