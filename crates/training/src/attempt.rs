//! One try at a [`Problem`], which is a position of Mines to solve.

use parlor_core::Pos;
use parlor_mines::Visible;
use parlor_mines::coach::Theme;
use parlor_review::Sketch;
use serde::{Deserialize, Serialize};

use crate::problem::{Goal, Problem, ProblemOrder};

/// What the player can do about a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Response {
    Uncover(#[cfg_attr(feature = "typescript", ts(type = "Pos"))] Pos),
    Flag(#[cfg_attr(feature = "typescript", ts(type = "Pos"))] Pos),
    NoneIsSafe,
    GiveUp,
}

/// What the player says of a cell. Uncovering a cell claims that it is safe, or the best guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    Safe,
    Mine,
}

/// A *mark*: a cell that the player uncovered or flagged. An uncovered cell shows no number,
/// because a problem is only a position and has no layout behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MarkedCell {
    #[cfg_attr(feature = "typescript", ts(type = "Pos"))]
    pub cell: Pos,
    pub claim: Claim,
}

/// What the player is asked to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Flag this many more certain mines.
    FlagMines { left: usize },
    /// Make the best guess, since no cell is safe.
    BestGuess,
    /// Uncover a safe cell. Nothing has been marked yet.
    FindSafeCell,
    /// The flags so far are right, and only a safe cell is still needed.
    NowUncover,
    /// The marks so far are right, and this many more of either kind are needed.
    MarkMore { left: usize },
}

/// One try at a problem. The first mark that is not proved ends the try, even if the mark might be
/// true.
///
/// Each action returns the *verdict*, which is whether the problem was solved, if that action is
/// what decides the verdict. Actions after the verdict do nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    problem: Problem,
    right_marks: Vec<MarkedCell>,
    wrong_mark: Option<MarkedCell>,
    verdict: Option<bool>,
}

/// An [`Attempt`] without its problem's answer, which is found again when the attempt is resumed.
/// So a saved attempt gives nothing away, and a damaged one cannot make a problem that is unsound.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedAttempt {
    pub(crate) sketch: Sketch,
    theme: Theme,
    marks: Vec<MarkedCell>,
    verdict: Option<bool>,
}

impl SavedAttempt {
    pub fn is_over(&self) -> bool {
        self.verdict.is_some()
    }

    /// The search that makes the attempt's problem again.
    pub(crate) fn order(&self) -> ProblemOrder {
        ProblemOrder::Set { sketch: self.sketch.clone(), theme: Some(self.theme) }
    }

    /// The attempt as it was saved. `problem` is what [`Self::order`] has made.
    pub(crate) fn resume(&self, problem: Problem) -> Attempt {
        let mut attempt = Attempt::new(problem);
        for &mark in &self.marks {
            attempt.mark(mark);
        }
        // Marks that end an open attempt are damaged, or were judged by other rules.
        if attempt.is_over() && !self.is_over() {
            return Attempt::new(attempt.problem);
        }
        Attempt { verdict: self.verdict, ..attempt }
    }
}

impl Attempt {
    pub fn new(problem: Problem) -> Self {
        Self { problem, right_marks: Vec::new(), wrong_mark: None, verdict: None }
    }

    pub(crate) fn save(&self) -> SavedAttempt {
        SavedAttempt {
            sketch: self.problem.sketch().clone(),
            theme: self.problem.theme(),
            marks: self.right_marks.iter().copied().chain(self.wrong_mark).collect(),
            verdict: self.verdict,
        }
    }

    pub fn respond(&mut self, response: Response) -> Option<bool> {
        match response {
            Response::Uncover(cell) => self.uncover(cell),
            Response::Flag(cell) => self.flag(cell),
            Response::NoneIsSafe => self.say_none_is_safe(),
            Response::GiveUp => self.give_up(),
        }
    }

    /// Claims that `cell` is safe. A cell that is not covered, or already marked, is ignored.
    pub fn uncover(&mut self, cell: Pos) -> Option<bool> {
        self.mark(MarkedCell { cell, claim: Claim::Safe })
    }

    /// Claims that `cell` is a mine. A cell that is not covered, or already marked, is ignored.
    pub fn flag(&mut self, cell: Pos) -> Option<bool> {
        self.mark(MarkedCell { cell, claim: Claim::Mine })
    }

    /// Claims that no cell is certainly safe. It is ignored unless [`Self::can_say_none_is_safe`].
    pub fn say_none_is_safe(&mut self) -> Option<bool> {
        if !self.can_say_none_is_safe() {
            return None;
        }
        self.decide(self.problem.good_cells().is_empty())
    }

    /// Asks for the answer, which counts as a miss.
    pub fn give_up(&mut self) -> Option<bool> {
        if self.is_over() {
            return None;
        }
        self.decide(false)
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// Whether the problem was solved, or `None` while the attempt is open.
    pub fn verdict(&self) -> Option<bool> {
        self.verdict
    }

    pub fn is_over(&self) -> bool {
        self.verdict.is_some()
    }

    /// The marks that were right, in the order in which the player made them.
    pub fn right_marks(&self) -> &[MarkedCell] {
        &self.right_marks
    }

    /// The mark that lost the attempt, if a mark did. [`refute`](crate::refute) says why it is
    /// wrong.
    pub fn wrong_mark(&self) -> Option<MarkedCell> {
        self.wrong_mark
    }

    /// Whether the attempt is open, asks for a safe cell, and has no cell uncovered yet.
    pub fn can_say_none_is_safe(&self) -> bool {
        !self.is_over() && self.problem.goal() == Goal::FindSafeCell && self.count(Claim::Safe) == 0
    }

    /// The mines less the flags. The player's own flags count only while the attempt is open,
    /// because the explanation that follows starts from the problem's position.
    pub fn mines_left(&self) -> isize {
        let own_flags = if self.is_over() { 0 } else { self.count(Claim::Mine) };
        self.problem.sketch().mines_left() - own_flags as isize
    }

    /// What the player must do next, or `None` once the attempt is over.
    pub fn prompt(&self) -> Option<Prompt> {
        if self.is_over() {
            return None;
        }
        let needed = self.problem.marks_needed();
        let left = needed.saturating_sub(self.right_marks.len());
        Some(match self.problem.goal() {
            Goal::FlagMines => Prompt::FlagMines { left: needed - self.count(Claim::Mine) },
            Goal::BestGuess => Prompt::BestGuess,
            Goal::FindSafeCell if self.right_marks.is_empty() => Prompt::FindSafeCell,
            Goal::FindSafeCell if left <= 1 && self.count(Claim::Safe) == 0 => Prompt::NowUncover,
            Goal::FindSafeCell => Prompt::MarkMore { left },
        })
    }

    fn mark(&mut self, mark: MarkedCell) -> Option<bool> {
        let is_covered = self.problem.position().cell(mark.cell) == Some(Visible::Covered);
        let is_marked = self.right_marks.iter().any(|earlier| earlier.cell == mark.cell);
        if self.is_over() || !is_covered || is_marked {
            return None;
        }
        let right_cells = match mark.claim {
            Claim::Safe => self.problem.good_cells(),
            Claim::Mine => self.problem.mines(),
        };
        if !right_cells.contains(&mark.cell) {
            self.wrong_mark = Some(mark);
            return self.decide(false);
        }
        self.right_marks.push(mark);
        if self.is_solved() { self.decide(true) } else { None }
    }

    fn is_solved(&self) -> bool {
        let needed = self.problem.marks_needed();
        match self.problem.goal() {
            Goal::FlagMines => self.count(Claim::Mine) >= needed,
            Goal::FindSafeCell | Goal::BestGuess => {
                self.count(Claim::Safe) > 0 && self.right_marks.len() >= needed
            }
        }
    }

    fn decide(&mut self, is_right: bool) -> Option<bool> {
        self.verdict = Some(is_right);
        self.verdict
    }

    fn count(&self, claim: Claim) -> usize {
        self.right_marks.iter().filter(|mark| mark.claim == claim).count()
    }
}
