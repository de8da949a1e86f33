//! Help with a level that can be played again. Whoever was shown the way still knows it after a
//! restart, so the help counts for every try until a day has passed.

use serde::{Deserialize, Serialize};

use super::{Archive, Practice};
use crate::Now;
use crate::time::DAY;

/// How many of the latest records of help are searched. Nobody asks for this many hints in a day.
const REMEMBERED: u32 = 1000;

#[derive(Serialize, Deserialize)]
pub(super) struct Help {
    /// The text of the level at its start.
    level: String,
}

impl Practice for Help {
    const KIND: &str = "help";
}

impl Archive {
    pub fn note_help(&mut self, level: String, now: Now) {
        self.practise(&Help { level }, now);
    }

    pub fn was_helped(&mut self, level: &str, now: Now) -> bool {
        let helps = self.practice::<Help>(REMEMBERED);
        helps.iter().any(|(at, help)| at + DAY > now.date && help.level == level)
    }
}
