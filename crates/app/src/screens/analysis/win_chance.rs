//! The chance of winning from the position on the analysis board, and from its best few guesses.

use parlor_core::Budget;
use parlor_core::percent::whole_percent;
use parlor_mines::{Estimate, Estimator, RatedGuess};
use parlor_review::Sketch;
use parlor_text::{Argument, Message, message};
use serde::{Deserialize, Serialize};

use crate::job::{Failure, Search};

const GUESSES_SHOWN: usize = 3;

/// The bar that shows the chance of winning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WinBar {
    pub label: Message,
    /// How full the bar is, or `None` if the chance is not known.
    pub percent: Option<u8>,
    /// Such as `about 41%`.
    pub words: Message,
}

/// On an unusual board this search takes a second or so, and the odds must not wait for it.
#[derive(Serialize, Deserialize)]
pub(super) struct EstimateWinChance {
    pub sketch: Sketch,
}

#[derive(Serialize, Deserialize)]
pub(super) struct WinChance {
    pub bar: WinBar,
    /// A sentence that compares the best guesses. `None` unless there are several to compare.
    pub guesses: Option<Message>,
}

impl Search for EstimateWinChance {
    const NAME: &str = "estimate the chance of winning";
    type Found = WinChance;

    fn run(self, budget: &mut Budget) -> Result<WinChance, Failure> {
        let position = self.sketch.position();
        let mut estimator = Estimator::new();
        let guesses = estimator.best_guesses(position, GUESSES_SHOWN, budget)?;
        let estimate = match guesses.first() {
            Some(best) => Some(best.estimate()),
            None => estimator.estimate(position, budget)?,
        };
        let compared = Argument::list(guesses.iter().map(guess_with_chance));
        Ok(WinChance {
            bar: WinBar::of(estimate),
            guesses: (guesses.len() > 1)
                .then(|| message!("analysis-best-guesses", guesses = compared)),
        })
    }
}

impl WinBar {
    pub(super) fn of(estimate: Option<Estimate>) -> Self {
        let percent = estimate.map(|estimate| whole_percent(estimate.chance()));
        let words = match estimate.zip(percent) {
            None => message!("analysis-chance-unknown"),
            Some((estimate, percent)) if estimate.is_exact() => {
                message!("percent", percent = percent)
            }
            Some((_, percent)) => message!("analysis-chance-about", percent = percent),
        };
        Self { label: message!("analysis-win-chance"), percent, words }
    }
}

fn guess_with_chance(guess: &RatedGuess) -> Message {
    let percent = Argument::decimal(100.0 * guess.estimate().chance(), 1);
    message!("analysis-guess-with-chance", cell = guess.cell(), percent = percent)
}
