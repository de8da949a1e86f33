//! A level's review while it is open.

use parlor_review::streamline::{Comparison, Finding, Way};
use parlor_session::{Millis, Now, Options, streamline};
use parlor_streamline::Direction;
use parlor_text::{Message, message};

use super::model::{LevelReviewAction, LevelReviewModel, ShownWay};
use super::searches::FindShortestWay;
use crate::board::Board;
use crate::context::Context;
use crate::job::FinishedJob;
use crate::parts::{Figure, Offer};
use crate::route::{LevelToReview, Route};
use crate::screens::{Action, OpenScreen, Opened, Outcome, Screen, foreign_action};
use crate::words::{Worded, list_of_slides};

const TIME_PER_MOVE: Millis = 700;

struct LevelReviewScreen {
    review: LevelToReview,
    own_way: Way,
    /// `None` while the solver is at work.
    finding: Option<Finding>,
    /// How many moves of each way have been made on the boards.
    step: usize,
    /// The step from before a reload, until the player moves. The step may lie beyond the player's
    /// own way, and can then be shown only when the shortest way has been found again.
    bookmarked_step: Option<usize>,
    /// Whether the step on show came straight after the step before, and so is shown as a slide.
    has_stepped_forward: bool,
    /// While the ways play by themselves, the [steady](Now::steady) time of the next move.
    next_move_at: Option<Millis>,
}

pub(in crate::screens) fn open(review: LevelToReview, context: &mut Context) -> Opened {
    let own_way = Way::new(&review.level, &review.moves).map_err(|error| error.message())?;
    let level_text = review.level.to_level_text();
    // The review shows the way through the level, which the player may try again.
    context.archive.training().note_help(level_text.clone(), context.now);
    context.start_job(&FindShortestWay { level_text });
    Ok(Box::new(LevelReviewScreen {
        review,
        own_way,
        finding: None,
        step: 0,
        bookmarked_step: None,
        has_stepped_forward: false,
        next_move_at: None,
    }))
}

impl LevelReviewScreen {
    fn shortest_way(&self) -> &[Direction] {
        self.finding.as_ref().map_or(&[], |finding| self.own_way.shortest(finding))
    }

    fn last_step(&self) -> usize {
        self.own_way.moves().len().max(self.shortest_way().len())
    }

    fn go_to_bookmarked_step(&mut self) {
        if let Some(step) = self.bookmarked_step {
            self.step = step.min(self.last_step());
        }
    }

    /// Shows `step`, and stops there.
    fn pause_at(&mut self, step: usize) {
        self.has_stepped_forward = step == self.step + 1;
        self.step = step;
        self.next_move_at = None;
    }

    /// Shows the next step, or the start after the last step, and plays on from there.
    fn play_next_step(&mut self, now: Now) {
        self.pause_at(if self.step < self.last_step() { self.step + 1 } else { 0 });
        if self.step < self.last_step() {
            self.next_move_at = Some(now.steady + TIME_PER_MOVE);
        }
    }

    /// The options for another try at the level. A level of the campaign, a level of a folder and
    /// today's daily level are played as such again, and any other level is played on its own.
    fn another_try(&self, now: Now) -> Options {
        // A daily game is always today's, which after midnight is another level.
        let is_past_daily = |options: &Options| matches!(options, Options::Streamline(streamline::Options::Daily { day, .. }) if *day != now.day());
        match &self.review.another_try {
            Some(options) if !is_past_daily(options) => options.clone(),
            _ => Options::Streamline(streamline::Options::given(&self.review.level)),
        }
    }

    /// The level after the first moves of `way`, as far as the step on show.
    fn board(&self, way: &[Direction]) -> Board {
        let mut level = self.review.level.clone();
        let mut last_slide = None;
        for &direction in way.iter().take(self.step) {
            last_slide = level.slide(direction);
        }
        let mut board = Board::of_level(&level);
        // The shorter way stands still once it has ended.
        let has_just_slid = self.has_stepped_forward && self.step <= way.len();
        if let Some(slide) = last_slide.filter(|_| has_just_slid) {
            board.path = slide.path().to_vec();
        }
        board
    }

    fn shown_way(&self, name: Message, moves: &[Direction]) -> ShownWay {
        let mut shown = ShownWay {
            board: self.board(moves),
            caption: name.clone(),
            moves: moves.to_vec(),
            words: None,
        };
        if !moves.is_empty() {
            shown.caption =
                message!("level-review-caption", way = name.clone(), moves = moves.len());
            shown.words =
                Some(message!("level-review-slides", way = name, slides = list_of_slides(moves)));
        }
        shown
    }

    fn headline(&self) -> Message {
        let Some(finding) = &self.finding else { return message!("level-review-searching") };
        match self.own_way.compare(finding) {
            Comparison::Undecided => message!("level-review-undecided"),
            Comparison::Unsolvable => message!("level-review-unsolvable"),
            Comparison::Shortest => message!("level-review-is-shortest"),
            Comparison::PartsAt { number } => message!("level-review-ways-part", number = number),
        }
    }

    fn offers(&self) -> Vec<Offer<LevelReviewAction>> {
        let playback_label = match self.next_move_at {
            Some(_) => message!("level-review-pause"),
            None => message!("level-review-watch"),
        };
        vec![
            Offer::new(LevelReviewAction::StepBack, message!("level-review-back"))
                .when(self.step > 0),
            Offer::new(LevelReviewAction::StepForward, message!("level-review-forward"))
                .when(self.step < self.last_step()),
            Offer::new(LevelReviewAction::TogglePlayback, playback_label)
                .when(self.last_step() > 0)
                .main(true),
            Offer::new(LevelReviewAction::TryAgain, message!("level-review-try-again")),
            Offer::new(LevelReviewAction::Edit, message!("level-review-edit")),
        ]
    }
}

impl OpenScreen for LevelReviewScreen {
    fn title(&self) -> Message {
        let title = message!("level-review-title");
        match self.review.shared_by.clone() {
            Some(name) => message!("sharing-title-with-sender", title = title, name = name),
            None => title,
        }
    }

    fn route(&self, _: &Context) -> Route {
        Route::LevelReview(self.review.clone())
    }

    fn model(&mut self, _: &mut Context) -> Screen {
        let progress = message!("part-of-whole", part = self.step, whole = self.last_step());
        let whose =
            self.review.shared_by.clone().map_or(message!("level-review-own-way"), Message::of);
        Screen::LevelReview(LevelReviewModel {
            own: self.shown_way(whose, self.own_way.moves()),
            shortest: self.shown_way(message!("level-review-shortest-way"), self.shortest_way()),
            step: self.step,
            last_step: self.last_step(),
            is_playing: self.next_move_at.is_some(),
            figures: vec![Figure::new(message!("level-review-moves"), progress)],
            headline: self.headline(),
            offers: self.offers(),
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome, Message> {
        let Action::LevelReview(action) = action else { return Err(foreign_action()) };
        self.bookmarked_step = None;
        match action {
            LevelReviewAction::StepBack => self.pause_at(self.step.saturating_sub(1)),
            LevelReviewAction::StepForward => self.pause_at(self.last_step().min(self.step + 1)),
            LevelReviewAction::TogglePlayback => match self.next_move_at {
                Some(_) => self.next_move_at = None,
                None => self.play_next_step(context.now),
            },
            LevelReviewAction::TryAgain => {
                return Ok(Outcome::Go(Route::play(self.another_try(context.now))));
            }
            LevelReviewAction::Edit => {
                return Ok(Outcome::Go(Route::Editor(Some(self.review.level.clone()))));
            }
        }
        Ok(Outcome::Stay)
    }

    fn advance(&mut self, context: &mut Context) {
        if self.next_move_at.is_some_and(|due| due <= context.now.steady) {
            self.play_next_step(context.now);
        }
    }

    /// Records again that the player has seen the way through the level, since the earlier record
    /// counts for only a day.
    fn come_back(&mut self, context: &mut Context) {
        context.archive.training().note_help(self.review.level.to_level_text(), context.now);
    }

    fn receive(&mut self, job: &FinishedJob, _: &mut Context) -> Option<Route> {
        self.finding = Some(job.result_of::<FindShortestWay>()?.unwrap_or(Finding::Undecided));
        self.go_to_bookmarked_step();
        None
    }

    fn changes_in(&self, now: Now) -> Option<Millis> {
        self.next_move_at.map(|due| due.saturating_sub(now.steady))
    }

    fn bookmark(&self, _: Now) -> Option<String> {
        Some(self.bookmarked_step.unwrap_or(self.step).to_string())
    }

    fn restore(&mut self, bookmark: &str, _: &mut Context) {
        self.bookmarked_step = bookmark.parse().ok();
        self.go_to_bookmarked_step();
    }

    fn leave(&mut self, _: &mut Context) {
        self.pause_at(self.step);
    }
}
