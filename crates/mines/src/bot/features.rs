//! A guess as a row of numbers, each of about the size of 1. They use only the four operations of
//! arithmetic, so that every platform gets the same bits.

use parlor_core::Pos;

use super::probe::Probe;
use super::prospects::Prospects;
use super::shift::Shift;
use crate::solver::{Kind, Spot};

/// How many numbers describe a guess.
pub const FEATURES: usize = 57;

/// A guess that the look-ahead scores nearly as high as any.
#[derive(Clone, Copy, Debug)]
pub struct Contender {
    pub at: Spot,
    /// The part of its risk that a 50/50 would take later anyway.
    pub stake: f64,
    pub score: f64,
    pub features: [f64; FEATURES],
    /// What the network makes of those, once it has been asked.
    pub worth: Option<f64>,
}

/// A count from 0 up as a share, which is a half at `half`.
fn squashed(count: usize, half: f64) -> f64 {
    count as f64 / (count as f64 + half)
}

impl Contender {
    /// `leader` has the highest score, and `region` is the one of `regions` that this lies in.
    pub fn describe(
        &mut self,
        &Probe { known, chances, .. }: &Probe,
        regions: &[Vec<Spot>],
        region: &[Spot],
        leader: &Self,
        ahead: &Prospects,
        shift: &Shift,
    ) {
        let (at, size, pos) = (self.at, known.size(), known.pos(self.at));
        let count = |is_it: &dyn Fn(Spot) -> bool| {
            known.around(at).into_iter().filter(|&near| is_it(near)).count() as f64
        };
        let kind = |near| known.square(near).kind;
        let from_ends = |place: usize, length: usize| place.min(length - 1 - place);
        let (down, across) = (from_ends(pos.row, size.height()), from_ends(pos.col, size.width()));
        let (nearer, farther) = (down.min(across), down.max(across));
        let open_clues =
            known.clues().filter(|&clue| known.square(clue).links != 0).map(|clue| known.pos(clue));
        let distances = Vec::from_iter(
            open_clues.map(|clue| clue.row.abs_diff(pos.row).max(clue.col.abs_diff(pos.col))),
        );
        let unknown_near = |reach: usize| {
            let span = |place: usize, length: usize| {
                place.saturating_sub(reach)..length.min(place + reach + 1)
            };
            let cells = span(pos.row, size.height())
                .flat_map(|row| span(pos.col, size.width()).map(move |col| Pos::new(row, col)));
            cells.filter(|&near| kind(known.spot(near)) == Kind::Unknown).count() as f64
        };
        let flag = |is_so: bool| f64::from(u8::from(is_so));
        let around_risk = known
            .around(at)
            .into_iter()
            .filter(|&near| kind(near) == Kind::Unknown)
            .map(|near| chances.mine(near));
        let three_moves = (1.0 - chances.mine(at) + self.stake)
            * (1.0 - ahead.second.risk - ahead.second.third_risk);
        self.features = [
            // The position.
            squashed(known.unknown, 30.0),
            known.unknown as f64 / size.area() as f64,
            4.0 * known.mines_left as f64 / known.unknown as f64,
            squashed(distances.len(), 3.0),
            squashed(distances.len(), 20.0),
            squashed(regions.len() - 1, 1.0),
            5.0 * chances.mine(leader.at),
            4.0 * (1.0 - leader.score),
            // The odds.
            40.0 * (1.0 - self.score / leader.score),
            5.0 * chances.mine(at),
            15.0 * (chances.mine(at) - chances.mine(leader.at)).clamp(-0.2, 0.2),
            30.0 * self.stake.min(0.1),
            around_risk.sum::<f64>(),
            // The place.
            flag(known.square(at).links == 0),
            flag(nearer == 0),
            flag(nearer == 1),
            flag(nearer == 2),
            flag(farther == 0),
            flag(farther == 1),
            squashed(nearer, 3.0),
            squashed(farther, 4.0),
            squashed(distances.iter().copied().min().unwrap_or(0), 3.0),
            distances.iter().filter(|&&distance| distance <= 2).count() as f64 / 4.0,
            count(&|near| kind(near) == Kind::Unknown) / 4.0,
            count(&|near| kind(near) == Kind::Unknown && known.square(near).links == 0) / 3.0,
            count(&|near| kind(near) == Kind::Mine) / 2.0,
            unknown_near(2) / 12.0,
            unknown_near(4) / 40.0,
            squashed(region.len(), 20.0),
            region.len() as f64 / known.unknown as f64,
            // What follows.
            2.0 * ahead.shows[0],
            2.0 * ahead.shows[1],
            2.0 * ahead.shows[2],
            2.0 * ahead.shows[3],
            4.0 * ahead.stuck[1],
            4.0 * ahead.stuck[2],
            15.0 * ahead.next_risk[0],
            30.0 * ahead.next_risk[1],
            30.0 * ahead.next_risk[2],
            10.0 * ahead.runner_up_risk,
            4.0 * ahead.in_hand[0],
            4.0 * ahead.in_hand[1],
            4.0 * ahead.in_hand[2],
            8.0 * ahead.second.plenty,
            2.0 * ahead.is_clear,
            3.0 * ahead.sameness,
            ahead.mines_found.min(6.0) / 2.0,
            ahead.fresh_reach / 4.0,
            10.0 * ahead.second.risk,
            40.0 * (1.0 - three_moves / leader.score).clamp(-0.1, 0.15),
            4.0 * ahead.second.progress,
            20.0 * ahead.second.third_risk,
            ahead.safe_found / 3.0,
            ahead.doubt.clamp(-3.0, 3.0),
            // What its being safe says of the rest.
            6.0 * shift.far_mines.clamp(-0.5, 0.5),
            8.0 * shift.edge_mines.clamp(-0.4, 0.4),
            6.0 * shift.doubt.clamp(-0.5, 0.5),
        ];
    }
}
