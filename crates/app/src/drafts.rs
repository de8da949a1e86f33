//! Work that outlasts its screen and the program: the board of an editor, a rated puzzle that has
//! not been answered, or a storm that is running.
//!
//! A *draft* is a short text under a name. The store keeps drafts among the settings.

use std::collections::HashMap;

use parlor_history::Archive;

/// An export with a longer setting could not be imported. A longer draft lasts until Parlor ends.
const LONGEST_STORED: usize = 2000;

pub(crate) struct Drafts {
    /// Whether drafts are stored. A script's are not, since it must start the same every time.
    are_stored: bool,
    /// The drafts of this run, which count even if the store could not take them.
    written: HashMap<String, Written>,
}

struct Written {
    text: String,
    /// What the store held just after the write. If it holds something else now, another tab has
    /// written a later draft.
    stored: Option<String>,
}

impl Drafts {
    pub fn new(are_stored: bool) -> Self {
        Self { are_stored, written: HashMap::new() }
    }

    /// The latest draft called `name`, or `None` if there has never been one.
    pub fn read(&self, name: &str, archive: &mut Archive) -> Option<String> {
        let stored = self.read_stored(name, archive);
        match self.written.get(name) {
            Some(written) if written.stored == stored => Some(written.text.clone()),
            _ => stored,
        }
    }

    pub fn write(&mut self, name: &str, text: &str, archive: &mut Archive) {
        if self.are_stored {
            let text_that_fits = if text.len() <= LONGEST_STORED { text } else { "" };
            archive.set_setting(&key_of(name), text_that_fits);
        }
        let stored = self.read_stored(name, archive);
        self.written.insert(name.to_owned(), Written { text: text.to_owned(), stored });
    }

    fn read_stored(&self, name: &str, archive: &mut Archive) -> Option<String> {
        if !self.are_stored {
            return None;
        }
        let wanted = key_of(name);
        archive.settings().into_iter().find(|(key, _)| *key == wanted).map(|(_, text)| text)
    }
}

fn key_of(name: &str) -> String {
    format!("draft/{name}")
}
