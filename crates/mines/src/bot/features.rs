//! Describes a guess to the network as a row of numbers, called features.
//!
//! The constant factors bring each feature to about the size of 1. Features use no function such as
//! a logarithm, whose last bits may differ between platforms. The weights were trained on exactly
//! these features in this order, so any change here needs new weights.

use parlor_core::Pos;

use super::probe::Probe;
use super::prospects::Prospects;
use super::shift::Shift;
use crate::solver::{Kind, Knowledge, Spot};

/// How many numbers describe a guess.
pub const FEATURES: usize = 57;

/// A guess whose score from the look-ahead is close to the highest.
#[derive(Clone, Copy, Debug)]
pub struct Contender {
    pub at: Spot,
    /// The part of the cell's risk that a 50/50 would take later anyway.
    pub stake: f64,
    /// The score from the look-ahead.
    pub score: f64,
    /// All 0 until [`fill_features`](Self::fill_features) is called.
    pub features: [f64; FEATURES],
    /// The score as a share of the highest score, with the network's correction. `None` until the
    /// network has been asked.
    pub network_rating: Option<f64>,
}

impl Contender {
    pub fn new(at: Spot, stake: f64, score: f64) -> Self {
        Self { at, stake, score, features: [0.0; FEATURES], network_rating: None }
    }

    /// Works out the features. `region` is the one of the position's
    /// [`regions`](super::regions::regions) that holds this guess, and `leader` is the contender
    /// with the highest score.
    pub fn fill_features(
        &mut self,
        probe: &Probe,
        regions: &[Vec<Spot>],
        region: &[Spot],
        leader: &Self,
        prospects: &Prospects,
        shift: &Shift,
    ) {
        let Probe { known, chances, .. } = *probe;
        let size = known.size();
        let pos = known.pos(self.at);
        let risk = chances.mine(self.at);
        let leader_risk = chances.mine(leader.at);

        let rows_to_edge = pos.row.min(size.height() - 1 - pos.row);
        let cols_to_edge = pos.col.min(size.width() - 1 - pos.col);
        let to_nearer_edge = rows_to_edge.min(cols_to_edge);
        let to_farther_edge = rows_to_edge.max(cols_to_edge);
        let clue_distances = distances_to_open_clues(known, pos);

        let neighbours = |kind: Kind| {
            known.around(self.at).into_iter().filter(move |&near| known.square(near).kind == kind)
        };
        let is_outside = |at: Spot| known.square(at).links == 0;
        let second = prospects.second_guess;
        let three_move_survival =
            (1.0 - risk + self.stake) * (1.0 - second.risk - second.third_risk);

        self.features = [
            // The position as a whole, which is the same for every contender.
            squashed(known.unknown, 30.0),
            known.unknown as f64 / size.area() as f64,
            4.0 * known.mines_left as f64 / known.unknown as f64,
            squashed(clue_distances.len(), 3.0),
            squashed(clue_distances.len(), 20.0),
            squashed(regions.len() - 1, 1.0),
            5.0 * leader_risk,
            4.0 * (1.0 - leader.score),
            // The odds of this guess.
            40.0 * (1.0 - self.score / leader.score),
            5.0 * risk,
            15.0 * (risk - leader_risk).clamp(-0.2, 0.2),
            30.0 * self.stake.min(0.1),
            neighbours(Kind::Unknown).map(|near| chances.mine(near)).sum::<f64>(),
            // Where the cell lies.
            f64::from(is_outside(self.at)),
            f64::from(to_nearer_edge == 0),
            f64::from(to_nearer_edge == 1),
            f64::from(to_nearer_edge == 2),
            f64::from(to_farther_edge == 0),
            f64::from(to_farther_edge == 1),
            squashed(to_nearer_edge, 3.0),
            squashed(to_farther_edge, 4.0),
            squashed(clue_distances.iter().copied().min().unwrap_or(0), 3.0),
            clue_distances.iter().filter(|&&distance| distance <= 2).count() as f64 / 4.0,
            neighbours(Kind::Unknown).count() as f64 / 4.0,
            neighbours(Kind::Unknown).filter(|&near| is_outside(near)).count() as f64 / 3.0,
            neighbours(Kind::Mine).count() as f64 / 2.0,
            unknown_within(known, pos, 2) as f64 / 12.0,
            unknown_within(known, pos, 4) as f64 / 40.0,
            squashed(region.len(), 20.0),
            region.len() as f64 / known.unknown as f64,
            // What follows if the guess is safe.
            2.0 * prospects.reveals_safe[0],
            2.0 * prospects.reveals_safe[1],
            2.0 * prospects.reveals_safe[2],
            2.0 * prospects.reveals_safe[3],
            4.0 * prospects.stuck[1],
            4.0 * prospects.stuck[2],
            15.0 * prospects.next_risk[0],
            30.0 * prospects.next_risk[1],
            30.0 * prospects.next_risk[2],
            10.0 * prospects.runner_up_risk,
            4.0 * prospects.ends_with_safe[0],
            4.0 * prospects.ends_with_safe[1],
            4.0 * prospects.ends_with_safe[2],
            8.0 * second.plenty,
            2.0 * prospects.no_new_mine,
            3.0 * prospects.predictability,
            prospects.mines_found.min(6.0) / 2.0,
            prospects.outside_reached / 4.0,
            10.0 * second.risk,
            40.0 * (1.0 - three_move_survival / leader.score).clamp(-0.1, 0.15),
            4.0 * second.progress,
            20.0 * second.third_risk,
            prospects.safe_found / 3.0,
            prospects.doubt.clamp(-3.0, 3.0),
            // How the odds of the other cells shift if the guess is safe.
            6.0 * shift.outside_mines.clamp(-0.5, 0.5),
            8.0 * shift.edge_mines.clamp(-0.4, 0.4),
            6.0 * shift.doubt.clamp(-0.5, 0.5),
        ];
    }
}

/// Maps a count of any size into the range from 0 to 1. A count of `midpoint` gives 0.5.
pub(super) fn squashed(count: usize, midpoint: f64) -> f64 {
    count as f64 / (count as f64 + midpoint)
}

/// How many steps, diagonals allowed, lead from `pos` to each clue that still has unknown cells.
fn distances_to_open_clues(known: &Knowledge, pos: Pos) -> Vec<usize> {
    known
        .clues()
        .filter(|&clue| known.square(clue).links != 0)
        .map(|clue| known.pos(clue))
        .map(|clue| clue.row.abs_diff(pos.row).max(clue.col.abs_diff(pos.col)))
        .collect()
}

/// How many unknown cells lie at most `reach` rows and `reach` columns from `pos`.
fn unknown_within(known: &Knowledge, pos: Pos, reach: usize) -> usize {
    let size = known.size();
    let mut count = 0;
    for row in pos.row.saturating_sub(reach)..size.height().min(pos.row + reach + 1) {
        for col in pos.col.saturating_sub(reach)..size.width().min(pos.col + reach + 1) {
            let square = known.square(known.spot(Pos::new(row, col)));
            count += usize::from(square.kind == Kind::Unknown);
        }
    }
    count
}
