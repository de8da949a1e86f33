//! The check of a game that comes from outside.

use parlor_core::Size;

use super::{MOST_EVENTS, Session};
use crate::mines::{Imported, Source};
use crate::{
    Assist, Effect, Ending, Event, InvalidLog, LAST_DATE, LogEntry, Millis, Move, Options, Setup,
    line, streamline,
};

/// A game with a full log can still be paused, resumed and given up, so a log can grow past
/// [`MOST_EVENTS`].
const MOST_EVENTS_READ: usize = 2 * MOST_EVENTS;
/// Undoing and redoing a huge opening takes only a few bytes of log each time. This limit keeps
/// such a log from taking for ever to replay.
const MOST_CELLS_CHANGED: usize = 20_000_000;
/// The most earlier rounds that a match of tic-tac-toe or Mashup may claim.
const MOST_ROUNDS: u32 = 1_000_000_000;
/// Each of an imported replay's three counts of clicks is below this limit.
const CLICK_LIMIT: usize = 1 << 28;
/// A win with more moves a millisecond than this is impossible. The limit is generous, because one
/// click can win in no time, and a script can make a few moves within one millisecond.
const MOST_MOVES_A_MILLISECOND: u64 = 5;
/// A person takes at least this long to type a move.
const TYPING_TIME: Millis = 200;

impl Session {
    /// Replays a log from outside, and refuses it if it breaks a limit or the rules. A game with
    /// impossible times or clicks is kept, but is marked with [`Assist::Impossible`] so that it
    /// sets no record.
    pub fn verify(setup: Setup, log: Vec<LogEntry>) -> Result<Self, InvalidLog> {
        Self::verify_within(setup, log, MOST_CELLS_CHANGED)
    }

    /// As [`verify`](Self::verify), for a game whose moves may change only `most_cells` in all.
    pub fn verify_within(
        setup: Setup,
        log: Vec<LogEntry>,
        most_cells: usize,
    ) -> Result<Self, InvalidLog> {
        check_limits(&setup.options)?;
        if log.len() > MOST_EVENTS_READ {
            return Err(InvalidLog::TooManyEvents { most: MOST_EVENTS_READ });
        }

        let mut session = Self::new(setup)?;
        let mut cells_changed = 0;
        let mut has_stray_click = false;
        let mut click_order = ClickOrder::default();
        for (index, entry) in log.into_iter().enumerate() {
            if entry.at > LAST_DATE {
                return Err(InvalidLog::UnrealDate { event: index });
            }
            has_stray_click |= session.is_stray_click(&entry);
            click_order.follow(&entry, session.is_timing());
            let change = session.replay(index, entry)?;
            // The cells of an undo were counted when the move was made.
            if change.effect != Effect::Undone {
                cells_changed += change.cells.len();
            }
            if cells_changed > most_cells {
                return Err(InvalidLog::TooManyCellsChanged { most: most_cells });
            }
        }
        if !session.is_worth_keeping() {
            return Err(InvalidLog::NothingPlayed);
        }

        let is_impossible = has_stray_click
            || click_order.runs_backwards
            || session.is_won_in_no_time()
            || is_false_campaign_level(&session.setup.options);
        if is_impossible && !session.is_assisted() {
            return session.marked_impossible();
        }
        Ok(session)
    }

    /// Whether [`verify`](Self::verify) found times or clicks that real play cannot produce.
    pub fn is_marked_impossible(&self) -> bool {
        self.assist() == Some(Assist::Impossible)
    }

    /// The same game, marked with `Assist::Impossible`. The mark goes at the start of the log,
    /// because an assist that comes after the result does not count.
    fn marked_impossible(mut self) -> Result<Self, InvalidLog> {
        let mark = LogEntry { at: self.log[0].at, event: Event::Assist(Assist::Impossible) };
        self.log.insert(0, mark);
        Self::restore(self.setup, self.log)
    }

    /// Whether `entry` is a click off the board that cannot be a slip of the keyboard. Logs before
    /// version 4 kept such slips, and an honest game must not lose its record for a slip.
    fn is_stray_click(&self, entry: &LogEntry) -> bool {
        let Event::Play(played) = entry.event else { return false };
        let Some(cell) = self.game().cell_off_board(played) else { return false };
        let Some(size) = self.game().size_to_choose_from() else { return false };
        let is_too_quick = entry.at < self.last_time() + TYPING_TIME;
        let is_too_far = cell.row.max(cell.col) > furthest_slip(size);
        is_too_quick || is_too_far
    }

    fn is_won_in_no_time(&self) -> bool {
        let Some(result) = self.result() else { return false };
        self.game().is_timed()
            && result.ending == Ending::Won
            && result.moves as u64 > MOST_MOVES_A_MILLISECOND * (result.elapsed + 1)
    }
}

/// The largest row or column that a slip of the keyboard gives on a board of `size`. A slip adds at
/// most one digit, and only the largest boards have rows or columns of three digits.
fn furthest_slip(size: Size) -> usize {
    if size.width().max(size.height()) < 100 { 999 } else { 9999 }
}

/// Whether `options` claim a level of the campaign, but hold some other board than that level's.
fn is_false_campaign_level(options: &Options) -> bool {
    let Options::Streamline(streamline::Options::Campaign { number, level, .. }) = options else {
        return false;
    };
    match streamline::Options::campaign(*number) {
        Some(streamline::Options::Campaign { level: real, .. }) => real.text != level.text,
        _ => true,
    }
}

/// Follows a log, to see whether a cell was uncovered at an earlier time than the cell before,
/// while the clock was running.
#[derive(Default)]
struct ClickOrder {
    /// The time of the latest chance, which in Mines is when the mines were laid.
    laid_at: Option<Millis>,
    /// The time of the latest click that uncovers, since the clock last began to run.
    previous_click_at: Option<Millis>,
    runs_backwards: bool,
}

impl ClickOrder {
    fn follow(&mut self, entry: &LogEntry, is_timing: bool) {
        match entry.event {
            Event::Chance(_) => self.laid_at = Some(entry.at),
            // The system's clock may be set back while the game's clock stands still.
            Event::Resume => self.previous_click_at = None,
            _ if !is_timing => self.previous_click_at = None,
            // A click that waited for the mines to be laid is logged at that later time, so the
            // next click may honestly seem to be the earlier of the two.
            Event::Play(_) if Some(entry.at) == self.laid_at => {}
            Event::Play(Move::Open(_) | Move::Chord(_)) => {
                if self.previous_click_at.is_some_and(|previous| entry.at < previous) {
                    self.runs_backwards = true;
                }
                self.previous_click_at = Some(entry.at);
            }
            _ => {}
        }
    }
}

/// Checks the limits on `options` that starting the game does not check.
fn check_limits(options: &Options) -> Result<(), InvalidLog> {
    match options {
        Options::Tictactoe(round) | Options::Mashup(round) => check_round(round),
        Options::Mines(options) if let Source::Imported(imported) = &options.source => {
            check_imported(imported)
        }
        _ => Ok(()),
    }
}

fn check_round(round: &line::Options) -> Result<(), InvalidLog> {
    if round.names.iter().any(|name| name.chars().count() > line::LONGEST_NAME) {
        return Err(InvalidLog::NameTooLong { most: line::LONGEST_NAME });
    }
    let [first_wins, second_wins] = round.wins;
    if first_wins.saturating_add(second_wins) > round.games || round.games > MOST_ROUNDS {
        return Err(InvalidLog::ImpossibleTally);
    }
    Ok(())
}

fn check_imported(imported: &Imported) -> Result<(), InvalidLog> {
    if imported.millis > LAST_DATE {
        return Err(InvalidLog::TimeTooLong);
    }
    let clicks = imported.clicks;
    if [clicks.left, clicks.right, clicks.double].iter().any(|&count| count >= CLICK_LIMIT) {
        return Err(InvalidLog::TooManyClicks);
    }
    Ok(())
}
