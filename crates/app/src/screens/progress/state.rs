//! The progress screen while it is open. It shows what is stored, and in the background it analyses
//! the games that its charts do not count yet.

use parlor_history::Variant;
use parlor_text::{Message, message};
use serde::Deserialize;

use super::ProgressModel;
use crate::context::Context;
use crate::job::FinishedJob;
use crate::route::Route;
use crate::screens::backlog::Backlog;
use crate::screens::numbered_boards::in_address_order;
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ProgressAction {
    /// Shows the charts of this board over time.
    Chart(Variant),
}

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

fn numbered_boards(context: &mut Context) -> Vec<Variant> {
    in_address_order(&context.archive.results().variants())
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
            let charted =
                self.board_number.and_then(|number| numbered_boards(context).get(number).copied());
            ProgressModel::load(charted, context)
        });
        Screen::Progress(ProgressModel { backlog_note: self.backlog.note(), ..loaded.clone() })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::Progress(ProgressAction::Chart(variant)) = action else {
            return Err(foreign_action());
        };
        self.board_number = numbered_boards(context).iter().position(|&board| board == variant);
        self.loaded = None;
        Ok(Outcome::Stay)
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
