//! The rated puzzles while they are open.

use parlor_mines::coach::Theme;
use parlor_session::Now;
use parlor_text::{Message, message};
use parlor_training::{Problem, ProblemOrder, PuzzleRun, Response, SavedExercise, Series};

use super::PuzzlesModel;
use crate::context::Context;
use crate::job::FinishedJob;
use crate::route::Route;
use crate::screens::exercise_draft::ExerciseDraft;
use crate::screens::puzzle_board::{PuzzleBoard, PuzzleBookmark, Run, Solution};
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};
use crate::words::theme_title;

struct PuzzlesScreen {
    board: PuzzleBoard<PuzzleRun<Solution>>,
    draft: ExerciseDraft,
}

pub(crate) fn open(theme: Option<Theme>, context: &mut Context) -> Opened {
    let run = PuzzleRun::new(context.archive.training().skill().on(context.now.date), theme);
    let draft = ExerciseDraft::at(&Route::Puzzles(theme));
    Ok(Box::new(PuzzlesScreen { board: PuzzleBoard::new(run), draft }))
}

impl PuzzlesScreen {
    fn read_skill(&mut self, context: &mut Context) {
        self.board.run.set_skill(context.archive.training().skill().on(context.now.date));
    }

    /// Takes over what another screen has made of the unanswered puzzle. A verdict stays on show
    /// until the player goes on.
    fn catch_up(&mut self, context: &mut Context) {
        let shows_verdict = self.board.run.save().is_some_and(|puzzle| puzzle.is_over());
        if !shows_verdict && self.draft.has_changed_elsewhere(context) {
            self.read_skill(context);
            self.board.run.resume(self.draft.read(context));
            self.board.start_afresh(0);
        }
    }

    /// Brings this screen and the draft of the unanswered puzzle into step.
    fn share_puzzle(&mut self, context: &mut Context) {
        self.catch_up(context);
        self.draft.keep(self.board.run.save(), context);
    }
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
        self.catch_up(context);
        Ok(self.board.act(action, context))
    }

    fn advance(&mut self, context: &mut Context) {
        self.share_puzzle(context);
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

    fn restore(&mut self, bookmark: &str, context: &mut Context) {
        if let Ok(PuzzleBookmark { run, pages_turned }) = serde_json::from_str(bookmark)
            && self.draft.allows(&run, context)
        {
            self.board.run.resume(Some(run));
            self.board.start_afresh(pages_turned);
        }
    }

    /// An answer may arrive after the player has left, and `advance` is then not called.
    fn leave(&mut self, context: &mut Context) {
        self.share_puzzle(context);
    }

    fn come_back(&mut self, context: &mut Context) {
        // The player may have solved puzzles on another screen.
        self.read_skill(context);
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
