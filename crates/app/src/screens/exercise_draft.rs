//! Keeps an exercise that counts, such as a rated puzzle, until the player has finished it.
//!
//! The exercise is a [draft](crate::drafts) that every screen at its address shares. So neither
//! leaving nor reloading is a way out of it, and no second screen can finish it again.
//!
//! A screen catches up with the draft before each action, in case another screen has changed it.
//! It catches up again and keeps its own exercise in `advance` and in `leave`. In `restore`, it asks
//! whether the draft allows its bookmark.

use parlor_training::SavedExercise;

use crate::context::Context;
use crate::route::Route;

/// One screen's hold on the unfinished exercise at its address.
pub(super) struct ExerciseDraft {
    /// The name of the draft.
    name: String,
    /// The draft as this screen last read or wrote it. It is empty while nothing is unfinished.
    known: String,
}

impl ExerciseDraft {
    pub fn at(route: &Route) -> Self {
        Self { name: route.address().trim_start_matches('/').to_owned(), known: String::new() }
    }

    /// The unfinished exercise, if there is one.
    pub fn read<S: SavedExercise>(&self, context: &mut Context) -> Option<S> {
        serde_json::from_str(&context.read_draft(&self.name)?).ok()
    }

    /// Whether another screen has begun, continued or finished the exercise since this screen last
    /// looked. If so, this screen must resume what [`read`](Self::read) gives.
    pub fn has_changed_elsewhere(&mut self, context: &mut Context) -> bool {
        let draft = context.read_draft(&self.name).unwrap_or_default();
        let has_changed = draft != self.known;
        self.known = draft;
        has_changed
    }

    /// Keeps the exercise `on_show` if it is unfinished, and otherwise notes that nothing is.
    pub fn keep<S: SavedExercise>(&mut self, on_show: Option<S>, context: &mut Context) {
        let unfinished = on_show.filter(|saved| !saved.is_over());
        let draft = unfinished.and_then(|saved| serde_json::to_string(&saved).ok());
        let draft = draft.unwrap_or_default();
        if draft != self.known {
            context.write_draft(&self.name, &draft);
            self.known = draft;
        }
    }

    /// Whether a reloaded screen may go back to the exercise in its bookmark.
    pub fn allows<S: SavedExercise>(&self, bookmarked: &S, context: &mut Context) -> bool {
        if bookmarked.is_over() {
            // A player can edit a bookmark, to say that the open puzzle is over and see its answer.
            self.read(context).is_none_or(|open| !bookmarked.gives_away(&open))
        } else {
            // The exercise may have been finished since, so the bookmark counts only with no draft.
            context.read_draft(&self.name).is_none()
        }
    }
}
