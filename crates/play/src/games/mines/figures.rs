//! How quickly and how frugally a game of Mines was played.

use parlor_mines::{Game, Status};

use crate::{Figure, Millis};

/// The time, 3BV, 3BV/s and efficiency of a game that is over. The last two leave out the 3BV that
/// was `given`: uncovered before the player's first click.
pub fn at_end(game: &Game, given: usize, elapsed: Millis, clicks: usize) -> Vec<Figure> {
    let (bbbv, solved) = (game.board().layout().bbbv(), game.board().bbbv_solved());
    let won = game.status() == Status::Won;
    let [speed, efficiency] = rates(solved.saturating_sub(given), elapsed, clicks);
    let mut figures = vec![
        Figure::new("Time", format!("{:.3} s", elapsed as f64 / 1000.0)),
        Figure::new("3BV", if won { bbbv.to_string() } else { format!("{solved} of {bbbv}") }),
    ];
    figures.extend(
        (elapsed > 0).then_some(speed).into_iter().chain((clicks > 0).then_some(efficiency)),
    );
    figures
}

/// The clicks, 3BV/s and efficiency of a game under way.
pub fn so_far(game: &Game, given: usize, elapsed: Millis, clicks: usize) -> Vec<Figure> {
    let rates = rates(seen_bbbv(game).saturating_sub(given), elapsed, clicks);
    [Figure::new("Clicks", clicks)].into_iter().chain(rates).collect()
}

fn rates(earned: usize, elapsed: Millis, clicks: usize) -> [Figure; 2] {
    let per = |units: f64| if units > 0.0 { earned as f64 / units } else { 0.0 };
    [
        Figure::new("3BV/s", format!("{:.2}", per(elapsed as f64 / 1000.0))),
        Figure::new("Efficiency", format!("{:.0}%", 100.0 * per(clicks as f64))),
    ]
}

/// The 3BV solved, as far as the player can tell. The true figure would show whether a number
/// touches a zero that is still covered.
pub fn seen_bbbv(game: &Game) -> usize {
    game.board().bbbv_seen()
}
