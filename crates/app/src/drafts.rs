//! Work that outlasts its screen and the program: the board of an editor, a rated puzzle that has
//! not been answered, or a storm that is running.
//!
//! A *draft* is a short text under a name. The store keeps drafts among the settings.

use std::collections::HashMap;

use parlor_history::Archive;
use parlor_session::Now;

/// An export with a longer setting could not be imported. A longer draft lasts until Parlor ends.
const LONGEST_STORED: usize = 2000;

pub(crate) struct Drafts {
    /// Whether drafts are stored. A script's are not, since it must start the same every time.
    are_stored: bool,
    /// The drafts that last only until Parlor ends: a script's, and those that are too long.
    unstored: HashMap<String, String>,
}

impl Drafts {
    pub fn new(are_stored: bool) -> Self {
        Self { are_stored, unstored: HashMap::new() }
    }

    /// The latest draft called `name`, or `None` if there has never been one.
    pub fn read(&self, name: &str, archive: &mut Archive) -> Option<String> {
        let stored = if self.are_stored { archive.draft(name) } else { None };
        match stored {
            // A draft that is too long leaves an empty text in the store, so any other text is later.
            Some(text) if !text.is_empty() => Some(text),
            _ => self.unstored.get(name).cloned().or(stored),
        }
    }

    pub fn write(&mut self, name: &str, text: &str, archive: &mut Archive, now: Now) {
        if self.are_stored && text.len() <= LONGEST_STORED {
            self.unstored.remove(name);
            return archive.set_draft(name, text, now);
        }
        self.unstored.insert(name.to_owned(), text.to_owned());
        if self.are_stored {
            // The store must not bring an earlier draft back at the next visit.
            archive.set_draft(name, "", now);
        }
    }
}
