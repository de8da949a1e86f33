//! Chooses the order in which the sweep decides the chords.
//!
//! On a large board a good order can save a factor of ten or more over going row by row, because its
//! front bends round the crowded places. The order is found by annealing a few plain orders.

use parlor_core::{Budget, Exhausted, Pos, Rng};

use super::line::{HOPELESS_WIDTH, Line, Ties};
use super::problem::Problem;

/// The shakes of the first and of the longest round of annealing.
const FEWEST_SHAKES: usize = 4;
const MOST_SHAKES: usize = 1024;
/// A round is worth making if the estimate has this many states for each move of the round.
const STATES_PER_MOVE: f64 = 2.0;
/// A plain order whose estimate is this many times the other's is not worth annealing.
const FAR_BEHIND: f64 = 10.0;

/// The chords, in an order that keeps the sweep's front narrow.
///
/// # Errors
/// The budget ran out, every order is far too wide for any memory, or there is no prospect of an
/// order whose estimate is under `most_states`.
pub(super) fn choose(
    problem: &Problem,
    most_states: f64,
    budget: &mut Budget,
) -> Result<Vec<usize>, Exhausted> {
    let ties = Ties::of(problem);
    let clusters = clusters(problem);
    let by_row = plain_line(problem, &ties, &clusters, |pos| (pos.row, pos.col));
    let by_column = plain_line(problem, &ties, &clusters, |pos| (pos.col, pos.row));
    let mut best = better(by_row.clone(), by_column.clone());
    if best.greatest_width() >= HOPELESS_WIDTH {
        return Err(Exhausted::Memory);
    }
    let mut starts = vec![by_row, by_column];
    starts.retain(|start| start.states() <= FAR_BEHIND * best.states());

    // Each round is longer than the last. The rounds stop once the sweep looks cheap beside them.
    let mut rng = Rng::new(0);
    let mut shakes = FEWEST_SHAKES;
    let moves = |shakes: usize| (shakes * starts.len() * problem.chords.len()) as f64;
    while shakes <= MOST_SHAKES && STATES_PER_MOVE * moves(shakes) < best.states() {
        for start in &starts {
            best = better(best, anneal(start.clone(), shakes, &mut rng, budget)?);
        }
        // Longer rounds seldom lower the estimate by more than the factor by which they are longer.
        if best.states() > most_states * (MOST_SHAKES / shakes) as f64 {
            return Err(Exhausted::Work);
        }
        shakes *= 4;
    }
    Ok(best.chords)
}

/// Shakes the line in both directions in turn, less and less hard.
fn anneal<'a>(
    mut line: Line<'a>,
    shakes: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Line<'a>, Exhausted> {
    // A longer round has the time to recover from a harder start. The last two shakes are cold.
    let first_heat = f64::from(shakes.ilog2());
    for shakes_left in (0..shakes).rev() {
        let heat = first_heat * shakes_left.saturating_sub(1) as f64 / shakes as f64;
        budget.spend(line.shake(heat, rng))?;
        line.reverse();
    }
    Ok(line)
}

fn better<'a>(one: Line<'a>, other: Line<'a>) -> Line<'a> {
    if one.states() <= other.states() { one } else { other }
}

/// The chords in the order of `key`, either straight across the board or one cluster at a time.
/// The latter suits a board with few mines, whose clusters are small islands in one wide opening.
fn plain_line<'a>(
    problem: &Problem,
    ties: &'a Ties,
    clusters: &[usize],
    key: fn(Pos) -> (usize, usize),
) -> Line<'a> {
    let mut straight = Vec::from_iter(0..problem.chords.len());
    straight.sort_by_key(|&chord| key(problem.chords[chord].pos));
    let mut first_places = vec![usize::MAX; straight.len()];
    for (place, &chord) in straight.iter().enumerate().rev() {
        first_places[clusters[chord]] = place;
    }
    let mut by_cluster = straight.clone();
    by_cluster.sort_by_key(|&chord| first_places[clusters[chord]]);
    better(Line::new(ties, straight), Line::new(ties, by_cluster))
}

/// For each chord, the first chord of its cluster. Only openings tie one cluster to another.
fn clusters(problem: &Problem) -> Vec<usize> {
    let mut clusters = vec![None; problem.chords.len()];
    let mut is_item_seen = vec![false; problem.users.len()];
    let mut waiting = Vec::new();
    for first in 0..problem.chords.len() {
        waiting.push(first);
        while let Some(index) = waiting.pop() {
            if clusters[index].is_some() {
                continue;
            }
            clusters[index] = Some(first);
            let chord = &problem.chords[index];
            waiting.extend(&chord.neighbours);
            for &item in chord.mines.iter().chain(&chord.lone) {
                if !is_item_seen[item] {
                    is_item_seen[item] = true;
                    waiting.extend(&problem.users[item]);
                }
            }
        }
    }
    clusters.into_iter().flatten().collect()
}
