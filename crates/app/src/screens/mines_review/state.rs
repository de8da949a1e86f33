//! A review that is open.

use parlor_history::GameKey;
use parlor_review::{Recording, Report, Solution};
use parlor_session::Now;
use parlor_text::Message;

use super::findings::Findings;
use super::review::Review;
use super::scene::Place;
use super::searches::{FindFewestClicks, JudgeMoves};
use super::{MinesReviewAction, MinesReviewModel};
use crate::context::Context;
use crate::job::{Failure, FinishedJob};
use crate::route::Route;
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, Update, foreign_action};

struct MinesReviewScreen {
    route: Route,
    review: Review,
    place: Place,
    /// The place from before a reload, until the player moves. A page of a key moment or the
    /// solution can be shown only when a job has found it again.
    bookmarked: Option<Place>,
    /// Whether the front end has the summary as it stands, and so needs only the scene.
    is_summary_sent: bool,
}

/// `key` is the game's key in the store, if the recording was made from a stored game.
pub(in crate::screens) fn open(
    mut recording: Recording,
    key: Option<GameKey>,
    context: &mut Context,
) -> Opened {
    let route = match key {
        Some(key) => {
            recording = recording.with_usual_encoding(context.archive.imports().usual_encoding());
            Route::StoredReview(key)
        }
        None => Route::MinesReview(recording.clone().into()),
    };
    let review = Review::new(recording.outline());
    let place = Place::at_end(&review);
    context.start_job(&JudgeMoves { recording });
    Ok(Box::new(MinesReviewScreen {
        route,
        review,
        place,
        bookmarked: None,
        is_summary_sent: false,
    }))
}

impl MinesReviewModel {
    /// The model at the end of the game, for a tool that runs the searches itself and opens no screen.
    pub fn of_report(report: Report, solution: Option<Solution>) -> Self {
        let findings = Findings::of(&report);
        let mut review = Review::new(report.outline);
        review.findings = Some(findings);
        review.solution = solution;
        Self { summary: review.summary(), scene: Place::at_end(&review).scene(&review) }
    }
}

impl MinesReviewScreen {
    fn take_result(&mut self, job: &FinishedJob, context: &mut Context) -> Result<(), Failure> {
        if let Some(findings) = job.result_of::<JudgeMoves>() {
            self.review.findings = Some(findings?);
            if let Some(layout) = self.review.outline.to_solve() {
                context.start_job(&FindFewestClicks { layout });
            }
        } else if let Some(solution) = job.result_of::<FindFewestClicks>() {
            self.review.solution = Some(solution?);
        }
        Ok(())
    }
}

impl OpenScreen for MinesReviewScreen {
    fn title(&self) -> Message {
        self.review.title().message()
    }

    fn route(&self, _: &Context) -> Route {
        self.route.clone()
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        self.is_summary_sent = true;
        let scene = self.place.scene(&self.review);
        Screen::MinesReview(MinesReviewModel { summary: self.review.summary(), scene })
    }

    fn report(&mut self, _: &mut Context) -> Option<Update> {
        self.is_summary_sent.then(|| Update::Scene(self.place.scene(&self.review).into()))
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Result<Outcome, Message> {
        let Action::MinesReview(action) = action else { return Err(foreign_action()) };
        // A front end sends this action by itself, so it does not say that the player has moved.
        if action != MinesReviewAction::StartAtLastRisk {
            self.bookmarked = None;
        }
        let Self { review, place, .. } = self;
        match action {
            MinesReviewAction::GoToStep(step) => place.go_to(step, review),
            MinesReviewAction::PreviousStep => place.go_to(place.step.saturating_sub(1), review),
            MinesReviewAction::NextStep => place.go_to(place.step + 1, review),
            MinesReviewAction::PreviousMoment => place.go_to_previous_moment(review),
            MinesReviewAction::NextMoment => place.go_to_next_moment(review),
            MinesReviewAction::StartAtLastRisk => place.start_at_last_risk(review),
            MinesReviewAction::TurnPage(turn) => place.turn_page(turn, review),
            MinesReviewAction::ShowSaving(saving) => place.show_saving(saving, review),
            MinesReviewAction::ShowSolution => place.show_solution(review),
            MinesReviewAction::HideSolution => place.hide_solution(review),
            MinesReviewAction::PlayOn => {
                return Ok(Outcome::Go(Route::play(review.outline.play_on(place.step))));
            }
            MinesReviewAction::Analyse => {
                return Ok(Outcome::Go(Route::Analysis(Some(review.outline.sketch(place.step)))));
            }
            MinesReviewAction::Drill if review.drills().is_empty() => {}
            MinesReviewAction::Drill => {
                return Ok(Outcome::Go(Route::Mistakes(review.drills().to_vec())));
            }
        }
        Ok(Outcome::Stay)
    }

    fn receive(&mut self, job: &FinishedJob, context: &mut Context) -> Option<Route> {
        self.review.failure = self.take_result(job, context).err();
        if let Some(place) = self.bookmarked {
            self.place = place.within(&self.review);
        }
        self.is_summary_sent = false;
        None
    }

    /// The key moments are what the player has come for. The fewest clicks can follow later.
    fn is_waiting(&self) -> bool {
        self.review.findings.is_none()
    }

    fn bookmark(&self, _: Now) -> Option<String> {
        serde_json::to_string(&self.bookmarked.unwrap_or(self.place)).ok()
    }

    fn restore(&mut self, bookmark: &str, _: &mut Context) {
        if let Ok(place) = serde_json::from_str::<Place>(bookmark) {
            self.place = place.within(&self.review);
            self.bookmarked = place.is_own().then_some(place);
        }
    }
}
