//! The drills of the player's mistakes while they are open.

use parlor_history::NewStudies;
use parlor_review::Drill;
use parlor_session::{Millis, Now};
use parlor_text::{Message, message};
use parlor_training::{DrillRun, Problem, ProblemOrder, Response, Series};

use super::MistakesModel;
use crate::context::Context;
use crate::job::FinishedJob;
use crate::route::Route;
use crate::screens::backlog::Backlog;
use crate::screens::puzzle_board::{PuzzleAction, PuzzleBoard, PuzzleBookmark, Run, Solution};
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};

struct MistakesScreen {
    board: PuzzleBoard<DrillRun<Solution>>,
    backlog: Backlog,
    /// Whether the screen's job is searching past games for mistakes, which may bring more drills.
    is_studying: bool,
}

/// The `chosen` drills come first, whether or not they are due.
pub(crate) fn open(chosen: Vec<Drill>, context: &mut Context) -> Opened {
    Ok(Box::new(MistakesScreen::load(chosen, context)))
}

impl MistakesScreen {
    fn load(chosen: Vec<Drill>, context: &mut Context) -> Self {
        let run = DrillRun::new(context.archive.training().deck(), chosen);
        Self { board: PuzzleBoard::new(run), backlog: Backlog::default(), is_studying: false }
    }

    fn is_finished(&self, date: Millis) -> bool {
        !self.is_studying && self.board.run.is_finished(date)
    }
}

impl OpenScreen for MistakesScreen {
    fn title(&self) -> Message {
        message!("mistakes-title")
    }

    fn route(&self, _: &Context) -> Route {
        Route::Mistakes(Vec::new())
    }

    fn model(&mut self, context: &mut Context) -> Screen {
        let date = context.now.date;
        Screen::Mistakes(if self.is_finished(date) {
            MistakesModel::finished(&self.board, date)
        } else {
            MistakesModel::of(&self.board, date)
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::Puzzle(action) = action else { return Err(foreign_action()) };
        if action == PuzzleAction::Next && self.is_finished(context.now.date) {
            return Ok(Outcome::Go(Route::Puzzles(None)));
        }
        Ok(self.board.act(action, context))
    }

    fn advance(&mut self, context: &mut Context) {
        if self.board.run.wants_studies(context.now.date)
            && !self.board.awaits_refutation()
            && self.backlog.start_next(context)
        {
            self.is_studying = true;
        } else {
            self.board.advance(context);
        }
    }

    fn receive(&mut self, job: &FinishedJob, context: &mut Context) -> Option<Route> {
        if self.is_studying {
            self.is_studying = false;
            let studies = self.backlog.receive(job, context);
            self.board.run.add_studies(studies.iter().flat_map(NewStudies::studies));
        } else {
            self.board.receive(job);
        }
        None
    }

    fn is_waiting(&self) -> bool {
        self.board.is_waiting()
    }

    fn bookmark(&self, _: Now) -> Option<String> {
        self.board.bookmark(self.board.run.save())
    }

    fn restore(&mut self, bookmark: &str, _: &mut Context) {
        if let Ok(PuzzleBookmark { run, pages_turned }) = serde_json::from_str(bookmark) {
            self.board.run.resume(run);
            self.board.start_afresh(pages_turned);
        }
    }

    fn come_back(&mut self, context: &mut Context) {
        // Games that were played in the meantime may have brought drills. While drills are under
        // way their list is kept, so that the player finds the same drill on show.
        if self.is_finished(context.now.date) {
            *self = Self::load(Vec::new(), context);
        }
    }
}

impl Run for DrillRun<Solution> {
    fn series(&self) -> &Series<Solution> {
        DrillRun::series(self)
    }

    fn next_order(&mut self, context: &mut Context) -> Option<ProblemOrder> {
        DrillRun::next_order(self, context.now.date, &mut context.seeds.rng)
    }

    fn receive(&mut self, problem: Problem, solution: Solution) {
        DrillRun::receive(self, problem, solution);
    }

    fn order_failed(&mut self) {
        DrillRun::order_failed(self);
    }

    fn respond(&mut self, response: Response, context: &mut Context) {
        if let Some(entry) = DrillRun::respond(self, response, context.now.date) {
            context.archive.training().practise(&entry, context.now);
        }
    }

    fn go_on(&mut self) -> bool {
        DrillRun::go_on(self)
    }
}
