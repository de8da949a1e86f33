//! Opens the review of a finished game, and remembers where the game came from, so that every kind
//! of review can share its game or race it.

use std::sync::Arc;

use parlor_history::GameKey;
use parlor_review::Recording;
use parlor_session::{Game, Options, line};
use parlor_text::{Message, message};
use serde::{Deserialize, Serialize};

use super::{OpenScreen, Opened, level_review, mines_review, race_review, round_review};
use crate::context::Context;
use crate::finished::{FinishedGame, Games, board_to_race, note_board_seen};
use crate::parts::Offer;
use crate::route::{RaceToReview, Route};
use crate::words::Worded;

/// What can be done with the game behind any review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ReviewedAction {
    Share,
    /// Starts a race against the game.
    Race,
    /// Goes from a game that was a race to the review of that race.
    ReviewRace,
}

pub(crate) struct OpenReview {
    pub screen: Box<dyn OpenScreen>,
    /// `None` if there is no finished game behind the review.
    pub reviewed: Option<Reviewed>,
}

/// The finished games behind a review.
pub(crate) struct Reviewed {
    /// The route that opens the review again. With `None`, the review's own route does.
    pub route: Option<Route>,
    games: Arc<Games>,
    can_be_raced: bool,
    race_review: Option<Route>,
}

impl Reviewed {
    fn new(games: Games, route: Option<Route>) -> Self {
        let can_be_raced =
            matches!(&games, Games::One(game) if board_to_race(&game.session).is_some());
        Self { route, games: games.into(), can_be_raced, race_review: None }
    }

    pub fn offers(&self) -> Vec<Offer<ReviewedAction>> {
        let mut offers = vec![Offer::new(ReviewedAction::Share, message!("sharing-offer-share"))];
        if self.can_be_raced {
            offers.push(Offer::new(ReviewedAction::Race, message!("race-offer-race-this")));
        }
        if self.race_review.is_some() {
            offers.push(Offer::new(ReviewedAction::ReviewRace, message!("race-offer-review")));
        }
        offers
    }

    pub fn route_of(&self, action: ReviewedAction) -> Result<Route, Message> {
        match (action, &*self.games) {
            (ReviewedAction::Share, _) => Ok(Route::Share(Some(Arc::clone(&self.games)))),
            (ReviewedAction::Race, Games::One(game)) => Route::race_against(game),
            (ReviewedAction::ReviewRace, _) if let Some(route) = &self.race_review => {
                Ok(route.clone())
            }
            _ => Err(message!("race-not-a-race")),
        }
    }
}

/// The stored game at `key`, which must have a result.
pub(super) fn finished_game(key: GameKey, context: &mut Context) -> Result<FinishedGame, Message> {
    let game = context.archive.games().load(key).map_err(|error| error.message())?;
    let session = game.into_session();
    // Before its result, a review would show the way through a game that still counts.
    if session.result().is_none() {
        return Err(message!("error-recording-not-over"));
    }
    Ok(FinishedGame::from_history(session, context.archive))
}

pub(super) fn of_stored_game(key: GameKey, context: &mut Context) -> Result<OpenReview, Message> {
    let game = finished_game(key, context)?;
    let screen = open_review(Route::review_of(&game.session)?, Some(key), context)?;
    let race_review = game.session.rival().map(|_| Route::StoredRaceReview(key));
    let reviewed = Reviewed::new(game.into(), Some(Route::StoredReview(key)));
    Ok(OpenReview { screen, reviewed: Some(Reviewed { race_review, ..reviewed }) })
}

pub(super) fn of_stored_race(key: GameKey, context: &mut Context) -> Result<OpenReview, Message> {
    match Games::with_rival(finished_game(key, context)?)? {
        Games::One(_) => Err(message!("race-not-a-race")),
        race => of_games(race, Route::StoredRaceReview(key), context),
    }
}

/// The review of a replay, or of a game of Mines that is not stored.
pub(super) fn of_recording(
    recording: Recording,
    context: &mut Context,
) -> Result<OpenReview, Message> {
    let session = recording.to_session(context.now.date).ok();
    if let Some(session) = &session {
        // The replay may be a friend's game on today's daily board.
        note_board_seen(session, context.archive, context.now);
    }
    let game = session.map(|session| FinishedGame::from_history(session, context.archive));
    let screen = mines_review::open(recording, None, context)?;
    Ok(OpenReview { screen, reviewed: game.map(|game| Reviewed::new(game.into(), None)) })
}

/// The review of games that came in a link, or of a race. `route` opens it again.
pub(super) fn of_games(
    games: Games,
    route: Route,
    context: &mut Context,
) -> Result<OpenReview, Message> {
    let screen = match &games {
        Games::One(game) => open_review(review_of_others_game(game)?, None, context)?,
        Games::Race(games) => {
            let race = RaceToReview::of(games, context.settings.name.trim());
            race_review::open(race.into(), context)?
        }
    };
    note_board_seen(&games.all()[0].session, context.archive, context.now);
    Ok(OpenReview { screen, reviewed: Some(Reviewed::new(games, Some(route))) })
}

/// The review of somebody else's game. It bears their name, and leads on only to games that are the
/// user's own: not to the sender's campaign, nor to the next round of the sender's match.
fn review_of_others_game(game: &FinishedGame) -> Result<Route, Message> {
    let mut route = Route::review_of(&game.session)?;
    let name = game.player.label().to_string();
    match &mut route {
        Route::MinesReview(recording) => {
            *recording = Recording::clone(recording).with_player(&name).into();
        }
        Route::LevelReview(level) => {
            level.another_try = None;
            level.shared_by = Some(name);
        }
        Route::RoundReview(review) if let Game::Line(round) = game.session.game() => {
            let &line::Options { size, in_a_row, opponent, .. } = round.options();
            let new_match = line::Options::new(round.kind(), Some(size), Some(in_a_row));
            review.next_round =
                Some(Options::line(round.kind(), line::Options { opponent, ..new_match }));
            review.shared_by = Some(name);
        }
        _ => {}
    }
    Ok(route)
}

/// Opens the review that [`Route::review_of`] has chosen. `key` is the game's, if it is stored.
fn open_review(route: Route, key: Option<GameKey>, context: &mut Context) -> Opened {
    match route {
        Route::MinesReview(recording) => {
            mines_review::open(Arc::unwrap_or_clone(recording), key, context)
        }
        Route::RoundReview(round) => round_review::open(round, context),
        Route::LevelReview(level) => level_review::open(level, context),
        _ => Err(message!("route-nothing-to-review")),
    }
}
