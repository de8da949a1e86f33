//! A lesson in progress: a worked example, and then positions to solve.

use std::collections::VecDeque;

use parlor_core::Rng;
use parlor_review::Sketch;
use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use crate::attempt::{Response, SavedAttempt};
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

/// How far the player has come past a lesson's example, as [`LessonRun::resume`] takes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedLesson {
    on_show: Option<SavedAttempt>,
    /// The positions that come after the one on show.
    waiting: Vec<Sketch>,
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

    /// How far the player has come, or `None` at the example, where every visit starts.
    pub fn save(&self) -> Option<SavedLesson> {
        let made_in_advance = self.series.next_problem().map(Problem::sketch);
        let waiting = made_in_advance.into_iter().chain(&self.waiting).cloned().collect();
        (!self.is_at_example).then(|| SavedLesson { on_show: self.series.save(), waiting })
    }

    /// Goes on from `saved`, unless its positions are not this lesson's.
    pub fn resume(&mut self, saved: SavedLesson) {
        let SavedLesson { on_show, waiting } = saved;
        let open_count = on_show.iter().filter(|attempt| !attempt.is_over()).count();
        let Some(solved) = self.to_solve.checked_sub(waiting.len() + open_count) else { return };
        let positions = self.lesson.positions();
        let is_of_lesson = |sketch: &Sketch| {
            (0..8).any(|orientation| positions.contains(&sketch.turned(orientation)))
        };
        if waiting.iter().chain(on_show.iter().map(|attempt| &attempt.sketch)).all(is_of_lesson) {
            self.is_at_example = false;
            self.solved = solved;
            self.waiting = waiting.into();
            self.series.restart(on_show);
        }
    }

    /// The search to start now, if a problem is wanted.
    pub fn next_order(&mut self) -> Option<ProblemOrder> {
        self.series.order(|| {
            let sketch = self.waiting.front()?.clone();
            Some(ProblemOrder::Set { sketch, theme: self.lesson.theme() })
        })
    }

    pub fn receive(&mut self, problem: Problem, explanation: E) {
        let is_resumed = self.series.is_resuming();
        if self.series.receive(problem, explanation) && !is_resumed {
            self.waiting.pop_front();
        }
        if self.is_at_example {
            // The example comes with its answer, so its attempt is over from the start.
            self.series.respond(Response::GiveUp);
        }
    }

    pub fn order_failed(&mut self) {
        let to_resume = self.series.save().filter(|_| self.series.is_resuming());
        // A position that could not be resumed has still to be solved.
        if self.series.order_failed()
            && let Some(attempt) = to_resume.filter(|attempt| !attempt.is_over())
        {
            self.waiting.push_front(attempt.sketch);
        }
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
