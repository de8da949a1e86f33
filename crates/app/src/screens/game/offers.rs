//! The controls of the game on show, each of which is an [`Offer`]. A game has the same number of
//! offers from its start to its end, so that no button changes place, and so that a report can name
//! an offer by its place.

use parlor_session::streamline::Options::Campaign;
use parlor_session::{Ending, Game, Options, Session};
use parlor_text::message;

use super::actions::{Command, GameOffer};
use super::games::{self, offer};
use super::open_game::OpenGame;
use crate::explanation::Turn;
use crate::parts::Offer;

/// `can_go_back` says whether there is an unfinished game for Back to return to.
pub(super) fn of(open_game: &OpenGame, can_go_back: bool) -> Vec<Offer<GameOffer>> {
    let session = open_game.session();
    let game = session.game();
    let mut offers = games::offers(game, !session.is_unfinished());
    if open_game.race.is_some() {
        make_new_game_a_rematch(&mut offers, !session.is_unfinished());
    }
    offers.extend(offers_of_ending(open_game));

    // A hidden board can be left for another game, but nothing can be done on the board.
    let on_the_board = [
        offer(Command::Undo, message!("game-offer-undo")).when(session.can_undo()),
        offer(Command::Redo, message!("game-offer-redo")).when(session.can_redo()),
    ];
    for mut offer in on_the_board.into_iter().chain(offers_of_advice(session)) {
        offer.enabled &= !session.is_hidden();
        offers.push(offer);
    }

    if session.is_timed() {
        offers.push(pause_or_resume(session));
    }
    if games::has_hints(game) {
        let can_turn_back = open_game.advice.can_turn(Turn::Back) && !session.is_hidden();
        offers.push(offer(Command::HintBack, message!("game-offer-hint-back")).when(can_turn_back));
    }
    if game.is_scored() {
        offers.push(offer(Command::Back, message!("game-offer-back")).when(can_go_back));
    }
    offers
}

/// A race has no next level, and its new game is the same race again.
fn make_new_game_a_rematch(offers: &mut Vec<Offer<GameOffer>>, has_ended: bool) {
    offers.retain(|offer| {
        ![Command::Next, Command::Again].map(GameOffer::from).contains(&offer.action)
    });
    for offer in offers.iter_mut().filter(|offer| offer.action == Command::New.into()) {
        offer.is_main = false;
        if has_ended {
            offer.label = message!("race-offer-again");
        }
    }
}

/// The offers to share a finished game, to review it as a race, and to race the player's best.
fn offers_of_ending(open_game: &OpenGame) -> Vec<Offer<GameOffer>> {
    let session = open_game.session();
    let result = session.result().filter(|_| !session.is_unfinished());
    let mut offers = Vec::new();
    if open_game.race.is_some() {
        offers.push(offer(GameOffer::ReviewRace, message!("race-offer-review")).main(true));
    }
    if session.game().is_scored() {
        offers.push(offer(GameOffer::Share, message!("sharing-offer-share")));
    }
    let options = &session.setup().options;
    if matches!(options, Options::Mines(_) | Options::Streamline(Campaign { .. }))
        && !options.is_practice()
    {
        let is_clean_win =
            result.is_some_and(|result| result.ending == Ending::Won && result.assist.is_none());
        let has_best = is_clean_win || open_game.time_to_beat.is_some();
        offers.push(offer(GameOffer::RaceBest, message!("race-offer-best")).when(has_best));
    }
    for offer in &mut offers {
        offer.enabled &= result.is_some();
    }
    offers
}

fn offers_of_advice(session: &Session) -> Vec<Offer<GameOffer>> {
    let hint = offer(Command::Hint, message!("game-offer-hint"));
    let mut offers = match session.game() {
        Game::Mines(_) => vec![
            hint,
            offer(Command::Odds, message!("game-offer-odds")),
            offer(GameOffer::Ask, message!("game-offer-ask")),
        ],
        Game::Streamline(_) => {
            vec![
                hint,
                offer(Command::Rewind, message!("game-offer-rewind")).when(session.can_undo()),
            ]
        }
        Game::Line(_) => vec![hint, offer(Command::Odds, message!("game-offer-values"))],
        Game::Deal(_) => Vec::new(),
    };
    for offer in &mut offers {
        offer.enabled &= session.is_unfinished();
    }
    offers
}

fn pause_or_resume(session: &Session) -> Offer<GameOffer> {
    if !session.is_hidden() {
        offer(Command::Pause, message!("game-offer-pause")).when(session.is_timing())
    } else if session.is_paused() {
        offer(Command::Resume, message!("game-offer-resume")).main(true)
    } else {
        offer(Command::Resume, message!("game-offer-start")).main(true)
    }
}
