//! A round's review while it is open.

use parlor_core::Pos;
use parlor_review::round::{Judgement, Mistake, Verdict};
use parlor_session::{Kind, Now, Options, Setup, line};
use parlor_text::{Message, message};
use parlor_tictactoe::Side;
use serde::{Deserialize, Serialize};

use super::model::{RoundMistake, RoundReviewAction, RoundReviewModel};
use super::searches::{JudgeRound, ValueCells};
use super::{onward, words};
use crate::board::{Board, Mark};
use crate::context::Context;
use crate::job::FinishedJob;
use crate::parts::{Figure, Offer};
use crate::route::{RoundToReview, Route};
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};
use crate::words::Worded;

struct RoundReviewScreen {
    review: RoundToReview,
    /// The options in the review's setup. Their opening, the list of moves that a round starts
    /// with, holds every move of the round.
    round: line::Options,
    /// How many moves are on the board.
    step: usize,
    /// Whether the player has chosen a step, which the judgement must then leave on show.
    has_stepped: bool,
    /// `None` until the round has been judged.
    judgement: Option<Judgement>,
    shows_values: bool,
    /// The values of the free cells at this step, or `None` until they have been found.
    values: Option<Vec<(Pos, Mark)>>,
    /// Why the round could not be judged, as a clause.
    judgement_failure: Option<Message>,
    /// Why the latest search for values failed, as a clause.
    values_failure: Option<Message>,
}

#[derive(Serialize, Deserialize)]
struct Bookmark {
    /// `None` if the player has chosen no step.
    step: Option<usize>,
    shows_values: bool,
}

pub(in crate::screens) fn open(review: RoundToReview, context: &mut Context) -> Opened {
    let round = review.setup.options.round().ok_or_else(|| message!("route-not-a-round"))?.clone();
    context.start_job(&JudgeRound { round: round.clone(), first_step: review.given_moves });
    let mut screen = RoundReviewScreen {
        review,
        round,
        step: 0,
        has_stepped: false,
        judgement: None,
        shows_values: true,
        values: None,
        judgement_failure: None,
        values_failure: None,
    };
    screen.step = screen.opening_step();
    Ok(Box::new(screen))
}

/// The round and its steps.
impl RoundReviewScreen {
    fn kind(&self) -> Kind {
        self.review.setup.options.kind()
    }

    fn last_step(&self) -> usize {
        self.round.opening.len()
    }

    /// The round as it stood after `step` moves.
    fn round_at(&self, step: usize) -> line::Options {
        line::Options { opening: self.round.opening[..step].to_vec(), ..self.round.clone() }
    }

    fn side_to_move_at(&self, step: usize) -> Side {
        self.round_at(step).position().to_move()
    }

    fn is_over_at(&self, step: usize) -> bool {
        self.round_at(step).position().moves().next().is_none()
    }

    /// The step to show until the round has been judged. That is the end, except in a round that
    /// began from a given position, such as a puzzle.
    fn opening_step(&self) -> usize {
        let last_step = self.last_step();
        let given_moves = self.review.given_moves;
        if given_moves == 0 || given_moves == last_step {
            last_step
        } else if self.is_over_at(last_step) {
            given_moves
        } else if self.round.is_computer(self.side_to_move_at(last_step)) {
            // A move that got no reply is the move that lost a puzzle.
            last_step - 1
        } else {
            last_step
        }
    }

    fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.judgement.iter().flat_map(Judgement::mistakes)
    }

    fn step_of_next_mistake(&self) -> Option<usize> {
        let later = self.mistakes().find(|mistake| mistake.step > self.step);
        let next = later.or_else(|| self.mistakes().next())?;
        Some(next.step).filter(|&step| step != self.step)
    }

    fn show_step(&mut self, step: usize, context: &mut Context) {
        if step == self.step {
            return;
        }
        self.step = step;
        self.values = None;
        // Once the round is judged, any job is for the values of the step that was on show.
        if self.judgement.is_some() {
            context.stop_job();
        }
    }

    fn take_judgement(&mut self, judgement: Judgement, context: &mut Context) {
        if let Some(mistake) = judgement.decisive_mistake(&self.round)
            && !self.has_stepped
            && self.is_over_at(self.last_step())
        {
            self.show_step(mistake.step, context);
        }
        self.judgement = Some(judgement);
    }
}

/// The model.
impl RoundReviewScreen {
    fn verdict(&self) -> Option<Verdict> {
        self.judgement.as_ref()?.verdict(self.step)
    }

    fn board(&self) -> Board {
        let options = Options::line(self.kind(), self.round_at(self.step));
        let mut board = Board::of_opening(&Setup { options, seed: self.review.setup.seed });
        if self.shows_values {
            board.marks.extend(self.values.iter().flatten());
        }
        if let Some(&played) = self.round.opening.get(self.step) {
            board.marks.push((played, Mark::Played));
        }
        if let Some(Verdict::Mistake(mistake)) = self.verdict() {
            board.marks.push((mistake.better, Mark::Better));
        }
        board
    }

    fn player_at(&self, step: usize) -> Message {
        words::player(self.kind(), &self.round, self.side_to_move_at(step))
    }

    fn describe(&self, step: usize, verdict: Verdict) -> Message {
        words::verdict(step, self.player_at(step), self.round.opening[step], verdict)
    }

    fn headline(&self) -> Message {
        if self.judgement.is_none() {
            message!("round-review-judging")
        } else if let Some(verdict) = self.verdict() {
            self.describe(self.step, verdict)
        } else if let Some(cell) = self.round.opening.get(self.step) {
            message!("round-review-given-move", number = self.step + 1, cell = cell.to_string())
        } else if self.is_over_at(self.step) {
            message!("round-review-over")
        } else {
            message!("round-review-to-move", player = self.player_at(self.step))
        }
    }

    fn conclusion(&self) -> Option<Message> {
        if let Some(failure) = self.judgement_failure.as_ref().or(self.values_failure.as_ref()) {
            return Some(failure.clone().sentence());
        }
        let has_played_moves = self.review.given_moves < self.last_step();
        self.judgement.as_ref().filter(|_| has_played_moves).map(words::conclusion)
    }

    fn offers(&self) -> Vec<Offer<RoundReviewAction>> {
        let values_label = if self.shows_values {
            message!("round-review-hide-values")
        } else {
            message!("round-review-show-values")
        };
        vec![
            Offer::new(RoundReviewAction::StepBack, message!("round-review-back"))
                .when(self.step > 0),
            Offer::new(RoundReviewAction::StepForward, message!("round-review-forward"))
                .when(self.step < self.last_step()),
            Offer::new(RoundReviewAction::NextMistake, message!("round-review-next-mistake"))
                .when(self.step_of_next_mistake().is_some()),
            Offer::new(RoundReviewAction::ToggleValues, values_label),
            Offer::new(RoundReviewAction::PlayOn, message!("round-review-play-on"))
                .when(!self.is_over_at(self.step))
                .main(true),
            Offer::new(RoundReviewAction::NewRound, message!("round-review-new-round")),
        ]
    }
}

impl OpenScreen for RoundReviewScreen {
    fn title(&self) -> Message {
        let title = message!("round-review-title", game = self.kind().message());
        match self.review.shared_by.clone() {
            Some(name) => message!("sharing-title-with-sender", title = title, name = name),
            None => title,
        }
    }

    fn route(&self, _: &Context) -> Route {
        Route::RoundReview(self.review.clone())
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        let progress = message!("part-of-whole", part = self.step, whole = self.last_step());
        let described = |mistake: Mistake| RoundMistake {
            step: mistake.step,
            words: self.describe(mistake.step, Verdict::Mistake(mistake)),
        };
        Screen::RoundReview(RoundReviewModel {
            board: self.board(),
            step: self.step,
            last_step: self.last_step(),
            figures: vec![Figure::new(message!("round-review-moves"), progress)],
            verdict: self.verdict(),
            headline: self.headline(),
            conclusion: self.conclusion(),
            mistakes: self.mistakes().map(described).collect(),
            legend: self.shows_values.then(|| message!("game-values-legend")),
            offers: self.offers(),
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::RoundReview(action) = action else { return Err(foreign_action()) };
        let step = match action {
            RoundReviewAction::StepBack => self.step.saturating_sub(1),
            RoundReviewAction::StepForward => self.last_step().min(self.step + 1),
            RoundReviewAction::NextMistake => self.step_of_next_mistake().unwrap_or(self.step),
            RoundReviewAction::ToggleValues => {
                self.shows_values = !self.shows_values;
                return Ok(Outcome::Stay);
            }
            RoundReviewAction::PlayOn if self.is_over_at(self.step) => return Ok(Outcome::Stay),
            RoundReviewAction::PlayOn => {
                return Ok(Outcome::Go(onward::play_on(&self.review, self.round_at(self.step))));
            }
            RoundReviewAction::NewRound => {
                return Ok(Outcome::Go(onward::new_round(&self.review, self.round_at(0))));
            }
        };
        self.has_stepped = true;
        self.show_step(step, context);
        Ok(Outcome::Stay)
    }

    fn advance(&mut self, context: &mut Context) {
        if self.shows_values && self.values.is_none() && !context.has_job() {
            context.start_job(&ValueCells { round: self.round_at(self.step) });
        }
    }

    fn receive(&mut self, job: &FinishedJob, context: &mut Context) -> Option<Route> {
        if let Some(result) = job.result_of::<JudgeRound>() {
            self.judgement_failure = result.as_ref().err().map(|failure| failure.reason.clone());
            let unproved = |_| Judgement::unproved(&self.round, self.review.given_moves);
            self.take_judgement(result.unwrap_or_else(unproved), context);
        } else if let Some(result) = job.result_of::<ValueCells>() {
            self.values_failure = result.as_ref().err().map(|failure| failure.reason.clone());
            self.values = Some(result.unwrap_or_default());
        }
        None
    }

    fn is_waiting(&self) -> bool {
        self.judgement.is_none() || self.shows_values
    }

    fn bookmark(&self, _: Now) -> Option<String> {
        let step = self.has_stepped.then_some(self.step);
        serde_json::to_string(&Bookmark { step, shows_values: self.shows_values }).ok()
    }

    fn restore(&mut self, bookmark: &str, _: &mut Context) {
        let Ok(Bookmark { step, shows_values }) = serde_json::from_str(bookmark) else { return };
        self.shows_values = shows_values;
        if let Some(step) = step {
            self.step = step.min(self.last_step());
            self.has_stepped = true;
        }
    }
}
