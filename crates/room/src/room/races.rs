//! The room's part in a race: who gets a board, and who is told what.

use parlor_session::Millis;

use super::rounds::Outcome;
use super::{ConnectionId, Instruction, Room, Stage};
use crate::Refusal;
use crate::job::{Deal, Search};
use crate::protocol::{Action, ToClient};
use crate::race::{Race, Run};
use crate::seats::SeatId;

impl Room {
    /// Starts the job that makes the board. A round that stays open can begin in an empty room.
    pub(super) fn deal_race(&mut self) -> Result<(), Refusal> {
        let game = self.lasting.options.game;
        if game.open_for().is_none() && self.seats_present().is_empty() {
            return Err(Refusal::TooFewPlayers { players: 1 });
        }
        self.stage = Stage::Dealing;
        self.start_job(Search::Deal { game, bots: self.lasting.seats.bots().collect() });
        Ok(())
    }

    pub(super) fn begin_race(&mut self, deal: Deal, now: Millis) {
        let options = self.lasting.options;
        let stays_open = options.game.open_for().is_some();
        let begins_at = if stays_open { now } else { now + options.countdown.millis() };
        let mut race =
            Race::new(options.game, deal.setup, begins_at).expect("only a race is dealt");

        // A bot may have been removed while the board was dealt.
        let present = self.seats_present();
        for (seat, plan) in deal.plans.into_iter().filter(|(seat, _)| present.contains(seat)) {
            race.enter(seat, begins_at, Some(plan));
        }
        if !stays_open {
            for seat in self.clients.values().filter_map(|client| client.seat) {
                race.enter(seat, begins_at, None);
            }
        }
        self.begin_round(Stage::Race(Box::new(race)), now);
        self.save_every_run(now);
    }

    /// Tells the host that no board was found in time.
    pub(super) fn call_off_race(&mut self, now: Millis) {
        for (&to, _) in self.clients.iter().filter(|(_, client)| client.is_host) {
            self.instructions.push(Instruction::Refuse { to, refusal: Refusal::NoBoardFound });
        }
        self.void_round(now);
    }

    /// Lets a player who has just come in play on. A latecomer gets a board too, with the clock
    /// already running.
    pub(super) fn enter_race_under_way(&mut self, seat: SeatId) {
        let Some(race) = self.race_mut() else { return };
        if let Some(run) = race.run_mut(seat) {
            run.absent_since = None;
        } else if race.closes_at().is_none() {
            race.enter(seat, race.begins_at(), None);
        }
    }

    /// Starts a player's one try at a round that stays open.
    pub(super) fn begin_own_run(&mut self, seat: SeatId, now: Millis) -> Result<(), Refusal> {
        let begins_at = now + self.lasting.options.countdown.millis();
        let race = self.race_mut().ok_or(Refusal::NoRound)?;
        if race.closes_at().is_none() || race.run(seat).is_some() {
            return Err(Refusal::CannotBegin);
        }
        race.enter(seat, begins_at, None);
        self.save_runs(&[seat], now);
        self.show_round_to(seat, now);
        Ok(())
    }

    pub(super) fn play_in_race(
        &mut self,
        from: ConnectionId,
        seat: SeatId,
        seq: u64,
        action: Action,
        now: Millis,
    ) -> Result<(), Refusal> {
        let run = self.run_mut(seat)?;
        let had_ended = run.has_ended();
        let answer = run.play(seq, action, now)?;
        if run.has_ended() && !had_ended {
            self.save_runs(&[seat], now);
        }
        self.send(from, ToClient::Moved(answer));
        self.standings.note_change();
        Ok(())
    }

    pub(super) fn give_up_race(&mut self, seat: SeatId, now: Millis) -> Result<(), Refusal> {
        let run = self.run_mut(seat)?;
        if run.is_counting_down() || run.has_ended() {
            return Err(Refusal::NotPlaying);
        }
        run.stop(now);
        self.save_runs(&[seat], now);
        self.standings.note_change();
        Ok(())
    }

    pub(super) fn advance_race(&mut self, now: Millis) {
        let Stage::Race(race) = &mut self.stage else { return };
        // After a restart, the runs of a round that has closed meanwhile stop at the close.
        let until = race.closes_at().map_or(now, |closes_at| closes_at.min(now));
        let (mut just_begun, mut just_ended) = (Vec::new(), Vec::new());
        for (seat, run) in race.runs_mut() {
            let was_counting_down = run.is_counting_down();
            if run.advance(until) {
                self.standings.note_change();
                if was_counting_down {
                    just_begun.push(seat);
                }
                if run.has_ended() {
                    just_ended.push(seat);
                }
            }
        }
        if race.ends_at().is_some_and(|ends_at| ends_at <= now) {
            if race.closes_at().is_none() {
                race.let_bots_finish();
            }
            return self.end_race(until);
        }
        self.save_runs(&just_ended, now);
        for seat in just_begun {
            self.show_round_to(seat, now);
        }
    }

    pub(super) fn end_race(&mut self, now: Millis) {
        let Some(race) = self.race_mut() else { return };
        race.stop(now);
        let ranking = race.ranking();
        if ranking.is_empty() {
            return self.void_round(now);
        }
        let winner = ranking.first().filter(|(_, run)| run.finished_at().is_some());
        let player = |&(seat, run): &(SeatId, &Run)| (seat, run.result(), run.game().clone());
        let outcome = Outcome {
            winner: winner.map(|&(seat, _)| seat),
            rows: race.revealed_rows(),
            players: ranking.iter().map(player).collect(),
        };
        self.end_round(outcome, now);
    }

    fn run_mut(&mut self, seat: SeatId) -> Result<&mut Run, Refusal> {
        self.race_mut().and_then(|race| race.run_mut(seat)).ok_or(Refusal::NotPlaying)
    }
}
