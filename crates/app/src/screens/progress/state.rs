//! The progress screen while it is open. It shows what is stored, and in the background it analyses
//! the games that its charts do not count yet.

use parlor_text::{Message, message};

use super::ProgressModel;
use crate::context::Context;
use crate::job::FinishedJob;
use crate::route::Route;
use crate::screens::backlog::Backlog;
use crate::screens::{OpenScreen, Opened, Screen};

struct ProgressScreen {
    /// The number of the board that the player has picked for the charts.
    board_number: Option<usize>,
    /// Loading takes many queries, so the model is kept until the store may have changed.
    loaded: Option<ProgressModel>,
    backlog: Backlog,
}

pub(in crate::screens) fn open(board_number: Option<usize>, _: &mut Context) -> Opened {
    Ok(Box::new(ProgressScreen { board_number, loaded: None, backlog: Backlog::default() }))
}

impl OpenScreen for ProgressScreen {
    fn title(&self) -> Message {
        message!("progress-title")
    }

    fn route(&self, _: &Context) -> Route {
        Route::Progress(self.board_number)
    }

    fn model(&mut self, context: &mut Context) -> Screen {
        let loaded = self.loaded.get_or_insert_with(|| {
            ProgressModel::load(self.board_number, context.archive, context.now.date)
        });
        Screen::Progress(ProgressModel { backlog_note: self.backlog.note(), ..loaded.clone() })
    }

    fn advance(&mut self, context: &mut Context) {
        self.backlog.start_next(context);
    }

    fn receive(&mut self, job: &FinishedJob, context: &mut Context) -> Option<Route> {
        if self.backlog.receive(job, context).is_some() {
            self.loaded = None;
        }
        None
    }

    fn is_waiting(&self) -> bool {
        self.backlog.is_nearly_done()
    }

    fn come_back(&mut self, _: &mut Context) {
        self.backlog.look_again();
        self.loaded = None;
    }
}
