//! From a route to the screen that it opens.

use std::sync::Arc;

use parlor_text::{Message, message};

use super::game::GameToOpen;
use super::reviews::{self, OpenReview};
use super::{
    OpenScreen, analysis, campaign, challenge, course, deletion, editor, history, home, imports,
    install, lesson, level_review, mistakes, progress, puzzles, race_review, round_review,
    settings, share, statistics, storm, technique_games, themes, train, win_in,
};
use crate::context::Context;
use crate::finished::{board_to_race, read_link};
use crate::route::Route;

/// A screen that has just been opened, or why it cannot be.
pub(crate) type Opened = Result<Box<dyn OpenScreen>, Message>;

/// What a route leads to.
pub(crate) enum Opening {
    Screen(Box<dyn OpenScreen>),
    Review(Box<OpenReview>),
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

        Route::StoredReview(key) => {
            return reviews::of_stored_game(key, context).map(Opening::from);
        }
        Route::MinesReview(recording) => {
            return reviews::of_recording(Arc::unwrap_or_clone(recording), context)
                .map(Opening::from);
        }
        Route::RoundReview(round) => round_review::open(round, context),
        Route::LevelReview(level) => level_review::open(level, context),
        Route::RaceReview(race) => race_review::open(race, context),
        Route::StoredRaceReview(key) => {
            return reviews::of_stored_race(key, context).map(Opening::from);
        }

        Route::Share(Some(games)) => share::open(games, context),
        Route::Share(None) => Err(message!("sharing-nothing-to-share")),
        Route::Shared(text) => return open_link(&text, context),
        Route::SharedReview(text) => {
            let shared = read_link(&text)?;
            let route = Route::SharedReview(shared.text.clone());
            return reviews::of_games(shared.into(), route, context).map(Opening::from);
        }
        Route::Race { text, is_own } => {
            return Ok(Opening::Game(GameToOpen::race(&text, is_own, context)?.into()));
        }
        Route::StoredRace(key) => {
            return open(Route::race_against(&reviews::finished_game(key, context)?)?, context);
        }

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

/// A game that can be raced is not shown before the player has chosen to watch it.
fn open_link(text: &str, context: &mut Context) -> Result<Opening, Message> {
    let shared = read_link(text)?;
    if shared.second.is_none() && board_to_race(&shared.first.session).is_some() {
        return challenge::open(shared.text, shared.first.into(), context).map(Opening::Screen);
    }
    let route = Route::Shared(shared.text.clone());
    reviews::of_games(shared.into(), route, context).map(Opening::from)
}

impl From<OpenReview> for Opening {
    fn from(review: OpenReview) -> Self {
        Self::Review(review.into())
    }
}
