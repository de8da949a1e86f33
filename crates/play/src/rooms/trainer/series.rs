//! Problems in a row. The next is made while the player is at the one before.

use super::attempt::Attempt;
use super::problem::Problem;
use crate::Failure;
use crate::rooms::{Act, Done, Panel, Sketch, Task};
use crate::wording::sentence;

#[derive(Default)]
pub struct Series {
    pub current: Option<Attempt>,
    next: Option<Problem>,
    /// Whether the task that runs is the refutation of the attempt on show.
    is_refuting: bool,
    /// Why no problem could be made. It stands until the player asks for the next.
    failure: Option<String>,
}

impl Series {
    /// Gives the verdict, if this is what decides one.
    pub fn act(&mut self, act: &Act) -> Option<(bool, &Problem)> {
        if *act == Act::Press('n') && self.can_go_on() {
            self.go_on();
        }
        let attempt = self.current.as_mut()?;
        attempt.act(act).map(|is_right| (is_right, &attempt.problem))
    }

    pub fn can_go_on(&self) -> bool {
        self.current.as_ref().map_or(self.failure.is_some(), |attempt| attempt.verdict.is_some())
    }

    pub fn go_on(&mut self) {
        *self = Self { current: self.next.take().map(Attempt::new), ..Self::default() };
    }

    /// `order` says which problem is to come, if any.
    pub fn task(&mut self, order: impl FnOnce() -> Option<Task>) -> Option<Task> {
        let refutation = self.current.as_ref().and_then(Attempt::task);
        self.is_refuting = refutation.is_some();
        refutation.or_else(|| (self.next.is_none() && self.failure.is_none()).then(order)?)
    }

    pub fn take(&mut self, done: Result<Done, Failure>) {
        match (done, &mut self.current, std::mem::take(&mut self.is_refuting)) {
            (Ok(Done::Problem(problem)), None, _) => self.current = Some(Attempt::new(problem)),
            (Ok(Done::Problem(problem)), ..) => self.next = Some(problem),
            (Ok(Done::Refutation(page)), Some(attempt), true) => attempt.explain(Some(page)),
            (Err(_), Some(attempt), true) => attempt.explain(None),
            (Err(failure), ..) => self.failure = Some(sentence(&failure)),
            (Ok(_), ..) => {}
        }
    }

    pub fn add_to(&self, panel: &mut Panel) {
        panel.buttons = Attempt::buttons(self.current.as_ref());
        if let Some(attempt) = &self.current {
            return attempt.add_to(panel);
        }
        (panel.board, panel.is_waiting) = (Some(Sketch::blank().board()), self.failure.is_none());
        panel.headline = self.failure.clone().unwrap_or_default();
        panel.buttons.iter_mut().for_each(|it| it.enabled = it.key == 'n' && self.can_go_on());
    }
}
