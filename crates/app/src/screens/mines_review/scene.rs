//! The player's place in a review, and what is shown there.

use parlor_mines::{Click, Game};
use parlor_text::{Argument, Message, message};
use serde::{Deserialize, Serialize};

use super::model::{ReviewScene, SolutionScene};
use super::review::Review;
use super::words;
use crate::board::{Board, Mark};
use crate::explanation::{Page, ShownPage, Turn};
use crate::words::Worded;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Place {
    pub step: usize,
    /// Which page of the step's moment is on show, counted from 0.
    page: usize,
    /// Which of the summary's ways to save time has its cells marked, at the last step.
    saving: Option<usize>,
    shows_solution: bool,
    /// Whether the player has moved since the review opened.
    is_chosen: bool,
}

/// Moving about.
impl Place {
    pub fn at_end(review: &Review) -> Self {
        let step = review.outline.last_step();
        Self { step, page: 0, saving: None, shows_solution: false, is_chosen: false }
    }

    /// Whether the player has done anything to come to this place.
    pub fn is_own(&self) -> bool {
        self.is_chosen || self.shows_solution
    }

    /// As much of this place as `review` can show so far.
    pub fn within(mut self, review: &Review) -> Self {
        self.shows_solution &= review.solution.is_some();
        self.step = self.step.min(self.furthest_step(review));
        self.saving = self.saving.filter(|&saving| saving < review.savings().len());
        let (_, pages) = self.headline_and_pages(review);
        self.page = self.page.min(pages.len() - 1);
        self
    }

    pub fn go_to(&mut self, step: usize, review: &Review) {
        self.step = step.min(self.furthest_step(review));
        self.page = 0;
        self.saving = None;
        self.is_chosen = true;
    }

    pub fn go_to_previous_moment(&mut self, review: &Review) {
        let previous = review.moments().iter().rfind(|moment| moment.step < self.step);
        self.go_to(previous.map_or(0, |moment| moment.step), review);
    }

    pub fn go_to_next_moment(&mut self, review: &Review) {
        let next = review.moments().iter().find(|moment| moment.step > self.step);
        self.go_to(next.map_or(self.furthest_step(review), |moment| moment.step), review);
    }

    pub fn start_at_last_risk(&mut self, review: &Review) {
        let last_risk = review.moments().iter().rfind(|moment| moment.risk.is_some());
        if !self.is_chosen
            && let Some(moment) = last_risk
        {
            self.step = moment.step;
        }
    }

    pub fn turn_page(&mut self, turn: Turn, review: &Review) {
        let Some(moment) = review.moment_at(self.step) else { return };
        self.page = match turn {
            Turn::Back => self.page.saturating_sub(1),
            Turn::Forward => (self.page + 1).min(moment.pages.len() - 1),
        };
        self.is_chosen = true;
    }

    pub fn show_saving(&mut self, saving: usize, review: &Review) {
        if saving < review.savings().len() {
            self.go_to(review.outline.last_step(), review);
            self.saving = Some(saving);
        }
    }

    pub fn show_solution(&mut self, review: &Review) {
        self.shows_solution = review.solution.is_some();
    }

    pub fn hide_solution(&mut self, review: &Review) {
        self.shows_solution = false;
        self.step = self.step.min(self.furthest_step(review));
    }

    fn furthest_step(&self, review: &Review) -> usize {
        let last_step = review.outline.last_step();
        match &review.solution {
            Some(solution) if self.shows_solution => last_step.max(solution.click_count()),
            _ => last_step,
        }
    }
}

/// What is shown.
impl Place {
    pub fn scene(&self, review: &Review) -> ReviewScene {
        let click = review.outline.click(self.step);
        let (headline, pages) = self.headline_and_pages(review);
        let page = &pages[self.page];
        let mut board = board_before(&review.outline.game_before(self.step), click);
        board.marks.extend(&page.marks);
        ReviewScene {
            step: self.step,
            furthest_step: self.furthest_step(review),
            is_chosen: self.is_chosen,
            saving: self.saving,
            is_end: click.is_none() && self.saving.is_none(),
            board,
            headline,
            page: ShownPage {
                words: page.words.clone(),
                number: self.page + 1,
                count: pages.len(),
            },
            reading: review.reading(self.step),
            solution: self.solution_scene(review),
        }
    }

    /// There is always at least one page.
    fn headline_and_pages(&self, review: &Review) -> (Message, Vec<Page>) {
        let outline = &review.outline;
        if let Some(saving) = self.saving {
            let saving = &review.savings()[saving];
            let page = Page::new(saving.words.clone()).marking(saving.places.clone(), Mark::Slow);
            return (saving.heading.clone(), vec![page]);
        }
        let (Some(click), Some(kind)) = (outline.click(self.step), outline.step_kind(self.step))
        else {
            return (message!("mines-review-end"), vec![Page::new(review.conclusion())]);
        };
        let headline = message!(
            "mines-review-move",
            number = self.step + 1,
            count = outline.last_step(),
            seconds = Argument::seconds(outline.time_of(self.step), 1),
        );
        let (headline, mut pages) = match review.moment_at(self.step) {
            Some(moment) => {
                let kind = moment.kind.message();
                let headline =
                    message!("mines-review-move-with-kind", headline = headline, kind = kind);
                (headline, moment.pages.clone())
            }
            None => {
                let is_known_safe = review.findings.is_some();
                (headline, vec![Page::new(words::routine_step(kind, click.pos(), is_known_safe))])
            }
        };
        pages[0].words.extend(review.chance_at(self.step).and_then(words::bad_luck));
        (headline, pages)
    }

    fn solution_scene(&self, review: &Review) -> Option<SolutionScene> {
        let solution = review.solution.as_ref().filter(|_| self.shows_solution)?;
        let game = solution.game_before(&review.outline.to_solve()?, self.step);
        let click = solution.click(self.step);
        let count = solution.click_count();
        let caption = match click {
            Some(_) => message!("mines-review-solution-at", number = self.step + 1, count = count),
            None => message!("mines-review-solution-done", count = count),
        };
        Some(SolutionScene { board: board_before(&game, click), caption })
    }
}

/// The board of `game`, with the `click` that comes next marked and in focus.
fn board_before(game: &Game, click: Option<Click>) -> Board {
    let mut board = Board::of_mines(game);
    board.focus = click.map(Click::pos);
    board.mark(board.focus, Mark::Played);
    board
}
