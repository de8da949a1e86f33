//! A log as four columns of bytes. Bytes of one kind compress far better together than mixed.
//!
//! Nearly all of a long log is clicks of Mines, each a few cells from the click before. Such a
//! *near click* takes one byte, and its time about one and a half.

use parlor_core::Pos;
use parlor_session::{Event, LogEntry, Millis, Move};

use crate::column::{Column, Reader};
use crate::event::{put_event, take_event};
use crate::{ReadError, WriteError};

/// The most events that a link may hold. A longer log would not fit in a link unless it were the
/// same few events over and over.
const MOST_EVENTS: usize = 50_000;

/// A near click is at most this many rows, and this many columns, from the previous move's cell.
const REACH: usize = 4;
/// The near cells form a square with this side.
const SIDE: usize = 2 * REACH + 1;
/// The moves that can be near clicks. Each has one code for every cell of the square.
const NEAR_MOVES: [fn(Pos) -> Move; 3] = [Move::Open, Move::Flag, Move::Chord];
/// The code of any event that is not a near click.
const SPELLED_OUT: u8 = 255;

/// The columns of `log`, in the order in which [`take_log`] reads them.
pub fn columns_of(log: &[&LogEntry]) -> Result<[Column; 4], WriteError> {
    if log.len() > MOST_EVENTS {
        return Err(WriteError::TooLong);
    }
    let mut codes = Column::default();
    let mut spelled_out = Column::default();
    let mut fine_times = Column::default();
    let mut coarse_times = Column::default();

    let mut previous_cell = Pos::default();
    let mut previous_time = 0;
    for LogEntry { at, event } in log {
        match code_of_near_click(event, previous_cell) {
            Some(code) => codes.put(code),
            None => {
                codes.put(SPELLED_OUT);
                put_event(&mut spelled_out, event)?;
            }
        }
        previous_cell = cell_of(event).unwrap_or(previous_cell);

        // The lowest byte of a wait is noise, and the rest is nearly always a very small number.
        let wait = at.wrapping_sub(previous_time);
        fine_times.put(wait as u8);
        coarse_times.put(wait >> 8);
        previous_time = *at;
    }
    Ok([codes, spelled_out, fine_times, coarse_times])
}

pub fn take_log(reader: &mut Reader) -> Result<Vec<LogEntry>, ReadError> {
    let codes: &[u8] = reader.take()?;
    if codes.len() > MOST_EVENTS {
        return Err(ReadError::TooLong);
    }
    let mut spelled_out = reader.take_column()?;
    let mut fine_times = reader.take_column()?;
    let mut coarse_times = reader.take_column()?;

    let mut log = Vec::with_capacity(codes.len());
    let mut previous_cell = Pos::default();
    let mut at: Millis = 0;
    for &code in codes {
        let event = match code {
            SPELLED_OUT => take_event(&mut spelled_out)?,
            _ => Event::Play(near_click(code, previous_cell).ok_or(ReadError::Malformed)?),
        };
        previous_cell = cell_of(&event).unwrap_or(previous_cell);
        let wait = coarse_times.take::<u64>()? << 8 | u64::from(fine_times.take::<u8>()?);
        at = at.wrapping_add(wait);
        log.push(LogEntry { at, event });
    }
    spelled_out.finish()?;
    fine_times.finish()?;
    coarse_times.finish()?;
    Ok(log)
}

fn cell_of(event: &Event) -> Option<Pos> {
    let Event::Play(played) = event else { return None };
    played.cell()
}

fn code_of_near_click(event: &Event, previous: Pos) -> Option<u8> {
    let cell = cell_of(event)?;
    let kind = NEAR_MOVES.iter().position(|near_move| *event == Event::Play(near_move(cell)))?;
    let place_in_square = |new: usize, old: usize| {
        new.checked_add(REACH)?.checked_sub(old).filter(|&place| place < SIDE)
    };
    let row = place_in_square(cell.row, previous.row)?;
    let col = place_in_square(cell.col, previous.col)?;
    u8::try_from((kind * SIDE + row) * SIDE + col).ok()
}

/// The click that `code` stands for, or `None` if there is no such code or cell.
fn near_click(code: u8, previous: Pos) -> Option<Move> {
    let code = usize::from(code);
    let near_move = NEAR_MOVES.get(code / (SIDE * SIDE))?;
    let row = previous.row.checked_add(code / SIDE % SIDE)?.checked_sub(REACH)?;
    let col = previous.col.checked_add(code % SIDE)?.checked_sub(REACH)?;
    Some(near_move(Pos::new(row, col)))
}
