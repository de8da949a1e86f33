//! The screens that a finished game leads to: its reviews, its sharing, and a race.

use parlor_history::GameKey;
use parlor_session::{Game, Session};
use parlor_text::{Message, message};

use super::series::Series;
use crate::context::Context;
use crate::finished::{FinishedGame, Games, Player};
use crate::route::{RaceToReview, Route};

/// The game that the player means, with its key if it is stored. That is the game on show, or the
/// level of Streamline that was passed last if the level on show is not passed yet.
fn game_meant<'a>(series: &'a Series, context: &Context) -> (&'a Session, Option<GameKey>) {
    let saved = &series.game.saved;
    match &series.passed_level {
        Some((session, key)) if saved.session.is_unfinished() => (session, *key),
        _ => (&saved.session, saved.key(context.archive)),
    }
}

/// The address of a stored game's review lasts through a reload, so a key is used if there is one.
pub(super) fn review(series: &Series, context: &Context) -> Result<Route, Message> {
    let (session, key) = game_meant(series, context);
    match (session.game(), key) {
        (Game::Streamline(_) | Game::Line(_), _) if session.game().ending().is_none() => {
            Err(message!("game-nothing-to-review-yet"))
        }
        (_, Some(key)) => Ok(Route::StoredReview(key)),
        (_, None) => Route::review_of(session),
    }
}

pub(super) fn race_review(series: &Series, context: &Context) -> Result<Route, Message> {
    let (session, key) = game_meant(series, context);
    match (finished_games(session)?, key) {
        (Games::One(_), _) => Err(message!("race-not-a-race")),
        (Games::Race(_), Some(key)) => Ok(Route::StoredRaceReview(key)),
        (Games::Race(games), None) => {
            Ok(Route::RaceReview(RaceToReview::of(&games, context.settings.name.trim()).into()))
        }
    }
}

pub(super) fn share(series: &Series, context: &Context) -> Result<Route, Message> {
    let (session, _) = game_meant(series, context);
    Ok(Route::Share(Some(finished_games(session)?.into())))
}

pub(super) fn race_best(series: &Series, context: &mut Context) -> Result<Route, Message> {
    let options = &series.game.session().setup().options;
    let best = context.archive.past().best_like(options).ok_or_else(|| message!("race-no-best"))?;
    Ok(Route::StoredRace(best.key))
}

fn finished_games(session: &Session) -> Result<Games, Message> {
    if !session.game().is_scored() {
        return Err(message!("sharing-not-a-game"));
    }
    if session.result().is_none() {
        return Err(message!("sharing-not-over"));
    }
    Games::with_rival(FinishedGame { player: Player::User, session: session.clone() })
}
