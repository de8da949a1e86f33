//! A race's review while it is open.

use std::sync::Arc;

use parlor_session::{Millis, Now};
use parlor_text::{Message, message};

use super::model::{RaceReviewAction, RaceReviewModel, RaceScreenModel, Viewpoint};
use super::review::model_of;
use super::searches::CompareGames;
use crate::context::Context;
use crate::job::FinishedJob;
use crate::route::{RaceToReview, Route};
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};

struct RaceReviewScreen {
    race: Arc<RaceToReview>,
    /// The review, or the reason why there is none.
    review: Result<RaceReviewModel, Message>,
    viewpoint: Viewpoint,
}

pub(in crate::screens) fn open(race: Arc<RaceToReview>, context: &mut Context) -> Opened {
    context.start_job(&CompareGames::new(race.racers().map(|(_, session)| session)));
    Ok(Box::new(RaceReviewScreen {
        race,
        review: Err(message!("race-review-comparing")),
        // The review opens on the end of the race.
        viewpoint: Viewpoint::Time(Millis::from(u32::MAX)),
    }))
}

impl OpenScreen for RaceReviewScreen {
    fn title(&self) -> Message {
        message!("race-review-title")
    }

    fn route(&self, _: &Context) -> Route {
        Route::RaceReview(Arc::clone(&self.race))
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        Screen::RaceReview(RaceScreenModel {
            review: self.review.as_ref().ok().cloned(),
            notice: self.review.as_ref().err().cloned(),
            viewpoint: self.viewpoint,
        })
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Result<Outcome, Message> {
        let Action::RaceReview(action) = action else { return Err(foreign_action()) };
        match action {
            RaceReviewAction::Show(viewpoint) => self.viewpoint = viewpoint,
        }
        Ok(Outcome::Stay)
    }

    fn receive(&mut self, job: &FinishedJob, _: &mut Context) -> Option<Route> {
        let race = job.result_of::<CompareGames>()?.map_err(|failure| failure.reason);
        let review = race.and_then(|race| model_of(self.race.racers(), &race));
        self.review = review.map_err(|reason| message!("race-review-failed", reason = reason));
        None
    }

    fn bookmark(&self, _: Now) -> Option<String> {
        serde_json::to_string(&self.viewpoint).ok()
    }

    fn restore(&mut self, bookmark: &str, _: &mut Context) {
        self.viewpoint = serde_json::from_str(bookmark).unwrap_or(self.viewpoint);
    }
}
