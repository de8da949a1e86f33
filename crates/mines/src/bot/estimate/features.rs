//! Describes a region of unknown cells to the estimate's network, as a row of numbers.
//!
//! The constant factors bring each feature to about the size of 1. The only functions used are the
//! four operations and the square root, which give the same bits on every platform. The weights
//! were trained on exactly these features in this order, so any change here needs new weights.

use super::fifty_fifties::FiftyFifties;
use super::tally::Tally;
use crate::bot::features::squashed;
use crate::solver::{Chances, Engine, Knowledge};

/// How many numbers describe a region.
pub const FEATURES: usize = 60;

/// What the network is told about the whole position. It is the same for every region.
pub(super) struct Surroundings {
    unknown_cells: usize,
    outside_cells: usize,
    mines_left: usize,
    outside_risk: f64,
    /// How many binary digits the number of layouts has.
    layout_bits: usize,
    /// The most mines that the clues allow on the frontier, less the fewest.
    frontier_slack: usize,
    regions: usize,
    /// How many regions touch a safe cell that has yet to show its number.
    regions_in_progress: usize,
}

impl Surroundings {
    /// The surroundings in a surveyed position, whose regions have these `tallies`.
    pub fn new(known: &Knowledge, engine: &Engine, chances: &Chances, tallies: &[Tally]) -> Self {
        let survey = &engine.survey;
        let outside_cells = known.unknown - survey.frontier.cell_count();
        let part_ends = survey.parts.iter().map(|part| survey.end_of(part));
        Self {
            unknown_cells: known.unknown,
            outside_cells,
            mines_left: known.mines_left.unsigned_abs(),
            outside_risk: if outside_cells > 0 { engine.odds.outside } else { 0.0 },
            layout_bits: binary_digits(chances.layouts()),
            frontier_slack: part_ends.map(|end| (end.most - end.fewest) as usize).sum(),
            regions: tallies.len(),
            regions_in_progress: tallies.iter().filter(|tally| tally.safe_cells > 0).count(),
        }
    }
}

/// The features of the region that has this `tally` and these `fifty_fifties`.
pub(super) fn features(
    whole: &Surroundings,
    tally: &Tally,
    fifty_fifties: &FiftyFifties,
) -> [f64; FEATURES] {
    let cells = tally.cells as f64;
    let is_in_progress = tally.safe_cells > 0;
    [
        // The position as a whole.
        squashed(whole.unknown_cells, 30.0),
        squashed(whole.outside_cells, 5.0),
        squashed(whole.mines_left, 6.0),
        4.0 * whole.outside_risk,
        squashed(whole.layout_bits, 20.0),
        squashed(whole.frontier_slack, 3.0),
        squashed(whole.regions - 1, 1.0),
        f64::from(whole.regions_in_progress > usize::from(is_in_progress)),
        // The region's size and its mines.
        cells / whole.unknown_cells as f64,
        squashed(tally.cells, 8.0),
        cells.sqrt() / 12.0,
        cells / 300.0,
        4.0 * tally.mines / cells,
        tally.mines / 60.0,
        // A dense region is much harder than a sparse one, and more so the larger it is.
        tally.mines * (tally.mines / cells) * (tally.mines / cells) / 2.0,
        squashed(tally.cells - tally.frontier_cells, 4.0),
        // Its frontier.
        squashed(tally.frontier_cells, 6.0),
        tally.frontier_cells as f64 / 40.0,
        tally.doubt.sqrt() / 2.0,
        tally.enclosed_doubt.sqrt(),
        tally.waiting_doubt.sqrt() / 2.0,
        squashed(tally.dead_cells, 2.0),
        tally.dead_doubt.sqrt(),
        f64::from(tally.dead_cells == tally.cells),
        squashed(tally.even_cells, 4.0),
        // Its shape. Cells with few neighbours have few numbers that could decide them.
        (tally.edge_cells as f64).sqrt() / 6.0,
        tally.edge_doubt.sqrt(),
        tally.corners as f64 / 2.0,
        tally.outside_corners as f64 / 2.0,
        squashed(tally.cramped_cells[0], 2.0),
        squashed(tally.cramped_cells[1], 4.0),
        squashed(tally.cramped_cells[2], 10.0),
        squashed(tally.outside_cells_by_mines, 4.0),
        // The guesses that it offers.
        4.0 * tally.lowest_risk,
        4.0 * tally.lowest_live_risks[0],
        4.0 * tally.lowest_live_risks[1],
        4.0 * tally.lowest_live_risks[2],
        2.0 * tally.best_clear_guess,
        4.0 * tally.lowest_two_move_risk,
        // The safe cells beside it, whose numbers are still to come.
        f64::from(is_in_progress),
        squashed(tally.safe_cells, 1.5),
        squashed(tally.safe_cells, 8.0),
        squashed(tally.safe_cells_by_room[0], 1.0),
        squashed(tally.safe_cells_by_room[1], 1.0),
        squashed(tally.safe_cells_by_room[2], 1.0),
        squashed(tally.safe_cells_by_room[3], 2.0),
        squashed(tally.outside_cells_reached, 4.0),
        1.0 - tally.no_safe_cell_clears,
        1.0 - tally.no_safe_cell_decides,
        if is_in_progress { 0.0 } else { 4.0 * tally.lowest_live_risks[0] },
        4.0 * tally.lowest_live_risks[0] * tally.no_safe_cell_decides,
        // Its 50/50s.
        f64::from(fifty_fifties.chains >= 1),
        f64::from(fifty_fifties.chains >= 2),
        squashed(fifty_fifties.chains, 2.0),
        2.0 * (1.0 - fifty_fifties.survival_by_witnesses[0]),
        4.0 * (1.0 - fifty_fifties.survival_by_witnesses[1]),
        8.0 * (1.0 - fifty_fifties.survival_by_witnesses[2]),
        8.0 * (1.0 - fifty_fifties.survival_elsewhere),
        2.0 * fifty_fifties.likeliest,
        2.0 * fifty_fifties.survival(),
    ]
}

/// How many binary digits the whole part of `count` has. This is read from the float's exponent,
/// because the last bits of a logarithm may differ between platforms.
fn binary_digits(count: f64) -> usize {
    let exponent = |number: f64| (number.to_bits() >> (f64::MANTISSA_DIGITS - 1)) as usize;
    exponent(count.max(1.0)) - exponent(0.5)
}
