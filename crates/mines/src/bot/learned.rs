//! Decides close calls with a small neural network.
//!
//! The look-ahead sees only one move beyond a guess. The network was trained on games that were
//! played to the end, and predicts how much the look-ahead's score is off.

use parlor_core::Exhausted;

use super::effort::Effort;
use super::features::{Contender, FEATURES};
use super::long_term_risk::LongTermRisk;
use super::look_ahead::Candidate;
use super::network::{hidden_layer, weighted_sum};
use super::probe::Probe;
use super::regions::regions;
use super::weights::{HIDDEN_LAYER, OUTPUT};
use crate::solver::Spot;

/// A guess is a contender only if its score is at least this share of the highest score.
const CLOSE_SHARE: f64 = 0.96;
/// The network overrules the look-ahead only if it prefers another guess by this much. The margin
/// halves how often the network steps in, and loses no wins.
const OVERRULING_MARGIN: f64 = 0.004;

impl Probe<'_> {
    /// Sets `best` to the best of `cells`, and lets the network decide if several score nearly the
    /// same. Those cells are left in `contenders`, from the highest score. If the budget runs out,
    /// `best` holds the cell with the highest score so far.
    pub fn choose_by_network(
        &mut self,
        cells: &[Spot],
        long_term_risk: &mut LongTermRisk,
        effort: &Effort,
        contenders: &mut Vec<Contender>,
        best: &mut Option<Spot>,
    ) -> Result<(), Exhausted> {
        for candidate in self.rank_candidates(cells, long_term_risk, effort)? {
            let Candidate { at, stake, credited_safety } = candidate;
            let to_beat = score_to_contend(contenders, effort) / credited_safety;
            if let Some(next_safety) = self.next_safety(at, to_beat, effort)? {
                let score = credited_safety * next_safety;
                let rank = contenders.partition_point(|other| other.score >= score);
                contenders.insert(rank, Contender::new(at, stake, score));
                contenders.truncate(effort.contenders);
                *best = Some(contenders[0].at);
            }
        }
        let Some(&leader) = contenders.first() else { return Ok(()) };
        contenders.retain(|contender| contender.score >= CLOSE_SHARE * leader.score);
        let chosen = if contenders.len() > 1 { self.ask_network(contenders)? } else { leader.at };
        *best = Some(self.dominating_cell(chosen)?.unwrap_or(chosen));
        Ok(())
    }

    /// Fills in the features and the rating of each contender, and returns the cell to guess. The
    /// first contender must have the highest score.
    fn ask_network(&mut self, contenders: &mut [Contender]) -> Result<Spot, Exhausted> {
        let leader = contenders[0];
        let regions = regions(self.known);
        let mut chosen = leader.at;
        let mut to_beat = f64::MIN;
        for contender in contenders {
            let region = regions
                .iter()
                .find(|cells| cells.contains(&contender.at))
                .expect("every unknown cell has a region");
            let prospects = self.prospects(contender.at, region)?;
            let shift = self.shift(contender.at)?;
            contender.fill_features(self, &regions, region, &leader, &prospects, &shift);
            let rating = contender.score / leader.score + correction(&contender.features);
            contender.network_rating = Some(rating);

            let margin = if contender.at == leader.at { OVERRULING_MARGIN } else { 0.0 };
            if rating + margin > to_beat {
                chosen = contender.at;
                to_beat = rating + margin;
            }
        }
        Ok(chosen)
    }
}

/// The score that a guess must beat to join `contenders`. The guess has to be close to the leader
/// and, if the list is full, better than the last contender.
fn score_to_contend(contenders: &[Contender], effort: &Effort) -> f64 {
    let Some(leader) = contenders.first() else { return 0.0 };
    let close_to_leader = CLOSE_SHARE * leader.score;
    match contenders.get(effort.contenders - 1) {
        Some(last) => last.score.max(close_to_leader),
        None => close_to_leader,
    }
}

/// The network's output: what to add to a guess's score, where the highest score counts as 1. The
/// network has one hidden layer.
fn correction(features: &[f64; FEATURES]) -> f64 {
    // The output is in hundredths.
    weighted_sum(&OUTPUT[0], &hidden_layer(&HIDDEN_LAYER, features)) / 100.0
}
