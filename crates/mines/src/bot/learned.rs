//! Deciding close calls with a small network, which learned from play-outs what the look-ahead misses.

use parlor_core::Exhausted;

use super::effort::Effort;
use super::features::{Contender, FEATURES};
use super::probe::Probe;
use super::regions::regions;
use super::risk::LongTermRisk;
use super::weights::UNITS;
use crate::solver::Spot;

/// A weight is in these parts of 1, and the network's sum in hundredths of the score.
const PARTS: f64 = 256.0;
/// A contender's score is at least this share of the highest.
const CLOSE: f64 = 0.96;
/// The network overrules the look-ahead only by this much. That halves its changes, and loses nothing.
const MARGIN: f64 = 0.004;

impl Probe<'_> {
    /// As [`choose`](Self::choose), and leaves the best of `cells` in `contenders`, from the highest score.
    pub fn decide(
        &mut self,
        cells: &[Spot],
        risk: &mut LongTermRisk,
        effort: &Effort,
        contenders: &mut Vec<Contender>,
        best: &mut Option<Spot>,
    ) -> Result<(), Exhausted> {
        for (hope, stake, at) in self.hopes(cells, risk, effort)? {
            let last = contenders.get(effort.contenders - 1).map_or(0.0, |last| last.score);
            let to_beat = contenders.first().map_or(0.0, |leader| last.max(CLOSE * leader.score));
            if let Some(next) = self.next_safety(at, to_beat / hope, effort)? {
                let (score, features) = (hope * next, [0.0; FEATURES]);
                let place = contenders.partition_point(|it| it.score >= score);
                contenders.insert(place, Contender { at, stake, score, features, worth: None });
                contenders.truncate(effort.contenders);
                *best = Some(contenders[0].at);
            }
        }
        let Some(&leader) = contenders.first() else { return Ok(()) };
        contenders.retain(|it| it.score >= CLOSE * leader.score);
        let (mut chosen, mut to_beat) = (leader.at, f64::MIN);
        if contenders.len() > 1 {
            let regions = regions(self.known);
            for contender in contenders {
                let region = regions
                    .iter()
                    .find(|cells| cells.contains(&contender.at))
                    .expect("it is unknown");
                let (ahead, shift) =
                    (self.prospects(contender.at, region)?, self.shift(contender.at)?);
                contender.describe(self, &regions, region, &leader, &ahead, &shift);
                let margin = if contender.at == leader.at { MARGIN } else { 0.0 };
                let worth = *contender
                    .worth
                    .insert(contender.score / leader.score + correction(&contender.features));
                if worth + margin > to_beat {
                    (chosen, to_beat) = (contender.at, worth + margin);
                }
            }
        }
        *best = Some(self.dominating(chosen)?.unwrap_or(chosen));
        Ok(())
    }
}

/// What the network adds to a guess's share of the highest score.
fn correction(features: &[f64; FEATURES]) -> f64 {
    let unit = |(bias, weight, inputs): &(i16, i16, [i16; FEATURES])| {
        let sum: f64 =
            inputs.iter().zip(features).map(|(&weight, feature)| f64::from(weight) * feature).sum();
        (sum + f64::from(*bias)).max(0.0) * f64::from(*weight)
    };
    UNITS.iter().map(unit).sum::<f64>() / (100.0 * PARTS * PARTS)
}
