//! A lesson while it is open.

use parlor_session::Now;
use parlor_text::Message;
use parlor_training::{Lesson, LessonRun, LessonStage, Problem, ProblemOrder, Response, Series};

use super::LessonModel;
use crate::context::Context;
use crate::job::FinishedJob;
use crate::route::Route;
use crate::screens::course::link_after;
use crate::screens::puzzle_board::{PuzzleAction, PuzzleBoard, PuzzleBookmark, Run, Solution};
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, first_game, foreign_action};
use crate::words::Worded;

struct LessonScreen {
    board: PuzzleBoard<LessonRun<Solution>>,
}

pub(crate) fn open(lesson: Lesson, context: &mut Context) -> Opened {
    match LessonRun::new(lesson) {
        Some(run) => Ok(Box::new(LessonScreen { board: PuzzleBoard::new(run) })),
        // The only lesson with no positions is the first game, which has a screen of its own.
        None => first_game::open(context),
    }
}

impl OpenScreen for LessonScreen {
    fn title(&self) -> Message {
        self.board.run.lesson().message()
    }

    fn route(&self, _: &Context) -> Route {
        Route::Lesson(self.board.run.lesson())
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        Screen::Lesson(LessonModel::of(&self.board))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::Puzzle(action) = action else { return Err(foreign_action()) };
        if action == PuzzleAction::Next && self.board.run.stage() == LessonStage::Passed {
            return Ok(Outcome::Go(link_after(self.board.run.lesson()).route));
        }
        Ok(self.board.act(action, context))
    }

    fn advance(&mut self, context: &mut Context) {
        self.board.advance(context);
    }

    fn receive(&mut self, job: &FinishedJob, _: &mut Context) -> Option<Route> {
        self.board.receive(job);
        None
    }

    fn is_waiting(&self) -> bool {
        self.board.is_waiting()
    }

    fn bookmark(&self, _: Now) -> Option<String> {
        self.board.bookmark(self.board.run.save()?)
    }

    fn restore(&mut self, bookmark: &str, _: &mut Context) {
        if let Ok(PuzzleBookmark { run, pages_turned }) = serde_json::from_str(bookmark) {
            self.board.run.resume(run);
            self.board.start_afresh(pages_turned);
        }
    }
}

impl Run for LessonRun<Solution> {
    fn series(&self) -> &Series<Solution> {
        LessonRun::series(self)
    }

    fn next_order(&mut self, _: &mut Context) -> Option<ProblemOrder> {
        LessonRun::next_order(self)
    }

    fn receive(&mut self, problem: Problem, solution: Solution) {
        LessonRun::receive(self, problem, solution);
    }

    fn order_failed(&mut self) {
        LessonRun::order_failed(self);
    }

    fn respond(&mut self, response: Response, context: &mut Context) {
        if let Some(pass) = LessonRun::respond(self, response, &mut context.seeds.rng) {
            context.archive.training().practise(&pass, context.now);
        }
    }

    fn go_on(&mut self) -> bool {
        LessonRun::go_on(self)
    }
}
