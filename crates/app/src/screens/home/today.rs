//! What the home screen puts before the player today: a board, the daily games and something to train.

use parlor_history::{Archive, Filter};
use parlor_mines::{Level, Rules};
use parlor_session::mines::{LEVELS, Source};
use parlor_session::{Ending, Kind, Options, streamline};
use parlor_text::{Message, message};
use serde::Serialize;

use super::UnfinishedGame;
use super::games::GameEntry;
use crate::context::Context;
use crate::parts::Link;
use crate::route::Route;
use crate::screens::train::Suggestion;
use crate::words::{Worded, game_outcome};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Today {
    /// The game under way, or else a new game of Mines at the level that was played last.
    #[cfg_attr(test, ts(type = "string"))]
    pub board: Route,
    pub dailies: Vec<DailyGame>,
    pub advice: Suggestion,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DailyGame {
    pub kind: Kind,
    /// Its detail is today's result, or else says which board this is.
    pub link: Link,
    pub is_won: bool,
    /// `None` unless today's or yesterday's game was won.
    pub streak: Option<Message>,
}

impl Today {
    /// Also marks which of the `unfinished` games is on the board, if one is.
    pub(super) fn load(unfinished: &mut [UnfinishedGame], context: &mut Context) -> Self {
        let mines = mines_as_last_played(context.archive);
        let board = match game_for_board(unfinished, &mines, context.archive) {
            Some(game) => {
                game.is_on_board = true;
                Route::StoredGame(game.key)
            }
            None => Route::play(mines.clone()),
        };
        let advice = Suggestion::load(context.archive, context.now.date);
        let dailies = vec![daily_mines(&mines, context), daily_streamline(context)];
        Self { board, dailies, advice }
    }
}

/// The options of another game like the last game of Mines. A daily board is played only once, so
/// it is followed by an ordinary board.
fn mines_as_last_played(archive: &mut Archive) -> Options {
    match GameEntry::Mines.first_form(archive).options() {
        Ok(Options::Mines(mines)) => Options::mines(mines.rules, mines.source.following()),
        _ => Options::mines(Rules::Modern, Source::Random(Level::BEGINNER)),
    }
}

/// The game that was played last, if it is unfinished, or else the unfinished game with the options
/// `mines`. A game of another kind that was left long ago is only listed.
fn game_for_board<'a>(
    unfinished: &'a mut [UnfinishedGame],
    mines: &Options,
    archive: &mut Archive,
) -> Option<&'a mut UnfinishedGame> {
    let last_finished = archive.past().latest(&Filter { own: true, ..Filter::default() });
    let last_ending = last_finished.map_or(0, |game| game.ended);
    let is_under_way = |game: &UnfinishedGame| game.last_played >= last_ending;
    unfinished.iter_mut().find(|game| is_under_way(game) || game.options == *mines)
}

/// The daily board at the player's last level, or at beginner if that level is a custom one.
fn daily_mines(last_played: &Options, context: &mut Context) -> DailyGame {
    let level = match last_played {
        Options::Mines(mines) => match mines.source {
            Source::Random(level) | Source::NoGuess { level, .. } => Some(level),
            _ => None,
        },
        _ => None,
    };
    let level = level.filter(|level| LEVELS.contains(level)).unwrap_or(Level::BEGINNER);
    let options = Options::mines(Rules::Modern, Source::Daily { level, grade: None, day: 0 });
    let about = message!("home-daily-mines-about", level = level.message());
    DailyGame::load(options, message!("home-daily-mines"), about, context)
}

fn daily_streamline(context: &mut Context) -> DailyGame {
    let options = Options::Streamline(streamline::Options::daily(0));
    let about = message!("home-daily-streamline-about");
    DailyGame::load(options, message!("home-daily-streamline"), about, context)
}

impl DailyGame {
    /// The day in `options` does not matter, since a daily game gets its day when it is opened.
    fn load(options: Options, name: Message, about: Message, context: &mut Context) -> Self {
        let kind = options.kind();
        let daily = context.archive.results().daily(&options, context.now.day());
        let detail = daily.today.as_ref().map_or(about, game_outcome);
        Self {
            kind,
            link: Link::new(name, Route::play(options)).with_detail(detail),
            is_won: daily.today.is_some_and(|game| game.ending == Ending::Won),
            streak: (daily.streak > 0).then(|| message!("home-daily-streak", days = daily.streak)),
        }
    }
}
