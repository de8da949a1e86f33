//! A game of Mines to review, from a replay file or from a session.

mod files;
mod sessions;

use parlor_core::Budget;
use parlor_mines::coach::Review;
use parlor_mines::replay::{Action, Encoding, Name, Replay, Timestamp};
use parlor_mines::{Click, SolveError};
use parlor_session::mines::{Clicks, Pace};
use parlor_session::{Assist, InvalidLog, InvalidOptions, LAST_DATE, Millis, Move, Sample};
use serde::{Deserialize, Serialize};

use crate::caveat::Caveat;
use crate::playthrough::Playthrough;
use crate::start::Start;

/// No time zone is further ahead of UTC than this many seconds.
const FURTHEST_AHEAD_OF_UTC: u64 = 14 * 60 * 60;

/// A game of Mines that is no longer being played: its board, its timed clicks and its player.
///
/// A recording is serializable so that a job can review it. Serializing drops what a review does
/// not need: the file's mouse events, and the choice of an encoding.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recording {
    pub(crate) start: Start,
    /// The moves that were not undone, wasted moves included.
    moves: Vec<TimedMove>,
    /// The time on the game's clock at the end.
    pub(crate) millis: Millis,
    pub(crate) clicks: Clicks,
    /// The player's name, as the bytes that the file had.
    name: Name,
    /// The encoding that was chosen for the name of this game in particular.
    #[serde(skip)]
    encoding: Option<Encoding>,
    /// The player's name as it is shown.
    pub(crate) player: String,
    /// When the game's clock started.
    pub(crate) played_at: Option<Timestamp>,
    /// What made the game unfair.
    pub(crate) assist: Option<Assist>,
    pub(crate) caveats: Vec<Caveat>,
    /// Whether the program that the game was played in moved mines. If so, no guess was left to
    /// chance.
    pub(crate) mines_move: bool,
    /// Whether the player knew that logic alone clears the board.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) needs_no_guess: bool,
    pub(crate) pointer: Vec<Sample>,
    /// The length of the pointer's whole path, in cells, if the pointer was recorded.
    pub(crate) path: Option<f32>,
    /// The replay that the game was read from. It has the mouse events, which an export keeps.
    #[serde(skip)]
    replay: Option<Replay>,
}

/// A move, and the time on the game's clock at which the move was made.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct TimedMove {
    pub at: Millis,
    pub played: Move,
}

/// Why a session gives no [`Recording`], or why a recording gives no session or file.
#[derive(Clone, Debug, PartialEq)]
pub enum RecordingError {
    /// The session is not a game of Mines.
    NotMines,
    /// The session has no result yet, so a review would give the mines away.
    NotOver,
    /// The session's log cannot be played again.
    InvalidLog(InvalidLog),
    /// No session can be played on the recording's board.
    InvalidOptions(InvalidOptions),
    /// The recording's game is won or lost before its first click.
    OverBeforeFirstClick,
    /// The recording's game would end later than any time that can be stored.
    ImpossiblyLong,
    /// The recording's game uncovers no cell, and so has no result.
    NothingUncovered,
    /// A game under strict rules cannot be exported, because zeros spread in a RAWVF replay.
    StrictRules,
}

impl Recording {
    /// This game with the player's name shown in `encoding`, unless the file named its own
    /// encoding. The bytes of the name stay the same.
    #[must_use]
    pub fn with_encoding(self, encoding: Encoding) -> Self {
        Self { player: self.name.shown(encoding), encoding: Some(encoding), ..self }
    }

    /// This game with the player's name shown in the `usual` encoding, unless the game has been
    /// [given an encoding](Self::with_encoding) or its file named one.
    #[must_use]
    pub fn with_usual_encoding(self, usual: Encoding) -> Self {
        Self { player: self.name.shown(self.encoding.unwrap_or(usual)), ..self }
    }

    /// This game as played by `name`, which its review shows and its replay file holds.
    #[must_use]
    pub fn with_player(self, name: &str) -> Self {
        let name = Name::from_text(name);
        let replay = self.replay.map(|replay| replay.with_name(name.clone()));
        Self { player: name.shown(Encoding::default()), name, replay, ..self }
    }

    /// This game without its date, if the date is still to come in every time zone at `now`.
    #[must_use]
    pub fn without_future_date(self, now: Millis) -> Self {
        let has_come = |date: &Timestamp| date.unix() <= now / 1000 + FURTHEST_AHEAD_OF_UTC;
        Self { played_at: self.played_at.filter(has_come), ..self }
    }

    /// Whether the numbers are such as a game can have. A recording that was deserialized from text
    /// that has been outside the program must pass this check before it is reviewed.
    pub fn is_possible(&self) -> bool {
        let size = self.start.board.cells().size();
        let is_possible_move = |timed: &TimedMove| {
            let is_on_board = timed.played.click().is_none_or(|click| size.contains(click.pos()));
            is_on_board && timed.at <= LAST_DATE
        };
        let Clicks { left, right, double } = self.clicks;
        self.millis <= LAST_DATE
            && self.moves.iter().all(is_possible_move)
            && self.moves.is_sorted_by_key(|timed| timed.at)
            && self.pointer.iter().all(|sample| sample.time <= LAST_DATE)
            && left.checked_add(right).and_then(|sum| sum.checked_add(double)).is_some()
    }

    /// The coach's verdict on each move.
    pub(crate) fn judge(&self, budget: &mut Budget) -> Result<Review, SolveError> {
        Review::of_game(self.start.game(), &self.actions(), budget)
    }

    /// The coach's verdict on the last click, and perhaps no other. A verdict rests only on what the
    /// player could see, so the earlier clicks need only be played.
    pub(crate) fn judge_last_click(&self, budget: &mut Budget) -> Result<Review, SolveError> {
        let playthrough = self.play_through();
        let mut uncovering =
            playthrough.steps().filter(|step| !matches!(step.click, Click::Flag(_)));
        let first_at = uncovering.next().map_or(0, |step| step.at);
        // Only the clicks before it can tell whether the last click was an opening click.
        if uncovering.all(|step| step.at <= first_at + Review::OPENING_MILLIS) {
            return self.judge(budget);
        }
        let mut actions = self.actions();
        // A replay may have more clicks after the end of its game.
        actions.truncate(playthrough.clicks.len());
        let last = actions.pop();
        let game_before = Playthrough::of(self.start.game(), &actions).end;
        Review::of_game(game_before, last.as_slice(), budget)
    }

    /// The [accuracy](Review::accuracy) of this game's `review`, which means nothing if the mines
    /// moved. A board that needs no guess is judged as an ordinary one, so that its replay gets the
    /// same accuracy. The estimates are too low there, but a share of them changes little.
    pub(crate) fn accuracy(&self, review: &Review) -> Option<f64> {
        review.accuracy().filter(|_| !self.mines_move)
    }

    pub(crate) fn play_through(&self) -> Playthrough {
        Playthrough::of(self.start.game(), &self.actions())
    }

    /// The pace of the whole game. `playthrough` must be this game's.
    pub(crate) fn pace(&self, playthrough: &Playthrough) -> Pace {
        Pace::at_end(&playthrough.end, playthrough.given_bbbv, self.millis, self.clicks.total())
    }

    /// The moves as the library's clicks. A move that the library has no click for is left out.
    fn actions(&self) -> Vec<Action> {
        let action = |timed: &TimedMove| Some(Action::new(timed.at, timed.played.click()?));
        self.moves.iter().filter_map(action).collect()
    }
}
