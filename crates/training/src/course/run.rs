//! A lesson in progress: a worked example, and then positions to solve.

use std::collections::VecDeque;

use parlor_core::Rng;
use parlor_review::Sketch;

use super::lesson::Lesson;
use crate::attempt::Response;
use crate::practice::LessonPass;
use crate::problem::{Problem, ProblemOrder, disguised};
use crate::series::Series;

/// How far the player is through a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonStage {
    /// The first position is shown with its answer, and takes no response.
    Example,
    Solving,
    /// Every position has been solved. The last attempt stays on show.
    Passed,
}

/// A visit to a lesson. `E` is the caller's explanation of a problem, as in [`Series`].
#[derive(Clone, Debug)]
pub struct LessonRun<E> {
    lesson: Lesson,
    series: Series<E>,
    /// The positions that have yet to become problems. A position stays at the front until its
    /// problem arrives, so that a failed [`ProblemOrder`] loses no position.
    waiting: VecDeque<Sketch>,
    is_at_example: bool,
    solved: usize,
    to_solve: usize,
}

impl<E> LessonRun<E> {
    /// Starts `lesson`. Returns `None` for [`Lesson::FirstGame`], which is played as a
    /// [`FirstGame`](crate::FirstGame).
    pub fn new(lesson: Lesson) -> Option<Self> {
        let positions = lesson.positions();
        let to_solve = positions.len().checked_sub(1)?;
        Some(Self {
            lesson,
            series: Series::new(),
            waiting: positions.into(),
            is_at_example: true,
            solved: 0,
            to_solve,
        })
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    pub fn series(&self) -> &Series<E> {
        &self.series
    }

    pub fn stage(&self) -> LessonStage {
        if self.is_at_example {
            LessonStage::Example
        } else if self.solved < self.to_solve {
            LessonStage::Solving
        } else {
            LessonStage::Passed
        }
    }

    pub fn solved(&self) -> usize {
        self.solved
    }

    /// How many positions the player must solve in all.
    pub fn to_solve(&self) -> usize {
        self.to_solve
    }

    /// The search to start now, if a problem is wanted.
    pub fn next_order(&mut self) -> Option<ProblemOrder> {
        self.series.order(|| {
            let sketch = self.waiting.front()?.clone();
            Some(ProblemOrder::Set { sketch, theme: self.lesson.theme() })
        })
    }

    pub fn receive(&mut self, problem: Problem, explanation: E) {
        if self.series.receive(problem, explanation) {
            self.waiting.pop_front();
        }
        if self.is_at_example {
            // The example comes with its answer, so its attempt is over from the start.
            self.series.respond(Response::GiveUp);
        }
    }

    pub fn order_failed(&mut self) {
        self.series.order_failed();
    }

    /// Takes the player's response. A missed position comes again later, turned or mirrored. The
    /// response that solves the last position passes the lesson.
    #[must_use = "the entry must be stored"]
    pub fn respond(&mut self, response: Response, rng: &mut Rng) -> Option<LessonPass> {
        let is_right = self.series.respond(response)?;
        if is_right {
            self.solved += 1;
        } else {
            let missed = self.series.attempt()?.problem().sketch();
            self.waiting.push_back(disguised(missed, rng));
        }
        (self.stage() == LessonStage::Passed).then(|| self.lesson.pass())
    }

    /// Moves to the next position if [`Series::can_go_on`] and the lesson has not been passed.
    /// Returns whether it moved.
    pub fn go_on(&mut self) -> bool {
        if self.stage() == LessonStage::Passed {
            return false;
        }
        if self.series.attempt().is_some() {
            self.is_at_example = false;
        }
        self.series.go_on()
    }
}
