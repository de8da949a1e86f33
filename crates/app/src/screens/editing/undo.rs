//! Something that is being edited, with its undo and redo.

use std::collections::VecDeque;

/// Each undo keeps a whole copy of the board, so the oldest are dropped beyond this many.
const MOST_UNDOS: usize = 500;

/// A value with its earlier and its undone versions. Each method that edits returns whether the
/// present version has changed.
pub struct Undoable<T> {
    present: T,
    past: VecDeque<T>,
    future: Vec<T>,
    /// Whether the latest version in `past` is from just before the stroke (a tap or a whole drag)
    /// that is being painted.
    stroke_has_undo: bool,
}

impl<T: PartialEq> Undoable<T> {
    pub fn new(present: T) -> Self {
        Self { present, past: VecDeque::new(), future: Vec::new(), stroke_has_undo: false }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Makes an edit that has an undo of its own. An edit that changes nothing gets no undo.
    pub fn edit(&mut self, edited: T) -> bool {
        self.stroke_has_undo = false;
        if edited == self.present {
            return false;
        }
        if self.past.len() == MOST_UNDOS {
            self.past.pop_front();
        }
        self.past.push_back(std::mem::replace(&mut self.present, edited));
        self.future.clear();
        true
    }

    /// Makes an edit that is part of a stroke. All the parts of a stroke share one undo.
    pub fn paint(&mut self, painted: T, continues_stroke: bool) -> bool {
        if continues_stroke && self.stroke_has_undo {
            let has_changed = painted != self.present;
            self.present = painted;
            return has_changed;
        }
        // A stroke may begin on cells that it does not change, and gets its undo at the first change.
        let has_changed = self.edit(painted);
        self.stroke_has_undo = has_changed;
        has_changed
    }

    pub fn undo(&mut self) -> bool {
        self.stroke_has_undo = false;
        let Some(earlier) = self.past.pop_back() else { return false };
        self.future.push(std::mem::replace(&mut self.present, earlier));
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(later) = self.future.pop() else { return false };
        self.past.push_back(std::mem::replace(&mut self.present, later));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The versions that undoing goes back through, from the latest.
    fn undo_all(mut text: Undoable<&'static str>) -> Vec<&'static str> {
        std::iter::from_fn(|| text.undo().then(|| *text.present())).collect()
    }

    #[test]
    fn a_whole_stroke_is_one_undo() {
        let mut text = Undoable::new("...");
        text.paint("x..", false);
        text.paint("xx.", true);
        text.paint("xxx", false);
        assert_eq!(undo_all(text), ["xx.", "..."]);
    }

    #[test]
    fn a_stroke_that_begins_with_no_change_does_not_join_the_stroke_before() {
        let mut text = Undoable::new("...");
        text.paint("x..", false);
        text.paint("x..", false);
        text.paint("xx.", true);
        text.paint("xxx", true);
        assert_eq!(undo_all(text), ["x..", "..."]);
    }

    #[test]
    fn an_undo_or_another_edit_ends_a_stroke() {
        let mut text = Undoable::new("..");
        text.paint("x.", false);
        text.undo();
        text.paint(".x", true);
        assert!(!text.can_redo());
        text.edit(".x.");
        text.paint(".xx", true);
        assert_eq!(undo_all(text), [".x.", ".x", ".."]);
    }

    #[test]
    fn only_the_latest_undos_are_kept() {
        let mut number = Undoable::new(0);
        for edited in 1..=MOST_UNDOS + 2 {
            number.edit(edited);
        }
        while number.undo() {}
        assert_eq!(*number.present(), 2);
    }
}
