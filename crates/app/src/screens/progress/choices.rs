//! What the player's choices have been worth at one level: their accuracy, and the games that they
//! should win.

use parlor_history::{Archive, PastGame, Variant};
use parlor_review::{Choices, WinRates};
use parlor_text::{Argument, Message, message};
use parlor_training::FEWEST_CASES;

use super::charts::{LineChart, Measure, Sample};

/// The win rates are those of this many of the latest games.
const RECENT_GAMES: usize = 100;

/// The chart of the accuracy of `games`, which come from the oldest.
pub(super) fn accuracy_chart(games: &[PastGame], archive: &mut Archive) -> Option<LineChart> {
    let sample = |game: &PastGame| {
        let accuracy = archive.studies().choices_in(game.key)?.accuracy;
        Some(Sample { at: game.ended, value: 100.0 * accuracy })
    };
    let samples: Vec<Sample> = games.iter().filter_map(sample).collect();
    LineChart::of(Measure::Accuracy, &samples)
}

/// The sentence that sets the player's win rate beside the coach's, over the latest of `games`.
/// `None` if there are too few games, or if the boards need no guess and the coach would win all.
pub(super) fn win_rates(
    variant: Variant,
    games: &[PastGame],
    archive: &mut Archive,
) -> Option<Message> {
    if variant.no_guess {
        return None;
    }
    let latest_first = games.iter().rev().filter_map(|game| archive.studies().choices_in(game.key));
    let finished: Vec<Choices> =
        latest_first.filter(|choices| choices.is_won.is_some()).take(RECENT_GAMES).collect();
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
