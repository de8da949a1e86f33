//! Problems in a row. The next problem is made while the player works on the one before.

use crate::attempt::{Attempt, Response, SavedAttempt};
use crate::problem::{Problem, ProblemOrder};

/// The problem on show and the next one, which is made in advance to spare the player a wait.
///
/// `E` is the caller's explanation of a problem. The caller makes the explanation in the same job
/// as the problem, and the series keeps the two together until the problem is shown.
#[derive(Clone, Debug)]
pub struct Series<E> {
    current: Option<Explained<E>>,
    next: Option<Explained<E>>,
    /// The attempt that comes on show once its problem has been made again.
    to_resume: Option<SavedAttempt>,
    order: OrderState,
    number: u64,
}

#[derive(Clone, Debug)]
struct Explained<E> {
    attempt: Attempt,
    explanation: E,
}

/// What became of the latest *order*: a [`ProblemOrder`] that the caller was given to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OrderState {
    /// No order is out.
    Idle,
    /// An order is out, and its answer is awaited.
    Awaited,
    /// An order is out, but the series has started again since, so its answer is to be dropped.
    Unwanted,
    /// The order failed. No other is given until the player goes on, so that a search that always
    /// fails is not repeated without end.
    Failed,
}

impl<E> Series<E> {
    pub(crate) fn new() -> Self {
        Self { current: None, next: None, to_resume: None, order: OrderState::Idle, number: 0 }
    }

    /// A number that rises whenever a problem comes on show or leaves.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The attempt on show, or `None` while there is no problem to show.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.current.as_ref().map(|current| &current.attempt)
    }

    /// The explanation that came with the problem on show.
    pub fn explanation(&self) -> Option<&E> {
        self.current.as_ref().map(|current| &current.explanation)
    }

    /// Whether the next problem to arrive is that of a saved attempt.
    pub fn is_resuming(&self) -> bool {
        self.to_resume.is_some()
    }

    /// The attempt that is on show or is being resumed.
    pub(crate) fn save(&self) -> Option<SavedAttempt> {
        self.attempt().map(Attempt::save).or_else(|| self.to_resume.clone())
    }

    /// The problem that has been made in advance.
    pub(crate) fn next_problem(&self) -> Option<&Problem> {
        self.next.as_ref().map(|next| next.attempt.problem())
    }

    /// Whether there is nothing to show because the latest [`ProblemOrder`] failed.
    pub fn has_failed(&self) -> bool {
        self.current.is_none() && self.order == OrderState::Failed
    }

    /// Whether the player may move on: the attempt is over, or no problem could be made.
    pub fn can_go_on(&self) -> bool {
        self.attempt().is_some_and(Attempt::is_over) || self.has_failed()
    }

    /// Whether the series has room for another problem, and no order is out or has just failed.
    pub(crate) fn wants_problem(&self) -> bool {
        self.next.is_none() && self.order == OrderState::Idle
    }

    /// Gives an order and awaits it, if the series wants a problem. `choose` makes the order,
    /// unless an attempt is being resumed.
    pub(crate) fn order(
        &mut self,
        choose: impl FnOnce() -> Option<ProblemOrder>,
    ) -> Option<ProblemOrder> {
        if !self.wants_problem() {
            return None;
        }
        let order = self.to_resume.as_ref().map(SavedAttempt::order).or_else(choose)?;
        self.order = OrderState::Awaited;
        Some(order)
    }

    /// Takes the problem that was ordered. Returns false, and drops the problem, if none is
    /// awaited.
    pub(crate) fn receive(&mut self, problem: Problem, explanation: E) -> bool {
        if !self.close_order(OrderState::Idle) {
            return false;
        }
        let attempt = match self.to_resume.take() {
            Some(saved) => saved.resume(problem),
            None => Attempt::new(problem),
        };
        let arrived = Explained { attempt, explanation };
        if self.current.is_none() {
            self.show(Some(arrived));
        } else {
            self.next = Some(arrived);
        }
        true
    }

    fn show(&mut self, problem: Option<Explained<E>>) {
        self.current = problem;
        self.number += 1;
    }

    /// Notes that the order gave no problem. Returns false if no problem was awaited. An attempt
    /// that cannot be resumed is dropped.
    pub(crate) fn order_failed(&mut self) -> bool {
        let was_awaited = self.close_order(OrderState::Failed);
        if was_awaited {
            self.to_resume = None;
        }
        was_awaited
    }

    /// Moves an awaited order to `outcome`, and returns whether an order was awaited.
    fn close_order(&mut self, outcome: OrderState) -> bool {
        let was_awaited = self.order == OrderState::Awaited;
        match self.order {
            OrderState::Awaited => self.order = outcome,
            OrderState::Unwanted => self.order = OrderState::Idle,
            OrderState::Idle | OrderState::Failed => {}
        }
        was_awaited
    }

    /// Passes `response` to the attempt on show, and returns the verdict if the response decides
    /// it.
    pub(crate) fn respond(&mut self, response: Response) -> Option<bool> {
        self.current.as_mut()?.attempt.respond(response)
    }

    /// Moves to the next problem if [`Self::can_go_on`], and returns whether it moved.
    pub(crate) fn go_on(&mut self) -> bool {
        if !self.can_go_on() {
            return false;
        }
        let next = self.next.take();
        self.show(next);
        if self.order == OrderState::Failed {
            self.order = OrderState::Idle;
        }
        true
    }

    /// Drops every problem, including a problem that is still being made, and starts again from
    /// the `saved` attempt if there is one.
    pub(crate) fn restart(&mut self, saved: Option<SavedAttempt>) {
        self.to_resume = saved;
        self.show(None);
        self.next = None;
        self.order = match self.order {
            OrderState::Awaited | OrderState::Unwanted => OrderState::Unwanted,
            OrderState::Idle | OrderState::Failed => OrderState::Idle,
        };
    }
}
