//! Coming into a room, and going out of it.

use parlor_session::Millis;
use parlor_tictactoe::Strength;

use super::{Client, ConnectionId, Instruction, Room, Stage};
use crate::limits::{MOST_BOTS, MOST_WATCHERS};
use crate::protocol::ToClient;
use crate::seats::{Holder, SeatId};
use crate::{Farewell, Key, Refusal, name};

/// A bot's name is in the results, so it is the same in every language.
const BOT_NAME: &str = "Bot";

impl Room {
    pub(super) fn join(
        &mut self,
        from: ConnectionId,
        name: &str,
        key: Option<Key>,
        now: Millis,
    ) -> Result<(), Refusal> {
        self.check_unseated(from)?;
        let (holder, key) = match key {
            Some(key) => (self.holder_of(&key)?, key),
            None if self.lasting.is_locked => return Err(Refusal::Locked),
            None => {
                let key = Key::new(&mut self.entropy);
                (Holder::Guest(key.fingerprint()), key)
            }
        };
        let is_host = holder == Holder::Host;
        let seat = match self.lasting.seats.held_by(&holder) {
            Some(seat) => seat,
            None if is_host && self.race().is_some_and(|race| race.host_has_seen_boards) => {
                return Err(Refusal::HasSeenBoards);
            }
            None => self.add_seat(&name::tidy(name)?, holder, now)?,
        };
        // Two connections would number their moves apart, so the newer one takes over.
        self.dismiss_holder_of(seat, Farewell::Replaced);
        self.clients.insert(from, Client { seat: Some(seat), is_host });
        self.send(from, ToClient::Welcome { name: self.lasting.seats[seat].name.clone(), key });
        if self.missed_the_result.remove(&seat)
            && let Some(result) = self.last_result()
        {
            self.send(from, ToClient::Result(result.clone()));
        }
        self.enter_race_under_way(seat);
        self.catch_up(from, now);
        Ok(())
    }

    pub(super) fn watch(
        &mut self,
        from: ConnectionId,
        key: Option<Key>,
        now: Millis,
    ) -> Result<(), Refusal> {
        self.check_unseated(from)?;
        let is_host = match key {
            Some(key) => self.holder_of(&key)? == Holder::Host,
            None if self.lasting.is_locked => return Err(Refusal::Locked),
            None => false,
        };
        let watchers = self.clients.values().filter(|client| client.seat.is_none()).count();
        if !is_host && watchers >= MOST_WATCHERS {
            return Err(Refusal::TooManyWatchers);
        }
        self.clients.insert(from, Client { seat: None, is_host });
        self.catch_up(from, now);
        Ok(())
    }

    /// A player who is in the round under way cannot leave, because that would erase their game.
    pub(super) fn leave(
        &mut self,
        from: ConnectionId,
        seat: SeatId,
        now: Millis,
    ) -> Result<(), Refusal> {
        if self.is_in_round(seat) {
            return Err(Refusal::RoundUnderWay);
        }
        self.clients.entry(from).and_modify(|client| client.seat = None);
        self.lasting.seats.remove(seat);
        self.save(now);
        self.catch_up(from, now);
        Ok(())
    }

    pub(super) fn add_bot(&mut self, strength: Strength, now: Millis) -> Result<(), Refusal> {
        if self.lasting.seats.bots().count() >= MOST_BOTS {
            return Err(Refusal::TooManyBots);
        }
        self.add_seat(BOT_NAME, Holder::Bot(strength), now).map(drop)
    }

    pub(super) fn remove(&mut self, name: &str, now: Millis) -> Result<(), Refusal> {
        let seat = self.lasting.seats.named(name);
        let seat = seat.ok_or_else(|| Refusal::NoSuchPlayer(name.to_owned()))?;
        if self.lasting.seats[seat].holder == Holder::Host {
            return Err(Refusal::HostCannotBeRemoved);
        }
        self.dismiss_holder_of(seat, Farewell::Removed);
        match &mut self.stage {
            Stage::Race(race) => race.remove(seat),
            Stage::Duel { .. } => self.forfeit_duel(seat, now)?,
            Stage::Waiting | Stage::Dealing => {}
        }
        self.lasting.seats.remove(seat);
        self.standings.note_change();
        self.save(now);
        Ok(())
    }

    pub(super) fn connection_of(&self, seat: SeatId) -> Option<ConnectionId> {
        self.clients.iter().find(|(_, client)| client.seat == Some(seat)).map(|(&id, _)| id)
    }

    /// The seats of the bots, and of the people who are connected.
    pub(super) fn seats_present(&self) -> Vec<SeatId> {
        let people = self.clients.values().filter_map(|client| client.seat);
        let mut seats: Vec<_> = people.chain(self.lasting.seats.bots().map(|(id, _)| id)).collect();
        seats.sort();
        seats
    }

    fn check_unseated(&self, connection: ConnectionId) -> Result<(), Refusal> {
        match self.clients.get(&connection) {
            Some(Client { seat: Some(_), .. }) => Err(Refusal::AlreadySeated),
            _ => Ok(()),
        }
    }

    fn holder_of(&self, key: &Key) -> Result<Holder, Refusal> {
        let fingerprint = key.fingerprint();
        if fingerprint == self.lasting.host {
            return Ok(Holder::Host);
        }
        let guest = Holder::Guest(fingerprint);
        self.lasting.seats.held_by(&guest).map(|_| guest).ok_or(Refusal::WrongKey)
    }

    fn add_seat(&mut self, name: &str, holder: Holder, now: Millis) -> Result<SeatId, Refusal> {
        let seats = self.lasting.options.game.seats();
        if self.lasting.seats.count() >= seats {
            return Err(Refusal::RoomFull { seats });
        }
        let seat = self.lasting.seats.add(name, holder);
        self.standings.note_change();
        self.save(now);
        Ok(seat)
    }

    /// Closes the connection that has `seat`, if there is one.
    fn dismiss_holder_of(&mut self, seat: SeatId, farewell: Farewell) {
        if let Some(connection) = self.connection_of(seat) {
            self.clients.remove(&connection);
            self.instructions.push(Instruction::SendAway { to: connection, farewell });
        }
    }

    fn is_in_round(&self, seat: SeatId) -> bool {
        match &self.stage {
            Stage::Race(race) => race.run(seat).is_some(),
            Stage::Duel { duel, .. } => duel.side_of(seat).is_some(),
            Stage::Waiting | Stage::Dealing => false,
        }
    }
}
