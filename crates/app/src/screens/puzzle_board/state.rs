//! A run of puzzles, with the explanation of the puzzle on show and the jobs that the run needs.

use parlor_text::{Message, message};
use parlor_training::{Attempt, Problem, ProblemOrder, Response, Series};
use serde::{Deserialize, Serialize};

use super::action::PuzzleAction;
use super::model::PuzzleModel;
use super::searches::{MakeProblem, RefuteMark, Solution};
use crate::board::{Board, Mark, Tile};
use crate::context::Context;
use crate::explanation::{Explanation, Page, Turn};
use crate::job::FinishedJob;
use crate::parts::Offer;
use crate::route::Route;
use crate::screens::Outcome;

/// What a [`PuzzleBoard`] needs of an exercise, such as a lesson or the drills. Each method calls
/// that of the exercise's type in `parlor_training`, and supplies any time or seed that it takes.
pub(crate) trait Run {
    fn series(&self) -> &Series<Solution>;

    fn next_order(&mut self, context: &mut Context) -> Option<ProblemOrder>;

    fn receive(&mut self, problem: Problem, solution: Solution);

    fn order_failed(&mut self);

    /// Takes the player's response, and stores any entry of the practice log that it earns.
    fn respond(&mut self, response: Response, context: &mut Context);

    /// Moves to the next problem, and returns whether that was possible.
    fn go_on(&mut self) -> bool;
}

pub(crate) struct PuzzleBoard<R> {
    pub run: R,
    /// The explanation of the puzzle on show, which has no pages until the puzzle is over.
    explanation: Explanation,
    refutation: Refutation,
    /// The page of the explanation to turn to once it is complete, after a reload.
    pages_to_turn: usize,
    /// Why the latest [`ProblemOrder`], a request to make a problem, gave no problem.
    failure: Option<Message>,
}

/// The bookmark of a screen with a [`PuzzleBoard`]. `S` is the saved form of the screen's run.
#[derive(Serialize, Deserialize)]
pub(crate) struct PuzzleBookmark<S> {
    pub run: S,
    /// How many pages of the explanation have been turned.
    pub pages_turned: usize,
}

/// How far the search has got for a layout of mines that shows the player's mark to be wrong.
#[derive(Clone, Copy, PartialEq)]
enum Refutation {
    /// No mark was wrong, or the search failed and only the solution is shown.
    Absent,
    Wanted,
    Running,
    /// The layout was found, and is on the first page of the explanation.
    Found,
}

impl<R: Run> PuzzleBoard<R> {
    pub fn new(run: R) -> Self {
        Self {
            run,
            explanation: Explanation::default(),
            refutation: Refutation::Absent,
            pages_to_turn: 0,
            failure: None,
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.run.series().attempt()
    }

    pub fn act(&mut self, action: PuzzleAction, context: &mut Context) -> Outcome {
        match action {
            PuzzleAction::Uncover(cell) => self.respond(Response::Uncover(cell), context),
            PuzzleAction::Flag(cell) => self.respond(Response::Flag(cell), context),
            PuzzleAction::NoneIsSafe => self.respond(Response::NoneIsSafe, context),
            PuzzleAction::ShowAnswer => self.respond(Response::GiveUp, context),
            PuzzleAction::TurnPage(turn) => self.explanation.turn(turn),
            PuzzleAction::Next => self.go_on(),
            PuzzleAction::Analyse => {
                if let Some(attempt) = self.attempt().filter(|attempt| attempt.is_over()) {
                    return Outcome::Go(Route::Analysis(Some(attempt.problem().sketch().clone())));
                }
            }
        }
        Outcome::Stay
    }

    fn respond(&mut self, response: Response, context: &mut Context) {
        if self.attempt().is_none_or(Attempt::is_over) {
            return;
        }
        self.run.respond(response, context);
        self.explain_if_over();
    }

    fn explain_if_over(&mut self) {
        let series = self.run.series();
        if let Some(attempt) = series.attempt().filter(|attempt| attempt.is_over()) {
            self.explanation = Explanation::new(series.explanation().cloned().unwrap_or_default());
            if attempt.wrong_mark().is_some() {
                self.refutation = Refutation::Wanted;
            }
        }
    }

    fn go_on(&mut self) {
        if self.run.go_on() {
            self.start_afresh(0);
        }
    }

    /// Forgets the explanation, because the run has gone to another puzzle. If that puzzle comes
    /// with its verdict, `pages_turned` pages of its explanation are turned.
    pub fn start_afresh(&mut self, pages_turned: usize) {
        self.explanation = Explanation::default();
        self.refutation = Refutation::Absent;
        self.pages_to_turn = pages_turned;
    }

    /// The text of the bookmark for this board, whose run has been saved as `run`.
    pub fn bookmark(&self, run: impl Serialize) -> Option<String> {
        let shown_page = self.explanation.shown_page().map_or(0, |page| page.number - 1);
        let pages_turned = shown_page.max(self.pages_to_turn);
        serde_json::to_string(&PuzzleBookmark { run, pages_turned }).ok()
    }

    /// Starts the search that is needed next, unless the screen has a job. A running job is never
    /// replaced, because a run must get an answer to each of its orders.
    pub fn advance(&mut self, context: &mut Context) {
        if context.has_job() {
            return;
        }
        if self.refutation == Refutation::Wanted
            && let Some(attempt) = self.attempt()
            && let Some(mark) = attempt.wrong_mark()
        {
            context.start_job(&RefuteMark { sketch: attempt.problem().sketch().clone(), mark });
            self.refutation = Refutation::Running;
        } else if let Some(order) = self.run.next_order(context) {
            context.start_job(&MakeProblem { order });
        }
    }

    pub fn receive(&mut self, job: &FinishedJob) {
        match job.result_of::<MakeProblem>() {
            Some(Ok((problem, solution))) => {
                let was_resuming = self.run.series().is_resuming();
                self.run.receive(problem, solution);
                if was_resuming {
                    self.explain_if_over();
                }
            }
            Some(Err(failure)) => {
                self.run.order_failed();
                self.failure = Some(failure.reason);
            }
            None => {}
        }
        // If the player has gone on in the meantime, the refutation is of an earlier puzzle.
        if let Some(found) = job.result_of::<RefuteMark>()
            && self.refutation == Refutation::Running
        {
            match found {
                Ok(page) => self.begin_explanation_with(page),
                Err(_) => self.refutation = Refutation::Absent,
            }
        }
        if !self.is_waiting() {
            let pages = std::mem::take(&mut self.pages_to_turn);
            for _ in 0..pages.min(self.explanation.pages().len()) {
                self.explanation.turn(Turn::Forward);
            }
        }
    }

    fn begin_explanation_with(&mut self, refutation: Page) {
        let mut pages = vec![refutation];
        pages.extend_from_slice(self.explanation.pages());
        self.explanation = Explanation::new(pages);
        self.refutation = Refutation::Found;
    }

    /// Whether the player's wrong mark has yet to be explained.
    pub fn awaits_refutation(&self) -> bool {
        matches!(self.refutation, Refutation::Wanted | Refutation::Running)
    }

    /// Whether the player needs the result of the next job, which is otherwise a later puzzle.
    pub fn is_waiting(&self) -> bool {
        self.attempt().is_none() || self.awaits_refutation()
    }

    pub fn model(&self) -> PuzzleModel {
        self.numbered(self.model_of_series())
    }

    /// Gives `model` the number of the puzzle on show.
    pub fn numbered(&self, model: PuzzleModel) -> PuzzleModel {
        PuzzleModel { number: self.run.series().number(), ..model }
    }

    fn model_of_series(&self) -> PuzzleModel {
        let Some(attempt) = self.attempt() else {
            let has_failed = self.run.series().has_failed();
            return PuzzleModel::awaited(self.failure.clone().filter(|_| has_failed));
        };
        // An explanation of several pages marks the cells one by one, so the player's marks are
        // left off the board.
        let mut model = if self.explanation.pages().len() > 1 {
            PuzzleModel::of_attempt_without_marks(attempt)
        } else {
            PuzzleModel::of_attempt(attempt)
        };
        if !self.awaits_refutation() {
            model.explanation = self.explanation.show_on(&mut model.board);
        }
        if self.refutation == Refutation::Found && !self.explanation.can_turn(Turn::Back) {
            draw_supposed_mines(&mut model.board);
        }
        model
    }

    /// Every step has the same offers, so that no button changes place. A screen that gives
    /// [`PuzzleAction::Next`] a meaning of its own, such as the next lesson, passes the label as
    /// `own_next`.
    pub fn offers(&self, own_next: Option<Message>) -> Vec<Offer<PuzzleAction>> {
        let attempt = self.attempt();
        let is_over = attempt.is_some_and(Attempt::is_over);
        let is_open = attempt.is_some() && !is_over;
        let can_go_on = own_next.is_some() || self.run.series().can_go_on();
        let next_label = own_next.unwrap_or_else(|| message!("puzzle-next"));
        vec![
            Offer::new(PuzzleAction::NoneIsSafe, message!("puzzle-none-is-safe"))
                .when(attempt.is_some_and(Attempt::can_say_none_is_safe)),
            Offer::new(PuzzleAction::ShowAnswer, message!("puzzle-show-answer")).when(is_open),
            Offer::new(PuzzleAction::Analyse, message!("puzzle-analyse")).when(is_over),
            Offer::new(PuzzleAction::Next, next_label).when(can_go_on).main(can_go_on),
        ]
    }
}

/// Draws the layout of a refutation as mines, which are easier to count than marks. The layout is
/// only an example, so it gives nothing away.
fn draw_supposed_mines(board: &mut Board) {
    for (cell, _) in board.marks.extract_if(.., |(_, mark)| *mark == Mark::IfMine) {
        if board.tiles[cell] == Tile::Covered {
            board.tiles[cell] = Tile::Mine;
        }
    }
}
