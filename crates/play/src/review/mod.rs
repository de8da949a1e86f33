//! The review of a Mines game, worded so that a front end has only to draw it.

mod json;
mod moments;
mod recording;
#[cfg(test)]
mod tests;
mod words;

use anyhow::Result;
pub use json::ReviewJson;
pub use moments::{Moment, MomentKind};
use parlor_core::Budget;
use parlor_mines::coach::Verdict;
use parlor_mines::{Game, Level, Status};
pub use recording::{Clicks, Recording};
use serde::{Deserialize, Serialize};

use crate::games::mines;
use crate::{Controls, Figure, Mark, Millis, Move, Options, Title, View};

/// A game's steps are counted from 0. Each shows the board just before a click that changed it,
/// and the last shows how the game was left.
#[derive(Clone, Serialize, Deserialize)]
pub struct Report {
    pub summary: Summary,
    /// The level, and who played it.
    details: String,
    start: mines::Options,
    steps: Vec<(Millis, Move)>,
    /// The step that uncovered the first cell.
    opening: Option<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    /// The result, the time, 3BV, 3BV/s, efficiency and clicks.
    pub figures: Vec<Figure>,
    /// Whether a loss was a mistake or bad luck, and the chance of surviving the guesses.
    pub conclusion: String,
    /// In the order of play.
    pub moments: Vec<Moment>,
    pub last_step: usize,
}

impl Recording {
    /// The review, for a person.
    pub fn report(self, budget: &mut Budget) -> Result<Report> {
        let review = self.judge(budget)?;
        let (end, given) = (review.end(), review.game_before(0).board().bbbv_solved());
        let clicks = self.clicks.left + self.clicks.right + self.clicks.double;
        let mut figures = vec![Figure::new("Result", words::result(end.status()))];
        figures.extend(mines::figures(end, given, self.millis, clicks));
        figures.push(Figure::new("Clicks", clicks));
        let mut conclusion = match self.mines_move {
            true => vec![words::bare_outcome(end.status()).to_owned()],
            false => vec![words::outcome(&review), words::luck(&review)],
        };
        conclusion.extend(self.caveats);
        let (moments, last_step) = (moments::of(&review, self.mines_move), review.steps().len());
        let by = if self.player.is_empty() { "" } else { ", played by " };
        let opening = review.moves().first().filter(|first| first.verdict() == Verdict::First);
        Ok(Report {
            summary: Summary { figures, conclusion: conclusion.join(" "), moments, last_step },
            details: format!("{}{by}{}", end.level(), self.player),
            start: self.start,
            steps: review.steps().iter().map(|step| (step.millis(), step.click().into())).collect(),
            opening: opening.map(|first| first.step()),
        })
    }
}

impl Report {
    pub fn level(&self) -> Level {
        self.game_before(0).level()
    }

    pub fn title(&self) -> Title {
        Title { game: "Review", details: self.details.clone() }
    }

    /// The board at `step`. The first of its marks, if it has any, is the click.
    pub fn view(&self, step: usize) -> View {
        let game = self.game_before(step);
        let mut view = View::new(self.title(), mines::board(&game), Controls::Step);
        view.status.clone_from(&self.summary.figures);
        let click = self.steps.get(step).and_then(|&(at, played)| Some((at, played.click()?)));
        let Some((at, click)) = click else {
            view.headline = "The end of the game".to_owned();
            view.message = vec![self.summary.conclusion.as_str().into()];
            return view;
        };
        view.headline =
            format!("Move {} of {}, at {}", step + 1, self.steps.len(), words::seconds(at));
        view.board.focus = Some(click.pos());
        view.board.marks.push((click.pos(), Mark::Played));
        let moments = self.summary.moments.iter().filter(|moment| moment.step == step);
        let is_first = self.opening == Some(step);
        match moments.clone().next() {
            Some(moment) => view.headline += &format!(": {}", moment.kind),
            None => view.message.push(words::routine(click, is_first, game.board())),
        }
        for moment in moments {
            view.message.extend_from_slice(&moment.message);
            view.board.marks.extend(moment.marks.iter().filter(|mark| mark.0 != click.pos()));
        }
        view
    }

    /// An assisted game from `step`, or from the last move if the game is over by then.
    pub fn play_on(&self, step: usize) -> Options {
        let mut game = self.game_before(step);
        if game.status() != Status::Playing {
            game.undo();
        }
        Options::Mines(mines::Options::given(game.rules(), game.board()))
    }

    fn game_before(&self, step: usize) -> Game {
        let mut game = self.start.game().expect("the review was made from this board");
        let clicks = self.steps.iter().take(step).filter_map(|(_, played)| played.click());
        clicks.for_each(|click| drop(game.click(click)));
        game
    }
}
