//! Tells at once of a program that cannot start or that holds the tournament up, so that a wrong
//! command can be put right without waiting for the table.

use std::sync::Once;

use parlor_core::text::printable;
use parlor_tournament::{FaultKind, PlayedGame, Tournament};

use crate::cli::parallel::Progress;

pub struct Warnings<'a> {
    tournament: &'a Tournament,
    /// One for each entrant.
    given: Vec<Given>,
}

/// Each of these warnings is given at most once.
struct Given {
    first_fault: Once,
    withdrawal: Once,
}

impl<'a> Warnings<'a> {
    pub fn new(tournament: &'a Tournament) -> Self {
        let none_given = |_| Given { first_fault: Once::new(), withdrawal: Once::new() };
        Self { tournament, given: tournament.entrants().iter().map(none_given).collect() }
    }

    pub fn note(&self, game: &PlayedGame, progress: &Progress) {
        let Some(forfeit) = &game.forfeit else { return };
        let (entrant, fault) = (game.seats[forfeit.seat].entrant, &forfeit.fault);
        let given = &self.given[entrant];
        let name = printable(&self.tournament.entrants()[entrant].name);
        if fault.is_withdrawn {
            let news = "is withdrawn, and forfeits the rest of its games";
            given.withdrawal.call_once(|| progress.warn(format_args!("{name} {news}")));
        } else if matches!(fault.kind, FaultKind::CannotStart | FaultKind::Stalled) {
            given.first_fault.call_once(|| progress.warn(format_args!("{name} {fault}")));
        }
    }
}
