//! How far a game had come at each moment, and which of two games on one board is the better.

use std::cmp::{Ordering, Reverse};

use parlor_core::{Grid, Pos};
use parlor_mines::Cell;
use parlor_review::race::Replay;
use parlor_session::mines::Source;
use parlor_session::{Assist, Ending, Event, Game, Millis, Options, Session};
use parlor_text::{Argument, Message, message};

use super::board_to_race;

/// Progress is counted in thousandths.
const WHOLE: u16 = 1000;

/// The measure of progress in one race. It uses only what a player can see, so a bar that shows it
/// gives nothing away.
#[derive(Clone, Copy)]
pub struct Track {
    /// The safe cells that are uncovered at the start of a race of Mines.
    given: usize,
    /// The safe cells of a board of Mines, or the slides of the rival's way through a level.
    length: usize,
}

/// One game along a [`Track`].
pub struct Run {
    pub finish: Finish,
    /// The time on the clock at the last change to the board.
    pub millis: Millis,
    /// Each moment at which the progress changed, with the progress from then on.
    pub progress: Vec<(Millis, u16)>,
    /// Whether the player had a hint or other help, or had seen the board before.
    pub had_help: bool,
    /// Whether the clock ran from the first sight of the board. A level of Streamline that is played
    /// alone is on show for any time before its first slide.
    is_timed_from_sight: bool,
    /// The mines that the player survived, which only a live room allows.
    mines_survived: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Cleared,
    Passed {
        moves: usize,
    },
    HitMine {
        percent: u16,
    },
    /// The player left a board of Mines unfinished.
    Stopped {
        percent: u16,
    },
    /// The player left a level of Streamline unfinished.
    NotPassed,
}

impl Track {
    /// The track of a race against `rival`.
    pub fn of(rival: &Session) -> Self {
        match rival.game() {
            Game::Mines(mines) => {
                let given = match board_to_race(rival) {
                    Some(Options::Mines(options)) => {
                        options.game().map_or(0, |game| uncovered(&game))
                    }
                    _ => 0,
                };
                Self { given, length: mines.game().level().safe_cells() }
            }
            Game::Streamline(level) => Self { given: 0, length: level.slides().len() },
            Game::Line(_) | Game::Deal(_) => Self { given: 0, length: 0 },
        }
    }

    /// How far `game` has come. Only a game that is won has come the whole way.
    pub fn progress(self, game: &Game) -> u16 {
        match game {
            Game::Mines(mines) => self.share(uncovered(mines.game()), game),
            Game::Streamline(level) => self.share(level.slides().len(), game),
            Game::Line(_) | Game::Deal(_) => 0,
        }
    }

    fn share(self, done: usize, game: &Game) -> u16 {
        if game.ending() == Some(Ending::Won) {
            return WHOLE;
        }
        // A way through a level may be longer than the rival's, so one slide is always left.
        let length = self.length.max(done + 1).saturating_sub(self.given).max(1);
        (done.saturating_sub(self.given) * usize::from(WHOLE) / length) as u16
    }

    /// The run of `session`, or `None` if its game is not of a kind that is raced.
    pub fn run(self, session: &Session) -> Option<Run> {
        let mut replay = Replay::new(session).ok()?;
        let mut progress = vec![(0, 0)];
        let (mut millis, mut mines_hit) = (0, 0);
        let mut counter = CellCounter::of(replay.game());
        while let Some(step) = replay.next() {
            let game = replay.game();
            let now = match &mut counter {
                Some(counter) => self.share(counter.count_after(&step.cells, game), game),
                None => self.progress(game),
            };
            if progress.last().is_none_or(|&(_, before)| before != now) {
                progress.push((step.at, now));
            }
            millis = step.at;
            mines_hit += step.mines_hit.len();
        }
        let percent = percent_of_bbbv(replay.game());
        let finish = match (replay.game(), replay.game().ending()) {
            (Game::Streamline(level), Some(_)) => Finish::Passed { moves: level.slides().len() },
            (Game::Streamline(_), None) => Finish::NotPassed,
            (_, Some(Ending::Won)) => Finish::Cleared,
            (_, Some(_)) => Finish::HitMine { percent },
            (_, None) => Finish::Stopped { percent },
        };
        let has_start = session.log().iter().any(|entry| entry.event == Event::Start);
        Some(Run {
            finish,
            millis,
            progress,
            had_help: had_help(session),
            is_timed_from_sight: has_start || matches!(session.game(), Game::Mines(_)),
            mines_survived: if finish == Finish::Cleared { mines_hit } else { 0 },
        })
    }
}

/// How much of a board of Mines is cleared, by 3BV as in the review of a race. That is a fairer
/// measure than the track's, but only a game that is over may show it.
fn percent_of_bbbv(game: &Game) -> u16 {
    let Game::Mines(mines) = game else { return 0 };
    let board = mines.game().board();
    (100 * board.bbbv_solved() / board.layout().bbbv().max(1)) as u16
}

fn is_uncovered(cell: Cell) -> bool {
    matches!(cell, Cell::Adjacent(_))
}

fn uncovered(game: &parlor_mines::Game) -> usize {
    game.board().cells().values().filter(|&&cell| is_uncovered(cell)).count()
}

/// Counts the uncovered cells of Mines without going over the whole board after every move.
struct CellCounter {
    is_counted: Grid<bool>,
    count: usize,
}

impl CellCounter {
    fn of(game: &Game) -> Option<Self> {
        let Game::Mines(mines) = game else { return None };
        let cells = mines.game().board().cells();
        let is_counted = Grid::from_fn(cells.size(), |cell| is_uncovered(cells[cell]));
        Some(Self { is_counted, count: uncovered(mines.game()) })
    }

    fn count_after(&mut self, changed: &[Pos], game: &Game) -> usize {
        let Game::Mines(mines) = game else { return self.count };
        for &cell in changed {
            self.count -= usize::from(self.is_counted[cell]);
            self.is_counted[cell] = is_uncovered(mines.game().board().cells()[cell]);
            self.count += usize::from(self.is_counted[cell]);
        }
        self.count
    }
}

/// Whether the player had a hint or other help, or had seen the board before.
///
/// A session counts every race as assisted, since its board is given. So this looks at what the
/// player did. An undo is part of solving a level of Streamline, and is no help there.
pub fn had_help(session: &Session) -> bool {
    let options = &session.setup().options;
    let is_streamline = matches!(options, Options::Streamline(_));
    let is_replayed =
        matches!(options, Options::Mines(mines) if matches!(mines.source, Source::Again { .. }));
    let ended = session.result().map_or(Millis::MAX, |result| result.at);
    let mut before_result = session.log().iter().take_while(|entry| entry.at < ended);
    is_replayed
        || before_result.any(|entry| match entry.event {
            Event::Hint => true,
            Event::Undo => !is_streamline,
            Event::Assist(assist) => assist != Assist::MovingMines,
            _ => false,
        })
}

impl Run {
    /// `Greater` if this run beats `other`. A finish beats everything else. Two finishes are
    /// compared by their slides in Streamline and then by time, if both were timed alike. Two
    /// failures are compared by how far they came.
    pub fn compare(&self, other: &Self) -> Ordering {
        let time_counts = self.is_timed_like(other);
        self.merit(time_counts).cmp(&other.merit(time_counts))
    }

    /// Whether it is fair to compare the two runs' times.
    pub fn is_timed_like(&self, other: &Self) -> bool {
        self.is_timed_from_sight && other.is_timed_from_sight
    }

    fn merit(&self, time_counts: bool) -> (u16, Reverse<usize>, Reverse<Millis>) {
        let time = Reverse(if time_counts { self.millis } else { 0 });
        match self.finish {
            Finish::Cleared => (WHOLE, Reverse(0), time),
            Finish::Passed { moves } => (WHOLE, Reverse(moves), time),
            Finish::HitMine { percent } | Finish::Stopped { percent } => {
                (percent, Reverse(0), Reverse(0))
            }
            Finish::NotPassed => (0, Reverse(0), Reverse(0)),
        }
    }

    /// How the run ended, in a few words.
    pub fn outcome(&self) -> Message {
        let seconds = Argument::seconds(self.millis, 2);
        match self.finish {
            Finish::Cleared => message!("seconds", seconds = seconds),
            Finish::Passed { moves } => {
                message!("race-outcome-passed", moves = moves, seconds = seconds)
            }
            Finish::HitMine { percent } => message!("race-outcome-mine", percent = percent),
            Finish::Stopped { percent } => message!("race-outcome-stopped", percent = percent),
            Finish::NotPassed => message!("race-outcome-not-passed"),
        }
    }

    /// How the run ended, as a sentence about the player called `name`.
    pub fn sentence(&self, name: Message) -> Message {
        let seconds = Argument::seconds(self.millis, 2);
        match self.finish {
            Finish::Cleared if self.mines_survived > 0 => message!(
                "sharing-cleared-in-room",
                name = name,
                seconds = seconds,
                mines = self.mines_survived
            ),
            Finish::Cleared => message!("sharing-cleared", name = name, seconds = seconds),
            Finish::Passed { moves } => message!("sharing-passed", name = name, moves = moves),
            Finish::HitMine { percent } => {
                message!("sharing-hit-mine", name = name, percent = percent)
            }
            Finish::Stopped { percent } => {
                message!("sharing-stopped", name = name, percent = percent)
            }
            Finish::NotPassed => message!("sharing-not-passed", name = name),
        }
    }
}
