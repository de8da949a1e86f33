//! The players of a room. Seats are stored, so their serialized form is fixed.

use std::collections::BTreeMap;

use parlor_tictactoe::Strength;
use serde::{Deserialize, Serialize};

use crate::key::Fingerprint;
use crate::name;

/// Tells one seat from every other that the room has had. Later seats have greater IDs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SeatId(u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub name: String,
    pub holder: Holder,
    /// The rounds won in this match.
    pub wins: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Holder {
    Host,
    /// Whoever has the key with this fingerprint.
    Guest(Fingerprint),
    Bot(Strength),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Seats {
    taken: BTreeMap<SeatId, Seat>,
    ever_taken: u32,
}

impl SeatId {
    pub fn number(self) -> u32 {
        self.0
    }
}

impl Seat {
    /// The strength of the bot in this seat, or `None` for a person.
    pub fn bot(&self) -> Option<Strength> {
        match self.holder {
            Holder::Bot(strength) => Some(strength),
            _ => None,
        }
    }
}

impl Seats {
    /// Seats a newcomer, under a name that is unlike those of the others.
    pub fn add(&mut self, name: &str, holder: Holder) -> SeatId {
        let name = name::unlike(name, self.taken.values().map(|seat| seat.name.as_str()));
        self.ever_taken += 1;
        let id = SeatId(self.ever_taken);
        self.taken.insert(id, Seat { name, holder, wins: 0 });
        id
    }

    pub fn remove(&mut self, id: SeatId) {
        self.taken.remove(&id);
    }

    /// The seats in the order in which they were taken.
    pub fn iter(&self) -> impl Iterator<Item = (SeatId, &Seat)> {
        self.taken.iter().map(|(&id, seat)| (id, seat))
    }

    pub fn contains(&self, id: SeatId) -> bool {
        self.taken.contains_key(&id)
    }

    pub fn count(&self) -> usize {
        self.taken.len()
    }

    pub fn bots(&self) -> impl Iterator<Item = (SeatId, Strength)> {
        self.iter().filter_map(|(id, seat)| Some((id, seat.bot()?)))
    }

    pub fn held_by(&self, holder: &Holder) -> Option<SeatId> {
        self.iter().find(|(_, seat)| seat.holder == *holder).map(|(id, _)| id)
    }

    pub fn named(&self, name: &str) -> Option<SeatId> {
        self.iter().find(|(_, seat)| seat.name == name).map(|(id, _)| id)
    }

    /// Counts a round for the seat `id`, and returns how many the seat has now won.
    pub fn add_win(&mut self, id: SeatId) -> u32 {
        let seat = self.taken.get_mut(&id).expect("a round's players keep their seats");
        seat.wins += 1;
        seat.wins
    }

    pub fn forget_wins(&mut self) {
        for seat in self.taken.values_mut() {
            seat.wins = 0;
        }
    }
}

impl std::ops::Index<SeatId> for Seats {
    type Output = Seat;

    fn index(&self, id: SeatId) -> &Seat {
        &self.taken[&id]
    }
}
