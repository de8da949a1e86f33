//! Runs the heats of a tournament.

use std::time::Duration;

use parlor_core::{Budget, Cancel};
use parlor_mines::BoutError;

use crate::game::{PlayedGame, Seat};
use crate::player::Player;
use crate::tournament::{Contest, Heat, Tournament};
use crate::withdrawal::{Verdict, Watched};

/// The longest search for one board that needs no guess.
const TIME_TO_FIND_A_BOARD: Duration = Duration::from_secs(30);

/// Seats the players of each heat, and remembers who is withdrawn. All threads share one director.
pub struct Director<'t> {
    tournament: &'t Tournament,
    /// One for each entrant.
    verdicts: Vec<Verdict>,
}

impl<'t> Director<'t> {
    pub fn new(tournament: &'t Tournament) -> Self {
        Self {
            tournament,
            verdicts: tournament.entrants().iter().map(|_| Verdict::new()).collect(),
        }
    }

    /// Plays `heat`, and gives `on_game` each game as it ends. `new_player` makes the player of an
    /// entrant that is not one of our bots. The heat ends early once `cancel` is set, or a player
    /// is interrupted.
    ///
    /// The heats of such an entrant must be begun in their order, since the later ones wait for the
    /// first few games of the first.
    ///
    /// # Errors
    /// No board was found that needs no guess.
    pub fn play<'a>(
        &'a self,
        heat: &Heat,
        cancel: &Cancel,
        mut new_player: impl FnMut(usize) -> Box<dyn Player + 'a>,
        mut on_game: impl FnMut(PlayedGame),
    ) -> Result<(), BoutError> {
        let contest = self.tournament.contest();
        let player_of = |&entrant: &usize| -> Box<dyn Player + 'a> {
            if let Some(bot) = self.tournament.entrants()[entrant].own_bot {
                return Box::new(bot.player(contest.seed(), cancel.clone()));
            }
            let is_first_heat = self.tournament.is_first_heat(heat, entrant);
            Box::new(Watched::new(
                new_player(entrant),
                &self.verdicts[entrant],
                is_first_heat,
                contest,
            ))
        };
        let mut players: Vec<Box<dyn Player + 'a>> = heat.entrants.iter().map(player_of).collect();
        let mut seats: Vec<Seat> = heat.entrants.iter().copied().map(Seat::new).collect();

        for number in heat.games.clone() {
            let played = self.play_game(number, &seats, &mut players, cancel);
            if cancel.is_cancelled() {
                break;
            }
            let Some(mut game) = played? else { break };
            for (seat, player) in players.iter_mut().enumerate() {
                let own_forfeit = game.forfeit.as_mut().filter(|forfeit| forfeit.seat == seat);
                player.end_game(own_forfeit.map(|forfeit| &mut forfeit.fault));
            }
            on_game(game);
            // A pair changes sides after each game.
            seats.reverse();
            players.reverse();
        }
        Ok(())
    }

    fn play_game(
        &self,
        number: u64,
        seats: &[Seat],
        players: &mut [Box<dyn Player + '_>],
        cancel: &Cancel,
    ) -> Result<Option<PlayedGame>, BoutError> {
        match (self.tournament.contest(), seats, players) {
            (Contest::Mines(boards), &[seat], [player]) => {
                let new_budget =
                    || Budget::new().with_time(TIME_TO_FIND_A_BOARD).with_cancel(cancel.clone());
                boards.play(number, seat, player.as_mut(), new_budget)
            }
            (Contest::InARow(openings), &[x_seat, o_seat], [x, o]) => {
                Ok(openings.play(number, [x_seat, o_seat], [x.as_mut(), o.as_mut()]))
            }
            _ => unreachable!("a heat has one entrant in Mines, and two in k in a row"),
        }
    }
}
