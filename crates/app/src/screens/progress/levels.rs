//! The records and the recent form at each level of Mines that the player has played.

use parlor_history::{Archive, PastGame, PlayedVariant, Score, Variant};
use parlor_session::{Ending, Millis};
use parlor_text::{Argument, Message, message};
use serde::Serialize;

use crate::parts::{Figure, Link};
use crate::route::{HistoryFilter, Route};
use crate::words::Worded;

/// The recent form is that of this many games.
const FORM_GAMES: u32 = 10;

/// One level with its rules. Only the user's own unassisted games count.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelRecords {
    pub variant: Variant,
    /// The name of the level, which leads to the level's wins with the fastest on top. The detail
    /// has the rules and the kind of board.
    pub link: Link,
    /// The best time, 3BV/s and efficiency. The list is empty before the first win.
    pub bests: Vec<Best>,
    /// A race against the game that has the best time. `None` before the first win.
    pub race: Option<Link>,
    /// The most wins in a row. `None` if no game has been won here.
    pub best_streak: Option<Figure>,
    /// How the latest games that were played here ended, from the oldest. The list is empty at a
    /// level that has only imported games.
    pub form: Vec<Ending>,
    pub form_words: Message,
    pub last_played: Millis,
}

/// A record, and the way to the game that holds it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Best {
    pub figure: Figure,
    #[cfg_attr(test, ts(type = "string"))]
    pub review: Route,
}

impl LevelRecords {
    /// The level that was played last comes first. Imported games have an entry of their own only
    /// if they share none with games that were played here.
    pub(super) fn list(played: &[PlayedVariant], archive: &mut Archive) -> Vec<Self> {
        let own = || played.iter().filter(|played| played.own_unassisted > 0);
        let is_shared =
            |variant| own().any(|here| here.variant.imported_counterpart() == Some(variant));
        let variants = own().map(|played| played.variant).filter(|&variant| !is_shared(variant));
        let mut levels: Vec<_> =
            variants.filter_map(|variant| Self::load(variant, archive)).collect();
        levels.sort_by_key(|level| std::cmp::Reverse(level.last_played));
        levels
    }

    /// `None` if the variant's games cannot be read.
    fn load(variant: Variant, archive: &mut Archive) -> Option<Self> {
        let records = archive.results().records(variant);
        let latest = archive.past().recent(variant, 1).pop()?;
        let recent = archive.past().recent_played_here(variant, FORM_GAMES);
        let name = message!("capitalized", words = variant.level.message());
        let best_times = Route::History(HistoryFilter::best_times(variant));
        let race =
            |best: &PastGame| Link::new(message!("race-offer-best"), Route::StoredRace(best.key));
        let race = records.time.as_ref().map(race);
        let bests = [
            records.time.map(best_time),
            records.speed.and_then(best_speed),
            records.efficiency.and_then(best_efficiency),
        ];
        Some(Self {
            variant,
            link: Link::new(name, best_times).with_detail(kind_of_board(variant)),
            bests: bests.into_iter().flatten().collect(),
            race,
            best_streak: (records.best_streak > 0)
                .then(|| Figure::new(message!("progress-best-streak"), records.best_streak)),
            form: recent.iter().map(|game| game.ending).collect(),
            form_words: form_words(&recent),
            last_played: latest.ended,
        })
    }
}

impl Best {
    fn new(label: Message, value: impl Into<Argument>, game: &PastGame) -> Self {
        Self { figure: Figure::new(label, value), review: Route::StoredReview(game.key) }
    }
}

fn best_time(game: PastGame) -> Best {
    Best::new(message!("progress-best-time"), game.score.message(), &game)
}

fn best_speed(game: PastGame) -> Option<Best> {
    Some(Best::new(message!("progress-speed"), Argument::decimal(game.speed?, 2), &game))
}

fn best_efficiency(game: PastGame) -> Option<Best> {
    let percent = message!("percent", percent = Argument::decimal(100.0 * game.efficiency?, 0));
    Some(Best::new(message!("progress-efficiency"), percent, &game))
}

fn kind_of_board(variant: Variant) -> Message {
    let rules = variant.rules.message();
    match variant {
        Variant { imported: true, .. } => message!("progress-board-imported"),
        Variant { daily: true, .. } => message!("progress-board-daily", rules = rules),
        Variant { room: true, .. } => message!("progress-board-room"),
        Variant { no_guess: true, .. } => message!("progress-board-no-guess", rules = rules),
        _ => message!("progress-board-random", rules = rules),
    }
}

fn form_words(recent: &[PastGame]) -> Message {
    if recent.is_empty() {
        return message!("progress-form-only-imports");
    }
    let times: Vec<Millis> = recent.iter().filter_map(winning_time).collect();
    if times.is_empty() {
        return message!("progress-form-no-wins", games = recent.len());
    }
    if recent.len() == 1 {
        return message!("progress-form-first-win");
    }
    let mean = times.iter().map(|&time| time as f64).sum::<f64>() / times.len() as f64;
    let seconds = Argument::decimal(mean / 1000.0, 1);
    message!("progress-form", wins = times.len(), games = recent.len(), seconds = seconds)
}

/// The time of a game of Mines that was won.
pub(super) fn winning_time(game: &PastGame) -> Option<Millis> {
    match game.score {
        Score::Time(millis) if game.ending == Ending::Won => Some(millis),
        _ => None,
    }
}
