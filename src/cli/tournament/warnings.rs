//! Tells at once of a program that cannot play, so that a wrong command can be put right without
//! waiting for the whole tournament.

use std::sync::Once;

use parlor_core::text::printable;
use parlor_tournament::{FaultKind, PlayedGame, Tournament};

use crate::cli::parallel::Progress;

pub struct Warnings<'a> {
    tournament: &'a Tournament,
    /// Each entrant gets at most one warning.
    given: Vec<Once>,
}

impl<'a> Warnings<'a> {
    pub fn new(tournament: &'a Tournament) -> Self {
        Self { tournament, given: tournament.entrants().iter().map(|_| Once::new()).collect() }
    }

    pub fn note(&self, game: &PlayedGame, progress: &Progress) {
        let Some(forfeit) = &game.forfeit else { return };
        let (entrant, fault) = (game.seats[forfeit.seat].entrant, &forfeit.fault);
        let news = match fault.kind {
            FaultKind::CannotStart => "",
            _ if fault.is_withdrawn => "is withdrawn after forfeiting its first games: it ",
            _ => return,
        };
        let name = printable(&self.tournament.entrants()[entrant].name);
        self.given[entrant].call_once(|| progress.warn(format_args!("{name} {news}{fault}")));
    }
}
