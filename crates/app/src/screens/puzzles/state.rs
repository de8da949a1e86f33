//! The rated puzzles while they are open.

use parlor_mines::coach::Theme;
use parlor_text::{Message, message};
use parlor_training::{Problem, ProblemOrder, PuzzleRun, Response, Series};

use super::PuzzlesModel;
use crate::context::Context;
use crate::job::FinishedJob;
use crate::route::Route;
use crate::screens::puzzle_board::{PuzzleBoard, Run, Solution};
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};
use crate::words::theme_title;

struct PuzzlesScreen {
    board: PuzzleBoard<PuzzleRun<Solution>>,
}

pub(crate) fn open(theme: Option<Theme>, context: &mut Context) -> Opened {
    let run = PuzzleRun::new(context.archive.training().skill().on(context.now.date), theme);
    Ok(Box::new(PuzzlesScreen { board: PuzzleBoard::new(run) }))
}

impl OpenScreen for PuzzlesScreen {
    fn title(&self) -> Message {
        match self.board.run.theme() {
            Some(theme) => theme_title(theme),
            None => message!("puzzles-title"),
        }
    }

    fn route(&self, _: &Context) -> Route {
        Route::Puzzles(self.board.run.theme())
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        Screen::Puzzles(PuzzlesModel::of(&self.board))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::Puzzle(action) = action else { return Err(foreign_action()) };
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

    fn come_back(&mut self, context: &mut Context) {
        // The player may have solved puzzles on another screen.
        self.board.run.set_skill(context.archive.training().skill().on(context.now.date));
    }
}

impl Run for PuzzleRun<Solution> {
    fn series(&self) -> &Series<Solution> {
        PuzzleRun::series(self)
    }

    fn next_order(&mut self, context: &mut Context) -> Option<ProblemOrder> {
        PuzzleRun::next_order(self, &mut context.seeds.rng)
    }

    fn receive(&mut self, problem: Problem, solution: Solution) {
        PuzzleRun::receive(self, problem, solution);
    }

    fn order_failed(&mut self) {
        PuzzleRun::order_failed(self);
    }

    fn respond(&mut self, response: Response, context: &mut Context) {
        if let Some(entry) = PuzzleRun::respond(self, response, context.now.date) {
            context.archive.training().practise(&entry, context.now);
        }
    }

    fn go_on(&mut self) -> bool {
        PuzzleRun::go_on(self)
    }
}
