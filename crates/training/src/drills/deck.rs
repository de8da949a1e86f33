//! When each [`Drill`], a position in which the player went wrong or paused, is next to be
//! practised.

use std::collections::HashMap;

use parlor_review::{Drill, Sketch, Study};
use parlor_session::{DAY, Millis};
use serde::{Deserialize, Serialize};

use crate::practice::DrillTry;

const MINUTE: Millis = 60_000;
const HOUR: Millis = 60 * MINUTE;
/// The days until a drill comes back, after each right answer in a row. After one more right
/// answer, the drill is *known* and does not come back.
const DAYS_BETWEEN: [Millis; 4] = [1, 3, 7, 21];
/// A drill comes back this much early, so that the time of day hardly matters.
const SLACK: Millis = 8 * HOUR;
/// A missed drill comes back after this long.
const WAIT_AFTER_MISS: Millis = 10 * MINUTE;
/// New drills come from this many of the latest games that have drills.
const LATEST_GAMES: u32 = 200;

/// A drill's place in the schedule of repetition, like a flash card: when it is next due, and how
/// the player has done at it.
#[derive(Clone, Debug)]
pub struct Card {
    drill: Drill,
    tries: usize,
    /// The right answers since the latest miss. An answer given before the card was due is left
    /// out.
    streak: usize,
    /// The date on which the card comes back, or `None` once the drill is known.
    due: Option<Millis>,
}

/// The time until a card comes back, rounded up in the unit that suits its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Wait {
    Minutes(usize),
    Hours(usize),
    Days(usize),
}

impl Wait {
    fn of(time: Millis) -> Self {
        if time < HOUR {
            Self::Minutes(time.div_ceil(MINUTE) as usize)
        } else if time < SLACK {
            Self::Hours(time.div_ceil(HOUR) as usize)
        } else {
            Self::Days(time.div_ceil(DAY) as usize)
        }
    }
}

impl Card {
    pub fn drill(&self) -> &Drill {
        &self.drill
    }

    /// How often the player has answered the drill.
    pub fn tries(&self) -> usize {
        self.tries
    }

    pub fn is_due(&self, date: Millis) -> bool {
        self.due.is_some_and(|due| due <= date)
    }

    /// How long after `date` the card comes back, or `None` if the drill is known.
    pub fn wait(&self, date: Millis) -> Option<Wait> {
        self.due.map(|due| Wait::of(due.saturating_sub(date)))
    }

    pub(super) fn answer(&mut self, is_right: bool, date: Millis) {
        self.tries += 1;
        if !is_right {
            self.streak = 0;
            self.due = Some(date + WAIT_AFTER_MISS);
        } else if self.is_due(date) {
            self.due = DAYS_BETWEEN.get(self.streak).map(|days| date + days * DAY - SLACK);
            self.streak += 1;
        }
    }

    /// Stops the card from coming back in this deck. No entry records this, so a deck that is made
    /// from the log again has the card due as before.
    pub(super) fn set_aside(&mut self) {
        self.due = None;
    }
}

/// How many cards of a deck are in each state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DeckCounts {
    pub due: usize,
    pub later: usize,
    pub known: usize,
}

impl DeckCounts {
    pub fn total(self) -> usize {
        self.due + self.later + self.known
    }
}

/// The schedule of all the player's drills, with one [`Card`] for each position. The cards that
/// have been tried come first, and then the new cards.
///
/// A deck is made in two steps: [`Self::from_log`], and then [`Self::add_studies`] with as many
/// analysed games ([`Study`]) as [`Self::studies_wanted`] asks for.
#[derive(Clone, Debug, Default)]
pub struct Deck {
    cards: Vec<Card>,
    /// The index in `cards` of each position's card.
    indices: HashMap<Sketch, usize>,
}

impl Deck {
    /// How many of the latest entries [`Self::from_log`] wants.
    pub const ENTRIES_WANTED: u32 = u32::MAX;

    /// A deck of the drills that have been tried. `log` must be sorted oldest first.
    pub fn from_log(log: &[(Millis, DrillTry)]) -> Self {
        let mut deck = Self::default();
        for (date, entry) in log {
            deck.card_or_new(&entry.drill).answer(entry.right, *date);
        }
        deck
    }

    /// How many studies to add to a deck that was just made from the log. The caller takes the
    /// latest studies that have drills. Each drill that has been tried allows one more study, so
    /// that older games are reached in the end.
    pub fn studies_wanted(&self) -> u32 {
        LATEST_GAMES + self.cards.len() as u32
    }

    /// Adds a card, due at once, for each new drill of `studies`, which must be sorted latest
    /// first.
    pub fn add_studies<'a>(&mut self, studies: impl IntoIterator<Item = &'a Study>) {
        for study in studies {
            for drill in &study.drills {
                self.card_or_new(drill);
            }
        }
    }

    pub fn counts(&self, date: Millis) -> DeckCounts {
        let due = self.cards.iter().filter(|card| card.is_due(date)).count();
        let known = self.cards.iter().filter(|card| card.due.is_none()).count();
        DeckCounts { due, later: self.cards.len() - due - known, known }
    }

    /// How long after `date` the soonest card comes back, or `None` if no card will.
    pub fn soonest_wait(&self, date: Millis) -> Option<Wait> {
        let soonest = self.cards.iter().filter_map(|card| card.due).min()?;
        Some(Wait::of(soonest.saturating_sub(date)))
    }

    pub(super) fn due_cards(&self, date: Millis) -> impl Iterator<Item = &Card> {
        self.cards.iter().filter(move |card| card.is_due(date))
    }

    pub(super) fn card(&self, drill: &Drill) -> Option<&Card> {
        self.indices.get(&drill.position).map(|&index| &self.cards[index])
    }

    /// The card of `drill`, which is added if its position is new.
    pub(super) fn card_or_new(&mut self, drill: &Drill) -> &mut Card {
        let index = *self.indices.entry(drill.position.clone()).or_insert(self.cards.len());
        if index == self.cards.len() {
            self.cards.push(Card { drill: drill.clone(), tries: 0, streak: 0, due: Some(0) });
        }
        &mut self.cards[index]
    }
}
