//! The win-in-N puzzles while they are open.

use parlor_session::{Kind, Now, Options, Seed, Setup, line};
use parlor_text::{Message, message};
use parlor_training::{SavedExercise, WinIn, WinInAttempt, WinInOrder, WinInRun};

use super::model::{WinInAction, WinInCommand, WinInModel, WinInStage};
use super::words;
use crate::board::{Board, Mark};
use crate::context::Context;
use crate::job::FinishedJob;
use crate::parts::{Figure, Link, Offer};
use crate::route::{RoundToReview, Route};
use crate::screens::exercise_draft::ExerciseDraft;
use crate::screens::rating::RatingModel;
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};

/// The side of the empty board that stands in for a puzzle. Most puzzles are about this large.
const STAND_IN_SIZE: usize = 5;

struct WinInScreen {
    run: WinInRun,
    draft: ExerciseDraft,
    /// Why the latest search for a puzzle failed, as a clause.
    failure: Option<Message>,
}

pub(in crate::screens) fn open(length: Option<usize>, context: &mut Context) -> Opened {
    let skill = context.archive.training().win_in_skill().on(context.now.date);
    let run = WinInRun::new(skill, length).ok_or_else(|| message!("route-no-such-place"))?;
    let draft = ExerciseDraft::at(&Route::WinIn(length));
    Ok(Box::new(WinInScreen { run, draft, failure: None }))
}

/// The puzzle that other screens share.
impl WinInScreen {
    fn read_skill(&mut self, context: &mut Context) {
        self.run.set_skill(context.archive.training().win_in_skill().on(context.now.date));
    }

    /// Takes over what another screen has made of the unfinished puzzle. A verdict stays on show
    /// until the player goes on.
    fn catch_up(&mut self, context: &mut Context) {
        let shows_verdict = self.run.save().is_some_and(|puzzle| puzzle.is_over());
        if !shows_verdict && self.draft.has_changed_elsewhere(context) {
            context.stop_job();
            self.read_skill(context);
            self.run.resume(self.draft.read(context));
        }
    }

    /// Brings this screen and the draft of the unfinished puzzle into step.
    fn share_puzzle(&mut self, context: &mut Context) {
        self.catch_up(context);
        self.draft.keep(self.run.save(), context);
    }
}

/// The model.
impl WinInScreen {
    fn stage(&self) -> WinInStage {
        match self.run.attempt() {
            None if self.run.has_failed() => WinInStage::NoPuzzle,
            None => WinInStage::Searching,
            Some(attempt) => match attempt.verdict() {
                None => WinInStage::Playing { moves_left: attempt.moves_left() },
                Some(is_solved) => WinInStage::Over {
                    is_solved,
                    rating_change: self.run.rating_change().unwrap_or_default(),
                },
            },
        }
    }

    fn finished_attempt(&self) -> Option<&WinInAttempt> {
        self.run.attempt().filter(|attempt| attempt.is_over())
    }

    fn missed_attempt(&self) -> Option<&WinInAttempt> {
        self.run.attempt().filter(|attempt| attempt.verdict() == Some(false))
    }

    fn board(&self) -> Board {
        let setup = self.run.attempt().map_or_else(stand_in_setup, WinInAttempt::board_setup);
        let mut board = Board::of_opening(&setup);
        if let Some(attempt) = self.missed_attempt() {
            board.mark(attempt.wrong_move(), Mark::Played);
            board.mark(attempt.rest_of_solution().first().copied(), Mark::Better);
        }
        board
    }

    fn headline(&self) -> Option<Message> {
        match self.stage() {
            WinInStage::Searching => None,
            WinInStage::NoPuzzle => self.failure.clone().map(Message::sentence),
            WinInStage::Playing { .. } => self.run.attempt().map(words::task),
            WinInStage::Over { is_solved, rating_change } => {
                Some(words::verdict(is_solved, rating_change))
            }
        }
    }

    fn offers(&self) -> Vec<Offer<WinInCommand>> {
        let can_go_on = self.run.can_go_on();
        vec![
            Offer::new(WinInCommand::GiveUp, message!("win-in-show-me"))
                .when(matches!(self.stage(), WinInStage::Playing { .. })),
            Offer::new(WinInCommand::Analyse, message!("win-in-analyse"))
                .when(self.finished_attempt().is_some()),
            Offer::new(WinInCommand::Next, message!("win-in-next")).when(can_go_on).main(can_go_on),
        ]
    }

    fn other_lengths(&self) -> Vec<Link> {
        let link_to = |length| {
            Link::new(message!("win-in-only-length", length = length), Route::WinIn(Some(length)))
        };
        let is_other = |&length: &usize| Some(length) != self.run.chosen_length();
        WinIn::LENGTHS.filter(is_other).map(link_to).collect()
    }
}

fn stand_in_setup() -> Setup {
    let round = line::Options::new(Kind::Tictactoe, Some(STAND_IN_SIZE), None);
    Setup { options: Options::Tictactoe(round), seed: Seed::new(None, 0) }
}

/// The review of an attempt, in which nobody is blamed for the moves that set the puzzle up.
fn review_of(attempt: &WinInAttempt) -> Route {
    Route::RoundReview(RoundToReview {
        shared_by: None,
        setup: attempt.review_setup(),
        given_moves: attempt.setup_moves().len(),
        next_round: None,
    })
}

impl OpenScreen for WinInScreen {
    fn title(&self) -> Message {
        let length_on_show = self.run.attempt().map(|attempt| attempt.puzzle().length());
        match length_on_show.or(self.run.chosen_length()) {
            Some(length) => message!("win-in-title", length = length),
            None => message!("win-in-title-any-length"),
        }
    }

    fn route(&self, _: &Context) -> Route {
        Route::WinIn(self.run.chosen_length())
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        let rating = RatingModel::from(self.run.rating());
        let is_between_puzzles = self.run.can_go_on();
        Screen::WinIn(WinInModel {
            number: self.run.number(),
            stage: self.stage(),
            board: self.board(),
            figures: vec![Figure::new(message!("win-in-rating"), rating.words.clone())],
            rating,
            headline: self.headline(),
            correction: self.missed_attempt().map(words::correction).unwrap_or_default(),
            offers: self.offers(),
            note: is_between_puzzles.then(|| message!("win-in-note")),
            other_lengths: if is_between_puzzles { self.other_lengths() } else { Vec::new() },
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::WinIn(action) = action else { return Err(foreign_action()) };
        self.catch_up(context);
        let rated_try = match action {
            WinInAction::Play(cell) => self.run.play(cell, context.now.date),
            WinInAction::Command(WinInCommand::GiveUp) => self.run.give_up(context.now.date),
            WinInAction::Command(WinInCommand::Analyse) => {
                let review = self.finished_attempt().map(review_of);
                return Ok(review.map_or(Outcome::Stay, Outcome::Go));
            }
            WinInAction::Command(WinInCommand::Next) => {
                self.run.go_on();
                None
            }
        };
        if let Some(rated_try) = rated_try {
            context.archive.training().practise(&rated_try, context.now);
        }
        Ok(Outcome::Stay)
    }

    fn advance(&mut self, context: &mut Context) {
        self.share_puzzle(context);
        if let Some(order) = self.run.next_order(&mut context.seeds.rng) {
            context.start_job(&order);
        }
    }

    fn receive(&mut self, job: &FinishedJob, _: &mut Context) -> Option<Route> {
        match job.result_of::<WinInOrder>()? {
            Ok(puzzle) => self.run.receive(puzzle),
            Err(failure) => {
                self.failure = Some(failure.reason);
                self.run.order_failed();
            }
        }
        None
    }

    fn bookmark(&self, _: Now) -> Option<String> {
        serde_json::to_string(&self.run.save()?).ok()
    }

    fn restore(&mut self, bookmark: &str, context: &mut Context) {
        if let Ok(puzzle) = serde_json::from_str(bookmark)
            && self.draft.allows(&puzzle, context)
        {
            self.run.resume(Some(puzzle));
        }
    }

    /// A move may arrive after the player has left, and `advance` is then not called.
    fn leave(&mut self, context: &mut Context) {
        self.share_puzzle(context);
    }

    fn come_back(&mut self, context: &mut Context) {
        // The player may have solved puzzles on another screen.
        self.read_skill(context);
    }
}
