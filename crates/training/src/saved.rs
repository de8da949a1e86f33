//! What the saved forms of the exercises that count have in common.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The saved form of an exercise that is rated or scored, and so must be finished only once.
pub trait SavedExercise: Serialize + DeserializeOwned {
    fn is_over(&self) -> bool;

    /// Whether resuming this exercise would show the answer to the puzzle that `open` is asking.
    fn gives_away(&self, open: &Self) -> bool;
}
