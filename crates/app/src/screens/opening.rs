//! From a route to the screen that it opens.

use std::sync::Arc;

use parlor_history::GameKey;
use parlor_text::{Message, message};

use super::game::GameToOpen;
use super::{
    OpenScreen, analysis, campaign, course, deletion, editor, history, home, imports, install,
    lesson, level_review, mines_review, mistakes, progress, puzzles, race_review, round_review,
    settings, statistics, storm, technique_games, themes, train, win_in,
};
use crate::context::Context;
use crate::route::Route;
use crate::words::Worded;

/// A screen that has just been opened, or why it cannot be.
pub(crate) type Opened = Result<Box<dyn OpenScreen>, Message>;

/// What a route leads to.
pub(crate) enum Opening {
    Screen(Box<dyn OpenScreen>),
    /// A game gets no screen yet, because another screen may have the game open already.
    Game(Box<GameToOpen>),
}

pub(crate) fn open(route: Route, context: &mut Context) -> Result<Opening, Message> {
    let screen = match route {
        Route::Home => home::open(context),
        Route::Settings => settings::open(context),
        Route::Install => install::open(context),
        Route::Statistics => statistics::open(context),
        Route::Campaign => campaign::open(context),

        Route::Play { options, seed } => {
            return Ok(Opening::Game(GameToOpen::at_level(options, seed, context).into()));
        }
        Route::UnsavedGame(Some(options)) => return open(Route::play(options), context),
        Route::UnsavedGame(None) => Err(message!("route-no-game")),
        Route::StoredGame(key) => {
            return Ok(Opening::Game(GameToOpen::stored(key, context)?.into()));
        }

        Route::StoredReview(key) => return open_stored_review(key, context),
        Route::MinesReview(recording) => {
            mines_review::open(Arc::unwrap_or_clone(recording), None, context)
        }
        Route::RoundReview(round) => round_review::open(round, context),
        Route::LevelReview(level) => level_review::open(level, context),
        Route::RaceReview(race) => race_review::open(race, context),

        Route::Train => train::open(context),
        Route::Course => course::open(context),
        Route::Lesson(lesson) => lesson::open(lesson, context),
        Route::Puzzles(theme) => puzzles::open(theme, context),
        Route::Themes => themes::open(context),
        Route::TechniqueGames => technique_games::open(context),
        Route::Mistakes(drills) => mistakes::open(drills, context),
        Route::Storm => storm::open(context),
        Route::WinIn(length) => win_in::open(length, context),

        Route::Progress(board) => progress::open(board, context),
        Route::History(filter) => history::open(filter, context),
        Route::Imports(player) => imports::open(player, context),
        Route::Deletion { games, list } => deletion::open(games, list, context),

        Route::Analysis(sketch) => analysis::open(sketch, context),
        Route::Editor(level) => editor::open(level, context),
    };
    screen.map(Opening::Screen)
}

/// Opens whichever review suits the stored game's kind.
fn open_stored_review(key: GameKey, context: &mut Context) -> Result<Opening, Message> {
    let game = context.archive.games().load(key).map_err(|error| error.message())?;
    let session = game.into_session();
    // Before its result, a review would show the way through a game that still counts.
    if session.result().is_none() {
        return Err(message!("error-recording-not-over"));
    }
    match Route::review_of(&session)? {
        Route::MinesReview(recording) => {
            mines_review::open(Arc::unwrap_or_clone(recording), Some(key), context)
                .map(Opening::Screen)
        }
        other => open(other, context),
    }
}
