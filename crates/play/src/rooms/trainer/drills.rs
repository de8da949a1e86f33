//! When each of the player's mistakes is next to be drilled.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::archive::{Archive, Practice};
use crate::review::Drill;

const MINUTE: Millis = 60_000;
const HOUR: Millis = 60 * MINUTE;
/// The days until a drill comes back, after each right answer in a row. After one more it is known.
const DAYS: [Millis; 4] = [1, 3, 7, 21];
/// It comes back this much early, so that the time of day hardly matters.
const SLACK: Millis = 8 * HOUR;
const AFTER_A_MISS: Millis = 10 * MINUTE;
/// New drills come from this many of the latest games that have any, and one more for each drill begun.
const LATEST_GAMES: u32 = 200;

#[derive(Serialize, Deserialize)]
pub struct Drilled {
    pub drill: Drill,
    pub right: bool,
}

impl Practice for Drilled {
    const KIND: &str = "drill";
}

#[derive(Clone)]
pub struct Card {
    pub drill: Drill,
    pub tries: usize,
    /// The right answers in a row, of those that came when it was due.
    run: usize,
    /// `None` once it is known.
    pub due: Option<Millis>,
}

impl Card {
    pub fn answer(&mut self, right: bool, at: Millis) {
        self.tries += 1;
        if !right {
            (self.run, self.due) = (0, Some(at + AFTER_A_MISS));
        } else if self.is_due(at) {
            self.due = DAYS.get(self.run).map(|days| at + days * 24 * HOUR - SLACK);
            self.run += 1;
        }
    }

    pub fn is_due(&self, at: Millis) -> bool {
        self.due.is_some_and(|due| due <= at)
    }

    /// When it comes back, in words that follow "in".
    pub fn wait(&self, now: Millis) -> Option<String> {
        Some(match self.due?.saturating_sub(now) {
            time @ ..HOUR => crate::wording::counted(time.div_ceil(MINUTE) as usize, "minute"),
            time @ ..SLACK => crate::wording::counted(time.div_ceil(HOUR) as usize, "hour"),
            time => crate::wording::counted(time.div_ceil(24 * HOUR) as usize, "day"),
        })
    }
}

/// Those that have been begun, and then the new ones from the latest.
#[derive(Default)]
pub struct Deck {
    pub cards: Vec<Card>,
    places: HashMap<String, usize>,
}

impl Deck {
    pub fn load(archive: &mut Archive) -> Self {
        let mut deck = Self::default();
        for (at, Drilled { drill, right }) in archive.practice(u32::MAX) {
            deck.card(drill).answer(right, at);
        }
        for study in archive.studies(true, LATEST_GAMES + deck.cards.len() as u32) {
            study.drills.into_iter().for_each(|drill| _ = deck.card(drill));
        }
        deck
    }

    /// The card of `drill`, which is added if it is new.
    pub fn card(&mut self, drill: Drill) -> &mut Card {
        let place = *self.places.entry(drill.position.to_string()).or_insert(self.cards.len());
        if place == self.cards.len() {
            self.cards.push(Card { drill, tries: 0, run: 0, due: Some(0) });
        }
        &mut self.cards[place]
    }

    /// How many are due, how many will be later, and how many are known.
    pub fn counts(&self, now: Millis) -> [usize; 3] {
        let due = self.cards.iter().filter(|card| card.is_due(now)).count();
        let known = self.cards.iter().filter(|card| card.due.is_none()).count();
        [due, self.cards.len() - due - known, known]
    }
}
