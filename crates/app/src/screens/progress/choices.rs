//! What the player's choices have been worth at one level: their accuracy, and the games that they
//! should win.

use parlor_history::PastGame;
use parlor_review::{Choices, WinRates};
use parlor_text::{Argument, Message, message};
use parlor_training::FEWEST_CASES;

use super::charts::{LineChart, Measure, Sample};

/// The win rates are those of this many of the latest games.
const RECENT_GAMES: usize = 100;

/// The chart of the accuracy of `games`, which come from the oldest.
pub(super) fn accuracy_chart(games: &[(&PastGame, Choices)]) -> Option<LineChart> {
    let sample = |(game, choices): &(&PastGame, Choices)| Sample {
        at: game.ended,
        value: 100.0 * choices.accuracy,
    };
    LineChart::of(Measure::Accuracy, &games.iter().map(sample).collect::<Vec<_>>())
}

/// The sentence that sets the player's win rate beside the coach's, over the latest of `games`.
/// `None` if there are too few games.
pub(super) fn win_rates(games: &[(&PastGame, Choices)]) -> Option<Message> {
    // People mostly keep the replays of their wins, and the coach would win every no-guess board.
    let counts = |game: &PastGame| {
        game.variant.is_some_and(|variant| !variant.imported && !variant.no_guess)
    };
    let latest_first = games.iter().rev().filter(|(game, _)| counts(game));
    let finished =
        latest_first.map(|&(_, choices)| choices).filter(|choices| choices.is_won.is_some());
    let finished: Vec<Choices> = finished.take(RECENT_GAMES).collect();
    let rates = WinRates::of(&finished).filter(|rates| rates.games >= FEWEST_CASES)?;
    let in_100 = |rate: f64| Argument::decimal(100.0 * rate, 0);
    Some(message!(
        "progress-win-rates",
        deserved = in_100(rates.deserved),
        coach = in_100(rates.coach),
        actual = in_100(rates.actual),
        games = rates.games,
    ))
}
