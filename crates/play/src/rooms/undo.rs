//! Something that is being edited, with its undo and redo.

use std::collections::VecDeque;

use anyhow::Result;

use super::Button;
use crate::wording::sentence;

const MOST_UNDOS: usize = 500;

pub struct Edited<T> {
    pub now: T,
    past: VecDeque<T>,
    future: Vec<T>,
    /// Why the last edit was refused.
    pub complaint: Option<String>,
}

/// Each change says whether it made a difference.
impl<T: PartialEq> Edited<T> {
    pub fn new(now: T) -> Self {
        Self { now, past: VecDeque::new(), future: Vec::new(), complaint: None }
    }

    pub fn set(&mut self, next: T) -> bool {
        let differs = next != self.now;
        if differs {
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS - 1));
            self.past.push_back(std::mem::replace(&mut self.now, next));
            self.future.clear();
        }
        differs
    }

    pub fn try_set(&mut self, next: Result<T>) -> bool {
        self.complaint = next.as_ref().err().map(sentence);
        next.is_ok_and(|next| self.set(next))
    }

    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.past.pop_back() else { return false };
        self.future.push(std::mem::replace(&mut self.now, earlier));
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(later) = self.future.pop() else { return false };
        self.past.push_back(std::mem::replace(&mut self.now, later));
        true
    }

    pub fn buttons(&self) -> [Button; 2] {
        [
            Button::new('u', "Undo").when(!self.past.is_empty()),
            Button::new('y', "Redo").when(!self.future.is_empty()),
        ]
    }
}
