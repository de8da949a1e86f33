//! The trainer's first screen while it is open.

use parlor_text::{Message, message};

use super::TrainModel;
use super::record::TrainingRecord;
use crate::context::Context;
use crate::job::FinishedJob;
use crate::route::Route;
use crate::screens::backlog::Backlog;
use crate::screens::{OpenScreen, Opened, Screen};

struct TrainScreen {
    record: TrainingRecord,
    backlog: Backlog,
}

pub(crate) fn open(context: &mut Context) -> Opened {
    let record = TrainingRecord::load(context);
    Ok(Box::new(TrainScreen { record, backlog: Backlog::default() }))
}

impl OpenScreen for TrainScreen {
    fn title(&self) -> Message {
        message!("train-title")
    }

    fn route(&self, _: &Context) -> Route {
        Route::Train
    }

    fn model(&mut self, context: &mut Context) -> Screen {
        Screen::Train(TrainModel::of(&self.record, self.backlog.note(), context.now.date))
    }

    fn advance(&mut self, context: &mut Context) {
        self.backlog.start_next(context);
    }

    fn receive(&mut self, job: &FinishedJob, context: &mut Context) -> Option<Route> {
        if self.backlog.receive(job, context).is_some() {
            self.record.reload_studies(context.archive);
        }
        None
    }

    fn is_waiting(&self) -> bool {
        self.backlog.is_nearly_done()
    }

    fn come_back(&mut self, context: &mut Context) {
        self.backlog.look_again();
        self.record = TrainingRecord::load(context);
    }
}
