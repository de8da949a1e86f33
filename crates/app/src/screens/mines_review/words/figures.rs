//! A reviewed game's figures with their labels, and the fewest clicks of its board.

use parlor_core::percent::whole_percent;
use parlor_review::{Figures, Solution};
use parlor_session::Ending;
use parlor_session::mines::Pace;
use parlor_text::{Argument, Message, message};

use crate::parts::Figure;
use crate::screens::game::final_pace;
use crate::screens::mines_review::ReviewedResult;
use crate::words::Worded;

impl Worded for ReviewedResult {
    fn message(&self) -> Message {
        match self {
            Self::Won => message!("mines-review-result-won"),
            Self::Lost => message!("mines-review-result-lost"),
            Self::Unfinished => message!("mines-review-result-unfinished"),
        }
    }
}

/// The result, the figures that the game's own screen ends with, and the clicks.
pub fn main_figures(result: ReviewedResult, pace: Pace) -> Vec<Figure> {
    let ending = match result {
        ReviewedResult::Won => Ending::Won,
        ReviewedResult::Lost | ReviewedResult::Unfinished => Ending::Lost,
    };
    let mut figures = vec![Figure::new(message!("mines-review-result"), result.message())];
    figures.extend(final_pace(pace, ending));
    figures.push(Figure::new(message!("game-clicks"), pace.clicks));
    figures
}

/// The further figures that Minesweeper players compare. The efficiency is left out, since it is
/// among the main figures.
pub fn more_figures(measures: Figures, accuracy: Option<f64>) -> Vec<Figure> {
    let correctness = Argument::decimal(100.0 * measures.correctness, 0);
    let throughput = Argument::decimal(measures.throughput, 2);
    let mut figures = vec![
        Figure::new(
            message!("mines-review-correctness"),
            message!("percent", percent = correctness),
        ),
        Figure::new(message!("mines-review-throughput"), throughput),
        Figure::new(message!("mines-review-openings"), measures.openings),
        Figure::new(message!("mines-review-islands"), measures.islands),
        Figure::new(message!("mines-review-zini"), measures.zini),
    ];
    if let Some(accuracy) = accuracy {
        let percent = message!("percent", percent = whole_percent(accuracy));
        figures.insert(0, Figure::new(message!("mines-review-accuracy"), percent));
    }
    if let Some(path) = measures.path {
        let length =
            message!("mines-review-path-length", cells = Argument::decimal(path.into(), 0));
        figures.push(Figure::new(message!("mines-review-path"), length));
    }
    figures
}

/// A solution starts with every cell covered, so a game that began partly open may take fewer clicks.
pub fn fewest_clicks(solution: &Solution, is_partly_open: bool) -> Message {
    let clicks = solution.click_count();
    let start = if is_partly_open { "partly-open" } else { "covered" };
    if solution.is_proved() {
        message!("mines-review-fewest-proved", clicks = clicks, start = start)
    } else {
        message!("mines-review-fewest-found", clicks = clicks, start = start)
    }
}
