//! The check of a game that comes from outside.

use anyhow::{Result, ensure};

use super::{MOST_EVENTS, Table};
use crate::games::mines::Source;
use crate::games::{Setup, line, streamline};
use crate::log::{Assist, Event, LogEntry};
use crate::time::LAST_DATE;
use crate::{Ending, Millis, Move, Options};

/// A full log is still paused, resumed and given up, so it can grow a little past its limit.
const MOST_EVENTS_READ: usize = 2 * MOST_EVENTS;
/// Undoing and redoing a huge opening is a few bytes of log each time, and must not take for ever.
const MOST_CELLS_CHANGED: usize = 20_000_000;
const MOST_ROUNDS: u32 = 1_000_000_000;
/// One click can win in no time, and a script can make a few within one millisecond.
const MOST_MOVES_A_MILLISECOND: u64 = 5;
/// A person takes at least this long to type a move, and a slip adds no more than a digit.
const TYPING_TIME: Millis = 200;
const FURTHEST_SLIP: usize = 999;

impl Table {
    /// Replays a log from outside, and refuses it if it breaks a limit or the rules. A game with
    /// impossible times or clicks is kept, but is marked as assisted so that it sets no record.
    pub fn verify(setup: Setup, log: Vec<LogEntry>) -> Result<Self> {
        check_fields(&setup.options)?;
        ensure!(log.len() <= MOST_EVENTS_READ, "a game has at most {MOST_EVENTS_READ} events");
        let (mut table, mut changed, mut has_stray_click) = (Self::new(setup)?, 0, false);
        let mut order = ClickOrder::default();
        for (number, entry) in log.into_iter().enumerate() {
            ensure!(entry.at <= LAST_DATE, "event {number} has no real date");
            has_stray_click |= table.is_stray(&entry);
            order.follow(&entry, table.is_timing());
            changed += table.replay(number, entry)?.len();
            ensure!(
                changed <= MOST_CELLS_CHANGED,
                "a game changes at most {MOST_CELLS_CHANGED} cells"
            );
        }
        ensure!(table.is_worth_keeping(), "nothing is played in it");

        let is_impossible = has_stray_click
            || order.runs_backwards
            || table.is_won_in_no_time()
            || !is_level_of_campaign(&table.setup.options);
        if !is_impossible || table.is_assisted() {
            return Ok(table);
        }
        let mark = LogEntry { at: table.log[0].at, event: Event::Assist(Assist::Impossible) };
        table.log.insert(0, mark);
        Self::restore(table.setup, table.log)
    }

    pub fn is_marked_impossible(&self) -> bool {
        self.scorecard.assist == Some(Assist::Impossible)
    }

    /// Whether `entry` is a click off the board that was no slip of the keyboard. Logs before
    /// version 4 kept such slips, and an honest game must not lose its record for one.
    fn is_stray(&self, entry: &LogEntry) -> bool {
        let Event::Play(played) = entry.event else { return false };
        let Some(cell) = self.cell_off_board(played) else {
            return false;
        };
        entry.at < self.last_time() + TYPING_TIME || cell.row.max(cell.col) > FURTHEST_SLIP
    }

    fn is_won_in_no_time(&self) -> bool {
        let won = self.result().filter(|result| result.ending == Ending::Won);
        self.game().features().timed
            && won
                .is_some_and(|won| won.moves as u64 > MOST_MOVES_A_MILLISECOND * (won.elapsed + 1))
    }
}

/// False for a game that has the number of one level of the campaign, and the board of another.
fn is_level_of_campaign(options: &Options) -> bool {
    let Options::Streamline(streamline::Options::Campaign { number, level, .. }) = options else {
        return true;
    };
    let real = streamline::Options::campaign(*number);
    real.as_ref().and_then(|real| real.level()).is_some_and(|real| real.text == level.text)
}

/// Sees whether a cell was uncovered earlier than the one before it, on a running clock.
#[derive(Default)]
struct ClickOrder {
    laid_at: Option<Millis>,
    previous: Option<Millis>,
    runs_backwards: bool,
}

impl ClickOrder {
    fn follow(&mut self, &LogEntry { at, ref event }: &LogEntry, is_timing: bool) {
        match event {
            Event::Chance(_) => self.laid_at = Some(at),
            // The system's clock may be set back while the game's stands still.
            Event::Resume => self.previous = None,
            _ if !is_timing => self.previous = None,
            // A click that waited for the mines to be laid is logged at that later time, so the
            // next click may honestly seem to come before it.
            Event::Play(_) if Some(at) == self.laid_at => {}
            Event::Play(Move::Open(_) | Move::Chord(_)) => {
                self.runs_backwards |= self.previous.is_some_and(|previous| at < previous);
                self.previous = Some(at);
            }
            _ => {}
        }
    }
}

/// The limits that starting the game does not check.
fn check_fields(options: &Options) -> Result<()> {
    match options {
        Options::Tictactoe(round) | Options::Mashup(round) => {
            ensure!(
                round.names.iter().all(|name| name.chars().count() <= line::LONGEST_NAME),
                "a name has at most {} characters",
                line::LONGEST_NAME
            );
            let [first, second] = round.wins;
            ensure!(
                first.saturating_add(second) <= round.games && round.games <= MOST_ROUNDS,
                "its tally of earlier rounds does not add up"
            );
        }
        Options::Mines(options) if let Source::Imported(game) = &options.source => {
            ensure!(game.millis <= LAST_DATE, "its time is too long");
            let clicks = [game.clicks.left, game.clicks.right, game.clicks.double];
            ensure!(clicks.iter().all(|&count| count < 1 << 28), "it has too many clicks");
        }
        _ => {}
    }
    Ok(())
}
