//! The searches of a game: for what the player does not decide, such as the layout of the mines or
//! the computer's move, and for the advice that the player has asked for.

use parlor_core::{Budget, Pos};
use parlor_review::Recording;
use parlor_session::{Chance, DrawError, Event, Game, LogEntry, Move, Session, Setup};
use parlor_text::{Message, message};
use serde::{Deserialize, Serialize};

use super::games::{mines_advice, round, streamline};
use crate::board::{Mark, value_marks};
use crate::context::Context;
use crate::explanation::Page;
use crate::job::{Failure, JobKind, Search};
use crate::screens::mines_review::why_lost;
use crate::words::Worded;

pub(in crate::screens) const JOBS: &[JobKind] = &[
    JobKind::of::<DrawChance>(),
    JobKind::of::<FindHint>(),
    JobKind::of::<FindOdds>(),
    JobKind::of::<FindRewind>(),
    JobKind::of::<FindWhyLost>(),
];

/// What a game is waiting for a search to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    /// The [chance](parlor_session::Chance) that must be drawn before this move, or with `None`,
    /// before any move.
    Chance(Option<Move>),
    Hint,
    /// The answer to a question about this cell.
    Ask(Pos),
    Odds,
    Rewind,
    WhyLost,
}

/// A game on its way to another thread, where the log is played again.
#[derive(Serialize, Deserialize)]
struct GameSoFar {
    setup: Setup,
    log: Vec<LogEntry>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct DrawChance {
    game: GameSoFar,
    next_move: Option<Move>,
}

/// Finds the pages of a hint, from the page that gives least away.
#[derive(Serialize, Deserialize)]
pub(super) struct FindHint {
    game: GameSoFar,
    /// The cell that the player has asked about, if the hint is to be about one cell.
    cell: Option<Pos>,
}

/// Finds the risk or the value of each cell that can be played.
#[derive(Serialize, Deserialize)]
pub(super) struct FindOdds {
    game: GameSoFar,
}

/// Finds the fewest undos after which the goal can be reached, or `None` if no number is enough.
#[derive(Serialize, Deserialize)]
pub(super) struct FindRewind {
    game: GameSoFar,
}

/// Judges a lost game of Mines as its review does, and says why the game was lost.
#[derive(Serialize, Deserialize)]
pub(super) struct FindWhyLost {
    game: GameSoFar,
}

impl Need {
    pub fn start_search(self, session: &Session, context: &mut Context) {
        let game = GameSoFar::of(session);
        match self {
            Self::Chance(next_move) => context.start_job(&DrawChance { game, next_move }),
            Self::Hint => context.start_job(&FindHint { game, cell: None }),
            Self::Ask(cell) => context.start_job(&FindHint { game, cell: Some(cell) }),
            Self::Odds => context.start_job(&FindOdds { game }),
            Self::Rewind => context.start_job(&FindRewind { game }),
            Self::WhyLost => context.start_job(&FindWhyLost { game }),
        }
    }
}

impl GameSoFar {
    /// The pointer's trail is left out, since it is long and changes no board.
    fn of(session: &Session) -> Self {
        let entries =
            session.log().iter().filter(|entry| !matches!(entry.event, Event::Pointer(_)));
        Self { setup: session.setup().clone(), log: entries.cloned().collect() }
    }

    fn restore(self) -> Result<Session, Failure> {
        Ok(Session::restore(self.setup, self.log).map_err(|error| error.message())?)
    }
}

impl Search for DrawChance {
    const NAME: &str = "game chance";
    type Found = Chance;

    fn run(self, budget: &mut Budget) -> Result<Chance, Failure> {
        let session = self.game.restore()?;
        let rng = session.setup().seed.rng();
        session.game().draw_chance(self.next_move, rng, budget).map_err(failure_to_draw)
    }
}

fn failure_to_draw(error: DrawError) -> Failure {
    match error {
        DrawError::NoGuessBoardNotFound(limit) => {
            let cause = Failure::from(limit);
            Failure { reason: message!("game-no-board-found", cause = cause.reason), ..cause }
        }
        DrawError::NoRoomForOpening(error) => error.into(),
        DrawError::RandomLevel(error) => error.into(),
        DrawError::DailyLevel(error) => error.into(),
        DrawError::ReplyNotFound(limit) => limit.into(),
        DrawError::LevelIsGiven => message!("game-level-is-given").into(),
        DrawError::NoReply => message!("game-computer-has-no-move").into(),
    }
}

impl Search for FindHint {
    const NAME: &str = "game hint";
    type Found = Vec<Page>;

    fn run(self, budget: &mut Budget) -> Result<Vec<Page>, Failure> {
        Ok(match self.game.restore()?.game() {
            Game::Mines(mines) => mines_advice::hint(mines, self.cell, budget)?,
            Game::Streamline(level) => vec![streamline::hint(level, budget)?],
            Game::Line(round) => round::hint(round, budget)?,
            Game::Deal(_) => Vec::new(),
        })
    }
}

impl Search for FindOdds {
    const NAME: &str = "game odds";
    type Found = Vec<(Pos, Mark)>;

    fn run(self, budget: &mut Budget) -> Result<Self::Found, Failure> {
        Ok(match self.game.restore()?.game() {
            Game::Mines(mines) => mines_advice::odds(mines.game(), budget)?,
            Game::Line(round) => value_marks(&round.position(), budget)?,
            Game::Streamline(_) | Game::Deal(_) => Vec::new(),
        })
    }
}

impl Search for FindRewind {
    const NAME: &str = "game rewind";
    type Found = Option<usize>;

    fn run(self, budget: &mut Budget) -> Result<Option<usize>, Failure> {
        match self.game.restore()?.game() {
            Game::Streamline(level) => streamline::undos_to_goal(level, budget),
            _ => Ok(None),
        }
    }
}

impl Search for FindWhyLost {
    const NAME: &str = "game why lost";
    type Found = Option<Message>;

    fn run(self, budget: &mut Budget) -> Result<Option<Message>, Failure> {
        let session = self.game.restore()?;
        let recording = Recording::of_session(&session).map_err(|error| error.message())?;
        Ok(recording.why_lost(budget)?.map(why_lost))
    }
}
