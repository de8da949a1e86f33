//! How sure a score is, and whether one entrant is really ahead of another.
//!
//! A *start* is a board in Mines, and an opening in k in a row. Starts are random and independent.
//! The games from one opening are not independent, since a bot that handles the opening badly does
//! so against everybody. So the doubt in k in a row is measured from opening to opening.

use parlor_mines::{Comparison, Score};

use crate::results::StartScore;

/// The standard errors on each side of a 95% interval.
const Z: f64 = 1.959_964;

/// How much more one entrant scored than another, for each game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difference {
    pub mean: f64,
    pub ci95: [f64; 2],
}

/// The interval of a win rate in Mines, as `parlor mines bot` gives it.
pub(crate) fn win_rate_interval(boards: &[StartScore]) -> [f64; 2] {
    let mut score = Score::default();
    for board in boards.iter().filter(|board| board.games > 0) {
        score.record(board.half_points > 0);
    }
    score.interval()
}

/// The difference of two win rates in Mines, as `parlor mines bot --against` gives it. It is `None`
/// if the two entrants have played no board in common.
pub(crate) fn win_rate_difference(
    first: &[StartScore],
    second: &[StartScore],
) -> Option<Difference> {
    shared_starts(first, second, 1).next()?;
    let mut comparison = Comparison::default();
    for (first, second) in shared_starts(first, second, 1) {
        comparison.record(first.half_points > 0, second.half_points > 0);
    }
    Some(Difference { mean: comparison.difference(), ci95: comparison.interval() })
}

/// The interval of a score in k in a row. It is Wilson's, for as many independent games as would
/// give the spread that the openings show, but never for more games than were played.
pub(crate) fn score_interval(openings: &[StartScore]) -> [f64; 2] {
    let games: f64 = openings.iter().map(|opening| f64::from(opening.games)).sum();
    if games == 0.0 {
        return [0.0, 1.0];
    }
    let score = openings.iter().map(|&opening| points(opening)).sum::<f64>() / games;
    let surplus = |opening: &StartScore| points(*opening) - score * f64::from(opening.games);
    let variance =
        openings.iter().map(|opening| surplus(opening).powi(2)).sum::<f64>() / games.powi(2);
    let independent_games =
        if variance > 0.0 { games.min(score * (1.0 - score) / variance) } else { games };
    wilson_interval(score, independent_games)
}

/// The difference of two scores in k in a row, over the openings from which both entrants played
/// all their `games_per_opening`. It is `None` if there is no such opening.
///
/// If the two were equally strong, each opening's gap would be as likely to go one way as the
/// other, and the sum of the gaps would vary by the root of the sum of their squares. One more gap,
/// the smallest, is added to the doubt, so that a few openings do not pass for proof. With gaps that
/// are all of one size, this is McNemar's test with its correction for continuity.
pub(crate) fn score_difference(
    first: &[StartScore],
    second: &[StartScore],
    games_per_opening: u16,
) -> Option<Difference> {
    let gap = |(first, second)| (points(first) - points(second)) / f64::from(games_per_opening);
    let gaps: Vec<f64> = shared_starts(first, second, games_per_opening).map(gap).collect();
    if gaps.is_empty() {
        return None;
    }
    let sum: f64 = gaps.iter().sum();
    let squares: f64 = gaps.iter().map(|gap| gap * gap).sum();
    let smallest = gaps.iter().map(|gap| gap.abs()).filter(|&gap| gap > 0.0).fold(1.0, f64::min);
    let reach = Z * squares.sqrt() + smallest;
    let per_opening = |total: f64| (total / gaps.len() as f64).clamp(-1.0, 1.0);
    Some(Difference { mean: per_opening(sum), ci95: [sum - reach, sum + reach].map(per_opening) })
}

/// The starts from which both entrants played this many `games`.
fn shared_starts(
    first: &[StartScore],
    second: &[StartScore],
    games: u16,
) -> impl Iterator<Item = (StartScore, StartScore)> {
    let pairs = first.iter().copied().zip(second.iter().copied());
    pairs.filter(move |(first, second)| first.games == games && second.games == games)
}

fn points(start: StartScore) -> f64 {
    f64::from(start.half_points) / 2.0
}

fn wilson_interval(score: f64, games: f64) -> [f64; 2] {
    let centre = score * games + Z * Z / 2.0;
    let reach = Z * (games * score * (1.0 - score) + Z * Z / 4.0).sqrt();
    [centre - reach, centre + reach].map(|end| (end / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use parlor_core::Rng;

    use super::*;

    const GAMES_PER_OPENING: u16 = 10;
    const TOURNAMENTS: usize = 2000;

    /// The scores of a bot that wins 80% of its games from half of all openings, and 20% from the
    /// others, so that its true score is 50%.
    fn streaky_scores(openings: usize, rng: &mut Rng) -> Vec<StartScore> {
        let opening = |_| {
            let wins_in_five = [1, 4][rng.below(2)];
            let wins = (0..GAMES_PER_OPENING).filter(|_| rng.below(5) < wins_in_five).count();
            StartScore { games: GAMES_PER_OPENING, half_points: 2 * wins as u16 }
        };
        (0..openings).map(opening).collect()
    }

    #[test]
    fn the_interval_holds_the_true_score_although_games_from_one_opening_go_together() {
        let rng = &mut Rng::new(1);
        let holds_truth = |_: &usize| {
            let [low, high] = score_interval(&streaky_scores(20, rng));
            low <= 0.5 && 0.5 <= high
        };
        let share = (0..TOURNAMENTS).filter(holds_truth).count() as f64 / TOURNAMENTS as f64;
        assert!((0.93..0.98).contains(&share), "{share}");
    }

    #[test]
    fn equal_bots_are_seldom_told_apart_however_few_the_openings() {
        let rng = &mut Rng::new(2);
        for openings in [1, 3, 5, 20, 100] {
            let is_told_apart = |_: &usize| {
                let [first, second] = [(); 2].map(|()| streaky_scores(openings, rng));
                let [low, high] =
                    score_difference(&first, &second, GAMES_PER_OPENING).unwrap().ci95;
                low > 0.0 || high < 0.0
            };
            let share = (0..TOURNAMENTS).filter(is_told_apart).count() as f64 / TOURNAMENTS as f64;
            assert!(share < 0.06, "{share} with {openings} openings");
        }
    }

    #[test]
    fn a_lead_on_every_opening_is_clear_from_six_openings_on() {
        // An exact sign test agrees: five in a row has a chance of 1 in 16, and six of 1 in 32.
        let is_clear = |openings| {
            let scores = |half_points| vec![StartScore { games: 2, half_points }; openings];
            score_difference(&scores(3), &scores(2), 2).unwrap().ci95[0] > 0.0
        };
        assert_eq!([is_clear(5), is_clear(6)], [false, true]);
    }

    #[test]
    fn independent_games_get_the_interval_of_a_win_rate() {
        let board = |number| StartScore { games: 1, half_points: if number < 151 { 2 } else { 0 } };
        let boards: Vec<StartScore> = (0..200).map(board).collect();
        let thousandths = |interval: [f64; 2]| interval.map(|end| (1000.0 * end).round());
        assert_eq!(thousandths(win_rate_interval(&boards)), [691.0, 809.0]);
        assert_eq!(thousandths(score_interval(&boards)), [691.0, 809.0]);
    }
}
